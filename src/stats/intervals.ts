import { mean, probit, rootMeanSquare } from "simple-statistics";
import type { Moments } from "./moments.js";

/** A simulated figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const Z = probit(0.975);

/** With fewer trials than these, an interval cannot be trusted to hold the truth 95 times in 100. */
export const FEWEST_TRIALS = { chance: 30, mean: 100 } as const;

/** The variance of the trials, times the square of their number. It is worked out in integers to lose no precision. */
const scatter = ({ sum, squares }: Moments, trials: number): number => Number(BigInt(trials) * squares - sum * sum);

/**
 * An interval for a mean. Each trial's number is a sum over `per` fighters.
 *
 * The standard error knows only the trials that were played, and is 0 if they all agreed. So the margin also allows
 * for Z² (about 4) unseen trials that are off by `step` a fighter, as Wilson's interval does for a chance of 0.
 */
export function meanEstimate(moments: Moments, trials: number, per = 1, step = 1): Estimate {
  const value = Number(moments.sum) / (trials * per);
  const seen = scatter(moments, trials) / Math.max(trials - 1, 1) / per ** 2;
  const margin = (Z * Math.sqrt(seen + (Z * step) ** 2)) / trials;
  return { value, low: value - margin, high: value + margin };
}

/** The typical value of a count, such as rounds or shots, for one fighter when it is not 0. It is at least 1. */
export const typicalSize = ({ sum, squares }: Moments, per: number): number =>
  sum > 0n ? Math.max(1, Number(squares) / Number(sum) / per) : 1;

/** An interval for the mean of a count. It allows for unseen trials that differ by the count's typical size. */
export function countEstimate(moments: Moments, trials: number, per = 1): Estimate {
  return clamped(meanEstimate(moments, trials, per, typicalSize(moments, per)), 0, Number.POSITIVE_INFINITY);
}

export const clamped = ({ value, low, high }: Estimate, least: number, most: number): Estimate => ({
  value,
  low: Math.max(low, least),
  high: Math.min(high, most),
});

/** A Wilson interval for a chance. Each trial's number says to how many of `per` fighters the thing happened. */
export function chanceEstimate(moments: Moments, trials: number, per = 1): Estimate {
  const cases = trials * per;
  const value = Number(moments.sum) / cases;
  if (value === 0 || value === 1) return wilson(value, trials);
  // Fighters in one fight are not independent. This is how many independent cases would give the same variance.
  const effective = (value * (1 - value) * cases ** 2 * trials) / scatter(moments, trials);
  return wilson(value, Math.min(effective, cases));
}

export function wilson(value: number, cases: number): Estimate {
  const pull = (Z * Z) / cases;
  const centre = (value + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * value * (1 - value) + (pull * pull) / 4) / (1 + pull);
  return { value, low: value === 0 ? 0 : centre - margin, high: value === 1 ? 1 : centre + margin };
}

/** The average of independent chances. Each side's margins are added in quadrature, which keeps Wilson's skew. */
export function averageOf(estimates: readonly Estimate[]): Estimate {
  const value = mean(estimates.map((one) => one.value));
  const margin = (end: "low" | "high"): number =>
    rootMeanSquare(estimates.map((one) => one[end] - one.value)) / Math.sqrt(estimates.length);
  return { value, low: value - margin("low"), high: value + margin("high") };
}

/** One estimate minus another, by Newcombe's method. It takes them as independent, and is wider than need be if they share dice. */
export function differenceOf(one: Estimate, other: Estimate): Estimate {
  const value = one.value - other.value;
  return {
    value,
    low: value - Math.hypot(one.value - one.low, other.high - other.value),
    high: value + Math.hypot(one.high - one.value, other.value - other.low),
  };
}
