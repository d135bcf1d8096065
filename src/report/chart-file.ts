import type { TopLevelSpec } from "vega-lite";
import type { OddsTable } from "../study/results.js";
import { tableBasis } from "./basis.js";
import { specOf, WIDTHS } from "./charts/chart.js";
import { svgOf } from "./charts/svg.js";
import { html } from "./html.js";
import { oddsFigures, oddsHtml } from "./odds-figures.js";
import { page } from "./page.js";
import { asSentence } from "./values.js";

/** SVG text does not wrap by itself. */
const linesOf = (text: string, length: number): string[] =>
  text.match(new RegExp(`\\S.{0,${length - 1}}(\\s|$)|\\S{${length}}`, "g")) ?? [];

/** The table's first chart, carrying the words that a page would put around it. */
function titledSpec(table: OddsTable): TopLevelSpec {
  const [{ finding, notes, chart }] = oddsFigures(table);
  const subtitle = linesOf([asSentence(table.title), tableBasis(table), ...notes].join(" "), 110);
  return {
    ...specOf(chart, WIDTHS.wide),
    title: { text: linesOf(finding, 80), fontSize: 16, subtitle, subtitlePadding: 6, offset: 14 },
  };
}

/** A table of odds as a file of its own: a page, a picture, or the picture's Vega-Lite spec. */
export async function chartFile(table: OddsTable, format: "html" | "svg" | "json"): Promise<string> {
  if (format === "json") return `${JSON.stringify(titledSpec(table), null, 2)}\n`;
  if (format === "svg") return svgOf(titledSpec(table));
  return page(
    table.title,
    html`<main><h1>${table.title}</h1><p class="aside">${tableBasis(table)}</p>${await oddsHtml(table)}</main>`,
  );
}
