import { sum } from "simple-statistics";
import { capitalised } from "../../common/format.js";
import { wilson } from "../../stats/intervals.js";
import type { Estimate } from "../../study/results/results.js";
import { QUESTIONS } from "../../systems/questions.js";
import type { Metric } from "../../systems/simulation.js";
import type { Part, Split } from "../../systems/splits.js";
import type { OddsRow, OddsTable } from "../../tables/odds-table.js";
import { estimateAt, exactAt } from "../text/values.js";

/** Sums and differences of exact chances are out by less than this. */
const ROUNDING = 1e-9;

/** The chance of one way for a roll to end. It is exact, simulated, or both. */
export interface OutcomeChance {
  label: string;
  value: number;
  isExact: boolean;
  simulated?: Estimate;
}

const dotted = ({ path }: Metric): string => path.join(".");

/** Returns undefined if a figure that the part needs is missing. */
function chanceOf({ of, less = [] }: Part, read: (path: string[]) => number | undefined): number | undefined {
  const [whole, ...taken] = [of === undefined ? 1 : read(of.split(".")), ...less.map((path) => read(path.split(".")))];
  const left = taken.reduce<number>((rest, one) => rest - (one ?? Number.NaN), whole ?? Number.NaN);
  if (Number.isNaN(left)) return undefined;
  return less.length > 0 && Math.abs(left) < ROUNDING / 1000 ? 0 : left;
}

function outcomeOf({ metrics, trials }: OddsTable, row: OddsRow, part: Part): OutcomeChance {
  const label = part.label ?? capitalised(metrics.find((metric) => dotted(metric) === part.of)?.label ?? "");
  const exact = chanceOf(part, (path) => exactAt(row, path));
  const share = row.simulated && chanceOf(part, (path) => estimateAt(row.simulated, path)?.value);
  const own = part.of !== undefined && !part.less ? estimateAt(row.simulated, part.of.split(".")) : undefined;
  // What is left of one count of trials after others is itself a count of trials, so it has the usual interval.
  const simulated = own ?? (share !== undefined && share >= 0 && trials ? wilson(share, trials) : undefined);
  return { label, value: exact ?? share ?? Number.NaN, isExact: exact !== undefined, simulated };
}

export const outcomesOf = (table: OddsTable, row: OddsRow, { parts }: Split): OutcomeChance[] =>
  parts.map((part) => outcomeOf(table, row, part));

/** An effect can make outcomes overlap, as one that wounds on a miss does. Such a split is not drawn. */
function addsUp(outcomes: OutcomeChance[]): boolean {
  const total = sum(outcomes.map(({ value }) => value));
  return outcomes.every(({ value }) => value >= 0) && Math.abs(total - 1) < ROUNDING;
}

/** The question's own ways to split its answer, of those that add up to 100% in every row. */
export function splitsOf(table: OddsTable): Split[] {
  const splits = QUESTIONS.find(({ name }) => name === table.ask)?.splits?.(table.metrics.map(dotted)) ?? [];
  return splits.filter((split) => table.rows.every((row) => addsUp(outcomesOf(table, row, split))));
}

/** Each chance against its opposite, for an answer that has no better split. */
export const yesOrNo = ({ metrics }: OddsTable): Split[] =>
  metrics
    .filter(({ kind }) => kind === "chance")
    .map((metric) => ({
      title: capitalised(metric.label),
      parts: [{ of: dotted(metric) }, { label: "Otherwise", less: [dotted(metric)] }],
    }));

/** The chances that are no outcome of these splits, since they gather several or cut across them. */
export function subtotalsOf({ metrics }: OddsTable, splits: Split[]): Metric[] {
  const drawn = splits.flatMap(({ parts }) => parts.flatMap(({ of, less }) => (less ? [] : [of])));
  return metrics.filter((metric) => metric.kind === "chance" && !drawn.includes(dotted(metric)));
}
