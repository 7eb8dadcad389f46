// The difference between two JSON values. Tables are stored in this form, so what a patch means can never change.
// JSON Patch libraries change their target in place, and here each snapshot shares what it can with the one before.

export type Patch =
  | { readonly to: unknown }
  /** A key with `null` is removed. */
  | { readonly keys: Readonly<Record<string, Patch | null>> }
  | { readonly items: readonly Piece[] };

/** The new list in order: a stretch of the old one, one old item changed, or a new item. */
type Piece = [from: number, count: number] | { readonly at: number; readonly patch: Patch } | { readonly to: unknown };

type Keyed = Readonly<Record<string, unknown>>;

type List = readonly unknown[];

/** What pairs an object in a list with its earlier self. Those that have nothing are paired in order. */
type IdOf = (item: Keyed) => unknown;

const ownId: IdOf = ({ id }) => (typeof id === 'string' ? id : undefined);

/** Nothing if the two are the same. A key that is undefined counts as absent. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  return new Differ().diff(before, after);
}

/** For values that have lists in common. It compares each pair of lists once, so none may change while it is in use. */
export class Differ {
  /** By the later list. */
  readonly #compared = new Map<List, { readonly before: List; readonly patch: Patch | undefined }>();

  constructor(private readonly idOf: IdOf = ownId) {}

  diff(before: unknown, after: unknown): Patch | undefined {
    if (before === after) return undefined;
    if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after)) return { to: after };
    if (!Array.isArray(before) || !Array.isArray(after)) return this.#diffKeys(before, after);
    if (before.length === 0) return after.length === 0 ? undefined : { to: after };
    const known = this.#compared.get(after);
    if (known?.before === before) return known.patch;
    const patch = this.#diffItems(before, after);
    this.#compared.set(after, { before, patch });
    return patch;
  }

  #diffKeys(before: Keyed, after: Keyed): Patch | undefined {
    const changes: [string, Patch | null][] = [];
    for (const key in after) {
      const value = after[key];
      if (value === undefined || value === before[key]) continue;
      const patch = this.diff(own(before, key), value);
      if (patch) changes.push([key, patch]);
    }
    for (const key in before) if (before[key] !== undefined && own(after, key) === undefined) changes.push([key, null]);
    return changes.length > 0 ? { keys: Object.fromEntries(changes) } : undefined;
  }

  /** Items are paired by their ids, or else in order, so that moving or removing one does not repeat the rest. */
  #diffItems(before: List, after: List): Patch | undefined {
    let next = sameAtStart(before, after);
    if (next === before.length && next === after.length) return undefined;
    const identityOf = (item: unknown): unknown => (isObject(item) ? this.idOf(item) : item);
    const taken: boolean[] = new Array(before.length).fill(true, 0, next);
    const items: Piece[] = next > 0 ? [[0, next]] : [];
    let places: Map<unknown, number[]> | undefined;
    for (const item of after.slice(next)) {
      let at: number | undefined = next;
      const isFree = next < before.length && !taken[next];
      const isUnchanged = isFree && isSame(before[next], item);
      if (!isUnchanged && (!isFree || identityOf(before[next]) !== identityOf(item))) {
        places ??= placesIn(before.map(identityOf));
        const candidates = places.get(identityOf(item));
        do at = candidates?.pop();
        while (at !== undefined && taken[at]);
      }
      if (at === undefined) {
        items.push({ to: item });
        continue;
      }
      const patch = isUnchanged ? undefined : this.diff(before[at], item);
      const last = items.at(-1);
      if (patch) items.push({ at, patch });
      else if (Array.isArray(last) && at === next) last[1]++;
      else items.push([at, 1]);
      taken[at] = true;
      next = at + 1;
    }
    return { items };
  }
}

/** Most of what is compared has not changed, and this finds that out without building anything. */
function isSame(before: unknown, after: unknown): boolean {
  if (before === after) return true;
  if (!isObject(before) || !isObject(after)) return false;
  if (Array.isArray(after))
    return Array.isArray(before) && before.length === after.length && sameAtStart(before, after) === after.length;
  if (Array.isArray(before)) return false;
  let unmatched = 0;
  for (const key in after) {
    const value = after[key];
    if (value === undefined) continue;
    if (value !== before[key] && !isSame(own(before, key), value)) return false;
    unmatched--;
  }
  for (const key in before) if (before[key] !== undefined) unmatched++;
  return unmatched === 0;
}

function sameAtStart(before: List, after: List): number {
  let count = 0;
  while (count < before.length && count < after.length && isSame(before[count], after[count])) count++;
  return count;
}

/** The last place first. */
function placesIn(identities: List): Map<unknown, number[]> {
  const places = new Map<unknown, number[]>();
  for (let place = identities.length - 1; place >= 0; place--)
    if (!places.get(identities[place])?.push(place)) places.set(identities[place], [place]);
  return places;
}

function isObject(value: unknown): value is Keyed {
  return typeof value === 'object' && value !== null;
}

/** Leaves `before` as it is, and shares with it whatever the patch does not touch. */
export function patched<Value>(before: Value | undefined, patch: Patch | undefined): Value {
  if (!patch) return before as Value;
  if ('to' in patch) return patch.to as Value;
  if ('items' in patch) return patchedItems(before as List, patch.items) as Value;
  return patchedKeys(before as Keyed, patch.keys) as Value;
}

function patchedKeys(before: Keyed, changes: Readonly<Record<string, Patch | null>>): Keyed {
  const after: Record<string, unknown> = { ...before };
  for (const key in changes) {
    const change = changes[key];
    if (!change) delete after[key];
    else if (Object.hasOwn(after, key)) after[key] = patched(after[key], change);
    // Assigning would take a key called "__proto__" for the prototype.
    else Object.defineProperty(after, key, { value: patched(undefined, change), ...ORDINARY_KEY });
  }
  return after;
}

const ORDINARY_KEY = { enumerable: true, writable: true, configurable: true };

function patchedItems(before: List, pieces: readonly Piece[]): unknown[] {
  const items: unknown[] = [];
  for (const piece of pieces) {
    if (!Array.isArray(piece)) items.push('to' in piece ? piece.to : patched(before[piece.at], piece.patch));
    else for (const item of before.slice(piece[0], piece[0] + piece[1])) items.push(item);
  }
  return items;
}

function own(holder: Keyed, key: string): unknown {
  return Object.hasOwn(holder, key) ? holder[key] : undefined;
}
