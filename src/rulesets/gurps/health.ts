import type { Modifier } from '../../dice/roll.js';
import { characterOf } from '../../kit/character.js';
import { standing } from '../../kit/standing-modifiers.js';
import { resultOf } from '../../model/checks.js';
import type { Lazy, Referee, RollRequest } from '../../model/referee.js';
import { GM_ONLY } from '../../model/vocabulary.js';
import type { Fighter } from './fighter.js';
import { rollWithLuck } from './luck.js';
import type { Person } from './sheet.js';
import type { Game } from './state.js';
import { bareLevel, modified, SUCCESS_ROLL, type Success } from './success-roll.js';
import { type Bonus, traitModifiers } from './traits.js';

/** The id by which a standing modifier names a hacker's HT rolls. */
export const HEALTH = 'health';

export interface HealthRoll {
  readonly label: string;
  readonly help: string;
  /** What a failure would cost, where a trait guards against that. */
  readonly stake?: Extract<Bonus, 'survival' | 'consciousness'>;
}

export function personOf({ person }: Fighter): Person {
  if (!person) throw new Error('Black ICE needs a person.');
  return person;
}

/** A sysop's body is out of the hackers' sight. */
export function bodyRequest({ id, name, system }: Fighter, label: string, help: string): Lazy<RollRequest> {
  return () => ({ actor: id, label: `${name} · ${label}`, help, witnesses: system ? GM_ONLY : [id] });
}

export function rollHealth(
  game: Game,
  referee: Referee,
  fighter: Fighter,
  { label, help, stake }: HealthRoll,
  ...penalties: Modifier[]
): Success {
  const hacker = fighter.system ? undefined : characterOf(game, fighter.id);
  const modifiers = [
    ...penalties,
    ...traitModifiers(fighter, 'health'),
    ...(stake ? traitModifiers(fighter, stake) : []),
    ...standing(HEALTH, hacker?.sheet),
  ];
  const attempt = {
    check: SUCCESS_ROLL,
    terms: modifiers.reduce(modified, bareLevel('HT', personOf(fighter).ht)),
    requests: bodyRequest(fighter, label, help),
  };
  return hacker ? rollWithLuck(hacker, referee, attempt) : resultOf(attempt, referee);
}
