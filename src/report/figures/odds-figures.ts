import type { ChartKind } from "../../tables/check-chart.js";
import type { OddsRow, OddsTable } from "../../tables/odds-table.js";
import { hasDistribution, thresholdOf } from "../../tables/odds-table.js";
import { type Html, html } from "../page/html.js";
import { foldedTable } from "../page/table.js";
import { tableBasis } from "../text/basis.js";
import { answerInWords, reasonsIn, rowLabel } from "../text/odds-axes.js";
import { chartsFor } from "./charts-for.js";
import { atLeastFigure, atMostFigure, distributionFigure } from "./distribution-figures.js";
import { type Figure, figureHtml, type Setting } from "./figure.js";
import { answersTable, barsFigure, comparable, heatmapFigure, linesFigure } from "./metric-figures.js";
import { neverBars, outcomeBars, outcomeLines } from "./outcome-figures.js";
import { splitsOf, subtotalsOf, yesOrNo } from "./outcomes.js";

/** Past this many figures, their subtotals and their outcomes get a chart each. */
const MOST_MIXED_LINES = 4;

/** One answer is drawn as its outcomes, and never as a lone bar. */
function barsOf(table: OddsTable): Figure {
  if (table.rows.length > 1) return barsFigure(table);
  const splits = [splitsOf(table), yesOrNo(table)].find((found) => found.length > 0);
  if (splits) return outcomeBars(table, splits);
  return hasDistribution(table) ? distributionFigure(table) : neverBars(table);
}

function linesOf(table: OddsTable): Figure[] {
  const [main, ...others] = comparable(table);
  const splits = table.axes.length === 1 && table.metrics.length > MOST_MIXED_LINES ? splitsOf(table) : [];
  if (splits.length === 0) return [linesFigure(table, thresholdOf(table))];
  const subtotals = subtotalsOf(table, splits).filter((metric) => others.includes(metric));
  return [linesFigure(table, undefined, [main, ...subtotals]), ...splits.map((split) => outcomeLines(table, split))];
}

const FIGURES: Record<ChartKind, (table: OddsTable) => Figure | Figure[]> = {
  bars: barsOf,
  lines: linesOf,
  heatmap: heatmapFigure,
  distribution: distributionFigure,
  "at-least": (table) => (hasDistribution(table) ? atLeastFigure(table) : linesOf(table)),
  "at-most": atMostFigure,
};

export const oddsFigures = (table: OddsTable): Figure[] => chartsFor(table).flatMap((kind) => FIGURES[kind](table));

/** What a picture of a table must say to stand alone: its inputs, its rules and how it was worked out. */
export const aboutOdds = (table: OddsTable): string[] => [table.title, tableBasis(table), ...reasonsIn(table)];

const MOST_ROWS_IN_WORDS = 200;

/** Lists the notes that apply to every row, and then those that apply only to some. */
function qualifications({ rows, axes }: OddsTable): Html {
  const qualifying = (row: OddsRow): string[] => row.summary.slice(answerInWords(row) ? 1 : 0);
  const shared = qualifying(rows[0]).filter((text) => rows.every((row) => qualifying(row).includes(text)));
  const own = rows.flatMap((row) => {
    const texts = qualifying(row).filter((text) => !shared.includes(text));
    return texts.length > 0 ? [html`<li>${rowLabel(row, axes)}: ${texts.join(" ")}</li>`] : [];
  });
  const extent = own.length > MOST_ROWS_IN_WORDS && ` (the first ${MOST_ROWS_IN_WORDS})`;
  return html`${shared.map((text) => html`<p>${text}</p>`)}${
    own.length > 0 &&
    html`<details><summary>More about each answer${extent}</summary><ul>${own.slice(0, MOST_ROWS_IN_WORDS)}</ul></details>`
  }`;
}

/** Renders a table's charts, followed by the details that they do not show. */
export async function oddsHtml(table: OddsTable, setting: Setting = {}): Promise<Html> {
  const about = [...(setting.about ?? []), ...aboutOdds(table)];
  const figures = await Promise.all(oddsFigures(table).map((figure) => figureHtml(figure, { ...setting, about })));
  const onlyDistributions =
    hasDistribution(table) && chartsFor(table).every((kind) => /distribution|at-least|at-most/.test(kind));
  return html`${figures}${onlyDistributions && foldedTable("In summary", answersTable(table))}${qualifications(table)}`;
}
