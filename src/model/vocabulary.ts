/** Who is looking: the GM, one hacker, or everyone else at the table. */
export type Seat = 'gm' | 'crew' | `hacker:${string}`;

/** The actor who runs the clock and answers for the world. No name can give this id. */
export const GM = '@gm';

/** The ids of the hackers who learn something. The crew learns what any hacker does, and the GM learns all. */
export type Audience = readonly string[] | 'everyone';

export const GM_ONLY: Audience = [];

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

export function seatOf(hacker: string): Seat {
  return `hacker:${hacker}`;
}

export function hackerAt(seat: Seat): string | undefined {
  return seat.startsWith('hacker:') ? seat.slice('hacker:'.length) : undefined;
}

export function hears(seat: Seat, audience: Audience): boolean {
  if (seat === 'gm' || audience === 'everyone') return true;
  return audience.some((hacker) => seat === 'crew' || seat === seatOf(hacker));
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
