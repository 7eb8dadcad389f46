import type { Action, Group } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { accomplish } from '../../../kit/objectives.js';
import { neighbors } from '../../../model/network.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce } from '../../../model/vocabulary.js';
import { EVENTS } from '../events.js';
import { admit, lookAround } from '../grids.js';
import { type Host, isInRange } from '../host.js';
import { hostState, type Intruder } from '../icons.js';
import { makeOperation, OPERATIONS, type Operation, type OperationRule, operation } from '../operation.js';
import { COMPLEX } from '../passes.js';
import { tallyRisk } from '../risks.js';
import { hasSignal } from '../signal.js';
import { interrupt, keepGoing, withStop } from '../standing-orders.js';
import type { Decker, Game } from '../state.js';
import { deckerAction, GROUPS, intruderAction } from './kinds.js';

type SanRule = OperationRule & { readonly id: 'deception' | 'validation' };

export const SAN_RULES: Record<SanRule['id'], SanRule> = {
  deception: {
    ...OPERATIONS.san,
    id: 'deception',
    label: 'Deceive',
    help: "Deception: Decking against Access, resisted by Security against your Masking. Net successes add up until you are past the host's SAN. The odds are for one roll.",
  },
  validation: {
    ...OPERATIONS.san,
    id: 'validation',
    label: 'Validate on',
    help: 'Validation: the same roll as Deception, whose progress counts, for about twice the net successes. Credentials last, and most hosts then do not resist Analyze, Search and Browse.',
  },
};

export function isInside({ now }: Decker, { id }: Host): boolean {
  return now.at === id && now.known.explored.includes(id);
}

export function progressAt({ now }: Decker, { id }: Host): number {
  return now.sans.find(({ host }) => host === id)?.successes ?? 0;
}

function isBeyondEntered({ scenario, now }: Decker, host: Host): boolean {
  return neighbors(scenario.nodes, host).some(({ id }) => now.known.explored.includes(id));
}

/** Whether the decker can come to its SAN: it is an entry, or next to a host that they have been in. */
export function isInSight(decker: Decker, host: Host): boolean {
  return decker.now.known.nodes.includes(host.id) && (host.entry || isBeyondEntered(decker, host));
}

/** An Agent can work only on the host that its owner is at. */
export function canApproach({ role, decker }: Intruder, host: Host): boolean {
  return (role === 'persona' || host.id === decker.now.at) && isInSight(decker, host);
}

const OUT_OF_RANGE = 'You are out of range.';

export function whyOutOfReach(decker: Decker, host: Host): string | undefined {
  const { sheet, now } = decker;
  if (hostState(decker, host.id).shutDown) return 'It has shut down.';
  if (now.at === host.id) return undefined;
  if (now.tasks.some(({ kind }) => kind !== 'load'))
    return 'You have work under way on this host. Finish it or abandon it.';
  if (sheet.link === 'wired' || isInRange(sheet, host)) return undefined;
  if (isBeyondEntered(decker, host)) return hasSignal(decker) ? undefined : OUT_OF_RANGE;
  return host.wireless ? OUT_OF_RANGE : 'It is wire-only, and your link is wireless.';
}

function enter(decker: Decker, referee: Referee, host: Host): void {
  const { sheet, now } = decker;
  const first = !now.known.explored.includes(host.id);
  now.at = host.id;
  const beyond = lookAround(decker, host);
  tell(decker, referee, EVENTS.entered(sheet, host, first));
  if (host.grid) admit(decker, referee, host);
  if (!first) return;
  const plain = host.devices.filter((device) => device.listed);
  for (const { id } of plain) addOnce(now.known.assets, id);
  if (plain.length > 0) tell(decker, referee, EVENTS.sawDevices(plain));
  if (beyond.length > 0) tell(decker, referee, EVENTS.sawLinks(beyond));
  accomplish(decker, 'deception', host.id, referee);
  if (now.validated.includes(host.id)) accomplish(decker, 'validation', host.id, referee);
}

export function isBeaten({ now }: Decker, rule: SanRule, { id }: Host): boolean {
  if (now.validated.includes(id)) return true;
  return rule.id === 'deception' && (now.known.explored.includes(id) || now.admitted?.includes(id) === true);
}

/** One roll against a SAN. Returns whether there is still more to do. */
export function workOnSan(decker: Decker, referee: Referee, rule: SanRule, host: Host, attempt: Operation): boolean {
  const { scenario, sheet, now } = decker;
  const net = makeOperation(decker, referee, host, attempt);
  if (net === undefined) return false;
  const gain = scenario.houseRules.lostRollsSubtract ? net : Math.max(0, net);
  const successes = Math.max(0, progressAt(decker, host) + gain);
  const san = now.sans.find((other) => other.host === host.id);
  if (san) san.successes = successes;
  else now.sans.push({ host: host.id, successes });
  const needed = host[rule.id];
  if (successes < needed) {
    tell(decker, referee, EVENTS.workedOnSan(sheet, host, net, successes, needed));
    return true;
  }
  if (rule.id === 'validation') {
    now.validated.push(host.id);
    tell(decker, referee, EVENTS.validated(sheet, host));
    accomplish(decker, 'validation', host.id, referee);
  }
  if (!isInside(decker, host)) enter(decker, referee, host);
  else if (host.grid) admit(decker, referee, host);
  interrupt(decker);
  return false;
}

function sanAction(rule: SanRule, group: Group): Action<Game> {
  return intruderAction({
    ...rule,
    group,
    targets: ({ game }) => game.scenario.nodes,
    applies: (icon, host) => canApproach(icon, host) && !isBeaten(icon.decker, rule, host),
    closed: ({ decker }, host) => whyOutOfReach(decker, host),
    cost: COMPLEX,
    roll: (icon, host) => operation(icon, rule, host),
    perform({ role, decker }, { referee, target: host, attempt }) {
      decker.now.at = host.id;
      if (workOnSan(decker, referee, rule, host, attempt) && role === 'persona') keepGoing(decker, rule.id, host.id);
    },
    describe: ({ decker }, host) => ({
      takes: withStop(decker, `${progressAt(decker, host)} of ${host[rule.id]} successes`, 'until done or disturbed'),
      risk: tallyRisk(decker, rule, host),
    }),
  });
}

export const deception = sanAction(SAN_RULES.deception, GROUPS.getIn);

export const validation = sanAction(SAN_RULES.validation, GROUPS.other);

export const logOn = deckerAction({
  id: 'log-on',
  label: 'Go to',
  help: 'Enters a host that you have already been in or have credentials for, or that hangs on a private grid which you have entered. No roll.',
  group: GROUPS.getIn,
  targets: ({ game }) => game.scenario.nodes,
  applies: ({ decker }, host) =>
    isInSight(decker, host) && isBeaten(decker, SAN_RULES.deception, host) && !isInside(decker, host),
  closed: ({ decker }, host) => whyOutOfReach(decker, host),
  cost: COMPLEX,
  perform: ({ decker }, { referee, target }) => enter(decker, referee, target),
});
