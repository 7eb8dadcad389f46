import type { Option } from '../../../model/vocabulary.js';
import { byId } from '../../../model/vocabulary.js';
import type { EdgeHolder } from '../edges.js';
import type { Effect, Game } from '../state.js';
import { effectsOn, isWilling, strengthOn } from './effects.js';
import { isOut } from './scene.js';

// Warrior's Gift.

interface Gift extends Option {
  /** It has an Improved form, which a raise gives. */
  readonly improves?: boolean;
}

/** The first four touch rolls that are made here. The rest are for the crew's own fight. */
export const GIFTS: readonly Gift[] = [
  { id: 'dodge', label: 'Dodge', improves: true },
  { id: 'combat-reflexes', label: 'Combat Reflexes' },
  { id: 'iron-jaw', label: 'Iron Jaw' },
  { id: 'nerves-of-steel', label: 'Nerves of Steel', improves: true },
  { id: 'block', label: 'Block', improves: true },
  { id: 'frenzy', label: 'Frenzy', improves: true },
  { id: 'marksman', label: 'Marksman' },
  { id: 'rapid-fire', label: 'Rapid Fire', improves: true },
  { id: 'other', label: 'Another Combat Edge' },
];

export function giftedEdge({ detail = 'other', raised }: Effect): string {
  const { label, improves } = byId(GIFTS, detail);
  return raised && improves ? `Improved ${label}` : label;
}

/** A gifted Edge counts for as long as a drone or synth stands on the other side. */
export function withGifts(game: Game, id: string, holder: EdgeHolder): EdgeHolder {
  if (strengthOn(game, id, 'warriors-gift') === 0) return holder;
  const isOpposed = game.scenario.targets.some(
    (target) => target.kind !== 'person' && target.ally !== isWilling(game, id) && !isOut(game, target),
  );
  if (!isOpposed) return holder;
  return { ...holder, edges: [...holder.edges, ...effectsOn(game, id, 'warriors-gift').map(giftedEdge)] };
}
