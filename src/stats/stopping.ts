import { type Estimate, Z } from "./intervals.js";

const FIRST_LOOK = 10_000;
const GROWTH = 1.25;

/** The trials after which any chance, even one of a half, is known to within `precision`. */
export const trialsFor = (precision: number): number => Math.ceil((Z / 2 / precision) ** 2);

/** The next number of trials at which to ask whether to stop. These depend on no result, and on no machine. */
export const nextLook = (played: number, ceiling: number): number =>
  Math.min(ceiling, Math.max(FIRST_LOOK, 1_000 * Math.ceil((played * GROWTH) / 1_000)));

export const isWithin = ({ low, high }: Estimate, precision: number): boolean => (high - low) / 2 <= precision;
