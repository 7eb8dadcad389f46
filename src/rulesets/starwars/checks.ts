import { InputError } from '../../dice/input-error.js';
import { type Formula, formula, inTheOpen, type NamedCheck, namedCheck } from '../../model/checks.js';
import { record, wholeNumber } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { spoof } from './actions/spoof.js';
import { COMPUTERS } from './computers-check.js';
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
import { isTooBig, type Pool, poolOf, sizeOf, succeeded } from './narrative-dice.js';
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

const SLICING = {
  request: inTheOpen(
    'Computers',
    'Successes cancel failures, and advantage cancels threat. The check needs one net success.',
  ),
};

interface Throw {
  readonly intellect: number;
  readonly computers: number;
  readonly boost: number;
  readonly setback: number;
  readonly difficulty: number;
  readonly upgrades: number;
  readonly upgradeCap?: number;
}

function poolFor(params: Throw): Pool {
  const { intellect, computers, boost, setback, difficulty, upgrades, upgradeCap = upgrades } = params;
  const against = opposition(difficulty, [], Math.min(upgrades, upgradeCap));
  const pool = poolOf(skillDice(intellect, computers), against, boost, setback);
  if (isTooBig(pool))
    throw new InputError(`That is ${sizeOf(pool)} dice, and the limit for one roll is ${LIMITS.dice}. Use fewer.`);
  return pool;
}

export const CHECKS: readonly NamedCheck[] = [
  namedCheck({
    name: 'slice',
    summary: 'Any Computers check',
    params: record(slicing),
    check: COMPUTERS,
    setUp: (params) => ({ terms: { pool: poolFor(params) }, requests: SLICING }),
    sorting: {
      outcomes: [
        { id: 'success', label: 'Success', tone: 'good' },
        { id: 'failure', label: 'Failure', tone: 'bad' },
      ],
      outcome: (symbols) => (succeeded(symbols) ? 'success' : 'failure'),
    },
  }),
  namedCheck({
    name: 'intrusion',
    summary: 'The Intrusion Points that a check adds',
    params: record(slicing),
    check: COMPUTERS,
    setUp: (params) => ({ terms: { pool: poolFor(params), failurePoints: params.failurePoints }, requests: SLICING }),
    sorting: { outcome: (symbols, { failurePoints }) => pointsFrom(symbols, failurePoints) },
  }),
  namedCheck({
    name: 'spoof',
    summary: 'The Intrusion Points that Ident Spoofing hides',
    params: record(own),
    check: COMPUTERS,
    setUp: (params) => ({
      terms: { pool: poolFor({ ...params, difficulty: SPOOF_DIFFICULTY, upgrades: 0 }) },
      requests: { request: inTheOpen('Ident Spoofing', spoof.help) },
    }),
    sorting: { outcome: pointsHidden },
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
