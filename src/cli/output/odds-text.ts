import { product } from "simple-statistics";
import { capitalised, fixed, percent, percentTo, plural } from "../../common/format.js";
import type { Share } from "../../dice/shares.js";
import { marginText } from "../../study/results/margin.js";
import type { Estimate } from "../../study/results/results.js";
import { type Metric, valueAt } from "../../systems/simulation.js";
import { isSimulated, type OddsRow, type OddsTable } from "../../tables/odds-table.js";
import { wordsOf } from "../../tables/words.js";
import { columns } from "./columns.js";
import { bar, histogram } from "./histogram.js";

const MAX_GRID_COLUMNS = 12;
const MAX_WIDTH = 100;
const MAX_NOTES = 8;
const ABSENT = "-";
const OUTCOMES_OF_A_ROLL = ["win", "tie", "lose", "bands"];

/**
 * Writes the answer in words, then its figures, then how they were found. `compares` is true if every row was also
 * simulated on request.
 */
export function oddsText(table: OddsTable, compares = false): string {
  const blocks = table.rows.length === 1 ? oneAnswer(table) : manyAnswers(table, compares);
  const filled = [...blocks, method(table, compares)].filter((block) => block.length > 0);
  return `${filled.map((block) => block.join("\n")).join("\n\n")}\n`;
}

function oneAnswer(table: OddsTable): string[][] {
  const [row] = table.rows;
  const shares = row.distribution as Share[] | undefined;
  const beside = isSimulated(row) ? undefined : (row.simulated?.distribution as Share[] | undefined);
  const atMost = "atMost" in row && !("atLeast" in row);
  const chart = shares?.length ? histogram(shares, beside, heading(String(row.unit ?? "total")), atMost) : [];
  if (table.trials) return [row.summary, comparison(table), chart];
  if (!shares) return [row.summary, bars(row, table.metrics)];
  const outcomes = table.metrics.filter(({ path }) => OUTCOMES_OF_A_ROLL.includes(path[0]));
  return [row.summary, outcomes.length > 0 ? bars(row, outcomes) : [], chart];
}

function manyAnswers(table: OddsTable, compares: boolean): string[][] {
  const { axes, rows } = table;
  const fitsGrid = axes.length === 2 && valuesOf(rows, axes[1]).length <= MAX_GRID_COLUMNS;
  if (compares) return [[table.title], comparison(table), notes(table)];
  return [
    [table.title],
    ...(fitsGrid ? table.metrics.map((metric) => grid(table, metric)) : [list(table)]),
    notes(table),
  ];
}

function bars(row: OddsRow, metrics: Metric[]): string[] {
  const lines = metrics.map((metric) => [
    metric.label,
    cellOf(row, metric),
    metric.kind === "chance" ? bar(at<number>(row, metric) ?? 0) : "",
  ]);
  return columns(lines, [0, 2]);
}

function list({ axes, metrics, rows }: OddsTable): string[] {
  const header = [...axes.map(heading), ...metrics.map(({ label }) => label)];
  const lines = rows.map((row) => [...paramCells(row, axes), ...metrics.map((metric) => cellOf(row, metric))]);
  const upright = columns([header, ...lines], [...axes.keys()]);
  if (upright[0].length <= MAX_WIDTH) return upright;
  const sideways = columns(header.map((label, column) => [label, ...lines.map((line) => line[column])]));
  return sideways[0].length < upright[0].length ? sideways : upright;
}

function grid({ axes: [down, across], rows }: OddsTable, metric: Metric): string[] {
  const header = valuesOf(rows, across);
  const lines = valuesOf(rows, down).map((value, line) => [
    value,
    ...rows.slice(line * header.length, (line + 1) * header.length).map((row) => cellOf(row, metric)),
  ]);
  return [metric.label, ...columns([[`${heading(down)} \\ ${heading(across)}`, ...header], ...lines])];
}

