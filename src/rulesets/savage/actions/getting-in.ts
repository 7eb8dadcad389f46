import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { explore } from '../../../kit/knowledge.js';
import { accomplish } from '../../../kit/objectives.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import { areLinked } from '../../../model/network.js';
import { gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, byId } from '../../../model/vocabulary.js';
import { listed } from '../../../model/words.js';
import { Attempt } from '../attempt.js';
import { admits, firewallOf, type Network, type Plug } from '../network.js';
import { isInside, networksOf, openNetworks, type Runner } from '../runner.js';
import { activateSecurity } from '../security.js';
import { succeeded, type TraitResult } from '../trait.js';
import { GROUPS, regular, runnerAction, whyBusy } from '../turns.js';

const MOST_PING_BONUS = 3;

export const ping = runnerAction(
  {
    id: 'ping',
    label: 'Ping the area',
    help: 'A free Notice roll, once a round, that reveals every wireless network in range. Each raise adds 1 to Identify, up to 3. The latest ping stands.',
  },
  GROUPS.getIn,
  (runner, rule) => {
    const { sheet, state, now } = runner;
    const nothingLeft = now.pingBonus !== undefined && unidentified(runner).length === 0;
    if (sheet.plugs === 'cabled' || nothingLeft) return [];
    const attempt = new Attempt(runner, rule, { skill: 'notice', free: true, raisesThatCount: MOST_PING_BONUS });
    const perform = (referee: Referee): void => {
      state.turn.pinged = true;
      const result = attempt.make(referee);
      now.pingBonus = succeeded(result) ? Math.min(result.raises, MOST_PING_BONUS) : undefined;
      if (succeeded(result)) revealSignals(runner, referee);
      else tell(runner, referee, 'The ping brings back only noise.', 'bad');
    };
    const closed = state.turn.pinged ? 'You have already pinged this round.' : whyBusy(runner);
    return [{ cost: 'Notice · free', closed, headline: attempt.headline, perform }];
  },
);

function revealSignals(runner: Runner, referee: Referee): void {
  const signals = runner.scenario.nodes.filter((network) => admits(network, 'wireless'));
  runner.now.known.signals = signals.map(({ id }) => id);
  for (const { id } of signals) addOnce(runner.now.known.nodes, id);
  if (signals.length > 0) tell(runner, referee, `In range: ${listed(signals.map(({ name }) => name))}.`, 'good');
  else tell(runner, referee, 'No wireless network is in range.');
}

function unidentified(runner: Runner): Network[] {
  const { signals, identified } = runner.now.known;
  return networksOf(runner, signals).filter(
    (network) => !identified.includes(network.id) && !isInside(runner, network),
  );
}

export const identify = runnerAction(
  {
    id: 'identify',
    label: 'Identify',
    help: "A Research roll to pick the network's own signal out of the noise, so that you can breach it without a cable.",
  },
  GROUPS.getIn,
  (runner, rule) =>
    unidentified(runner).map((network) => {
      const { pingBonus, known } = runner.now;
      const modifiers = [{ label: 'Ping', value: pingBonus ?? 0 }];
      const attempt = new Attempt(runner, rule, { skill: 'research', on: network.name, network, modifiers });
      return regular(runner, {
        target: network,
        cost: attempt.skill,
        closed: pingBonus === undefined ? 'Your latest ping failed. Ping again first.' : undefined,
        headline: attempt.headline,
        perform(referee: Referee): void {
          if (!succeeded(attempt.make(referee))) return;
          known.identified.push(network.id);
          tell(runner, referee, `${runner.sheet.name} locks on to the signal of ${network.name}.`, 'good');
        },
      });
    }),
);

export const BREACH: Rule = {
  id: 'breach',
  label: 'Breach',
  help: "A Hacking roll against the network's Firewall. Once inside, you see its devices and the networks that it links to.",
};

export const breach = runnerAction(BREACH, GROUPS.getIn, (runner) =>
  networksOf(runner, runner.now.known.nodes)
    .filter((network) => !isInside(runner, network))
    .map((network) => breachOffer(runner, network)),
);

