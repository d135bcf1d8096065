import type { TopLevelSpec } from "vega-lite";
import type { OddsTable } from "../study/results.js";
import { tableBasis } from "./basis.js";
import { svgOf } from "./charts/svg.js";
import { titledSpec } from "./figure.js";
import { html } from "./html.js";
import { reasonsIn } from "./odds-axes.js";
import { oddsFigures, oddsHtml } from "./odds-figures.js";
import { page } from "./page.js";
import { asSentence } from "./values.js";

function firstChartOf(table: OddsTable): TopLevelSpec {
  const [{ finding, notes, chart }] = oddsFigures(table);
  return titledSpec(finding, [asSentence(table.title), tableBasis(table), ...reasonsIn(table), ...notes], chart);
}

/** A table of odds as a file of its own: a page, a picture, or the picture's Vega-Lite spec. */
export async function chartFile(table: OddsTable, format: "html" | "svg" | "json"): Promise<string> {
  if (format === "json") return `${JSON.stringify(firstChartOf(table), null, 2)}\n`;
  if (format === "svg") return svgOf(firstChartOf(table));
  return page(
    table.title,
    html`<main><h1>${table.title}</h1><p class="aside">${tableBasis(table)}</p>${await oddsHtml(table)}</main>`,
  );
}
