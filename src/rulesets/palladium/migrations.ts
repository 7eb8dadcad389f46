import type { Migration } from '../../model/migration.js';

export const MIGRATIONS: readonly Migration[] = [
  // To 2: each new key is optional or has a default, but a ghosthack that is under way must stay possible.
  {
    scenario: (scenario: { houseRules?: object }) => ({
      ...scenario,
      houseRules: { ...scenario.houseRules, ghosthackingSkill: 0 },
    }),
  },
];