function breachOffer(runner: Runner, network: Network): OldOffer {
  const plug = wayIn(runner, network);
  const attempt = new Attempt(runner, BREACH, {
    skill: 'hacking',
    on: network.name,
    network,
    firewall: firewallOf(network),
  });
  const signal = runner.now.known.signals.includes(network.id);
  const noWay = signal ? 'Identify its signal first.' : 'Get into a network that links to it first.';
  const offer: OldOffer = {
    target: network,
    cost: plug === 'cabled' ? 'Hacking · by cable' : 'Hacking',
    closed: plug ? undefined : noWay,
    headline: attempt.headline,
    perform(referee: Referee): void {
      const result = attempt.make(referee);
      if (plug && succeeded(result)) enter(runner, referee, network, plug);
      else if (tripsAlarm(runner, result)) activateSecurity(runner, referee, network);
    },
  };
  return regular(runner, offer, plug && { network, plug });
}

/** Wireless is harder to trace, so it is used whenever there is a choice. */
export function wayIn(runner: Runner, network: Network): Plug | undefined {
  const { sheet, now } = runner;
  if (now.known.identified.includes(network.id)) return 'wireless';
  const linked = openNetworks(runner)
    .filter((other) => areLinked(other, network))
    .map(({ id }) => id);
  const plugs = now.sessions.filter((session) => linked.includes(session.network)).map(({ plug }) => plug);
  if (plugs.includes('wireless')) return 'wireless';
  const atPort = sheet.plugs !== 'wireless' && admits(network, 'cabled');
  return atPort || plugs.length > 0 ? 'cabled' : undefined;
}

function tripsAlarm({ scenario }: Runner, { grade }: TraitResult): boolean {
  const { breachAlarm } = scenario.houseRules;
  return breachAlarm === 'any-failure' || breachAlarm === grade;
}

function enter(runner: Runner, referee: Referee, network: Network, plug: Plug): void {
  const { scenario, sheet, now } = runner;
  now.sessions.push({ network: network.id, plug });
  const beyond = explore(now.known, scenario.nodes, network);
  for (const { id } of [...network.devices, ...network.files.filter((file) => file.listed)])
    addOnce(now.known.assets, id);
  tell(runner, referee, `${sheet.name} is inside ${network.name}.`, 'good', network.description);
  if (beyond.length > 0) tell(runner, referee, `It links to ${listed(beyond.map(({ name }) => name))}.`);
  accomplish(runner, 'breach', network.id, referee);
}

export const backdoor = runnerAction(
  {
    id: 'backdoor',
    label: 'Backdoor',
    help: 'A Hacking roll that leaves a way back in for 24 hours, with no Identify and no breach. A raise adds one free reroll on a manipulation there.',
  },
  GROUPS.tamper,
  (runner, rule) => {
    const { sheet, now } = runner;
    const sessions = now.sessions.filter(
      (session) => !now.backdoors.some((door) => door.network === session.network && !door.old),
    );
    return sessions.map((session) => {
      const network = byId(runner.scenario.nodes, session.network);
      const attempt = new Attempt(runner, rule, { skill: 'hacking', on: network.name, network });
      return regular(runner, {
        target: network,
        cost: attempt.skill,
        headline: attempt.headline,
        perform(referee: Referee): void {
          const result = attempt.manipulate(referee, network);
          if (!succeeded(result)) return;
          const reroll = result.grade === 'raise';
          now.backdoors = [...now.backdoors.filter((door) => door.network !== network.id), { ...session, reroll }];
          tell(
            runner,
            referee,
            `${sheet.name} leaves a backdoor in ${network.name}${reroll ? ', with a free reroll' : ''}.`,
            'good',
          );
          accomplish(runner, 'backdoor', network.id, referee);
        },
      });
    });
  },
);

export const reenter = runnerAction(
  { id: 'reenter', label: 'Slip back into', help: 'Your backdoor lets you in at once, with no roll.' },
  GROUPS.getIn,
  (runner) =>
    gather(runner.now.backdoors, ({ network: id, plug }) => {
      const network = byId(runner.scenario.nodes, id);
      if (isInside(runner, network)) return [];
      return [
        {
          target: network,
          cost: 'free',
          closed: whyBusy(runner),
          perform: (referee) => enter(runner, referee, network, plug),
        },
      ];
    }),
);
