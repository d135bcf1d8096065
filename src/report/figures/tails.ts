import { percent } from "../../common/format.js";
import { chanceWhere } from "../../dice/shares.js";
import type { Outcome } from "../../tables/odds-table.js";

/** The largest chance that may be left undrawn at either end of a distribution. */
const TAIL = 0.001;

/** The first outcome at which the running total passes the share. */
function outcomePast(outcomes: Outcome[], share: number): number {
  let total = 0;
  for (const { value, p } of outcomes) {
    total += p;
    if (total > share) return value;
  }
  return outcomes[outcomes.length - 1].value;
}

export interface Window {
  holds(value: number): boolean;
  /** Sentences that say which values are not drawn, if any. */
  notes: string[];
}

/**
 * Chooses the range of values to draw for some distributions, each in rising order. A tail of only a few values is
 * kept, and so are the values in `kept`.
 */
export function windowOver(distributions: Outcome[][], kept: number[] = []): Window {
  const possible = distributions.map((outcomes) => outcomes.filter(({ p }) => p > 0));
  const endOf = (pick: typeof Math.min, ordered: Outcome[][]): number => {
    const [end, trimmed] = [0, TAIL].map((share) => pick(...ordered.map((one) => outcomePast(one, share))));
    return Math.abs(end - trimmed) <= 3 ? end : trimmed;
  };
  const least = Math.min(endOf(Math.min, possible), ...kept);
  const most = Math.max(
    endOf(
      Math.max,
      possible.map((outcomes) => outcomes.toReversed()),
    ),
    ...kept,
  );
  // A lone value is drawn between its neighbours.
  const [from, to] = least === most ? [least - 1, most + 1] : [least, most];
  const note = (where: string, isLeftOut: (value: number) => boolean): string[] => {
    const chance = Math.max(...possible.map((outcomes) => chanceWhere(outcomes, isLeftOut)));
    return chance > 0 ? [`Not drawn: values ${where} (${percent(chance)} of results).`] : [];
  };
  return {
    holds: (value) => value >= from && value <= to,
    notes: [...note(`below ${from}`, (value) => value < from), ...note(`above ${to}`, (value) => value > to)],
  };
}
