import { distinct } from "../../common/lists.js";
import { bars } from "../charts/bars.js";
import { type Chart, specOf, WIDTHS } from "../charts/chart.js";
import { svgOf } from "../charts/svg.js";
import { BOLD, wrapped } from "../charts/text-width.js";
import type { TitledSpec } from "../page/downloads.js";
import { downloadsHtml } from "../page/downloads.js";
import { Html, html } from "../page/html.js";
import { foldedTable, type TextTable } from "../page/table.js";
import { MARGINS } from "../text/limit-words.js";
import { asSentence } from "../text/values.js";

/** A chart, and all that a reader needs beside it. */
export interface Figure {
  /** The chart's main finding, in a sentence. */
  finding: string;
  /** How to read it, and what it leaves out. */
  notes: string[];
  chart: Chart;
  table: TextTable;
}

const [TITLE_SIZE, SUBTITLE_SIZE] = [16, 12];

export const WHISKERS = "Whiskers and brackets give 95% intervals.";

/**
 * The spec of a chart that stands alone. Its finding is the title, and below that come its notes and what it is
 * `about`.
 */
export const titledSpec = (finding: string, notes: string[], chart: Chart, about: string[] = []): TitledSpec => ({
  ...specOf(chart, WIDTHS.wide),
  title: {
    text: wrapped(finding, WIDTHS.wide / BOLD, TITLE_SIZE),
    fontSize: TITLE_SIZE,
    subtitle: [about.map(asSentence), notes].flatMap((texts) => wrapped(texts.join(" "), WIDTHS.wide, SUBTITLE_SIZE)),
    subtitleFontSize: SUBTITLE_SIZE,
    subtitleLineHeight: SUBTITLE_SIZE + 4,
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
  /** Sentences that a download states, since it leaves the page behind: the scenario, its rules and its inputs. */
  about?: string[];
  /** A sentence that says which variant the chart shows. It goes on the page and in downloads. */
  shows?: string;
}

/** A bar with nothing beside it compares nothing, so its table says as much. */
const isLoneBars = ({ plot, points }: Chart): boolean =>
  plot === bars && distinct(points.map(({ panel }) => panel)).length === points.length;

export async function figureHtml(
  { finding, notes: own, chart, table }: Figure,
  { only, headline, about, shows }: Setting = {},
): Promise<Html> {
  const isDrawn = !isLoneBars(chart);
  const notes = [...(shows ? [shows] : []), ...own.filter((note) => isDrawn || !note.startsWith("Whiskers"))];
  const hasMargins = table.rows.some((row) => row.some((text) => text.includes("±")));
  const widths = only ? [only] : (["wide", "narrow"] as const);
  const drawings = (isDrawn ? widths : []).map(
    async (name) => html`<div class="${!only && name}">${new Html(await svgOf(specOf(chart, WIDTHS[name])))}</div>`,
  );
  return html`<figure>
<figcaption><h3${finding === headline && html` hidden`}>${finding}</h3>${notes.length > 0 && html`<p class="aside">${notes.join(" ")}</p>`}</figcaption>
${await Promise.all(drawings)}
${isDrawn && downloadsHtml(titledSpec(finding, notes, chart, about))}
${foldedTable(hasMargins ? `The numbers. ${MARGINS}` : "The numbers", table)}
</figure>
`;
}
