import { probit } from "simple-statistics";
import type { Moments } from "./moments.js";

/** A simulated figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const Z = probit(0.975);

/** The variance between trials times their number squared, taken in whole numbers so that no digit cancels. */
const scatter = ({ sum, squares }: Moments, trials: number): number => Number(BigInt(trials) * squares - sum * sum);

/** A normal interval for a mean or a paired difference. Each trial's number is a sum over `per` fighters. */
export function meanEstimate(moments: Moments, trials: number, per = 1): Estimate {
  const value = Number(moments.sum) / (trials * per);
  const margin = (Z * Math.sqrt(scatter(moments, trials) / Math.max(trials - 1, 1))) / (trials * per);
  return { value, low: value - margin, high: value + margin };
}

/** A Wilson interval for a chance. Each trial's number says to how many of `per` fighters the thing happened. */
export function chanceEstimate(moments: Moments, trials: number, per = 1): Estimate {
  const cases = trials * per;
  const value = Number(moments.sum) / cases;
  if (value === 0 || value === 1) return wilson(value, trials);
  // Fighters who share a fight share their luck. This many independent ones would vary as much as these did.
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
  const share = (total: number): number => total / estimates.length;
  const value = share(estimates.reduce((sum, one) => sum + one.value, 0));
  const margin = (end: "low" | "high"): number =>
    share(Math.sqrt(estimates.reduce((sum, one) => sum + (one[end] - one.value) ** 2, 0)));
  return { value, low: value - margin("low"), high: value + margin("high") };
}
