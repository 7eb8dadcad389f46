import type { Draft, Scenario } from '../model/scenario.js';
import type { Grade, Intent, Place } from './preparation.js';

/** One game in no game's terms, which is all that carrying a job to or from it takes. `Level` is a crew member's skill. */
export interface Conversion<Of extends Scenario = Scenario, Level = unknown> {
  /** The inverse of `buildNetwork`, for each node in order. */
  survey(scenario: Of): Survey[];
  /** The keys of a scenario, a node, a file or a device that `survey` sums up. Any other of the game's own is listed as lost. */
  readonly defenses: readonly string[];
  /** The nearest purpose for each kind of objective that neither `objectiveFor` nor a heist's `enter` names. */
  readonly purposes: Readonly<Record<string, Purpose>>;
  /** The rolls that serve each purpose, among those that a modifier can name. */
  readonly rolls: Readonly<Partial<Record<Purpose, readonly string[]>> & { enter: readonly string[] }>;
  /** Six skills: poor, ordinary, two between, expert and a master's. */
  readonly crewLevels: readonly [Level, Level, Level, Level, Level, Level];
  /** Greater for a better skill. */
  sizeOf(level: Level): number;
  /** What a `defender` effect calls the ICE that stands for any other game's. */
  readonly stockDefender?: string;
  /** Nobody is ever located. */
  readonly isTraceless?: boolean;
  /** Words that give away a text as being about these rules. */
  readonly jargon: readonly string[];
  /** What a written job can need of a node that a generated one never does. `node` is from `buildNetwork`. */
  fit?(node: Draft, place: Place, places: readonly Place[], hacker: Of['hackers'][number]): Draft;
  /** The keys that a hacker needs in order to play these places. */
  equip?(places: readonly Place[]): Draft;
}

/** What a hacker does to a file or a device, or getting into a node. */
export type Purpose = Intent | 'enter';

export interface Survey {
  readonly grade: Grade;
  readonly isWayIn: boolean;
  /** The name of a person who defends it. */
  readonly watcher?: string;
  /** Where a hacker can go from it, in a game where those are not its `links`. */
  readonly links?: readonly string[];
}

/** `floors` are the least that `strength` is at each grade from 1 up. */
export function gradeOf(strength: number, floors: readonly [number, number, number, number]): Grade {
  return floors.filter((floor) => strength >= floor).length as Grade;
}
