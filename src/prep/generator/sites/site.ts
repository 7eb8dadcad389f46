import type { DeviceKind } from '../../../kit/assets.js';
import type { Grade, Intent } from '../../../kit/preparation.js';

/** A kind of place, in words that suit any of the games. In its texts, `{site}`, `{boss}` and `{friend}` stand for names. */
export interface Site {
  readonly id: string;
  readonly label: string;
  /** How well its way in is guarded, on a standard run. */
  readonly grade: Grade;
  readonly names: readonly string[];
  /** Whoever watches over its loot. */
  readonly watcher: string;
  /** Ways in. One has a door and one a camera, for a job on a single node. */
  readonly fronts: readonly Room[];
  readonly halls: readonly Room[];
  /** Where the job and the loot are. Two have a file, and one a door. */
  readonly vaults: readonly Vault[];
  readonly premises: Premises;
}

/** The building itself, for a heist. No place may have the name of a room. */
export interface Premises {
  readonly outside: Passage;
  /** Behind the door of one of the `fronts`. */
  readonly barred: Passage;
  /** Under the camera of the other. */
  readonly watched: Passage;
  /** Where those two ways meet. */
  readonly hub: Passage;
  /** Where a tap can be planted. */
  readonly closet: Passage;
  /** Behind the door of one of the `vaults`. */
  readonly inner: Passage;
  /** Who is in the `hub`, worded for the middle of a sentence. */
  readonly keeper: string;
  /** What the crew does in the `inner` place, why, and what they find. */
  readonly haul: { readonly task: string; readonly hook: string; readonly text: string };
  /** What ends the job, and how. */
  readonly clock: Passage;
  /** A button for the GM. */
  readonly twist: Passage;
}

export type Passage = readonly [name: string, text: string];

export interface Room {
  readonly name: string;
  readonly description: string;
  readonly file?: readonly [name: string, text: string];
  readonly device?: readonly [name: string, kind: DeviceKind];
}

export interface Vault extends Room {
  /** Done to its file, or else to its device. */
  readonly job: { readonly intent: Intent; readonly text: string; readonly hook: string };
}
