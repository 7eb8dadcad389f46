import type { Face } from '../../dice/die.js';
import type { SymbolDie } from '../../dice/symbols.js';
import { LIMITS } from '../../model/limits.js';

const GOOD = { s: { name: 'Success', glyph: 'spark' }, a: { name: 'Advantage', glyph: 'rise' } } as const;
const BAD = { f: { name: 'Failure', glyph: 'cross' }, t: { name: 'Threat', glyph: 'fall' } } as const;

function die(label: string, color: string, faces: string, legend: SymbolDie['legend']): SymbolDie {
  return { kind: 'symbols', label, color, faces: faces.split(' '), legend };
}

export const DICE = {
  proficiency: die('Proficiency', '#f0cd45', '- s s ss ss a sa sa sa aa aa triumph', {
    ...GOOD,
    triumph: { name: 'Triumph', glyph: 'crown' },
  }),
  ability: die('Ability', '#62c077', '- s s ss a a sa aa', GOOD),
  boost: die('Boost', '#9dd3f2', '- - s sa aa a', GOOD),
  challenge: die('Challenge', '#bd2c2c', '- f f ff ff t t ft ft tt tt despair', {
    ...BAD,
    despair: { name: 'Despair', glyph: 'void' },
  }),
  difficulty: die('Difficulty', '#6a42b0', '- f ff t t t tt ft', BAD),
  setback: die('Setback', '#1b1d21', '- - f f t t', BAD),
};

export type Pool = Record<keyof typeof DICE, number>;

export type SkillDice = Pick<Pool, 'proficiency' | 'ability'>;
export type Opposition = Pick<Pool, 'challenge' | 'difficulty' | 'setback'>;

export function poolOf({ proficiency, ability }: SkillDice, against: Opposition, boost: number, setback: number): Pool {
  const { challenge, difficulty } = against;
  return { proficiency, ability, boost, challenge, difficulty, setback: against.setback + setback };
}

export function sizeOf({ proficiency, ability, boost, challenge, difficulty, setback }: Pool): number {
  return proficiency + ability + boost + challenge + difficulty + setback;
}

export function isTooBig(pool: Pool): boolean {
  return sizeOf(pool) > LIMITS.dice;
}

/** In the order in which their faces are entered. */
export function diceOf(pool: Pool): SymbolDie[] {
  const dice: SymbolDie[] = [];
  const add = (die: SymbolDie, count: number): void => {
    for (let left = count; left > 0; left--) dice.push(die);
  };
  add(DICE.proficiency, pool.proficiency);
  add(DICE.ability, pool.ability);
  add(DICE.boost, pool.boost);
  add(DICE.challenge, pool.challenge);
  add(DICE.difficulty, pool.difficulty);
  add(DICE.setback, pool.setback);
  return dice;
}

/** Each upgrade turns a plain die into a better one, or adds a plain one if none is left. */
export function upgraded(dice: number, upgrades: number): { plain: number; better: number } {
  const spare = Math.max(0, upgrades - dice);
  return {
    plain: Math.max(0, dice - upgrades) + (spare % 2),
    better: Math.min(dice, upgrades) + Math.floor(spare / 2),
  };
}

/** What is left after cancelling. Failures and threats are negative. */
export interface Symbols {
  readonly successes: number;
  readonly advantage: number;
  readonly triumphs: number;
  readonly despairs: number;
}

export const NO_SYMBOLS: Symbols = { successes: 0, advantage: 0, triumphs: 0, despairs: 0 };

export function netOf(faces: readonly Face[]): Symbols {
  const net = { successes: 0, advantage: 0, triumphs: 0, despairs: 0 };
  for (const face of faces as readonly string[]) {
    if (face === 'triumph') net.triumphs++;
    else if (face === 'despair') net.despairs++;
    else {
      for (let place = 0; place < face.length; place++) {
        const letter = face[place];
        net.successes += Number(letter === 's') - Number(letter === 'f');
        net.advantage += Number(letter === 'a') - Number(letter === 't');
      }
    }
  }
  net.successes += net.triumphs - net.despairs;
  return net;
}

export function succeeded({ successes }: Symbols): boolean {
  return successes > 0;
}
