import type { TopLevelSpec } from "vega-lite";
import { type Chart, specOf, WIDTHS } from "../charts/chart.js";
import { svgOf } from "../charts/svg.js";
import { downloadsHtml } from "../page/downloads.js";
import { Html, html } from "../page/html.js";
import { foldedTable, type TextTable } from "../page/table.js";

/** A chart, and all that a reader needs beside it. */
export interface Figure {
  /** The chart's main finding, in a sentence. */
  finding: string;
  /** How to read it, and what it leaves out. */
  notes: string[];
  chart: Chart;
  table: TextTable;
}

export const WHISKERS = "Whiskers and brackets give 95% intervals.";

/** Breaks a text into lines, since SVG does not wrap it. */
const linesOf = (text: string, length: number): string[] =>
  text.match(new RegExp(`\\S.{0,${length - 1}}(\\s|$)|\\S{${length}}`, "g")) ?? [];

/** The spec of a chart that stands alone, with its finding as the title and its notes as the subtitle. */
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
  /** The one width to draw. By default both are drawn, since a wide chart shrunk to fit a phone cannot be read. */
  only?: Width;
  /** The page's headline. A finding that repeats it is hidden on the page, but still heads the chart's downloads. */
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
