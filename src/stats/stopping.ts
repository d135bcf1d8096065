import { type Estimate, Z } from "./intervals.js";

const FIRST_LOOK = 10_000;
const GROWTH = 1.25;

/** How many trials put any chance within `precision`. A chance of one half needs the most. */
export const trialsFor = (precision: number): number => Math.ceil((Z / 2 / precision) ** 2);

/** The number of trials at which to check next whether to stop. The schedule is the same on every machine. */
export const nextLook = (played: number, ceiling: number): number =>
  Math.min(ceiling, Math.max(FIRST_LOOK, 1_000 * Math.ceil((played * GROWTH) / 1_000)));

export const isWithin = ({ low, high }: Estimate, precision: number): boolean => (high - low) / 2 <= precision;
