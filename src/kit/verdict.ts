import type { Fact } from '../model/view-parts.js';
import type { Debrief, Facts } from './debrief.js';

// These stand apart from the debrief so that a player's page can word one without loading any rules or schemas.

export function verdictOf({ won, unresolved }: Facts): string {
  return unresolved ? 'Unresolved' : won ? 'Run won' : 'Run lost';
}

/** What stands beside the verdict, worded for the middle of a sentence. */
export function marksOf({ noticed, alarmed, located, trailed, harms }: Debrief): Fact[] {
  const mark = (label: string, holds: boolean): Fact =>
    holds ? { label, tone: 'bad' } : { label: `not ${label}`, tone: 'good' };
  const hurts = harms.length > 0 ? harms.map((harm) => mark(harm, true)) : [mark('harmed', false)];
  // Whoever was shot at or shocked was noticed by something.
  const unseen = mark(harms.length > 0 ? 'noticed by the network' : 'noticed', false);
  return [
    noticed || alarmed ? mark(noticed ? 'noticed' : 'alarm raised', true) : unseen,
    trailed ? { label: 'partly traced' } : mark('located', located),
    ...hurts,
  ];
}
