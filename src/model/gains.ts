import { isPlainObject } from 'es-toolkit';
import { copy } from './copy.js';
import { identityOf, matcher, matchIn, own } from './merge.js';

/**
 * Gives a function that adds to our version the entries that their lists have gained. They go last, and none of their
 * other changes is taken. The two are compared only once, since every run of a forecast makes the same additions.
 */
export function gainsOf<Value>(base: Value, theirs: Value): (ours: Value) => Value {
  return (adderOf(base, theirs) ?? ((ours) => ours)) as (ours: Value) => Value;
}

type Adder = (ours: unknown) => unknown;

/** Nothing, where nothing is gained. */
function adderOf(base: unknown, theirs: unknown): Adder | undefined {
  if (Array.isArray(base) && Array.isArray(theirs)) return listAdder(base, theirs);
  if (!isPlainObject(base) || !isPlainObject(theirs)) return undefined;
  const adders = Object.keys(theirs).flatMap((key) => {
    const add = adderOf(own(base, key), theirs[key]);
    return add ? [{ key, add }] : [];
  });
  if (adders.length === 0) return undefined;
  return (ours) => {
    if (!isPlainObject(ours)) return ours;
    const added = { ...ours };
    for (const { key, add } of adders) if (Object.hasOwn(ours, key)) added[key] = add(ours[key]);
    return added;
  };
}

function listAdder(base: readonly unknown[], theirs: readonly unknown[]): Adder | undefined {
  const inBase = matcher(base);
  const gains = theirs.filter((entry) => inBase(entry) === undefined);
  const adders = new Map(theirs.map((entry) => [identityOf(entry), adderOf(inBase(entry), entry)]));
  if (gains.length === 0 && ![...adders.values()].some(Boolean)) return undefined;
  return (ours) => {
    if (!Array.isArray(ours)) return ours;
    const grown = ours.map((entry) => adders.get(identityOf(entry))?.(entry) ?? entry);
    return [...grown, ...copy(gains.filter((gain) => matchIn(ours, gain) === undefined))];
  };
}
