import { InputError } from "../common/input-error.js";
import type { OddsTable } from "../study/results.js";
import { axisValues, hasDistribution, thresholdOf } from "./odds-axes.js";

export type ChartKind = NonNullable<OddsTable["chart"]>;

interface Need {
  inWords: string;
  isMet(table: OddsTable): boolean;
}

const NEEDS: Record<ChartKind, Need> = {
  bars: { inWords: "an answer", isMet: (table) => table.rows.length > 0 },
  lines: { inWords: "an input given as a list or a range", isMet: (table) => table.axes.length >= 1 },
  heatmap: { inWords: "two inputs given as lists or ranges", isMet: (table) => table.axes.length >= 2 },
  distribution: { inWords: "a question whose answer is a distribution, such as roll", isMet: hasDistribution },
  "at-least": {
    inWords: "a question whose answer is a distribution, or a range of numbers to reach",
    isMet: (table) => hasDistribution(table) || thresholdOf(table) !== undefined,
  },
};

/** Throws an InputError if the table asks for a chart that cannot show it. */
export function checkChart(table: OddsTable): void {
  if (table.chart === undefined || NEEDS[table.chart].isMet(table)) return;
  const suitable = Object.entries(NEEDS).flatMap(([kind, need]) => (need.isMet(table) ? [kind] : []));
  throw new InputError(
    `The chart "${table.chart}" needs ${NEEDS[table.chart].inWords}. These suit this table: ${suitable.join(", ")}.`,
  );
}

/** A curve implies steps along a scale, which numbers and die sizes are and names are not. */
function isScale(values: string[]): boolean {
  return values.length > 2 && values.every((value) => /^([+-]?\d+|d\d+([+-]\d+)?|unskilled)$/i.test(value));
}

/** The chart that the table asks for, or else those that suit it, the best first. */
export function chartsFor(table: OddsTable): ChartKind[] {
  checkChart(table);
  if (table.chart) return [table.chart];
  const threshold = thresholdOf(table);
  const hasBreakdown = table.rows.length === 1 && table.metrics.length > 2;
  if (hasDistribution(table) && hasBreakdown) return ["bars", "distribution"];
  if (hasDistribution(table)) return threshold ? ["lines", "distribution"] : ["distribution", "at-least"];
  if (table.axes.length >= 2) return [threshold === "tn" ? "at-least" : "heatmap"];
  return [table.axes.length === 1 && isScale(axisValues(table, table.axes[0])) ? "lines" : "bars"];
}
