// A fight may have room for 10,000 rounds and use 10. A tally keeps only as much of each array as was used.

/** A copy without the `blank`s at its end. */
export const trimmed = (values: Float64Array, blank: number): Float64Array =>
  values.slice(0, values.findLastIndex((value) => value !== blank) + 1);

/** Combines two trimmed arrays index by index. Past the end of the shorter one, the longer one's values are kept. */
export function joined(one: Float64Array, other: Float64Array, join: (a: number, b: number) => number): Float64Array {
  const [long, short] = one.length >= other.length ? [one, other] : [other, one];
  return long.map((value, i) => (i < short.length ? join(value, short[i]) : value));
}
