import { InputError } from "../common/input-error.js";
import { hasDistribution, type OddsTable, thresholdOf } from "./odds-table.js";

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
  "at-most": { inWords: "a question whose answer is a distribution, such as roll", isMet: hasDistribution },
};

/** Throws an InputError if the table asks for a chart that cannot show it. */
export function checkChart(table: OddsTable): void {
  if (table.chart === undefined || NEEDS[table.chart].isMet(table)) return;
  const suitable = Object.entries(NEEDS).flatMap(([kind, need]) => (need.isMet(table) ? [kind] : []));
  throw new InputError(
    `The chart "${table.chart}" needs ${NEEDS[table.chart].inWords}. These suit this table: ${suitable.join(", ")}.`,
  );
}
