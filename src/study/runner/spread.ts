/** Its multiples fall evenly between 0 and 1, however few of them are taken. */
const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

/**
 * Starts the middle item first, and then others from all over the list. A sweep often grows dearer from one end to the other,
 * and this way its first seconds show the speed of the whole. The results are in the order of the items.
 */
export function playSpread<Item, Value>(
  items: readonly Item[],
  play: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const middle = items.length >> 1;
  const turnOf = (i: number): number => (((i - middle + items.length) % items.length) * GOLDEN_SECTION) % 1;
  const started = new Array<Promise<Value>>(items.length);
  for (const i of [...items.keys()].sort((one, other) => turnOf(one) - turnOf(other))) started[i] = play(items[i]);
  return Promise.all(started);
}
