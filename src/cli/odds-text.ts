import { capitalised, fixed, percent, percentTo, plural } from "../common/format.js";
import type { Share } from "../dice/shares.js";
import { wordsOf } from "../study/odds-words.js";
import type { Estimate, OddsRow, OddsTable } from "../study/results.js";
import type { Metric } from "../systems/simulation.js";
import { columns } from "./columns.js";
import { bar, histogram } from "./histogram.js";

const MAX_GRID_COLUMNS = 12;
const MAX_WIDTH = 100;
const MAX_NOTES = 8;
const ABSENT = "-";

/** The answer in words, then its figures, then how they were found. */
export function oddsText(table: OddsTable, seed: number): string {
  const blocks = table.rows.length === 1 ? oneAnswer(table) : manyAnswers(table);
  const filled = [...blocks, method(table, seed)].filter((block) => block.length > 0);
  return `${filled.map((block) => block.join("\n")).join("\n\n")}\n`;
}

function oneAnswer(table: OddsTable): string[][] {
  const [row] = table.rows;
  const exact = row.distribution as Share[] | undefined;
  const simulated = row.simulated?.distribution as Share[] | undefined;
  const shares = [exact, simulated].find((one) => one?.length);
  const chart = shares ? histogram(shares, exact && simulated, heading(String(row.unit ?? "total"))) : [];
  const words = row.method === "simulated" ? [estimateInWords(table), ...row.summary] : row.summary;
  if (table.trials) return [words, comparison(table), chart];
  return [words, exact ? chart : bars(row, table.metrics)];
}

function estimateInWords({ title, metrics: [main], rows: [row] }: OddsTable): string {
  return `${title}. ${main.label}: about ${figureText(at<Estimate>(row.simulated, main)?.value, main)}, by simulation.`;
}

function manyAnswers(table: OddsTable): string[][] {
  const { axes, rows, trials } = table;
  const fitsGrid = axes.length === 2 && valuesOf(rows, axes[1]).length <= MAX_GRID_COLUMNS;
  if (trials) return [[table.title], comparison(table), notes(table)];
  return [
    [table.title],
    ...(fitsGrid ? table.metrics.map((metric) => grid(table, metric)) : [list(table)]),
    notes(table),
  ];
}

function bars(row: OddsRow, metrics: Metric[]): string[] {
  const lines = metrics.map((metric) => [
    metric.label,
    exactCell(row, metric),
    metric.kind === "chance" ? bar(at<number>(row, metric) ?? 0) : "",
  ]);
  return columns(lines, [0, 2]);
}

function list({ axes, metrics, rows }: OddsTable): string[] {
  const header = [...axes.map(heading), ...metrics.map(({ label }) => label)];
  const lines = rows.map((row) => [...paramCells(row, axes), ...metrics.map((metric) => exactCell(row, metric))]);
  const upright = columns([header, ...lines], [...axes.keys()]);
  if (upright[0].length <= MAX_WIDTH) return upright;
  const sideways = columns(header.map((label, column) => [label, ...lines.map((line) => line[column])]));
  return sideways[0].length < upright[0].length ? sideways : upright;
}

function grid({ axes: [down, across], rows }: OddsTable, metric: Metric): string[] {
  const header = valuesOf(rows, across);
  const lines = valuesOf(rows, down).map((value, line) => [
    value,
    ...rows.slice(line * header.length, (line + 1) * header.length).map((row) => exactCell(row, metric)),
  ]);
  return [metric.label, ...columns([[`${heading(down)} \\ ${heading(across)}`, ...header], ...lines])];
}

/** Each exact figure beside its estimate, to enough places to tell them apart. */
function comparison({ axes, metrics, rows, trials = 1 }: OddsTable): string[] {
  const places = Math.max(1, Math.floor(Math.log10(trials) / 2));
  const lines = rows.flatMap((row) =>
    metrics.flatMap((metric) => {
      const estimate = at<Estimate>(row.simulated, metric);
      if (!estimate) return [];
      const [exact, value, low, high] = [at<number>(row, metric), estimate.value, estimate.low, estimate.high].map(
        (figure) => {
          if (figure === undefined) return ABSENT;
          return metric.kind === "chance" ? percentTo(figure, places) : fixed(figure, places + 1);
        },
      );
      return [[...paramCells(row, axes), metric.label, exact, value, `${low} to ${high}`]];
    }),
  );
  const header = [...axes.map(heading), "", "Exact", "Simulated", "95% interval"];
  return lines.length === 0 ? [] : columns([header, ...lines], [...axes.keys(), axes.length]);
}

/** What qualifies the answers. A note that only some rows have says which, by the values that they share. */
function notes({ axes, rows }: OddsTable): string[] {
  const texts = [...new Set(rows.flatMap(({ summary }) => summary.slice(1)))];
  const lines = texts.slice(0, MAX_NOTES).map((text) => {
    const holders = rows.filter(({ summary }) => summary.includes(text));
    if (holders.length === rows.length) return text;
    const narrowed = axes.filter((axis) => valuesOf(holders, axis).length < valuesOf(rows, axis).length);
    const where = narrowed.map((axis) => `${wordsOf(axis)} ${valuesOf(holders, axis).join(" or ")}`);
    const spanned = axes.reduce((count, axis) => count * valuesOf(holders, axis).length, 1);
    return `${spanned === holders.length ? `With ${where.join(", ")}` : "In some rows"}: ${text}`;
  });
  const more = texts.length - lines.length;
  return more > 0 ? [...lines, `For ${plural(more, "more note")}, ask for one row, or for --json.`] : lines;
}

function method({ rows, trials }: OddsTable, seed: number): string[] {
  const rules = [...new Set(rows.flatMap((row) => row.rules ?? []))];
  const under = rules.length > 0 ? ` Rules: ${rules.join("; ")}.` : "";
  if (!trials) return [`These odds are exact.${under}`];
  const simulated = `simulated in ${plural(trials, "trial")}${rows.length > 1 ? " a row" : ""} with seed ${seed}.${under}`;
  const inexact = rows.filter((row) => row.method === "simulated").length;
  if (inexact === 0) return [`These odds are exact, and were also ${simulated}`];
  const gaps = inexact < rows.length ? `"${ABSENT}" marks an exact figure that is too much work.` : "None is exact.";
  return [`These odds were ${simulated} ${gaps}`];
}

const at = <Figure>(source: unknown, { path }: Metric): Figure | undefined =>
  path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], source) as Figure | undefined;

const exactCell = (row: OddsRow, metric: Metric): string => figureText(at<number>(row, metric), metric);

function figureText(figure: number | undefined, metric: Metric): string {
  if (typeof figure !== "number") return ABSENT;
  return metric.kind === "chance" ? percent(figure) : fixed(figure, 2);
}

const heading = (name: string): string => capitalised(wordsOf(name));

const paramCells = (row: OddsRow, axes: string[]): string[] => axes.map((axis) => String(row.params[axis]));

const valuesOf = (rows: OddsRow[], axis: string): string[] => [
  ...new Set(rows.map(({ params }) => String(params[axis]))),
];
