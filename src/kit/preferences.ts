import type { HackerState } from '../model/state.js';
import type { Option } from '../model/vocabulary.js';

/** A player's standing answer, which saves being asked each time. The first option is the default. */
export interface Preference {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly options: readonly [Option, ...Option[]];
}

export function preferred(hacker: HackerState, preference: Preference): string {
  return hacker.preferences[preference.id] ?? preference.options[0].id;
}
