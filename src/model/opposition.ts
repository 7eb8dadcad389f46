import type { Emblem } from './emblems.js';

export interface Foe {
  readonly name: string;
  readonly emblem: Emblem;
}

/** What the opposition has something to say about. */
export const OCCASIONS = ['notices', 'searches', 'attacks', 'traces', 'locates', 'foiled', 'wins'] as const;

export type Occasion = (typeof OCCASIONS)[number];

export type Remarks = Readonly<Partial<Record<Occasion, readonly string[]>>>;

/** The face and voice of a network's defense. Every seat knows of it, and it changes no rule. */
export interface Opposition extends Foe {
  readonly remarks: Remarks;
}

/** From calm to alarmed. */
export type Stance = 'watching' | 'searching' | 'attacking' | 'closing';

/** What a viewer knows the opposition to be doing. */
export interface Hunt {
  readonly stance: Stance;
  /** The node that it is known to be at. */
  readonly at?: string;
}
