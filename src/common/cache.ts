// The cells of a study differ in a few values. These caches let them share the work on all the rest.

const MOST_ENTRIES = 128;
/** The size of a cache whose values are themselves caches. */
export const FEW_ENTRIES = 8;
/** The limit on the total length of a cache's keys. A longer key has a larger value, so this bounds the memory. */
const MOST_CHARACTERS = 1_000_000;

/** Holds values by a text key. When it is full, it drops the one that has gone unused the longest. */
export class Cache<Value> {
  private readonly values = new Map<string, Value>();
  private characters = 0;

  constructor(private readonly mostEntries = MOST_ENTRIES) {}

  /** The key must hold everything that `compute` depends on. If that throws, nothing is kept. */
  get(key: string, compute: () => Value): Value {
    const { values } = this;
    const value = values.has(key) ? (values.get(key) as Value) : compute();
    if (!values.delete(key)) this.characters += key.length;
    values.set(key, value);
    while (values.size > this.mostEntries || this.characters > MOST_CHARACTERS) {
      const [oldest] = values.keys();
      values.delete(oldest);
      this.characters -= oldest.length;
    }
    return value;
  }
}

/**
 * Caches a pure function of plain JSON data, by the content of that data. The function is given a copy, so later
 * changes to the original cannot reach the cache. Callers share the results, and must not change them.
 */
export function cachedByContent<Data, Value>(
  compute: (data: Data) => Value,
  mostEntries?: number,
): (data: Data) => Value {
  const cache = new Cache<Value>(mostEntries);
  return (data) => {
    const text = JSON.stringify(data);
    return cache.get(text, () => compute(JSON.parse(text)));
  };
}

/** Caches a pure function of an object that never changes, for as long as that object lives. */
export function cachedByObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

let objectsSeen = 0;

/** Gives each object a number of its own, so that a cache key can refer to it. */
export const idOf = cachedByObject((_: object) => ++objectsSeen);
