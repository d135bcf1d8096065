/** Sums of the same chances in another order may differ by this share. */
const ROUNDING = 1e-9;

/** The item with the highest score, and of equals the first. Null if there are none. */
export function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | null {
  let best: Item | null = null;
  let most = 0;
  for (const item of items) {
    const score = scoreOf(item);
    if (best !== null && score <= most + Math.abs(most) * ROUNDING) continue;
    best = item;
    most = score;
  }
  return best;
}
