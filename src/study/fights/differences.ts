import { pathText } from "../../scenario/path.js";
import {
  clamped,
  countEstimate,
  differenceOf,
  type Estimate,
  meanEstimate,
  typicalSize,
} from "../../stats/intervals.js";
import type { Tally } from "../../stats/tally.js";
import { estimateOf } from "../results/figures.js";

const sizesOf = ({ totals }: Tally): Map<string, number> =>
  new Map(totals.map(({ measure, moments }) => [pathText(measure.path), typicalSize(moments, measure.per)]));

/** For the figures of only some trials, such as those that reached an encounter. */
function unpairedDifferences(variant: Tally, base: Tally): [metric: string, Estimate][] {
  const [own, usual] = [variant, base].map((tally) => {
    const totals = tally.totals.filter(({ measure }) => measure.among !== undefined);
    return new Map(totals.map((total) => [pathText(total.measure.path), estimateOf(total, tally, countEstimate)]));
  });
  return [...own].flatMap(([metric, estimate]): [string, Estimate][] => {
    const other = usual.get(metric);
    return estimate && other ? [[metric, differenceOf(estimate, other)]] : [];
  });
}

/**
 * Estimates a variant minus its base, for each metric. The intervals allow for differences too rare to have come up.
 */
export function differencesOf(variant: Tally, base: Tally): [metric: string, Estimate][] {
  const sizes = [variant, base].map(sizesOf);
  const paired = variant.differences.map(({ measure: { path, kind, per }, moments }): [string, Estimate] => {
    const metric = pathText(path);
    const step = Math.max(...sizes.map((size) => size.get(metric) ?? 1));
    const estimate = meanEstimate(moments, variant.trials, per, step);
    return [metric, kind === "chance" ? clamped(estimate, -1, 1) : estimate];
  });
  return [...paired, ...unpairedDifferences(variant, base)];
}
