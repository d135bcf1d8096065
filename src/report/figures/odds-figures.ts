import type { ChartKind } from "../../tables/check-chart.js";
import type { OddsRow, OddsTable } from "../../tables/odds-table.js";
import { hasDistribution, thresholdOf } from "../../tables/odds-table.js";
import { type Html, html } from "../page/html.js";
import { foldedTable } from "../page/table.js";
import { answerInWords, rowLabel } from "../text/odds-axes.js";
import { chartsFor } from "./charts-for.js";
import { atLeastFigure, distributionFigure } from "./distribution-figures.js";
import { type Figure, figureHtml, type Setting } from "./figure.js";
import { answersTable, barsFigure, heatmapFigure, linesFigure } from "./metric-figures.js";

const FIGURES: Record<ChartKind, (table: OddsTable) => Figure> = {
  bars: barsFigure,
  lines: (table) => linesFigure(table, thresholdOf(table)),
  heatmap: heatmapFigure,
  distribution: distributionFigure,
  "at-least": (table) => (hasDistribution(table) ? atLeastFigure(table) : FIGURES.lines(table)),
};

export const oddsFigures = (table: OddsTable): Figure[] => chartsFor(table).map((kind) => FIGURES[kind](table));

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
export async function oddsHtml(table: OddsTable, setting?: Setting): Promise<Html> {
  const figures = await Promise.all(oddsFigures(table).map((figure) => figureHtml(figure, setting)));
  const onlyDistributions =
    hasDistribution(table) && chartsFor(table).every((kind) => /distribution|at-least/.test(kind));
  return html`${figures}${onlyDistributions && foldedTable("In summary", answersTable(table))}${qualifications(table)}`;
}
