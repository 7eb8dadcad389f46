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

/** What pairs an object in a list with its earlier self. Those that have nothing are paired in order. */
type IdOf = (item: Keyed) => unknown;

const ownId: IdOf = ({ id }) => (typeof id === 'string' ? id : undefined);

/** Nothing if the two are the same. A key that is undefined counts as absent. */
export function diff(before: unknown, after: unknown, idOf = ownId): Patch | undefined {
  if (before === after) return undefined;
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after)) return { to: after };
  return Array.isArray(before) && Array.isArray(after) ? diffItems(before, after, idOf) : diffKeys(before, after, idOf);
}

function diffKeys(before: Keyed, after: Keyed, idOf: IdOf): Patch | undefined {
  const changes: [string, Patch | null][] = [];
  for (const key in after) {
    const value = after[key];
    if (value === undefined || value === before[key]) continue;
    const patch = diff(own(before, key), value, idOf);
    if (patch) changes.push([key, patch]);
  }
  for (const key in before) if (before[key] !== undefined && own(after, key) === undefined) changes.push([key, null]);
  return changes.length > 0 ? { keys: Object.fromEntries(changes) } : undefined;
}

/** Items are paired by their ids, or else in order, so that moving or removing one does not repeat the rest. */
function diffItems(before: readonly unknown[], after: readonly unknown[], idOf: IdOf): Patch | undefined {
  if (before.length === 0) return after.length === 0 ? undefined : { to: after };
  const identityOf = (item: unknown): unknown => (isObject(item) ? idOf(item) : item);
  const taken: boolean[] = new Array(before.length);
  const items: Piece[] = [];
  let places: Map<unknown, number[]> | undefined;
  let next = 0;
  for (const item of after) {
    let at: number | undefined = next;
    const isFree = next < before.length && !taken[next];
    if (!isFree || (before[next] !== item && identityOf(before[next]) !== identityOf(item))) {
      places ??= placesIn(before.map(identityOf));
      const candidates = places.get(identityOf(item));
      do at = candidates?.pop();
      while (at !== undefined && taken[at]);
    }
    if (at === undefined) {
      items.push({ to: item });
      continue;
    }
    const patch = diff(before[at], item, idOf);
    const last = items.at(-1);
    if (patch) items.push({ at, patch });
    else if (Array.isArray(last) && at === next) last[1]++;
    else items.push([at, 1]);
    taken[at] = true;
    next = at + 1;
  }
  const [first, second] = items;
  return Array.isArray(first) && !second && first[1] === before.length ? undefined : { items };
}

/** The last place first. */
function placesIn(identities: readonly unknown[]): Map<unknown, number[]> {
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
  if ('items' in patch) return patchedItems(before as readonly unknown[], patch.items) as Value;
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

function patchedItems(before: readonly unknown[], pieces: readonly Piece[]): unknown[] {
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
