// Stand-ins for two idioms that V8 runs 10 to 30 times slower than these. They are for the rules that a forecast
// calls on every turn; elsewhere, write the idiom.

/** `{ ...base, ...changes }` */
export function changed<Base extends object>(base: Base, changes: Partial<NoInfer<Base>>): Base {
  return Object.assign({}, base, changes);
}

/** `items.flatMap(each)` */
export function gather<Item, Found>(items: readonly Item[], each: (item: Item) => Found | readonly Found[]): Found[] {
  const all: Found[] = [];
  for (const item of items) {
    const found = each(item);
    if (Array.isArray(found)) all.push(...found);
    else all.push(found as Found);
  }
  return all;
}
