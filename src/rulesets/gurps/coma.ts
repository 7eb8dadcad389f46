import type { Referee } from '../../model/referee.js';
import { GM } from '../../model/vocabulary.js';
import type { Fighter } from './fighter.js';
import { type HealthRoll, personOf, rollHealth } from './health.js';
import type { Condition, Game } from './state.js';

export const DIED_IN_COMA = 'died in a coma';
export const HOURS_BETWEEN_COMA_ROLLS = 12;

export const COMA: HealthRoll = {
  label: 'Survive the coma',
  help: `HT as a coma begins, and every ${HOURS_BETWEEN_COMA_ROLLS} hours until it ends or is treated. A failure kills, unless help comes in time.`,
  stake: 'survival',
};

/** Whether so great a loss leaves IQ or DX at 0. */
export function isComa(fighter: Fighter, lost: number): boolean {
  const { iq, dx } = personOf(fighter);
  return lost >= Math.min(iq, dx);
}

export function outlookOf({ underCare }: NonNullable<Condition['coma']>): string {
  return underCare
    ? 'under medical care'
    : `and rolls HT against death every ${HOURS_BETWEEN_COMA_ROLLS} hours until treated`;
}

/** One HT roll. Whether a doctor is at hand after a failure is a matter for the story, so the GM says. */
export function survivesComa(game: Game, referee: Referee, fighter: Fighter): boolean {
  const { name, condition } = fighter;
  const { margin } = rollHealth(game, referee, fighter, COMA);
  if (margin >= 0) return true;
  const question = {
    actor: GM,
    topic: 'coma',
    usual: 'dies',
    label: `${name} is in a coma, and fails the HT roll by ${-margin}. Does medical help come in time?`,
    help: 'Under medical care, nobody dies of a coma. It lasts until IQ and DX are both above 0.',
  };
  const outcome = referee.choose(question, [
    { id: 'care', label: 'Help comes in time' },
    { id: 'dies', label: `${name} dies` },
  ]);
  condition.coma = outcome === 'care' ? { underCare: true } : undefined;
  return outcome === 'care';
}
