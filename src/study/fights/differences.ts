import { pathText } from "../../scenario/path.js";
import { clamped, type Estimate, meanEstimate, typicalSize } from "../../stats/intervals.js";
import type { Tally } from "../../stats/tally.js";

const sizesOf = ({ totals }: Tally): Map<string, number> =>
  new Map(totals.map(({ measure, moments }) => [pathText(measure.path), typicalSize(moments, measure.per)]));

/**
 * Estimates a variant minus its base, for each metric. The intervals allow for differences too rare to have come up.
 */
export function differencesOf(variant: Tally, base: Tally): [metric: string, Estimate][] {
  const sizes = [variant, base].map(sizesOf);
  return variant.differences.map(({ measure: { path, kind, per }, moments }) => {
    const metric = pathText(path);
    const step = Math.max(...sizes.map((size) => size.get(metric) ?? 1));
    const estimate = meanEstimate(moments, variant.trials, per, step);
    return [metric, kind === "chance" ? clamped(estimate, -1, 1) : estimate];
  });
}
