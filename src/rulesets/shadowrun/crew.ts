import type { CrewSources } from '../../kit/crew-numbers.js';
import type { CrewRules } from '../../kit/heist-rules.js';
import { wholeNumber } from '../../model/fields.js';
import { evaluated } from '../../model/referee.js';
import { SUCCESS_TEST } from './success-test.js';

export const ASSIST = 'Assist (house rule)';

const SUCCESSES_A_DIE = 2;
const MOST_ASSIST_DICE = 2;

/** The crew has no pool, and a test has no critical failure. */
export const CREW: CrewRules<number, number> = {
  level: wholeNumber(1, 30),
  ordinary: 2,
  expert: 6,
  names: { sneak: 'Stealth', talk: 'Negotiation', force: 'Athletics', tinker: 'Electronics', notice: 'Intelligence' },
  written: String,
  roll: ({ name, level }, { value: target }, request) => ({
    check: SUCCESS_TEST,
    terms: { pool: { name, dice: level }, target },
    requests: { request: () => evaluated(request) },
  }),
  blunders: [],
  assist: ([given], successes) => [
    { label: ASSIST, value: Math.min(MOST_ASSIST_DICE, (given?.value ?? 0) + Math.floor(successes / SUCCESSES_A_DIE)) },
  ],
  mostAssist: MOST_ASSIST_DICE,
  assistHelp: "A house rule: each two successes add a die to the decker's next test, up to two dice in all.",
};

export const CREW_SOURCES: CrewSources = {
  sneak: [CREW.names.sneak],
  talk: [CREW.names.talk, 'Etiquette'],
  force: [CREW.names.force],
  tinker: [CREW.names.tinker],
  notice: [CREW.names.notice],
};
