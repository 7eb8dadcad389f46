import { oldCheck } from '../../kit/old-actions.js';
import { type Formula, formula, inTheOpen, type NamedCheck } from '../../model/checks.js';
import { oneOf, record, toggle, wholeNumber } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { opposed, type Referee, type Side } from '../../model/referee.js';
import { titled } from '../../model/words.js';
import { ONE_SHOT } from './actions/deck.js';
import { SCAN } from './actions/sensing.js';
import { LEVELS, resolveAttack, WOUNDS } from './damage.js';
import { netSuccesses } from './operation.js';
import { AWARENESS, scanRoll, successRoll } from './pool-roll.js';
import { oneShotRating, programSize } from './programs.js';
import { hackingPool } from './sheet.js';

const dice = wholeNumber(0, LIMITS.dice);
const target = wholeNumber(-100, 100);
const rating = wholeNumber(0, 100);
const mpcp = rating.meta({ title: 'MPCP' });
const multiplier = wholeNumber(1, 100);

const TEST_HELP = 'Each die that reaches the target number is a success. A 6 is rolled again and added.';

function side(name: string, count: number, against: number, help = TEST_HELP): Side<number> {
  return { ask: inTheOpen(name, help), roll: successRoll({ name, dice: count }, against) };
}

function test(referee: Referee, ...terms: Parameters<typeof side>): number {
  const { ask, roll } = side(...terms);
  return referee.roll(ask, roll);
}

export const CHECKS: readonly NamedCheck[] = [
  oldCheck({
    name: 'test',
    summary: 'The successes of any test',
    params: record({ dice, target }),
    run: ({ dice, target }, referee) => test(referee, 'Test', dice, target),
  }),
  oldCheck({
    name: 'operation',
    summary: 'The net successes of an operation on a host',
    params: record({ dice, subsystem: target, security: dice, persona: target }),
    run({ dice, subsystem, security, persona }, referee) {
      if (security === 0) return test(referee, 'Decker', dice, subsystem);
      return opposed(referee, side('Decker', dice, subsystem), side('Security', security, persona), netSuccesses);
    },
  }),
  oldCheck({
    name: 'scan',
    summary: 'One Scan, against one icon',
    params: record({ sensors: dice, evasion: target }),
    outcomes: AWARENESS.map((id) => ({ id, label: titled(id), tone: id === 'unaware' ? 'bad' : 'good' })),
    run: ({ sensors, evasion }, referee) =>
      AWARENESS[
        Number(referee.roll(inTheOpen(SCAN.label, SCAN.help), scanRoll({ name: 'Sensors', dice: sensors }, [evasion])))
      ] as string,
  }),
  oldCheck({
    name: 'one-shot',
    summary: 'The rating of a one-shot program',
    params: record({
      programming: dice,
      multiplier,
      mpcp,
      memory: wholeNumber(0, 1_000_000).meta({ title: 'Memory, in Mp' }),
    }),
    run: ({ programming, multiplier, mpcp, memory }, referee) =>
      oneShotRating(test(referee, 'Programming', programming, multiplier, ONE_SHOT.help), multiplier, mpcp, memory),
  }),
  oldCheck({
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
    outcomes: WOUNDS,
    run: ({ decking, evasion, resist, rating, level, bod, armor }, referee) =>
      resolveAttack(level, {
        attack: () => test(referee, 'Attack', decking, evasion),
        resist: () => test(referee, 'Defense', resist, rating),
        soak: () => test(referee, 'Bod', bod, rating - armor),
      }).wound,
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
