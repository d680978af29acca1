const RECENT = 8;

/** The same items, from the oddest one on, each followed by the nearest of those that are left. */
export function orderedByLook<Item>(
  items: readonly Item[],
  distance: (a: Item, b: Item) => number,
): Item[] {
  const best = (among: readonly Item[], cost: (item: Item) => number) =>
    among.map((item) => ({ item, cost: cost(item) })).reduce((a, b) => (b.cost < a.cost ? b : a))
      .item;
  if (items.length === 0) return [];
  const ordered = [best(items, (a) => -items.reduce((sum, b) => sum + distance(a, b), 0))];
  while (ordered.length < items.length) {
    // Several, so that the way does not wander off from one odd neighbour.
    const recent = ordered.slice(-RECENT);
    const left = items.filter((item) => !ordered.includes(item));
    ordered.push(best(left, (a) => recent.reduce((sum, b) => sum + distance(a, b), 0)));
  }
  return ordered;
}
