import type { OddsTable } from "../study/results.js";
import { type ChartKind, chartsFor } from "./chart-choice.js";
import { atLeastFigure, distributionFigure } from "./distribution-figures.js";
import { type Figure, figureHtml } from "./figure.js";
import { type Html, html } from "./html.js";
import { answersTable, barsFigure, heatmapFigure, linesFigure } from "./metric-figures.js";
import { hasDistribution, thresholdOf } from "./odds-axes.js";
import { foldedTable } from "./table.js";

const FIGURES: Record<ChartKind, (table: OddsTable) => Figure> = {
  bars: barsFigure,
  lines: (table) => linesFigure(table, thresholdOf(table)),
  heatmap: heatmapFigure,
  distribution: distributionFigure,
  "at-least": (table) => (hasDistribution(table) ? atLeastFigure(table) : FIGURES.lines(table)),
};

export const oddsFigures = (table: OddsTable): Figure[] => chartsFor(table).map((kind) => FIGURES[kind](table));

/** A table's charts, then whatever they leave unsaid. */
export async function oddsHtml(table: OddsTable): Promise<Html> {
  const { rows } = table;
  const figures = oddsFigures(table);
  const unsaid = rows.length === 1 ? rows[0].summary.filter((sentence) => sentence !== figures[0].finding) : [];
  const answers = hasDistribution(table) && foldedTable("In summary", answersTable(table));
  return html`${await Promise.all(figures.map(figureHtml))}${answers}${unsaid.map((text) => html`<p>${text}</p>`)}`;
}
