import type { TopLevelSpec } from "vega-lite";
import type { OddsTable } from "../tables/odds-table.js";
import { svgOf } from "./charts/svg.js";
import { titledSpec } from "./figures/figure.js";
import { aboutOdds, oddsFigures, oddsHtml } from "./figures/odds-figures.js";
import { html } from "./page/html.js";
import { page } from "./page/page.js";
import { tableBasis } from "./text/basis.js";

function firstChartOf(table: OddsTable): TopLevelSpec {
  const [{ finding, notes, chart }] = oddsFigures(table);
  return titledSpec(finding, notes, chart, aboutOdds(table));
}

/** Renders a table of odds as a file: an HTML page, an SVG picture, or the picture's Vega-Lite spec. */
export async function chartFile(table: OddsTable, format: "html" | "svg" | "json"): Promise<string> {
  if (format === "json") return `${JSON.stringify(firstChartOf(table), null, 2)}\n`;
  if (format === "svg") return svgOf(firstChartOf(table));
  return page(
    table.title,
    html`<main><h1>${table.title}</h1><p class="aside">${tableBasis(table)}</p>${await oddsHtml(table)}</main>`,
  );
}
