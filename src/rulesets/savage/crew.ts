import type { CrewSources } from '../../kit/crew-numbers.js';
import type { CrewRules } from '../../kit/heist-rules.js';
import { STANDARD_TARGET, TRAIT_ROLL, type Trait, type TraitResult, traitSchema } from './trait.js';

const SUPPORT = { 'critical-failure': -2, failure: 0, success: 1, raise: 2 };
const MOST_SUPPORT = 4;

/** The crew are player characters, and so Wild Cards. */
export const CREW: CrewRules<Trait, TraitResult> = {
  level: traitSchema,
  ordinary: 'd4',
  expert: 'd10',
  names: { sneak: 'Stealth', talk: 'Persuasion', force: 'Athletics', tinker: 'Thievery', notice: 'Notice' },
  written: (trait) => trait,
  roll: ({ name, level }, { value, target = STANDARD_TARGET }, requests) => ({
    check: TRAIT_ROLL,
    terms: { name, trait: level, wild: true, modifiers: [{ label: 'Difficulty', value }], target },
    requests,
  }),
  blunders: ['critical-failure'],
  assist: ([given], { grade }) => [
    { label: 'Support', value: Math.min(MOST_SUPPORT, (given?.value ?? 0) + SUPPORT[grade]) },
  ],
  mostAssist: MOST_SUPPORT,
  assistHelp:
    "Support: a success adds 1 to the hacker's next roll and a raise 2, up to 4 in all. A Critical Failure takes 2 off.",
};

export const CREW_SOURCES: CrewSources = {
  sneak: [CREW.names.sneak],
  talk: [CREW.names.talk],
  force: [CREW.names.force],
  tinker: [CREW.names.tinker, 'Lockpicking', 'Electronics', 'Repair'],
  notice: [CREW.names.notice],
};
