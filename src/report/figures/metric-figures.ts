import { capitalised } from "../../common/format.js";
import { greatest } from "../../common/lists.js";
import type { Metric } from "../../systems/simulation.js";
import type { OddsRow, OddsTable } from "../../tables/odds-table.js";
import { isExact } from "../../tables/odds-table.js";
import { bars } from "../charts/bars.js";
import { drawable, type Plot, type Point } from "../charts/chart.js";
import { curves } from "../charts/curves.js";
import { heatmap } from "../charts/heatmap.js";
import type { TextTable } from "../page/table.js";
import { axisTitle, axisValues, paramText, rowLabel } from "../text/odds-axes.js";
import { figureName, oddsFinding } from "../text/odds-finding.js";
import { answerOf, estimateAt, estimateText, exactAt, figureText } from "../text/values.js";
import type { Figure } from "./figure.js";

const SIMULATED = "Simulated (95% interval)";

/** A table of every figure of every row, with each simulated estimate beside its exact figure. */
export function answersTable({ rows, axes, metrics, trials }: OddsTable): TextTable {
  const [hasExact, hasEstimates] = [rows.some(isExact), trials !== undefined];
  const shown = (exact: string, simulated: string): string[] => [
    ...(hasExact ? [exact] : []),
    ...(hasEstimates ? [simulated] : []),
  ];
  const cells = (row: OddsRow, { path, kind }: Metric): string[] => {
    const [exact, simulated] = [exactAt(row, path), estimateAt(row.simulated, path)];
    return shown(exact === undefined ? "–" : figureText(exact, kind), simulated ? estimateText(simulated, kind) : "–");
  };
  if (axes.length === 0) {
    return {
      labels: ["Figure"],
      figures: shown("Exact", SIMULATED),
      rows: metrics.map((metric) => [capitalised(metric.label), ...cells(rows[0], metric)]),
    };
  }
  return {
    labels: axes.map(axisTitle),
    figures: metrics
      .map(({ label }) => capitalised(label))
      .flatMap((label) => shown(label, hasExact ? SIMULATED : `${label}, simulated (95% interval)`)),
    rows: rows.map((row) => [
      ...axes.map((axis) => paramText(row, axis)),
      ...metrics.flatMap((metric) => cells(row, metric)),
    ]),
  };
}

interface Layout {
  plot: Plot;
  metrics: Metric[];
  titles: { x: string; series?: string };
  place(row: OddsRow, metricLabel: string): Pick<Point, "x" | "series" | "panel">;
}

function pointsOf({ rows, axes }: OddsTable, { metrics, place }: Layout): Point[] {
  return rows.flatMap((row) =>
    metrics.flatMap((metric) => {
      const answer = answerOf(row, metric);
      if (!answer) return [];
      const label = capitalised(metric.label);
      const simulated = estimateAt(row.simulated, metric.path);
      const subject = [rowLabel(row, axes), label].filter(Boolean).join(". ");
      const tip = `${subject}: ${answer.text}${simulated ? `, simulated ${estimateText(simulated, metric.kind)}` : ""}`;
      // "about" would not fit in a cell of a heat map.
      const text = answer.text.replace("about ", "~");
      return [{ ...place(row, label), value: answer.value, text, low: simulated?.low, high: simulated?.high, tip }];
    }),
  );
}

/** Says how to read the simulated figures of a chart, if it has any. */
export const simulationNotes = ({ trials, rows }: OddsTable, hasWhiskers = true): string[] => [
  ...(trials && hasWhiskers ? ["Whiskers span the simulation's 95% intervals."] : []),
  ...(rows.every(isExact) ? [] : ["A ~ marks a simulated figure."]),
];

function figureOf(table: OddsTable, layout: Layout): Figure {
  const { plot, metrics, titles } = layout;
  const { points, notes } = drawable(pointsOf(table, layout));
  const [{ kind }] = metrics;
  const value = metrics.length === 1 ? capitalised(figureName(metrics[0])) : { chance: "Chance", mean: "Value" }[kind];
  return {
    finding: oddsFinding(table),
    notes: [...notes, ...simulationNotes(table, plot !== heatmap)],
    chart: { plot, points, kind, titles: { ...titles, value } },
    table: answersTable(table),
  };
}

/** The main metric and those that can share its axis. */
export const comparable = ({ metrics }: OddsTable): Metric[] => metrics.filter(({ kind }) => kind === metrics[0].kind);

/** The axis with the most values. In a tie, it is the one that changes fastest. */
const longestOf = (table: OddsTable, axes: string[]): string =>
  greatest(axes.toReversed(), (axis) => axisValues(table, axis).length);

const without = (axes: string[], ...taken: string[]): string[] => axes.filter((axis) => !taken.includes(axis));

/** Compares the rows of a table, in a panel for each figure. A figure that only one row has is left to the table. */
export function barsFigure(table: OddsTable): Figure {
  const isShared = (metric: Metric): boolean => table.rows.filter((row) => answerOf(row, metric)).length > 1;
  return figureOf(table, {
    plot: bars,
    metrics: comparable(table).filter((metric, i) => i === 0 || isShared(metric)),
    titles: { x: "" },
    place: (row, panel) => ({ x: rowLabel(row, table.axes), series: "", panel }),
  });
}

/** Draws the main metric over two axes, as curves or a heat map. Any further axes become panels. */
function planeFigure(table: OddsTable, plot: Plot, across?: string): Figure {
  const first = across ?? longestOf(table, table.axes);
  const second = longestOf(table, without(table.axes, first));
  const [series, x] = across ? [second, first] : table.axes.filter((axis) => axis === first || axis === second);
  const xOf = plot === curves ? positionAlong(table, x) : (row: OddsRow) => paramText(row, x);
  return figureOf(table, {
    plot,
    metrics: table.metrics.slice(0, 1),
    titles: { x: axisTitle(x), series: axisTitle(series) },
    place: (row) => ({
      x: xOf(row),
      series: plot === curves ? rowLabel(row, [series]) : paramText(row, series),
      panel: rowLabel(row, without(table.axes, series, x)),
    }),
  });
}

/** Numbers keep their true spacing, so that a list such as 2, 4, 12 does not bend a curve. */
export function positionAlong(table: OddsTable, axis: string): (row: OddsRow) => string | number {
  const numeric = axisValues(table, axis).every((text) => /^[+-]?\d+$/.test(text));
  return (row) => (numeric ? Number(paramText(row, axis)) : paramText(row, axis));
}

export const heatmapFigure = (table: OddsTable): Figure => planeFigure(table, heatmap);

/** Along one axis, there is a line for each of `metrics`. */
export function linesFigure(table: OddsTable, across?: string, metrics = comparable(table)): Figure {
  if (table.axes.length > 1) return planeFigure(table, curves, across);
  const xOf = positionAlong(table, table.axes[0]);
  return figureOf(table, {
    plot: curves,
    metrics,
    titles: { x: axisTitle(table.axes[0]) },
    place: (row, series) => ({ x: xOf(row), series, panel: "" }),
  });
}
