export const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** The first of the items that score highest. */
export const greatest = <Item>(items: readonly Item[], score: (item: Item) => number): Item =>
  items.reduce((best, item) => (score(item) > score(best) ? item : best));

/** The first of the items that score lowest. */
export const lowest = <Item>(items: readonly Item[], score: (item: Item) => number): Item =>
  greatest(items, (item) => -score(item));
