import type { Modifier } from '../../dice/roll.js';
import { COUNTER, strengthOf } from './breakers.js';
import { MOST_WOUNDS } from './damage.js';
import { isDistracted } from './decking/effects.js';
import type { Network } from './network.js';
import { security } from './ratings.js';
import { isActive, isInside, openNetworks, type Runner } from './runner.js';
import { hasHackerEdge } from './sheet.js';
import type { Game } from './state.js';

const HACKER_EDGE_POINTS = 2;
export const PER_EXTRA_ACTION = -2;

/** The active networks that the hacker is inside, or is working against. */
export function watchers(runner: Runner, against?: Network): Network[] {
  const networks = openNetworks(runner);
  if (against && !isInside(runner, against)) networks.push(against);
  return networks.filter((network) => isActive(runner, network));
}

/** Penalties do not add up across networks: the worst one counts. */
export function securityPenalty(runner: Runner, skill: string, active: readonly Network[]): Modifier[] {
  const value = Math.min(0, ...active.map(({ rating }) => security(rating).penalty));
  return value < 0 ? [{ label: 'Alarm', value }, ...offsets(runner, skill, value)] : [];
}

/** Counter and the Hacker Edge cancel a penalty, and never turn it into a bonus. */
export function offsets({ sheet, now }: Runner, skill: string, penalty: number): Modifier[] {
  const counter = Math.min(strengthOf(now, COUNTER), -penalty);
  const edge = skill === 'hacking' && hasHackerEdge(sheet) ? Math.min(HACKER_EDGE_POINTS, -penalty - counter) : 0;
  return [
    { label: COUNTER.label, value: counter },
    { label: 'Hacker Edge', value: edge },
  ];
}

/** What Wounds, Fatigue and distraction take from every Trait roll. */
export function conditionPenalties(runner: Runner): Modifier[] {
  const { now } = runner;
  return [
    { label: 'Wounds', value: -Math.min(now.wounds, MOST_WOUNDS) },
    { label: 'Fatigue', value: -now.fatigue },
    { label: 'Distracted', value: isDistracted(runner, now.id) ? -2 : 0 },
  ];
}

export function multiActionPenalty({ state }: Game): Modifier {
  return { label: 'Multi-action', value: PER_EXTRA_ACTION * (state.turn.declared - 1) };
}

export function jokerBonus({ state }: Game, actor: string): Modifier[] {
  return state.jokers.includes(actor) ? [{ label: 'Joker', value: 2 }] : [];
}
