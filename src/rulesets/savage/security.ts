import type { Modifier } from '../../dice/roll.js';
import { tell } from '../../kit/character.js';
import type { Outcome } from '../../model/checks.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { type Blow, DamageRoll } from './damage.js';
import type { Network, Plug } from './network.js';
import { security, securityRoll } from './ratings.js';
import { disturb, isActive, type Runner } from './runner.js';
import type { HackerState } from './state.js';
import { STANDARD_TARGET, succeeded } from './trait.js';

export type Location = 'unfound' | 'area' | 'exact';

export const LOCATIONS: readonly Outcome[] = [
  { id: 'unfound', label: 'Not found', tone: 'good' },
  { id: 'area', label: 'General area', tone: 'bad' },
  { id: 'exact', label: 'Exact location', tone: 'bad' },
];

const WIRELESS: Modifier = { label: 'Wireless', value: -2 };

export function activateSecurity(runner: Runner, referee: Referee, network: Network): void {
  addOnce(runner.now.noticedBy, network.id);
  if (isActive(runner, network)) return;
  runner.state.alarms.push(network.id);
  const aware = runner.state.hackers.filter(({ known }) => known.nodes.includes(network.id));
  const text = `Security on ${network.name} is now active, and starts to search.`;
  referee.tell(
    { text, tone: 'bad' },
    aware.map(({ id }) => id),
  );
}

/** A cable leads straight to the hacker. A wireless signal is harder to follow, and takes a raise to pin down. */
export function locate(
  referee: Referee,
  ask: RollRequest,
  rating: number,
  plug: Plug,
  bonuses: readonly Modifier[] = [],
): Location {
  const modifiers = plug === 'wireless' ? [WIRELESS, ...bonuses] : bonuses;
  const result = referee.roll(ask, securityRoll(rating, 'Notice', STANDARD_TARGET, modifiers));
  if (!succeeded(result)) return 'unfound';
  return plug === 'cabled' || result.grade === 'raise' ? 'exact' : 'area';
}

export function traceBy(now: HackerState, network: Network): HackerState['traces'][number] | undefined {
  return now.traces.find((trace) => trace.network === network.id);
}

/** Records what a network has learned, if that is more than it knew, and sends the guards. */
export function recordLocation(runner: Runner, referee: Referee, network: Network, level: 'area' | 'exact'): void {
  const { scenario, state, sheet, now } = runner;
  const earlier = traceBy(now, network);
  if (earlier?.level === level || earlier?.level === 'exact') return;

  const closeEnough = level === 'exact' || scenario.houseRules.attackNeeds === 'area';
  const attacksFrom = earlier?.attacksFrom ?? (closeEnough ? state.round + 1 : undefined);
  now.traces = [...now.traces.filter((trace) => trace !== earlier), { network: network.id, level, attacksFrom }];
  now.guardsAt = Math.min(now.guardsAt ?? Number.POSITIVE_INFINITY, state.round + scenario.guards[level]);
  addOnce(now.noticedBy, network.id);
  disturb(runner);

  const found = level === 'exact' ? 'exact location' : 'general area';
  const guards = `Guards are ${counted(now.guardsAt - state.round, 'round')} away.`;
  tell(runner, referee, `${network.name} has ${sheet.name}'s ${found}. ${guards}`, 'bad');
}

export interface Defenses {
  readonly firewall: number;
  readonly toughness: number;
  readonly armor: number;
}

/** Fighting against the hacker's Firewall, then damage against Toughness. Before any Soak. */
export function iceAttack(
  referee: Referee,
  ask: RollRequest,
  rating: number,
  { firewall, toughness, armor }: Defenses,
  modifiers: readonly Modifier[] = [],
): Blow | 'miss' {
  const { damage } = security(rating);
  if (!damage) throw new RangeError(`Security Rating ${rating} has no attack.`);
  const attack = referee.roll(ask, securityRoll(rating, 'Fighting', firewall, modifiers));
  if (!succeeded(attack)) return 'miss';
  const raise = attack.grade === 'raise';
  const roll = new DamageRoll({ sides: damage.sides, raise, modifiers, toughness, armor, hostile: true });
  return referee.roll({ ...ask, label: `${ask.label}, damage` }, roll);
}
