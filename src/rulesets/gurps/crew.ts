import type { CrewSources } from '../../kit/crew-numbers.js';
import type { CrewRules } from '../../kit/heist-rules.js';
import { wholeNumber } from '../../model/fields.js';
import { bareLevel, modified, SUCCESS_ROLL, type Success } from './success-roll.js';

const COMPLEMENTARY = { 'critical-success': 2, success: 1, failure: -1, 'critical-failure': -2 };

type Grade = keyof typeof COMPLEMENTARY;

function gradeOf({ margin, critical }: Success): Grade {
  if (critical) return `critical-${critical}`;
  return margin >= 0 ? 'success' : 'failure';
}

/** A success roll whose criticals count, as they do for an assist and a distraction. */
const GRADED_ROLL: typeof SUCCESS_ROLL = {
  outcomes: [
    { id: 'critical-success', label: 'Critical success', tone: 'good' },
    { id: 'success', label: 'Success', tone: 'good' },
    { id: 'failure', label: 'Failure', tone: 'bad' },
    { id: 'critical-failure', label: 'Critical failure', tone: 'bad' },
  ],
  roll: SUCCESS_ROLL.roll,
  outcome: gradeOf,
};

export const CREW: CrewRules<number, Success> = {
  level: wholeNumber(1, 30),
  ordinary: 10,
  expert: 14,
  names: {
    sneak: 'Stealth',
    talk: 'Fast-Talk',
    force: 'Forced Entry',
    tinker: 'Electronics Repair',
    notice: 'Observation',
  },
  written: String,
  roll: ({ name, level }, { value }, requests) => ({
    check: GRADED_ROLL,
    terms: modified(bareLevel(name, level), { label: 'Difficulty', value }),
    requests,
  }),
  blunders: ['critical-failure'],
  assist(given, result) {
    const best = Math.max(COMPLEMENTARY[gradeOf(result)], ...given.map(({ value }) => value));
    return [{ label: 'Complementary skill', value: best }];
  },
  mostAssist: COMPLEMENTARY['critical-success'],
  assistHelp:
    "A complementary skill: a success adds 1 to the hacker's next roll, and a failure takes 1 off. A critical doubles that. Of several, the best counts.",
};

export const CREW_SOURCES: CrewSources = {
  sneak: [CREW.names.sneak],
  talk: [CREW.names.talk, 'Acting', 'Diplomacy'],
  force: [CREW.names.force],
  tinker: [CREW.names.tinker, 'Lockpicking', 'Traps'],
  notice: [CREW.names.notice, 'Perception'],
};
