import { capitalised, fixed, percent } from "../../common/format.js";
import type { Estimate } from "../../study/results/results.js";
import { type Metric, valueAt } from "../../systems/simulation.js";
import { isSimulated, type OddsRow } from "../../tables/odds-table.js";
import { wordsOf } from "../../tables/words.js";

export type FigureKind = Metric["kind"];

const MOST_DECIMALS = 10;

/** Reads a figure from a row. It may be missing: a single shot has no chance of two hits. */
export function figureAt(row: OddsRow, path: readonly string[]): number | undefined {
  const value = valueAt(row, path);
  return typeof value === "number" ? value : undefined;
}

export const exactAt = (row: OddsRow, path: readonly string[]): number | undefined =>
  isSimulated(row) ? undefined : figureAt(row, path);

export const estimateAt = (root: unknown, path: readonly string[]): Estimate | undefined =>
  valueAt(root, path) as Estimate | undefined;

export const figureText = (value: number, kind: FigureKind): string =>
  kind === "chance" ? percent(value) : fixed(value, 2);

/** A row's exact figure or, where it has none, its estimate. */
export function answerOf(row: OddsRow, { path, kind }: Metric): { value: number; text: string } | undefined {
  const exact = exactAt(row, path);
  if (exact !== undefined) return { value: exact, text: figureText(exact, kind) };
  const estimate = estimateAt(row.simulated, path);
  return estimate && { value: estimate.value, text: `about ${figureText(estimate.value, kind)}` };
}

/** An estimate and its interval, with enough decimals to tell the interval's ends apart. */
export function estimateTexts({ value, low, high }: Estimate, kind: FigureKind): [value: string, interval: string] {
  const [scale, unit, fewest] = kind === "chance" ? [100, "%", 1] : [1, "", 2];
  const needed = high > low ? Math.ceil(-Math.log10(((high - low) * scale) / 2)) : 0;
  const decimals = Math.min(Math.max(needed, fewest), MOST_DECIMALS);
  const text = (figure: number): string => fixed(figure * scale, decimals) + unit;
  return [text(value), `${text(low)} to ${text(high)}`];
}

export function estimateText(estimate: Estimate, kind: FigureKind): string {
  const [value, interval] = estimateTexts(estimate, kind);
  return `${value} (${interval})`;
}

/** Turns "wildAttack" into "Wild attack". */
export const keyInWords = (key: string): string => capitalised(wordsOf(key));

export const asSentence = (text: string): string => (/[.?]$/.test(text) ? text : `${text}.`);
