import { isOpen } from '../../kit/offers.js';
import type { Turn } from '../../kit/turns.js';
import { byId, GM, type Move } from '../../model/vocabulary.js';
import { nextTurn } from './actions/clock.js';
import { opponentsOf } from './actions/duel.js';
import { ACTIONS } from './actions/index.js';
import { BOXES } from './damage.js';
import type { Icon, Intruder } from './icons.js';
import { DETECTED } from './pool-roll.js';
import { WEAPONS } from './programs.js';
import type { Game } from './state.js';
import { actingIcon, actorOf } from './turns.js';

const PASSES: readonly Move[] = [{ action: 'finish-pass' }, { action: 'hold' }];

export function next(game: Game): Turn {
  const icon = actingIcon(game);
  if (!icon) return { actor: GM, move: { action: nextTurn.id } };
  const actor = actorOf(icon);
  const moves = icon.decker ? standingOrder(icon as Intruder) : policy(game, icon);
  return { actor, move: moves.find((move) => isOpen(ACTIONS, game, actor, move)) };
}

/** An Agent joins in with its owner's order, or stands by if that is not something it can do. */
function standingOrder({ role, decker }: Intruder): Move[] {
  const { order } = decker.now;
  if (order?.done !== decker.state.done.length) return [];
  const { action, target } = order;
  const move = target === undefined ? { action } : { action, target };
  return role === 'agent' ? [move, ...PASSES] : [move];
}

/** IC scans until its host has two successes on an intruder. Attack IC then attacks, with its nastiest program. */
function policy(game: Game, icon: Icon): Move[] {
  const opponents = opponentsOf(game, icon);
  const armed = byId(game.state.ic, icon.id).kind === 'attack';
  const weapons = icon.now.programs
    .filter(({ kind }) => armed && WEAPONS.includes(kind))
    .sort((a, b) => WEAPONS.indexOf(b.kind) - WEAPONS.indexOf(a.kind));
  return [
    ...(icon.now.boxes >= BOXES.serious ? [{ action: 'medic' }] : []),
    ...opponents.flatMap(({ id }) => weapons.map((weapon) => ({ action: 'attack', target: `${id}/${weapon.id}` }))),
    ...(opponents.some(({ successes }) => successes < DETECTED) ? [{ action: 'scan' }] : []),
    ...PASSES,
  ];
}
