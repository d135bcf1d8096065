import type { Expectation } from "../../scenario/scenario.js";
import { FEWEST_TRIALS } from "../../stats/intervals.js";
import type { Metric } from "../../systems/simulation.js";
import type { Cell, Verdict } from "../results/results.js";
import { estimateIn } from "./cell.js";

/**
 * Judges an expectation in the cells of the variant that it names, or else in each base. If no base has its figure, as
 * with a difference or a member who joins in a variant, it is judged in each variant that does.
 */
export function verdictsOf(expected: Expectation, cells: Cell[], metrics: ReadonlyMap<string, Metric>): Verdict[] {
  const { metric, variant, min = -Infinity, max = Infinity } = expected;
  const { kind } = metrics.get(metric.replace(/^deltas\./, "")) as Metric;
  const verdicts = cells.flatMap((cell, place): Verdict[] => {
    const estimate = (variant === undefined || cell.variant === variant) && estimateIn(cell, metric);
    if (!estimate) return [];
    const { low, high } = estimate;
    const isMet = low >= min && high <= max && cell.trials >= FEWEST_TRIALS[kind];
    const verdict = isMet ? "met" : high < min || low > max ? "failed" : "unclear";
    return [{ ...expected, cell: place, estimate, verdict }];
  });
  const ofBases = verdicts.filter(({ cell }) => cells[cell].variant === null);
  return ofBases.length > 0 ? ofBases : verdicts;
}
