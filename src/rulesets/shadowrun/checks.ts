import { type Formula, formula, inTheOpen, type NamedCheck, namedCheck } from '../../model/checks.js';
import { oneOf, record, toggle, wholeNumber } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { titled } from '../../model/words.js';
import { ATTACK_TEST } from './actions/attack.js';
import { ONE_SHOT, ONE_SHOT_TEST } from './actions/one-shot.js';
import { SCAN, SCAN_TEST } from './actions/scan.js';
import { LEVELS } from './damage.js';
import { OPERATION } from './operation.js';
import { AWARENESS } from './pool-roll.js';
import { programSize } from './programs.js';
import { hackingPool } from './sheet.js';
import { type Roller, SUCCESS_TEST, type Test } from './success-test.js';

const dice = wholeNumber(0, LIMITS.dice);
const target = wholeNumber(-100, 100);
const rating = wholeNumber(0, 100);
const mpcp = rating.meta({ title: 'MPCP' });
const multiplier = wholeNumber(1, 100);

const TEST_HELP = 'Each die that reaches the target number is a success. A 6 is rolled again and added.';

/** Each roll is labeled with the name of its pool. */
function openly(help = TEST_HELP): Roller {
  return { request: ({ name }) => inTheOpen(name, help) };
}

function test(name: string, dice: number, target: number): Test {
  return { pool: { name, dice }, target };
}

export const CHECKS: readonly NamedCheck[] = [
  namedCheck({
    name: 'test',
    summary: 'The successes of any test',
    params: record({ dice, target }),
    check: SUCCESS_TEST,
    setUp: ({ dice, target }) => ({ terms: test('Test', dice, target), requests: openly() }),
    sorting: { outcome: (successes) => successes },
  }),
  namedCheck({
    name: 'operation',
    summary: 'The net successes of an operation on a host',
    params: record({ dice, subsystem: target, security: dice, persona: target }),
    check: OPERATION,
    setUp: ({ dice, subsystem, security, persona }) => ({
      terms: {
        action: test('Decker', dice, subsystem),
        resistance: security > 0 ? test('Security', security, persona) : undefined,
        winsTies: false,
        // The tally is not shown, and this way of counting it gives the fewest results to tell apart.
        tally: 'net-successes' as const,
      },
      requests: { actor: openly(), resister: openly() },
    }),
    sorting: { outcome: ({ net }) => net },
  }),
  namedCheck({
    name: 'scan',
    summary: 'One Scan, against one icon',
    params: record({ sensors: dice, evasion: target }),
    check: SCAN_TEST,
    setUp: ({ sensors, evasion }) => ({
      terms: { pool: { name: 'Sensors', dice: sensors }, evasions: [evasion] },
      requests: { request: () => inTheOpen(SCAN.label, SCAN.help) },
    }),
    sorting: {
      outcomes: AWARENESS.map((id) => ({ id, label: titled(id), tone: id === 'unaware' ? 'bad' : 'good' })),
      outcome: (digit) => AWARENESS[Number(digit)] as string,
    },
  }),
  namedCheck({
    name: 'one-shot',
    summary: 'The rating of a one-shot program',
    params: record({
      programming: dice,
      multiplier,
      mpcp,
      memory: wholeNumber(0, 1_000_000).meta({ title: 'Memory, in Mp' }),
    }),
    check: ONE_SHOT_TEST,
    setUp: ({ programming, multiplier, mpcp, memory }) => ({
      terms: { pool: { name: 'Programming', dice: programming }, multiplier, mpcp, memory },
      requests: openly(ONE_SHOT.help),
    }),
    sorting: { outcome: (rating) => rating },
  }),
  namedCheck({
    name: 'attack',
    summary: 'The damage of one attack on an icon',
    params: record({
      decking: dice,
      evasion: target,
      resist: dice,
      rating: target,
      level: oneOf(LEVELS),
      bod: dice,
      armor: rating.default(0),
    }),
    check: ATTACK_TEST,
    setUp: ({ decking, evasion, resist, rating, level, bod, armor }) => ({
      terms: {
        level,
        attack: test('Attack', decking, evasion),
        defense: test('Defense', resist, rating),
        soak: test('Bod', bod, rating - armor),
      },
      requests: { attack: openly(), defense: openly(), soak: openly() },
    }),
  }),
];

export const FORMULAS: readonly Formula[] = [
  formula({
    name: 'hacking-pool',
    summary: 'The dice in a Hacking Pool',
    params: record({ intelligence: rating, mpcp, mode: oneOf(['vr', 'er']), trodes: toggle.default(false) }),
    calculate: ({ intelligence, mpcp, mode, trodes }) => hackingPool(intelligence, mpcp, mode, trodes),
  }),
  formula({
    name: 'program-size',
    summary: "A program's size in Mp",
    params: record({ rating, multiplier }),
    calculate: ({ rating, multiplier }) => programSize(rating, multiplier),
  }),
];
