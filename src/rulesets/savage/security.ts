import type { Modifier } from '../../dice/roll.js';
import { tell } from '../../kit/character.js';
import { roundsUntil } from '../../kit/turns.js';
import type { Check, Outcome } from '../../model/checks.js';
import type { Lazy, Referee, RollRequest } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { type Blow, DamageRoll, MOST_WOUNDS } from './damage.js';
import { EVENTS } from './events.js';
import { joined } from './modifiers.js';
import type { Network, Plug } from './network.js';
import { type SecurityRating, securityTest } from './ratings.js';
import { followUp } from './requests.js';
import { disturb, isActive, type Runner } from './runner.js';
import type { HackerState } from './state.js';
import { STANDARD_TARGET, succeeded, TRAIT_ROLL } from './trait.js';

export const WIRELESS: readonly Modifier[] = [{ label: 'Wireless', value: -2 }];

export function activateSecurity(
  runner: Runner,
  referee: Referee,
  network: Network,
  event = EVENTS.securityActivated,
): void {
  addOnce(runner.now.noticedBy, network.id);
  if (isActive(runner, network)) return;
  runner.state.alarms.push(network.id);
  const aware = runner.state.hackers.filter(({ known }) => known.nodes.includes(network.id));
  referee.tell(
    event(network),
    aware.map(({ id }) => id),
  );
}

interface Search {
  readonly security: SecurityRating;
  readonly plug: Plug;
  readonly modifiers: readonly Modifier[];
}

/** A cable leads straight to the hacker. A wireless signal is harder to follow, and takes a raise to pin down. */
export const LOCATE: Check<Search, 'unfound' | 'area' | 'exact', Lazy<RollRequest>> = {
  outcomes: [
    { id: 'unfound', label: 'Not found', tone: 'good' },
    { id: 'area', label: 'General area', tone: 'bad' },
    { id: 'exact', label: 'Exact location', tone: 'bad' },
  ],
  roll({ security, plug, modifiers }, referee, request) {
    const all = plug === 'wireless' ? joined(WIRELESS, modifiers) : modifiers;
    const result = TRAIT_ROLL.roll(securityTest(security, 'Notice', STANDARD_TARGET, all), referee, request);
    if (!succeeded(result)) return 'unfound';
    return plug === 'cabled' || result.grade === 'raise' ? 'exact' : 'area';
  },
  outcome: (location) => location,
};

export function traceBy(now: HackerState, network: Network): HackerState['traces'][number] | undefined {
  return now.traces.find((trace) => trace.network === network.id);
}

/** Records what a network has learned, if that is more than it knew, and sends the guards. Gives whether it was. */
export function recordLocation(runner: Runner, referee: Referee, network: Network, level: 'area' | 'exact'): boolean {
  const { scenario, state, sheet, now } = runner;
  const earlier = traceBy(now, network);
  if (earlier?.level === level || earlier?.level === 'exact') return false;

  const isNews = !now.traces.some((trace) => trace.level === level || trace.level === 'exact');
  const closeEnough = level === 'exact' || scenario.houseRules.attackNeeds === 'area';
  const attacksFrom = earlier?.attacksFrom ?? (closeEnough ? state.round + 1 : undefined);
  now.traces = [...now.traces.filter((trace) => trace !== earlier), { network: network.id, level, attacksFrom }];
  now.guardsAt = Math.min(now.guardsAt ?? Number.POSITIVE_INFINITY, state.round + scenario.guards[level]);
  addOnce(now.noticedBy, network.id);
  disturb(runner);
  tell(runner, referee, EVENTS.located(network, sheet, level, roundsUntil(runner, now.guardsAt), isNews));
  return true;
}

export interface Defenses {
  readonly firewall: number;
  readonly toughness: number;
  readonly armor: number;
}

interface IceAttack {
  readonly security: SecurityRating;
  readonly defenses: Defenses;
  readonly modifiers: readonly Modifier[];
}

/** Fighting against the hacker's Firewall, then damage against Toughness. Before any Soak. */
export const ICE_ATTACK: Check<IceAttack, Blow | 'miss', Lazy<RollRequest>> = {
  outcomes: [
    { id: 'miss', label: 'Miss', tone: 'good' },
    { id: 'unharmed', label: 'Unharmed', tone: 'good' },
    { id: 'shaken', label: 'Shaken', tone: 'bad' },
    ...[1, 2, 3].map((wounds): Outcome => ({ id: `wounds-${wounds}`, label: counted(wounds, 'Wound'), tone: 'bad' })),
    { id: 'wounds-4', label: '4 or more Wounds', tone: 'bad' },
  ],
  roll({ security, defenses: { firewall, toughness, armor }, modifiers }, referee, request) {
    const { rating, damage } = security;
    if (!damage) throw new RangeError(`Security Rating ${rating} has no attack.`);
    const attack = TRAIT_ROLL.roll(securityTest(security, 'Fighting', firewall, modifiers), referee, request);
    if (!succeeded(attack)) return 'miss';
    const raise = attack.grade === 'raise';
    const roll = new DamageRoll({ sides: damage.sides, raise, modifiers, toughness, armor, hostile: true });
    return referee.roll(followUp(request, 'damage'), roll);
  },
  outcome(blow) {
    if (typeof blow === 'string') return blow;
    return blow === 0 ? 'shaken' : `wounds-${Math.min(blow, MOST_WOUNDS + 1)}`;
  },
};
