import { range } from 'es-toolkit';
import type { Rule } from '../../../kit/action.js';
import type { Outcome } from '../../../model/checks.js';
import { LEVELS } from '../damage.js';
import { EVENTS } from '../events.js';
import { freeMemory, hardwareOf } from '../hardware.js';
import { IconRoller } from '../icon-roller.js';
import { audienceOf, hostOf } from '../icons.js';
import { isSecretHere } from '../knowledge.js';
import { COMPLEX } from '../passes.js';
import type { Pool } from '../pool-roll.js';
import { type Design, designName, HIGHEST_RATING, KINDS, multiplierOf, programSize } from '../programs.js';
import type { Running } from '../state.js';
import { make, type PoolCheck, type Roller, SUCCESS_TEST } from '../success-test.js';
import { GROUPS, iconAction } from './kinds.js';

const DESIGNS = KINDS.filter((kind) => kind !== 'frame')
  .flatMap((kind): Design[] =>
    kind === 'attack' ? LEVELS.map((level) => ({ kind, level })) : [{ kind, level: 'moderate' }],
  )
  .map((design) => ({
    ...design,
    id: design.kind === 'attack' ? `${design.level}-attack` : design.kind,
    name: designName(design),
    multiplier: multiplierOf(design),
  }));

export const ONE_SHOT: Rule = {
  id: 'one-shot',
  label: 'Improvise',
  help: 'Writes a one-shot program: Programming against its size multiplier. Its rating is your successes, up to your MPCP and what fits in free memory. It vanishes after one use.',
};

interface Terms {
  readonly pool: Pool;
  readonly multiplier: number;
  readonly mpcp: number;
  /** What is free, in Mp. */
  readonly memory: number;
}

/** The result is the program's rating. */
export const ONE_SHOT_TEST: PoolCheck<Terms, number, Roller> = {
  outcomes: [
    { id: '0', label: 'Nothing', tone: 'bad' },
    ...range(1, HIGHEST_RATING + 1).map(
      (rating): Outcome => ({ id: String(rating), label: `Rating ${rating}`, tone: 'good' }),
    ),
  ],
  outcome: (rating) => String(rating),
  roll({ pool, multiplier, mpcp, memory }, referee, roller, spending) {
    const successes = SUCCESS_TEST.roll({ pool, target: multiplier }, referee, roller, spending);
    return Math.min(successes, mpcp, Math.floor(Math.sqrt(Math.max(0, memory) / multiplier)));
  },
};

export const oneShot = iconAction({
  ...ONE_SHOT,
  group: GROUPS.oneShots,
  targets: () => DESIGNS,
  applies: ({ now }, { name }) => !now.programs.some((running) => running.rating > 0 && designName(running) === name),
  closed: (icon, { multiplier }) => (freeMemory(icon) < multiplier ? 'There is no free memory for it.' : undefined),
  cost: COMPLEX,
  roll(icon, { name, multiplier }) {
    const { decker } = icon;
    const roller = new IconRoller(icon, ONE_SHOT, 'act', { host: hostOf(icon), on: name, open: true });
    const pool = roller.pool('Programming', icon.skills.programming);
    const terms = { pool, multiplier, mpcp: hardwareOf(icon).mpcp, memory: freeMemory(icon) };
    return { check: ONE_SHOT_TEST, terms, requests: roller, secret: !decker || isSecretHere(decker) };
  },
  perform(icon, { referee, target: { id, name, kind, level, multiplier }, attempt }) {
    const rating = make(attempt, referee);
    if (rating === 0) {
      referee.tell(EVENTS.oneShotFailed(), audienceOf(icon));
      return;
    }
    const program: Running = {
      id: `one-shot/${id}`,
      name: `One-shot ${name}`,
      kind,
      level,
      operation: 'scan',
      rating,
      size: programSize(rating, multiplier),
      oneShot: true,
    };
    icon.now.programs.push(program);
    referee.tell(EVENTS.oneShotWritten(program, rating), audienceOf(icon));
  },
});
