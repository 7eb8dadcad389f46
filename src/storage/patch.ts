import { isPlainObject } from 'es-toolkit';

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

/** Nothing if the two are the same. A key that is undefined counts as absent. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffItems(before, after);
  if (isPlainObject(before) && isPlainObject(after)) return diffKeys(before, after);
  return { to: after };
}

function diffKeys(before: Keyed, after: Keyed): Patch | undefined {
  const changes: [string, Patch | null][] = [];
  for (const key of Object.keys(after)) {
    const patch = after[key] === undefined ? undefined : diff(own(before, key), after[key]);
    if (patch) changes.push([key, patch]);
  }
  for (const key of Object.keys(before))
    if (before[key] !== undefined && own(after, key) === undefined) changes.push([key, null]);
  return changes.length > 0 ? { keys: Object.fromEntries(changes) } : undefined;
}

/** Items are paired by their ids, or else in order, so that moving or removing one does not repeat the rest. */
function diffItems(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  const taken = new Set<number>();
  const items: Piece[] = [];
  let places: Map<unknown, number[]> | undefined;
  let next = 0;
  for (const item of after) {
    const identity = identityOf(item);
    let at: number | undefined = next;
    if (next >= before.length || taken.has(next) || identityOf(before[next]) !== identity) {
      places ??= placesIn(before);
      do at = places.get(identity)?.pop();
      while (at !== undefined && taken.has(at));
    }
    if (at === undefined) {
      items.push({ to: item });
      continue;
    }
    const patch = diff(before[at], item);
    const last = items.at(-1);
    if (patch) items.push({ at, patch });
    else if (Array.isArray(last) && at === next) last[1]++;
    else items.push([at, 1]);
    taken.add(at);
    next = at + 1;
  }
  const [first, second] = items;
  const same = Array.isArray(first) ? !second && first[1] === before.length : !first && before.length === 0;
  return same ? undefined : { items };
}

/** The last place first. */
function placesIn(items: readonly unknown[]): Map<unknown, number[]> {
  const places = new Map<unknown, number[]>();
  for (let place = items.length - 1; place >= 0; place--) {
    const identity = identityOf(items[place]);
    if (!places.get(identity)?.push(place)) places.set(identity, [place]);
  }
  return places;
}

function identityOf(item: unknown): unknown {
  if (typeof item !== 'object' || item === null) return item;
  const { id } = item as Keyed;
  return typeof id === 'string' ? id : undefined;
}

/** Leaves `before` as it is, and shares with it whatever the patch does not touch. */
export function patched<Value>(before: Value | undefined, patch: Patch | undefined): Value {
  if (!patch) return before as Value;
  if ('to' in patch) return patch.to as Value;
  if ('items' in patch) return patchedItems(before as readonly unknown[], patch.items) as Value;
  const keys = new Map(Object.entries(before as Keyed));
  for (const [key, change] of Object.entries(patch.keys)) {
    if (change) keys.set(key, patched(keys.get(key), change));
    else keys.delete(key);
  }
  return Object.fromEntries(keys) as Value;
}

function patchedItems(before: readonly unknown[], pieces: readonly Piece[]): unknown[] {
  return pieces.flatMap((piece) => {
    if (Array.isArray(piece)) return before.slice(piece[0], piece[0] + piece[1]);
    return ['to' in piece ? piece.to : patched(before[piece.at], piece.patch)];
  });
}

function own(holder: Keyed, key: string): unknown {
  return Object.hasOwn(holder, key) ? holder[key] : undefined;
}
