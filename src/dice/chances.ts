/** The chances of whole numbers that lie too far apart for a Distribution, such as packed states. */
export type Chances = ReadonlyMap<number, number>;

type Entries = Iterable<readonly [value: number, chance: number]>;

/**
 * Follows each value one step on, and adds up the chances. `next` returns one certain value, or several with chances.
 */
export function chain(entries: Entries, next: (value: number) => number | Entries): Chances {
  const chances = new Map<number, number>();
  const add = (value: number, p: number): unknown => p > 0 && chances.set(value, (chances.get(value) ?? 0) + p);
  for (const [value, p] of entries) {
    const onward = next(value);
    if (typeof onward === "number") add(onward, p);
    else for (const [reached, share] of onward) add(reached, p * share);
  }
  return chances;
}

export const certain = (value: number): Chances => new Map([[value, 1]]);

export function memoised<Value>(work: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}
