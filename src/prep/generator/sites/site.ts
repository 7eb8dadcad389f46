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
  /** Where the job and the loot are. */
  readonly vaults: readonly Vault[];
}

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
