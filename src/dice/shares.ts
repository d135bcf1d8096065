import type { Distribution } from "./distribution.js";

/** A value and its chance, as an answer's `distribution` lists them. */
export interface Share {
  value: number;
  p: number;
}

export const sharesOf = (odds: Distribution): Share[] => odds.entries().map(([value, p]) => ({ value, p }));

/** Keeps the chance of an uncertain event strictly between 0 and 1, whatever rounding or a cut-off tail did to it. */
export const uncertain = (chance: number): number => Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);

/** The chance that a value passes the test. It is exactly 1 only if every possible value passes. */
export function chanceWhere(shares: readonly Share[], test: (value: number) => boolean): number {
  if (shares.every(({ value, p }) => p === 0 || test(value))) return 1;
  const chance = shares.reduce((sum, { value, p }) => (test(value) ? sum + p : sum), 0);
  return chance === 0 ? 0 : uncertain(chance);
}

const greatestDivisor = (one: number, other: number): number =>
  other === 0 ? one : greatestDivisor(other, one % other);

/** The longest step that leads from any of the values to all the others: 10 for 3d6*10, and 1 for most rolls. */
export const stepBetween = (shares: readonly Share[]): number =>
  shares.reduce((common, { value }) => greatestDivisor(common, Math.abs(value - shares[0].value)), 0) || 1;
