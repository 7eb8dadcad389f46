import type { Migration } from '../model/migration.js';

/** The engine's own, oldest first. Each game lists its own in its rule set. */
export const ENGINE_MIGRATIONS: readonly Migration[] = [
  // To 2: only optional keys are new, such as those of a heist.
  {},
];
