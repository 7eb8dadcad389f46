import type { Face } from '../../dice/die.js';
import { type Distribution, mapResults, sumOf, tally } from '../../dice/distribution.js';
import type { Figure, Modifier, Roll, Shorthand } from '../../dice/roll.js';
import type { SymbolDie } from '../../dice/symbols.js';
import { counted } from '../../model/words.js';

const GOOD = { s: { name: 'Success', glyph: 'spark' }, a: { name: 'Advantage', glyph: 'rise' } } as const;
const BAD = { f: { name: 'Failure', glyph: 'cross' }, t: { name: 'Threat', glyph: 'fall' } } as const;

function die(label: string, color: string, faces: string, legend: SymbolDie['legend']): SymbolDie {
  return { kind: 'symbols', label, color, faces: faces.split(' '), legend };
}

/** In the order in which their faces are entered. */
const DICE = {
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

const KINDS = Object.keys(DICE) as (keyof Pool)[];

export function sizeOf(pool: Pool): number {
  return Object.values(pool).reduce((sum, count) => sum + count);
}

export function diceOf(pool: Pool): SymbolDie[] {
  const dice: SymbolDie[] = [];
  for (const kind of KINDS) for (let left = pool[kind]; left > 0; left--) dice.push(DICE[kind]);
  return dice;
}

/** Each upgrade turns a plain die into a better one, or adds a plain one if none is left. Gives plain, then better. */
export function upgraded(plain: number, upgrades: number): [number, number] {
  const spare = Math.max(0, upgrades - plain);
  return [Math.max(0, plain - upgrades) + (spare % 2), Math.min(plain, upgrades) + Math.floor(spare / 2)];
}

/** What is left after cancelling. Failures and threats are negative. */
export interface Symbols {
  readonly successes: number;
  readonly advantage: number;
  readonly triumphs: number;
  readonly despairs: number;
}

export function netOf(faces: readonly Face[]): Symbols {
  const net = { successes: 0, advantage: 0, triumphs: 0, despairs: 0 };
  for (const face of faces) {
    if (face === 'triumph') net.triumphs++;
    else if (face === 'despair') net.despairs++;
    else {
      for (const letter of String(face)) {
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

/** Wide enough that any pool's advantage fits between two counts of successes, so that one number holds both. */
const STRIDE = 1024;

function packed({ successes, advantage }: Pick<Symbols, 'successes' | 'advantage'>): number {
  return successes * STRIDE + advantage;
}

function netWeights(dice: readonly SymbolDie[]): ReadonlyMap<number, bigint> {
  return sumOf(dice.map(({ faces }) => tally(faces.map((face) => [packed(netOf([face])), 1n]))));
}

/** No check tells apart more than successes and pairs of threats, so its odds merge the rest. */
export function narrativeRoll(pool: Pool, modifiers: readonly Modifier[] = [], hostile = false): Roll<Symbols> {
  const dice = diceOf(pool);
  return {
    dice,
    modifiers,
    read: netOf,
    explain(faces) {
      const net = netOf(faces);
      const verdict = hostile ? ['It fails', 'It succeeds'] : ['Failure', 'Success'];
      return {
        sum: symbolsText(net),
        verdict: verdict[Number(succeeded(net))] as string,
        tone: succeeded(net) === hostile ? 'bad' : 'good',
      };
    },
    distribution() {
      const merged = mapResults(netWeights(dice), (key) => {
        const successes = Math.round(key / STRIDE);
        return packed({ successes, advantage: Math.min(0, 2 * Math.ceil((key - successes * STRIDE) / 2)) });
      });
      return mapResults(merged, (key) => {
        const successes = Math.round(key / STRIDE);
        return { successes, advantage: key - successes * STRIDE, triumphs: 0, despairs: 0 };
      });
    },
    shorthand: () => netSymbols(pool),
  };
}

/** For a check that asks only whether it succeeds, whose odds are far quicker without the advantage. */
export function passOrFail(pool: Pool): Roll<boolean> {
  const roll = narrativeRoll(pool);
  const successesOn = ({ faces }: SymbolDie): Distribution<number> =>
    tally(faces.map((face) => [netOf([face]).successes, 1n]));
  return {
    ...roll,
    read: (faces) => succeeded(netOf(faces)),
    distribution: () =>
      mapResults(sumOf(KINDS.flatMap((kind) => Array(pool[kind]).fill(successesOn(DICE[kind])))), (net) => net > 0),
  };
}

function symbolsText({ successes, advantage, triumphs, despairs }: Symbols): string {
  const parts = [
    successes > 0 ? counted(successes, 'success', 'successes') : successes < 0 && counted(-successes, 'failure'),
    advantage !== 0 && `${Math.abs(advantage)} ${advantage > 0 ? 'advantage' : 'threat'}`,
    triumphs > 0 && counted(triumphs, 'Triumph'),
    despairs > 0 && counted(despairs, 'Despair'),
  ];
  return parts.filter(Boolean).join(', ') || 'nothing left';
}

function netSymbols(pool: Pool): Shorthand {
  const range = (label: string, symbol: 'successes' | 'advantage'): Figure => {
    const extremes = diceOf(pool).map(({ faces }) => faces.map((face) => netOf([face])[symbol]));
    const sum = (pick: (...values: number[]) => number): number =>
      extremes.reduce((total, values) => total + pick(...values), 0);
    return { label, least: sum(Math.min), most: sum(Math.max) };
  };
  return {
    figures: [
      range('Net successes (failures are negative)', 'successes'),
      range('Net advantage (threat is negative)', 'advantage'),
      { label: 'Triumphs (count as successes too)', least: 0, most: pool.proficiency },
      { label: 'Despairs (count as failures too)', least: 0, most: pool.challenge },
    ],
    standIns([all = 0, advantage = 0, triumphs = 0, despairs = 0]) {
      const successes = all - triumphs + despairs;
      const rest = diceOf({ ...pool, proficiency: pool.proficiency - triumphs, challenge: pool.challenge - despairs });
      const plain = rest.map((one) => ({ ...one, faces: one.faces.filter((face) => face.length <= 2) }));
      if (!netWeights(plain).has(packed({ successes, advantage }))) return undefined;
      const letters = (count: number, good: string, bad: string): string =>
        (count > 0 ? good : bad).repeat(Math.abs(count));
      return [
        letters(successes, 's', 'f'),
        letters(advantage, 'a', 't'),
        ...Array(triumphs).fill('triumph'),
        ...Array(despairs).fill('despair'),
      ];
    },
  };
}
