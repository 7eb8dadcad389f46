import { InputError } from '../../dice/input-error.js';
import { oldCheck } from '../../kit/old-actions.js';
import { type Formula, formula, inTheOpen, type NamedCheck } from '../../model/checks.js';
import { record, wholeNumber } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import type { Referee } from '../../model/referee.js';
import { SPOOF } from './actions/slicing.js';
import {
  bridgePoints,
  canBridge,
  HIGHEST_LEVEL,
  opposition,
  penaltyFor,
  pointsFrom,
  pointsHidden,
  SPOOF_DIFFICULTY,
  skillDice,
} from './difficulty.js';
import { narrativeRoll, type Pool, passOrFail, type Symbols, sizeOf } from './narrative-dice.js';
import { houseRuleFields } from './scenario.js';

const dice = wholeNumber(0, LIMITS.dice);
const upgrades = wholeNumber(0, 2 * LIMITS.dice).default(0);
const level = wholeNumber(1, HIGHEST_LEVEL);
const own = { intellect: dice, computers: dice, boost: dice.default(0), setback: dice.default(0) };
const slicing = {
  ...own,
  difficulty: dice,
  upgrades,
  upgradeCap: houseRuleFields.upgradeCap,
  failurePoints: houseRuleFields.failurePoints,
};

const HELP = 'Successes cancel failures, and advantage cancels threat. The check needs one net success.';

interface Throw {
  readonly intellect: number;
  readonly computers: number;
  readonly boost: number;
  readonly setback: number;
  readonly difficulty: number;
  readonly upgrades: number;
  readonly upgradeCap?: number;
}

function poolOf(params: Throw): Pool {
  const { intellect, computers, boost, setback, difficulty, upgrades, upgradeCap = upgrades } = params;
  const pool = {
    ...skillDice(intellect, computers),
    boost,
    ...opposition(difficulty, [], Math.min(upgrades, upgradeCap)),
    setback,
  };
  if (sizeOf(pool) > LIMITS.dice)
    throw new InputError(`That is ${sizeOf(pool)} dice, and the limit for one roll is ${LIMITS.dice}. Use fewer.`);
  return pool;
}

function roll(referee: Referee, params: Throw, label = 'Computers', help = HELP): Symbols {
  return referee.roll(inTheOpen(label, help), narrativeRoll(poolOf(params)));
}

export const CHECKS: readonly NamedCheck[] = [
  oldCheck({
    name: 'slice',
    summary: 'Any Computers check',
    params: record(slicing),
    outcomes: [
      { id: 'success', label: 'Success', tone: 'good' },
      { id: 'failure', label: 'Failure', tone: 'bad' },
    ],
    run: (params, referee) =>
      referee.roll(inTheOpen('Computers', HELP), passOrFail(poolOf(params))) ? 'success' : 'failure',
  }),
  oldCheck({
    name: 'intrusion',
    summary: 'The Intrusion Points that a check adds',
    params: record(slicing),
    run: (params, referee) => pointsFrom(roll(referee, params), params.failurePoints),
  }),
  oldCheck({
    name: 'spoof',
    summary: 'The Intrusion Points that Ident Spoofing hides',
    params: record(own),
    run: (params, referee) =>
      pointsHidden(
        roll(referee, { ...params, difficulty: SPOOF_DIFFICULTY, upgrades: 0 }, 'Ident Spoofing', SPOOF.help),
      ),
  }),
];

export const FORMULAS: readonly Formula[] = [
  formula({
    name: 'difficulty',
    summary: 'The dice against a check: R is Challenge, P Difficulty and S Setback',
    params: record({
      level,
      extraActions: dice.default(0),
      intrusion: upgrades,
      combining: houseRuleFields.combining,
      upgradeCap: houseRuleFields.upgradeCap,
    }),
    calculate({ level, extraActions, intrusion, combining, upgradeCap = intrusion }) {
      const penalties = Array.from({ length: extraActions }, (_, place) => penaltyFor(place, combining));
      const { challenge, difficulty, setback } = opposition(level, penalties, Math.min(intrusion, upgradeCap));
      return 'R'.repeat(challenge) + 'P'.repeat(difficulty) + 'S'.repeat(setback);
    },
  }),
  formula({
    name: 'bridge-points',
    summary: 'The Intrusion Points of a bridge',
    params: record({ from: level.meta({ title: 'From level' }), to: level.meta({ title: 'To level' }) }),
    calculate({ from, to }) {
      if (!canBridge(from, to))
        throw new InputError(`"to" cannot be ${to}; a level ${from} terminal bridges no higher than ${2 * from}`);
      return bridgePoints(from, to);
    },
  }),
];
