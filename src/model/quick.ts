// Stand-ins for idioms that V8 runs 10 to 30 times slower than these. They are for the rules that a forecast
// calls on every turn; elsewhere, write the idiom.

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

/** `items.sort(compare)`, for a list that is short or nearly in order. It is as stable. */
export function sortFew<Item>(items: Item[], compare: (a: Item, b: Item) => number): Item[] {
  for (let next = 1; next < items.length; next++) {
    const item = items[next] as Item;
    let place = next;
    for (; place > 0 && compare(items[place - 1] as Item, item) > 0; place--) items[place] = items[place - 1] as Item;
    items[place] = item;
  }
  return items;
}
