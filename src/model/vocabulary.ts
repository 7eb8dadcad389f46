/** Who is looking: the GM, one hacker, one crew member, or the shared screen, which is `crew`. */
export type Seat = 'gm' | 'crew' | `hacker:${string}` | `crew:${string}`;

/** The actor who runs the clock and answers for the world. No name can give this id. */
export const GM = '@gm';

/** The actors who learn something. The crew is on the radio and learns what any of them does, and the GM learns all. */
export type Audience = readonly string[] | 'everyone';

export const GM_ONLY: Audience = [];

/** Among the actors of `only`, the shared screen. */
export const SCREEN = '@screen';

const OFF_THE_RADIO = '@only';

/** Nobody but the GM, even once the secrets are released. It is for a line that quotes what is one player's alone. */
export const GM_IN_CONFIDENCE: Audience = [OFF_THE_RADIO];

/** These actors and the GM, and nobody else. */
export function only(...actors: string[]): Audience {
  return actors.length > 0 ? [OFF_THE_RADIO, ...actors] : GM_ONLY;
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Move {
  readonly action: string;
  readonly target?: string;
  /** For an action that asks the player to describe it. */
  readonly words?: string;
}

/** A choice, as a rule stores it and as a person reads it. */
export interface Option<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
}

/** One answer to a question in the middle of an action. */
export interface Choice<Id extends string = string> extends Option<Id> {
  /** What would be lost by it, which has to be confirmed. */
  readonly warning?: string;
  /** The action that it amounts to, whose odds it shows. */
  readonly action?: string;
  /** For the GM to answer in their own words, which everyone reads as narration. */
  readonly asks?: string;
}

/** A crew member acts under the name of their seat, which no hacker or defender can have as an id. */
export function crewActor(member: string): `crew:${string}` {
  return `crew:${member}`;
}

/** The id of the crew member who is this actor, or sits in this seat. */
export function memberAt(actor: string): string | undefined {
  return actor.startsWith('crew:') ? actor.slice('crew:'.length) : undefined;
}

export function isCrew(actor: string): boolean {
  return actor.startsWith('crew:');
}

export function seatOf(actor: string): Seat {
  return isCrew(actor) ? (actor as Seat) : `hacker:${actor}`;
}

/** The hacker or crew member whom a player's seat plays. */
export function actorAt(seat: Seat): string | undefined {
  return isCrew(seat) ? seat : hackerAt(seat);
}

export function hackerAt(seat: Seat): string | undefined {
  return seat.startsWith('hacker:') ? seat.slice('hacker:'.length) : undefined;
}

export function hears(seat: Seat, audience: Audience): boolean {
  if (seat === 'gm' || audience === 'everyone') return true;
  if (audience[0] === OFF_THE_RADIO) return audience.includes(actorAt(seat) ?? SCREEN);
  const hacker = hackerAt(seat);
  return hacker === undefined ? audience.length > 0 : audience.includes(hacker);
}

/** For ids that a checked scenario guarantees. */
export function byId<Item extends { readonly id: string }>(items: readonly Item[], id: string): Item {
  for (const item of items) if (item.id === id) return item;
  throw new Error(`Nothing here has the id "${id}".`);
}

export function addOnce(ids: string[], id: string): void {
  if (!ids.includes(id)) ids.push(id);
}

/** The GM can act for anyone. */
export function controls(seat: Seat, actor: string): boolean {
  return seat === 'gm' || seat === seatOf(actor);
}
