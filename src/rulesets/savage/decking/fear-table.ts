import { uniqBy } from 'es-toolkit';
import { type Modifier, nonZero, plainRoll, type Roll, sumText } from '../../../dice/roll.js';
import { byId } from '../../../model/vocabulary.js';
import { titled } from '../../../model/words.js';
import type { Effect, Game } from '../state.js';
import { effectsOn } from './effects.js';

export interface Fright {
  readonly upTo: number;
  readonly id: string;
  readonly gives: string;
  /** It stays for the rest of the fight, and not only through the victim's next turn. */
  readonly lasting?: boolean;
  /** On each of the victim's Trait rolls. */
  readonly modifier?: Modifier;
}

// biome-ignore format: one row a result
export const FEAR_TABLE: readonly Fright[] = [
  { upTo: 3, id: 'surge', gives: 'a surge, for +2 to its rolls through its next turn', modifier: { label: 'Surge', value: 2 } },
  { upTo: 6, id: 'distracted', gives: 'Distracted for a turn' },
  { upTo: 9, id: 'vulnerable', gives: 'Vulnerable for a turn' },
  { upTo: 12, id: 'shaken', gives: 'Shaken' },
  { upTo: 13, id: 'stunned', gives: 'Stunned, and marked by it' },
  { upTo: 15, id: 'frightened', gives: 'Hesitant for the rest of the fight', lasting: true },
  { upTo: 17, id: 'panic', gives: 'panic: Shaken, and it spends its next turn running' },
  { upTo: 19, id: 'minor-phobia', gives: 'a phobia of its caster, for −1 to its rolls', lasting: true, modifier: { label: 'Phobia', value: -1 } },
  { upTo: 21, id: 'major-phobia', gives: 'a phobia of its caster, for −2 to its rolls', lasting: true, modifier: { label: 'Phobia', value: -2 } },
  { upTo: Number.POSITIVE_INFINITY, id: 'crash', gives: 'a system crash' },
];

export const PANIC = byId(FEAR_TABLE, 'panic');

export function fearRoll(raised: boolean): Roll<Fright> {
  const bonus = raised ? 2 : 0;
  const modifiers = nonZero([{ label: 'Raise', value: bonus }]);
  const read = (face: number): Fright => FEAR_TABLE.find(({ upTo }) => face + bonus <= upTo) as Fright;
  return plainRoll({
    count: 1,
    sides: 20,
    modifiers,
    read,
    explain: (face) => ({ sum: sumText([face], modifiers), verdict: titled(read(face).id) }),
  });
}

/** Of an effect of Fear. */
export function frightOf({ detail = PANIC.id }: Effect): Fright {
  return byId(FEAR_TABLE, detail);
}

function suffers({ state }: Game, id: string, fright: string): boolean {
  return state.effects.some((one) => one.on === id && one.program === 'fear' && frightOf(one).id === fright);
}

export function isFrightened(game: Game, id: string): boolean {
  return suffers(game, id, 'frightened');
}

export function isPanicked(game: Game, id: string): boolean {
  return suffers(game, id, PANIC.id);
}

/** Of two phobias, the worse counts. */
export function fearModifiers(game: Game, id: string): Modifier[] {
  const all = effectsOn(game, id, 'fear').flatMap((effect) => frightOf(effect).modifier ?? []);
  return uniqBy(
    all.sort((a, b) => a.value - b.value),
    ({ label }) => label,
  );
}
