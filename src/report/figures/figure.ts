import type { TopLevelSpec } from "vega-lite";
import { type Chart, specOf, WIDTHS } from "../charts/chart.js";
import { svgOf } from "../charts/svg.js";
import { downloadsHtml } from "../page/downloads.js";
import { Html, html } from "../page/html.js";
import { foldedTable, type TextTable } from "../page/table.js";

/** A chart, and all that a reader needs beside it. */
export interface Figure {
  /** What the chart shows to be so. */
  finding: string;
  /** How to read it, and what it leaves out. */
  notes: string[];
  chart: Chart;
  table: TextTable;
}

export const WHISKERS = "Whiskers and brackets give 95% intervals.";

/** SVG text does not wrap by itself. */
const linesOf = (text: string, length: number): string[] =>
  text.match(new RegExp(`\\S.{0,${length - 1}}(\\s|$)|\\S{${length}}`, "g")) ?? [];

/** A chart that carries the words that a page would put around it. */
export const titledSpec = (finding: string, notes: string[], chart: Chart): TopLevelSpec => ({
  ...specOf(chart, WIDTHS.wide),
  title: {
    text: linesOf(finding, 80),
    fontSize: 16,
    subtitle: linesOf(notes.join(" "), 110),
    subtitlePadding: 6,
    offset: 14,
  },
});

type Width = keyof typeof WIDTHS;

export interface Setting {
  /** Without it, both widths are drawn, since a wide chart shrunk to fit a phone cannot be read. */
  only?: Width;
  /** What the page has just said. A finding that repeats it is hidden, and still heads its downloads. */
  headline?: string;
}

export async function figureHtml(
  { finding, notes, chart, table }: Figure,
  { only, headline }: Setting = {},
): Promise<Html> {
  const drawings = (only ? [only] : (["wide", "narrow"] as const)).map(
    async (name) => html`<div class="${!only && name}">${new Html(await svgOf(specOf(chart, WIDTHS[name])))}</div>`,
  );
  return html`<figure>
<figcaption><h3${finding === headline && html` hidden`}>${finding}</h3>${notes.length > 0 && html`<p class="aside">${notes.join(" ")}</p>`}</figcaption>
${await Promise.all(drawings)}
${downloadsHtml(titledSpec(finding, notes, chart))}
${foldedTable("The numbers", table)}
</figure>
`;
}
