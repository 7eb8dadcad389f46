import type { CrewSources } from '../../kit/crew-numbers.js';
import type { CrewRules } from '../../kit/heist-rules.js';
import { percentField, SKILL_CHECK } from './skill-roll.js';

export const ASSIST = { label: 'Assist (house rule)', value: 10 };

/** No color penalizes the crew, and a percentile roll has no critical failure. */
export const CREW: CrewRules<number, boolean> = {
  level: percentField(0, 200),
  ordinary: 30,
  expert: 75,
  names: {
    sneak: 'Prowl',
    talk: 'Impersonation',
    force: 'Athletics',
    tinker: 'Basic Electronics',
    notice: 'Detect Ambush',
  },
  written: (percent) => `${percent}%`,
  roll: ({ name, level }, { value }, requests) => ({
    check: SKILL_CHECK,
    terms: { name, skill: level, modifiers: [{ label: 'Difficulty', value }] },
    requests,
  }),
  blunders: [],
  assist: (given, passed) => (passed ? [ASSIST] : given),
  mostAssist: ASSIST.value,
  assistHelp: "A house rule: a success adds 10% to the hacker's next skill roll. A second adds no more.",
};

export const CREW_SOURCES: CrewSources = {
  sneak: [CREW.names.sneak],
  talk: [CREW.names.talk, 'Seduction'],
  force: [CREW.names.force, 'Climbing'],
  tinker: [CREW.names.tinker, 'Electrical Engineer', 'Pick Locks'],
  notice: [CREW.names.notice, 'Detect Concealment'],
};
