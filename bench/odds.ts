import { Die } from 'dice-pool-calc';
import { odds } from 'paydata';
import type { Params } from '../src/forecast/calculator.js';
import { judge } from '../src/rulesets/gurps/success-roll.js';
import { diceOf, netOf } from '../src/rulesets/starwars/narrative-dice.js';
import type { Figure } from './support/figures.js';
import { race } from './support/rates.js';

interface Question {
  readonly label: string;
  readonly check: string;
  readonly params: Params;
  /** The outcome on which the two have to agree, or the race would mean nothing. */
  readonly outcome: string;
  peer(): Die<string>;
}

const add = (a: number, b: number): number => a + b;

/** One explosion is as far as any of these questions can tell. */
function exploding(sides: number): Die<number> {
  return Die.d(sides).reroll((face) =>
    face === sides ? Die.d(sides).interpret((more) => face + more) : Die.singleOutcome(face),
  );
}

function successes(dice: number, target: number): Die<number> {
  return Die.pool((count: number, face: number) => count + Number(face >= target), 0, Die.nd(dice, 6));
}

const QUESTIONS: readonly Question[] = [
  {
    label: 'A 3d6 contest',
    check: 'gurps.penetration',
    params: { hacker: 18, system: 17 },
    outcome: 'limited',
    peer: () =>
      Die.pair(
        (own: number, other: number): string => {
          const { margin, critical } = judge(18, own);
          const lead = margin - judge(17, other).margin;
          if (critical === 'failure') return 'critical-failure';
          if (lead <= 0) return 'recognized';
          return critical ? 'total' : lead <= 2 ? 'public' : lead <= 4 ? 'limited' : 'full';
        },
        Die.pool(add, 0, Die.nd(3, 6)),
        Die.pool(add, 0, Die.nd(3, 6)),
      ),
  },
  {
    label: 'd12+1 with a Wild Die',
    check: 'savage.trait',
    params: { die: 12, modifier: 1 },
    outcome: 'raise',
    peer: () =>
      Die.pair(
        (die: number, wild: number): string => {
          const total = Math.max(die, wild) + 1;
          return total === 2 ? 'critical-failure' : total < 4 ? 'failure' : total < 8 ? 'success' : 'raise';
        },
        exploding(12),
        exploding(6),
      ),
  },
  {
    label: '12 dice against 10',
    check: 'shadowrun.operation',
    params: { dice: 12, subsystem: 4, security: 10, persona: 5 },
    outcome: '3',
    peer: () => Die.pair((own: number, other: number) => String(own - other), successes(12, 4), successes(10, 5)),
  },
  {
    label: 'A narrative pool of 14 dice',
    check: 'starwars.slice',
    params: { intellect: 5, computers: 3, boost: 2, difficulty: 5, upgrades: 2, setback: 2 },
    outcome: 'success',
    peer() {
      const dice = diceOf({ proficiency: 3, ability: 2, boost: 2, challenge: 2, difficulty: 3, setback: 2 }).map(
        ({ faces }) => Die.d(faces.length).interpret((face) => netOf(faces.slice(face - 1, face)).successes),
      );
      return Die.pool(add, 0, dice).interpret((net): string => (net > 0 ? 'success' : 'failure'));
    },
  },
];

/** Ours is the built package's `odds`, so it also checks its parameters and reduces its fractions. */
export function measure(): Figure[] {
  return QUESTIONS.flatMap(({ label, check, params, outcome, peer }) => {
    const ours = odds(check, params).find((row) => row.outcome === outcome)?.probability ?? Number.NaN;
    const theirs = peer().outcomes.get(outcome, Number.NaN);
    if (!(Math.abs(ours - theirs) < 1e-9)) throw new Error(`${label}: we say ${ours}, and the peer ${theirs}.`);
    return race(label, () => odds(check, params), peer, 5);
  });
}
