import { sum } from "simple-statistics";
import type { Expectation } from "../../scenario/scenario.js";
import type { Metric } from "../../stats/measures.js";
import type { Cell, LimitCheck, Standing } from "../results/results.js";
import { estimateIn } from "./cell.js";
import { verdictsOf } from "./verdicts.js";

/** How a cell's figures stand against some limits. */
export function standingIn(cell: Cell, limits: readonly Expectation[], metrics: ReadonlyMap<string, Metric>): Standing {
  const checks = limits.map((limit): LimitCheck => {
    const { metric, min = -Infinity, max = Infinity } = limit;
    const estimate = estimateIn(cell, metric);
    // A fight that lacks the figure, such as an encounter that nobody reached, cannot be said to be within its limit.
    if (!estimate) return { metric, within: false, close: false };
    const [{ verdict }] = verdictsOf(limit, [cell], metrics);
    return { metric, estimate, within: estimate.value >= min && estimate.value <= max, close: verdict === "unclear" };
  });
  const within = checks.every((check) => check.within);
  const close = within ? checks.some((check) => check.close) : checks.every((check) => check.within || check.close);
  return { within, close, limits: checks };
}

/** How far outside the limits a cell is, in all. Chances are compared as they are, and averages as shares of their bounds. */
export function excessOf(
  { limits: checks }: Standing,
  limits: readonly Expectation[],
  metrics: ReadonlyMap<string, Metric>,
): number {
  const excesses = limits.map(({ metric, min = -Infinity, max = Infinity }, i) => {
    const value = checks[i].estimate?.value;
    if (value === undefined) return Number.MAX_SAFE_INTEGER;
    const nearest = Math.min(Math.max(value, min), max);
    return Math.abs(value - nearest) / (metrics.get(metric)?.kind === "mean" ? Math.max(1, Math.abs(nearest)) : 1);
  });
  return sum(excesses);
}
