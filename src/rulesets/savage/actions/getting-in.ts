import type { Cost, Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { explore } from '../../../kit/knowledge.js';
import { accomplish } from '../../../kit/objectives.js';
import { isOpen } from '../../../kit/offers.js';
import { areLinked, nodeById } from '../../../model/network.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, type Move } from '../../../model/vocabulary.js';
import { skillAttempt } from '../attempt.js';
import { EVENTS } from '../events.js';
import { admits, firewallOf, type Network, type Plug, surveyOf } from '../network.js';
import { canRetry, isRetrying, KEEP_TRYING, MOST_TRIES, rollToGetIn } from '../retrying.js';
import { riskOfActing, riskOfBreach, riskOfManipulating } from '../risks.js';
import { isInside, networksOf, openNetworks, type Runner } from '../runner.js';
import { activateSecurity } from '../security.js';
import { hasPlug, isHindered, UNPLUGGED } from '../sheet.js';
import type { HackerState } from '../state.js';
import { succeeded, type TraitResult } from '../trait.js';
import { GROUPS, ONE_ACTION, runnerAction, takeAction, whyBusy } from '../turns.js';
import { manipulate } from './manipulation.js';

export const MOST_PING_BONUS = 3;

const PING: Rule = {
  id: 'ping',
  label: 'Ping the area',
  help: 'A free Notice roll, once a round, that reveals every wireless network in range, and its VR overlay. Each raise adds 1 to Identify, up to 3. The latest ping stands.',
};

export const ping = runnerAction({
  ...PING,
  group: GROUPS.getIn,
  applies: (runner) =>
    hasPlug(runner.sheet, 'wireless') &&
    (runner.now.pingBonus === undefined || signalsOf(runner).some((network) => isUnidentified(runner, network))),
  closed: (runner) => (runner.state.turn.pinged ? 'You have already pinged this round.' : whyBusy(runner)),
  roll: (runner) => skillAttempt(runner, PING, { skill: 'notice', free: true, raisesThatCount: MOST_PING_BONUS }),
  perform(runner, { referee, attempt }): void {
    runner.state.turn.pinged = true;
    const result = rollToGetIn(runner, referee, attempt);
    runner.now.pingBonus = succeeded(result) ? Math.min(result.raises, MOST_PING_BONUS) : undefined;
    if (succeeded(result)) revealSignals(runner, referee);
    else tell(runner, referee, EVENTS.pingFailed());
  },
  describe: () => ({ takes: 'Notice · free → finds networks' }),
});

function revealSignals(runner: Runner, referee: Referee): void {
  const { known } = runner.now;
  const { wireless } = surveyOf(runner.scenario.nodes);
  const heard = known.signals;
  known.signals = wireless.map(({ id }) => id);
  for (const id of known.signals) addOnce(known.nodes, id);
  tell(runner, referee, EVENTS.pinged(wireless));
  for (const network of wireless)
    if (network.overlay && !heard.includes(network.id)) tell(runner, referee, EVENTS.overlaySeen(network));
}

function signalsOf(runner: Runner): Network[] {
  return networksOf(runner, runner.now.known.signals);
}

function isUnidentified(runner: Runner, network: Network): boolean {
  return !runner.now.known.identified.includes(network.id) && !isInside(runner, network);
}

const IDENTIFY: Rule = {
  id: 'identify',
  label: 'Identify',
  help: "A Research roll to pick the network's own signal out of the noise, so that you can breach it without a cable.",
};

export const identify = runnerAction({
  ...IDENTIFY,
  group: GROUPS.getIn,
  targets: signalsOf,
  applies: isUnidentified,
  closed: ({ now }) => (now.pingBonus === undefined ? 'Your latest ping failed. Ping again first.' : undefined),
  cost: ONE_ACTION,
  roll(runner, network) {
    const modifiers = [{ label: 'Ping', value: runner.now.pingBonus ?? 0 }];
    return skillAttempt(runner, IDENTIFY, { skill: 'research', on: network.name, network, modifiers });
  },
  perform(runner, { referee, target: network, attempt }): void {
    const isFound = succeeded(rollToGetIn(runner, referee, attempt, network));
    if (isFound) runner.now.known.identified.push(network.id);
    tell(runner, referee, (isFound ? EVENTS.identified : EVENTS.identifyFailed)(runner.sheet, network));
  },
  describe: (runner) => ({ takes: 'Research → lets you breach it', risk: riskOfActing(runner) }),
});

export const BREACH: Rule = {
  id: 'breach',
  label: 'Breach',
  help: "A Hacking roll against the network's Firewall. Once inside, you see its devices and the networks that it links to.",
};

/** One action, which also exposes the hacker to the network that they are not yet inside. */
const ONE_ACTION_FROM_OUTSIDE: Cost<Runner, Network> = {
  closed: ONE_ACTION.closed,
  pay: (runner, _, perform, network) => takeAction(runner, perform, { network, plug: wayIn(runner, network) as Plug }),
};

export const breach = runnerAction({
  ...BREACH,
  group: GROUPS.getIn,
  targets: (runner: Runner) => networksOf(runner, runner.now.known.nodes),
  applies: (runner, network) => !isInside(runner, network),
  closed(runner, network) {
    if (isHindered(runner.sheet, UNPLUGGED)) return 'You are Unplugged, so you have nothing to connect with.';
    if (wayIn(runner, network)) return undefined;
    const hasSignal = runner.now.known.signals.includes(network.id);
    return hasSignal ? 'Identify its signal first.' : 'Get into a network that links to it first.';
  },
  cost: ONE_ACTION_FROM_OUTSIDE,
  roll: (runner, network) =>
    skillAttempt(runner, BREACH, { skill: 'hacking', on: network.name, network, firewall: firewallOf(network) }),
  perform(runner, { referee, target: network, attempt }): void {
    const result = rollToGetIn(runner, referee, attempt, network);
    if (succeeded(result)) {
      enter(runner, referee, network, wayIn(runner, network) as Plug, 'breach');
      return;
    }
    tell(runner, referee, EVENTS.breachFailed(runner.sheet, network));
    if (tripsAlarm(runner, result)) activateSecurity(runner, referee, network);
  },
  describe: (runner, network) => ({
    takes: wayIn(runner, network) === 'cabled' ? 'Hacking · by cable' : 'Hacking',
    risk: riskOfBreach(runner, network),
  }),
});

/** Wireless is harder to trace, so it is used whenever there is a choice. */
export function wayIn({ scenario, sheet, now }: Runner, network: Network): Plug | undefined {
  if (now.known.identified.includes(network.id)) return 'wireless';
  let byCable = hasPlug(sheet, 'cabled') && admits(network, 'cabled');
  for (const session of now.sessions) {
    if (!areLinked(nodeById(scenario.nodes, session.network), network)) continue;
    if (session.plug === 'wireless') return 'wireless';
    byCable = true;
  }
  return byCable ? 'cabled' : undefined;
}

function tripsAlarm({ scenario }: Runner, { grade }: TraitResult): boolean {
  const { breachAlarm } = scenario.houseRules;
  return breachAlarm === 'any-failure' || breachAlarm === grade;
}

function enter(runner: Runner, referee: Referee, network: Network, plug: Plug, way: 'breach' | 'backdoor'): void {
  const { scenario, sheet, now } = runner;
  now.sessions.push({ network: network.id, plug });
  const beyond = explore(now.known, scenario.nodes, network);
  for (const { id } of network.devices) addOnce(now.known.assets, id);
  for (const { id, listed } of network.files) if (listed) addOnce(now.known.assets, id);
  tell(runner, referee, EVENTS.entered(sheet, network, way));
  if (beyond.length > 0) tell(runner, referee, EVENTS.linksFound(beyond));
  accomplish(runner, 'breach', network.id, referee);
}

const REPEATABLE = [ping, identify, breach];

export const keepTrying = runnerAction({
  ...KEEP_TRYING,
  group: GROUPS.getIn,
  applies: (runner) => canRetry(runner) && !isRetrying(runner) && nextTry(runner) !== undefined,
  perform({ now: { retry } }): void {
    if (retry) retry.triesLeft = MOST_TRIES;
  },
  describe: ({ now: { retry } }) => ({
    takes: `${REPEATABLE.find(({ id }) => id === retry?.action)?.label} · no rerolls`,
    risk: `Slow: up to ${MOST_TRIES} rounds`,
  }),
});

/** The move that repeats the failed roll, if it can still be made. A ping has to wait for the next round. */
export function nextTry(runner: Runner): Move | undefined {
  const { state, now } = runner;
  if (!now.retry) return undefined;
  const move = { action: now.retry.action, target: now.retry.target };
  if (move.action === ping.id && state.turn.pinged) return { action: 'wait' };
  return isOpen(REPEATABLE, runner, now.id, move) ? move : undefined;
}

const BACKDOOR: Rule = {
  id: 'backdoor',
  label: 'Backdoor',
  help: 'A Hacking roll that leaves a way back in for 24 hours, with no Identify and no breach. A raise adds one free reroll on a manipulation there.',
};

export const backdoor = runnerAction({
  ...BACKDOOR,
  group: GROUPS.tamper,
  targets: openNetworks,
  applies: ({ now }, { id }) => !now.backdoors.some((door) => door.network === id && !door.old),
  cost: ONE_ACTION,
  roll: (runner, network) => skillAttempt(runner, BACKDOOR, { skill: 'hacking', on: network.name, network }),
  perform(runner, { referee, target: network, attempt }): void {
    const { sheet, now } = runner;
    const result = manipulate(runner, referee, attempt, network);
    if (!succeeded(result)) return;
    const reroll = result.grade === 'raise';
    now.backdoors = now.backdoors.filter((door) => door.network !== network.id);
    now.backdoors.push({ network: network.id, plug: plugInto(network, now.sessions), reroll });
    tell(runner, referee, EVENTS.leftBackdoor(sheet, network, reroll));
    accomplish(runner, 'backdoor', network.id, referee);
  },
  describe: (runner, network) => ({ takes: 'Hacking → a way back in', risk: riskOfManipulating(runner, network) }),
});

export const reenter = runnerAction({
  id: 'reenter',
  label: 'Slip back into',
  help: 'Your backdoor lets you in at once, with no roll.',
  group: GROUPS.getIn,
  targets: ({ scenario, now }) => now.backdoors.map(({ network }) => nodeById(scenario.nodes, network)),
  applies: (runner, network) => !isInside(runner, network),
  closed: whyBusy,
  perform: (runner, { referee, target: network }) =>
    enter(runner, referee, network, plugInto(network, runner.now.backdoors), 'backdoor'),
  describe: () => ({ takes: 'free' }),
});

/** The plug of the session or backdoor that leads to this network. */
function plugInto({ id }: Network, ways: HackerState['sessions']): Plug {
  return ways.find(({ network }) => network === id)?.plug as Plug;
}
