import { mapValues } from 'es-toolkit';
import type { Tone } from '../dice/roll.js';
import type { Occasion } from './opposition.js';
import type { Named } from './vocabulary.js';
import { secondPerson } from './words.js';

/** The turns of a run that every screen makes an event of. */
export const HIGHLIGHTS = ['in', 'alarm', 'ice', 'trace', 'door', 'objective', 'last-round', 'out', 'down'] as const;

export type Highlight = (typeof HIGHLIGHTS)[number];

/** What a reader is told. */
export interface Words {
  /** What the rules did. It stands alone. */
  readonly text: string;
  /** For the hackers. */
  readonly tone?: Tone;
  /** The words of a file or a feed. */
  readonly quote?: string;
  /** Short sentences, of which one is drawn to go before `text`. None claims more than the rules did. */
  readonly scenes?: readonly string[];
  /** `text` as one player reads it of their own character. */
  readonly yours?: { readonly actor: string; readonly text: string };
  readonly highlight?: Highlight;
  /** Bookkeeping, which the story can do without. */
  readonly routine?: boolean;
  /** The opposition answers with a remark, which the same seats hear. */
  readonly provokes?: Occasion;
}

type Wording = (...facts: never[]) => Words | string;

/** Something that happened, as data. A forecast has no reader, so it never pays for the words. */
export interface Event {
  readonly kind: string;
  readonly facts: readonly unknown[];
  readonly wording: Wording;
}

/** Takes the wording of each kind of event, and gives a function for each kind that only notes its facts. */
export function events<Kinds extends Record<string, Wording>>(
  kinds: Kinds,
): { readonly [Kind in keyof Kinds]: (...facts: Parameters<Kinds[Kind]>) => Event } {
  return mapValues(kinds, (wording, kind) => (...facts: unknown[]) => ({ kind: kind as string, facts, wording }));
}

/** The facts may be parts of the state, so this is called before the rule goes on. */
export function wordsOf(event: Event | Words): Words {
  if (!('wording' in event)) return event;
  const words = event.wording(...(event.facts as never[]));
  return typeof words === 'string' ? { text: words } : words;
}

export function good(text: string, quote?: string): Words {
  return { text, tone: 'good', quote };
}

/** What a player's character does, which they read as "You". `predicate` follows the name, and ends the sentence. */
export function act(actor: string, { name }: Named, predicate: string, tone?: Tone): Words {
  return {
    text: `${name} ${predicate}`,
    ...(tone && { tone }),
    yours: { actor, text: `You ${secondPerson(predicate)}` },
  };
}

export function bad(text: string): Words {
  return { text, tone: 'bad' };
}
