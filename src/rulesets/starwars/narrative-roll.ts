import { sumBy } from 'es-toolkit';
import type { Face } from '../../dice/die.js';
import { certainly, combine, type Distribution, mapResults, sumOf, tally } from '../../dice/distribution.js';
import type { Figure, Modifier, Reading, Roll, Shorthand } from '../../dice/roll.js';
import type { SymbolDie } from '../../dice/symbols.js';
import { compiled } from '../../model/compiled.js';
import { counted } from '../../model/words.js';
import { diceOf, netOf, type Pool, type Symbols, succeeded } from './narrative-dice.js';

/** What only a reader needs to know about a roll. */
export interface Caption {
  modifiers?(): readonly Modifier[];
  /** Its success is bad news for the slicers. */
  readonly hostile?: boolean;
}

export class NarrativeRoll implements Roll<Symbols> {
  readonly dice: readonly SymbolDie[];

  constructor(
    private readonly pool: Pool,
    private readonly countsThreat = true,
    private readonly caption: Caption = {},
  ) {
    this.dice = diceOf(pool);
  }

  get modifiers(): readonly Modifier[] {
    return this.caption.modifiers?.() ?? [];
  }

  read(faces: readonly Face[]): Symbols {
    return netOf(faces);
  }

  explain(faces: readonly Face[]): Reading {
    const { hostile = false } = this.caption;
    const net = netOf(faces);
    const [success, failure] = hostile ? ['It succeeds', 'It fails'] : ['Success', 'Failure'];
    return {
      sum: symbolsText(net),
      verdict: succeeded(net) ? success : failure,
      tone: succeeded(net) === hostile ? 'bad' : 'good',
    };
  }

  /** No check tells apart more than successes and pairs of threats, so its odds merge the rest. */
  distribution(): Distribution<Symbols> {
    if (!this.countsThreat) {
      const successes = sumOf(this.dice.map((die) => weightsOn(die).successes));
      return mapResults(successes, (net) => plainSymbols(net, 0));
    }
    const merged = mapResults(netWeights(this.dice), (key) => {
      const { successes, advantage } = unpacked(key);
      return packed(plainSymbols(successes, Math.min(0, 2 * Math.ceil(advantage / 2))));
    });
    return mapResults(merged, unpacked);
  }

  shorthand(): Shorthand {
    const { pool, dice } = this;
    const range = (label: string, symbol: 'successes' | 'advantage'): Figure => ({
      label,
      least: sumBy(dice, (die) => Math.min(...weightsOn(die)[symbol].keys())),
      most: sumBy(dice, (die) => Math.max(...weightsOn(die)[symbol].keys())),
    });
    return {
      figures: [
        range('Net successes (failures are negative)', 'successes'),
        range('Net advantage (threat is negative)', 'advantage'),
        { label: 'Triumphs (count as successes too)', least: 0, most: pool.proficiency },
        { label: 'Despairs (count as failures too)', least: 0, most: pool.challenge },
      ],
      standIns: (values) => standIns(pool, values),
    };
  }
}

/** A roll whose odds tell a Despair apart, and no threat. */
export class DespairingRoll extends NarrativeRoll {
  override distribution(): Distribution<Symbols> {
    const totals = sumOf(this.dice.map((die) => weightsOn(die).withDespairs));
    return mapResults(totals, (key) => {
      const successes = Math.floor(key / STRIDE);
      return { ...plainSymbols(successes, 0), despairs: key - successes * STRIDE };
    });
  }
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

/** Faces that come to these net symbols, unless no throw of the pool does. */
function standIns(pool: Pool, values: readonly number[]): Face[] | undefined {
  const [all = 0, advantage = 0, triumphs = 0, despairs = 0] = values;
  const successes = all - triumphs + despairs;
  const rest = diceOf({ ...pool, proficiency: pool.proficiency - triumphs, challenge: pool.challenge - despairs });
  const plain = rest.map((die) => ({ ...die, faces: die.faces.filter((face) => face.length <= 2) }));
  if (!netWeights(plain).has(packed(plainSymbols(successes, advantage)))) return undefined;
  const letters = (count: number, good: string, bad: string): string =>
    (count > 0 ? good : bad).repeat(Math.abs(count));
  return [
    letters(successes, 's', 'f'),
    letters(advantage, 'a', 't'),
    ...Array(triumphs).fill('triumph'),
    ...Array(despairs).fill('despair'),
  ];
}

const weightsOn = compiled(({ faces }: SymbolDie) => {
  const nets = tally(faces.map((face) => [netOf([face]), 1n]));
  return {
    successes: mapResults(nets, ({ successes }) => successes),
    advantage: mapResults(nets, ({ advantage }) => advantage),
    both: mapResults(nets, packed),
    withDespairs: mapResults(nets, ({ successes, despairs }) => successes * STRIDE + despairs),
  };
});

function netWeights(dice: readonly SymbolDie[]): Distribution<number> {
  return dice.reduce((total, die) => combine(total, weightsOn(die).both, (a, b) => a + b), certainly(0));
}

/** Wide enough that any pool's advantage fits between two counts of successes, so that one number holds both. */
const STRIDE = 1024;

function packed({ successes, advantage }: Symbols): number {
  return successes * STRIDE + advantage;
}

function unpacked(key: number): Symbols {
  const successes = Math.round(key / STRIDE);
  return plainSymbols(successes, key - successes * STRIDE);
}

function plainSymbols(successes: number, advantage: number): Symbols {
  return { successes, advantage, triumphs: 0, despairs: 0 };
}