/** Lists each estimate beside any exact figure, with enough decimals to tell them apart. */
function comparison({ axes, metrics, rows, trials = 1 }: OddsTable): string[] {
  const places = Math.max(1, Math.floor(Math.log10(trials) / 2));
  const hasExact = !rows.every(isSimulated);
  const ifAnyExact = (cell: string): string[] => (hasExact ? [cell] : []);
  const lines = rows.flatMap((row) =>
    metrics.flatMap((metric) => {
      const estimate = at<Estimate>(row.simulated, metric);
      if (!estimate) return [];
      const figures = [
        isSimulated(row) ? undefined : at<number>(row, metric),
        estimate.value,
        estimate.low,
        estimate.high,
      ];
      const [exact, value, low, high] = figures.map((figure) => {
        if (figure === undefined) return ABSENT;
        return metric.kind === "chance" ? percentTo(figure, places) : fixed(figure, places + 1);
      });
      return [[...paramCells(row, axes), metric.label, ...ifAnyExact(exact), value, `${low} to ${high}`]];
    }),
  );
  const header = [...axes.map(heading), "", ...ifAnyExact("Exact"), "Simulated", "95% interval"];
  return lines.length === 0 ? [] : columns([header, ...lines], [...axes.keys(), axes.length]);
}

/** Lists the notes on the answers. A note that applies to only some rows names the values that those rows share. */
function notes({ axes, rows }: OddsTable): string[] {
  const texts = [...new Set(rows.flatMap(({ summary }) => summary.slice(1)))];
  const lines = texts.slice(0, MAX_NOTES).map((text) => {
    const holders = rows.filter(({ summary }) => summary.includes(text));
    if (holders.length === rows.length) return text;
    const narrowed = axes.filter((axis) => valuesOf(holders, axis).length < valuesOf(rows, axis).length);
    const where = narrowed.map((axis) => `${wordsOf(axis)} ${valuesOf(holders, axis).join(" or ")}`);
    const spanned = product(axes.map((axis) => valuesOf(holders, axis).length));
    return `${spanned === holders.length ? `With ${where.join(", ")}` : "In some rows"}: ${text}`;
  });
  const more = texts.length - lines.length;
  return more > 0 ? [...lines, `For ${plural(more, "more note")}, ask for one row, or for --json.`] : lines;
}

function method({ rows, trials, seed }: OddsTable, compares: boolean): string[] {
  const rules = [...new Set(rows.flatMap((row) => row.rules ?? []))];
  const under = rules.length > 0 ? ` Rules: ${rules.join("; ")}.` : "";
  if (!trials) return [`These odds are exact.${under}`];
  const simulated = `simulated in ${plural(trials, "trial")}${rows.length > 1 ? " a row" : ""} with seed ${seed}.`;
  if (!rows.some(isSimulated)) return [`These odds are exact, and were also ${simulated}${under}`];
  const margins = rows.length > 1 && !compares ? " A ± spans the 95% interval." : "";
  if (rows.every(isSimulated)) return [`These odds were ${simulated}${margins} None is exact.${under}`];
  if (compares) return [`These odds were ${simulated} "${ABSENT}" marks a row with no exact odds.${under}`];
  return [`The odds with a ± were ${simulated}${margins} The others are exact.${under}`];
}

const at = <Figure>(source: unknown, { path }: Metric): Figure | undefined =>
  valueAt(source, path) as Figure | undefined;

function cellOf(row: OddsRow, metric: Metric): string {
  const [figure, estimate] = [at<number>(row, metric), at<Estimate>(row.simulated, metric)];
  if (typeof figure !== "number") return ABSENT;
  const text = metric.kind === "chance" ? percent(figure) : fixed(figure, 2);
  return estimate ? `${text} ±${marginText(estimate, metric.kind)}` : text;
}

const heading = (name: string): string => capitalised(wordsOf(name));

const paramCells = (row: OddsRow, axes: string[]): string[] => axes.map((axis) => String(row.params[axis]));

const valuesOf = (rows: OddsRow[], axis: string): string[] => [
  ...new Set(rows.map(({ params }) => String(params[axis]))),
];
