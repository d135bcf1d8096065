import type { Distribution } from "./distribution.js";

/** A value and its chance, as an answer's `distribution` lists them. */
export interface Share {
  value: number;
  p: number;
}

export const sharesOf = (odds: Distribution): Share[] => odds.entries().map(([value, p]) => ({ value, p }));

/** A chance of what may happen and may not. Neither rounding nor a cut-off tail can then make it 0 or 1. */
export const uncertain = (chance: number): number => Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);

/** It is 1 if every value passes the test and only then, whatever the shares add up to. */
export function chanceWhere(shares: readonly Share[], test: (value: number) => boolean): number {
  if (shares.every(({ value, p }) => p === 0 || test(value))) return 1;
  const chance = shares.reduce((sum, { value, p }) => (test(value) ? sum + p : sum), 0);
  return chance === 0 ? 0 : uncertain(chance);
}
