type Keyed = Record<string, unknown>;

/**
 * The value of `changed`, built from the parts of `original` wherever they are equal. So a history's snapshots take
 * memory only for what happened, and comparing two of them skips the rest.
 */
export function sharedWith<Value>(original: Value, changed: Value): Value {
  if (original === changed || typeof changed !== 'object' || typeof original !== 'object') return changed;
  if (!original || !changed || Array.isArray(original) !== Array.isArray(changed)) return changed;
  if (Array.isArray(changed)) return sharedItems(original as unknown[], changed) as Value;
  return sharedKeys(original as Keyed, changed as Keyed) as Value;
}

function sharedItems(original: unknown[], changed: unknown[]): unknown[] {
  const items = changed.map((item, place) => sharedWith(original[place], item));
  return items.length === original.length && items.every((item, place) => item === original[place]) ? original : items;
}

function sharedKeys(original: Keyed, changed: Keyed): Keyed {
  const shared = { ...changed };
  const keys = Object.keys(original);
  let same = 0;
  let count = 0;
  for (const key in changed) {
    shared[key] = sharedWith(original[key], changed[key]);
    if (key === keys[count++] && shared[key] === original[key]) same++;
  }
  return same === count && count === keys.length ? original : shared;
}
