import type { Die } from '../dice/die.js';
import type { Tone } from '../dice/roll.js';
import type { Outcome } from './checks.js';
import type { Emblem } from './emblems.js';
import type { Foe } from './opposition.js';
import type { Move, Named } from './vocabulary.js';

// The neutral parts that a game describes itself in. None of them belongs to one game.

export interface Fact {
  readonly label: string;
  readonly value?: string;
  readonly tone?: Tone;
}

/** A state in force, such as an alarm or a running program. */
export interface Effect extends Fact {
  readonly help: string;
}

export interface Meter {
  readonly label: string;
  readonly help: string;
  readonly value: number;
  readonly max?: number;
  /** What a high value means for the hacker. */
  readonly tone: Tone;
}

/** How a game's screens are dressed. The web app has a style sheet for each. */
export type PageLook = 'stencil' | 'terminal' | 'ornate' | 'faceted' | 'console';

export interface Look {
  readonly emblem: Emblem;
  readonly hue?: number;
}

export interface NodeFace {
  /** What the viewer sees it as, where that is not its own name. */
  readonly guise?: string;
  readonly look?: Look;
  /** The defenders who are seen to be there. */
  readonly foes?: readonly Foe[];
  /** The one number or word that says how hard it is. */
  readonly caption: string;
  readonly facts: readonly Fact[];
  readonly effects: readonly Effect[];
  /** The ids of the hackers who are seen to be inside. */
  readonly occupants: readonly string[];
}

export interface AssetView extends Named {
  /** `file`, or the kind of device. */
  readonly kind: string;
  readonly state?: string;
  readonly text?: string;
  readonly facts: readonly Fact[];
  readonly undiscovered: boolean;
}

export interface Panel {
  readonly meters: readonly Meter[];
  readonly effects: readonly Effect[];
  readonly sheet: readonly Fact[];
}

export interface Chance {
  readonly probability: number;
  /** A reduced fraction. */
  readonly exact: string;
}

/** The chance of a good outcome, and of each outcome. */
export interface Odds extends Chance {
  readonly outcomes: readonly (Outcome & Chance)[];
  /** The chance of a side effect, which a good outcome may have too. */
  readonly risk?: Chance & { readonly label: string };
  /** The dice, in games where they change from one roll to the next. */
  readonly pool?: readonly Die[];
}

export interface Tick {
  readonly move: Move;
  readonly ticked: boolean;
}

/** One of many offers that differ only in whom they are for and the way that they are done. A screen folds them into one. */
export interface Variant {
  readonly target: string;
  readonly way: string;
}
