import { isEqual, isPlainObject, takeWhile, union } from 'es-toolkit';

// A three-way merge of plain JSON. The entries of a list are matched by their `id`, or else by their whole value.

interface Versions<Value> {
  /** What the other two were both made from. */
  readonly base: Value;
  /** It wins where both have changed the same value. */
  readonly ours: Value;
  readonly theirs: Value;
}

/** `base` with the changes of both. An entry that either has removed is gone. It shares parts with its arguments. */
export function merge<Value>(versions: Versions<Value>): Value {
  return mergeValues(versions) as Value;
}

function mergeValues({ base, ours, theirs }: Versions<unknown>): unknown {
  if (isEqual(base, theirs)) return ours;
  if (isEqual(base, ours)) return theirs;
  if (Array.isArray(base) && Array.isArray(ours) && Array.isArray(theirs)) return mergeLists({ base, ours, theirs });
  if (!isPlainObject(base) || !isPlainObject(ours) || !isPlainObject(theirs)) return ours;
  const entries = union(Object.keys(ours), Object.keys(theirs)).map((key) => [
    key,
    mergeValues({ base: own(base, key), ours: own(ours, key), theirs: own(theirs, key) }),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Users name some keys, and a skill may be called "constructor". */
export function own(record: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

function mergeLists({ base, ours, theirs }: Versions<readonly unknown[]>): unknown[] {
  const [inBase, inOurs, inTheirs] = [matcher(base), matcher(ours), matcher(theirs)];
  const isRemoved = (entry: unknown): boolean => inBase(entry) !== undefined && inTheirs(entry) === undefined;
  const kept = ours.filter((entry) => !isRemoved(entry));
  const merged = kept.map((entry) => mergeValues({ base: inBase(entry), ours: entry, theirs: inTheirs(entry) }));
  const isGained = (entry: unknown): boolean => inBase(entry) === undefined && inOurs(entry) === undefined;
  return withGains({ base, ours: reordered({ base, ours: merged, theirs }), theirs }, isGained);
}

/** `ours`, with the entries of `base` in their order, unless we have put those in an order of our own. */
function reordered({ base, ours, theirs }: Versions<readonly unknown[]>): readonly unknown[] {
  const [placeInBase, placeInTheirs] = [placer(base), placer(theirs)];
  const isOld = (entry: unknown): boolean => placeInBase(entry) >= 0;
  const old = ours.filter(isOld);
  if (!isEqual(old, sortBy(old, placeInBase))) return ours;
  const sorted = sortBy(old, placeInTheirs).values();
  return ours.map((entry) => (isOld(entry) ? sorted.next().value : entry));
}

/** Gains ahead of all of `base` go first. Any other goes before the next entry that we have too, or else last. */
function withGains(
  { base, ours, theirs }: Versions<readonly unknown[]>,
  isGained: (entry: unknown) => boolean,
): unknown[] {
  const [inBase, placeInOurs] = [matcher(base), placer(ours)];
  const leading = takeWhile(theirs, (entry) => inBase(entry) === undefined);
  const ahead = new Map<number, unknown[]>();
  const waiting: unknown[] = [];
  for (const entry of theirs.slice(leading.length)) {
    const place = placeInOurs(entry);
    if (isGained(entry)) waiting.push(entry);
    else if (place >= 0 && !ahead.has(place)) ahead.set(place, waiting.splice(0));
  }
  const middle = ours.flatMap((entry, place) => [...(ahead.get(place) ?? []), entry]);
  return [...leading.filter(isGained), ...middle, ...waiting];
}

function sortBy(list: readonly unknown[], placeOf: (entry: unknown) => number): unknown[] {
  return list.toSorted((one, other) => placeOf(one) - placeOf(other));
}

/** Where the same entry first stands in `list`, or -1. */
function placer(list: readonly unknown[]): (entry: unknown) => number {
  const inList = matcher(list);
  const places = new Map(list.map((entry, place) => [entry, place] as const).toReversed());
  return (entry) => places.get(inList(entry)) ?? -1;
}

/** The same entry, in another version of its list. */
export function matchIn<Entry>(list: readonly Entry[], entry: Entry): Entry | undefined {
  const identity = identityOf(entry);
  return list.find((other) => isEqual(identityOf(other), identity));
}

/** `matchIn`, for many entries. Only those that are objects without an id have to be searched for. */
export function matcher(list: readonly unknown[]): (entry: unknown) => unknown {
  const indexed = new Map(list.toReversed().map((entry) => [identityOf(entry), entry]));
  return (entry) => {
    const identity = identityOf(entry);
    return typeof identity === 'object' ? matchIn(list, entry) : indexed.get(identity);
  };
}

export function identityOf(entry: unknown): unknown {
  return isPlainObject(entry) ? (entry.id ?? entry) : entry;
}
