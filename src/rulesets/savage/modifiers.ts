import type { Modifier } from '../../dice/roll.js';
import { nodeById } from '../../model/network.js';
import { COUNTER, strengthOf } from './breakers.js';
import { MOST_WOUNDS } from './damage.js';
import { isDistracted } from './decking/effects.js';
import { ACE } from './edges.js';
import { type Network, securityOf } from './network.js';
import { isActive, isInside, type Runner } from './runner.js';
import { HACKER_EDGE, timesTaken } from './sheet.js';
import type { Game } from './state.js';

/** The Edge that ignores some of the penalty on each skill. */
export const OFFSETTING_EDGES = new Map([
  ['hacking', HACKER_EDGE],
  ['boating', ACE],
  ['driving', ACE],
  ['piloting', ACE],
]);
export const EDGE_POINTS = 2;
export const PER_EXTRA_ACTION = -2;

export const NO_MODIFIERS: readonly Modifier[] = [];
export const JOKER_BONUS: Modifier = { label: 'Joker', value: 2 };
export const DISTRACTED: Modifier = { label: 'Distracted', value: -2 };

/** Most lists of modifiers are empty, and then nothing is copied. */
export function joined(first: readonly Modifier[], second: readonly Modifier[]): readonly Modifier[] {
  if (first.length === 0) return second;
  return second.length === 0 ? first : [...first, ...second];
}

/** What security takes from a skill roll. */
export interface Penalty {
  readonly modifiers: readonly Modifier[];
  /** It would give away a secret Rating. */
  readonly secret: boolean;
}

const NO_PENALTY: Penalty = { modifiers: NO_MODIFIERS, secret: false };

/** The active networks that the hacker is inside, or is working against. */
export function watchers(runner: Runner, against?: Network): readonly Network[] {
  const { scenario, state, now } = runner;
  const active: Network[] = [];
  if (state.alarms.length === 0) return active;
  for (const { network } of now.sessions)
    if (state.alarms.includes(network)) active.push(nodeById(scenario.nodes, network));
  if (against && isActive(runner, against) && !isInside(runner, against)) active.push(against);
  return active;
}

/** Penalties do not add up across networks: the worst one counts. */
export function securityPenalty(runner: Runner, skill: string, against?: Network): Penalty {
  const active = watchers(runner, against);
  if (active.length === 0) return NO_PENALTY;
  const value = active.reduce((worst, network) => Math.min(worst, securityOf(network).penalty), 0);
  return {
    modifiers: value < 0 ? withOffsets(runner, skill, { label: 'Alarm', value }) : NO_MODIFIERS,
    secret: active.some(({ secret }) => secret),
  };
}

/** Counter and an Edge cancel a penalty, and never turn it into a bonus. */
export function withOffsets({ sheet, now }: Runner, skill: string, penalty: Modifier): Modifier[] {
  const counter = Math.min(strengthOf(now, COUNTER), -penalty.value);
  const modifiers = [penalty, { label: COUNTER.label, value: counter }];
  const edge = OFFSETTING_EDGES.get(skill);
  if (edge && timesTaken(sheet, edge) > 0)
    modifiers.push({ label: `${edge} Edge`, value: Math.min(EDGE_POINTS, -penalty.value - counter) });
  return modifiers;
}

/** What Wounds, Fatigue, distraction and a Joker do to every Trait roll of a hacker or a target. */
export function conditionModifiers(game: Game, actor: string, wounds: number, fatigue: number): Modifier[] {
  const modifiers: Modifier[] = [];
  if (wounds > 0) modifiers.push({ label: 'Wounds', value: -Math.min(wounds, MOST_WOUNDS) });
  if (fatigue > 0) modifiers.push({ label: 'Fatigue', value: -fatigue });
  if (isDistracted(game, actor)) modifiers.push(DISTRACTED);
  if (game.state.jokers.includes(actor)) modifiers.push(JOKER_BONUS);
  return modifiers;
}

export function multiActionPenalty({ state: { turn } }: Game): readonly Modifier[] {
  return turn.declared === 1
    ? NO_MODIFIERS
    : [{ label: 'Multi-action', value: PER_EXTRA_ACTION * (turn.declared - 1) }];
}

export function jokerBonus({ state }: Game, actor: string): readonly Modifier[] {
  return state.jokers.includes(actor) ? [JOKER_BONUS] : NO_MODIFIERS;
}
