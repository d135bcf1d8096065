import { BOLD, widestOf } from "../charts/text-width.js";
import { type Html, html } from "./html.js";

/** Text in rows. The `labels` columns say what a row is, and the `figures` columns follow them. */
export interface TextTable {
  labels: string[];
  figures: string[];
  rows: string[][];
}

/** The widths in pixels that a table may ask for. The style sheet stacks its rows in any less. No page has the last. */
export const TABLE_WIDTHS = [280, 320, 355, 440, 560, 715, 9999];

const [FONT_SIZE, PADDING] = [14, 10];
/** A name is not squeezed into less than this, however short its words. */
const ROOM_FOR_A_NAME = 90;

const wordsIn = (text: string): string[] => text.split(" ");

/** The parts of a figure between which a line may break: a value and its interval, or else the words of a phrase. */
const piecesOf = (text: string): string[] =>
  /^\W*\d/.test(text) && text.length < 45 ? text.split(/ (?=\()/) : wordsIn(text);

/** The least width in which a table reads well. */
function widthNeeded({ labels, figures, rows }: TextTable): number {
  return [...labels, ...figures].reduce((sum, heading, column) => {
    const texts = rows.map((row) => row[column] ?? "");
    const isLabel = column < labels.length;
    const body = widestOf(texts.flatMap(isLabel ? wordsIn : piecesOf), FONT_SIZE);
    const name = isLabel ? Math.min(ROOM_FOR_A_NAME, widestOf(texts, FONT_SIZE)) : 0;
    return sum + PADDING + Math.max(body, name, BOLD * widestOf(wordsIn(heading), FONT_SIZE));
  }, 0);
}

/** A table that is too wide for its page is never cut off: each row is stacked, under the headings that it carries. */
export function tableHtml(table: TextTable): Html {
  const { labels, figures, rows } = table;
  const headings = [...labels, ...figures];
  const needed = widthNeeded(table);
  const fit = TABLE_WIDTHS.find((width) => width >= needed) ?? TABLE_WIDTHS.at(-1);
  const mayStack = needed > TABLE_WIDTHS[0] - 40;
  const entry = (text: string, column: number): Html => {
    const heading = mayStack && html` data-heading="${headings[column]}"`;
    if (column < labels.length) return html`<th scope="row" class="label"${heading}>${text}</th>`;
    const pieces = piecesOf(text).map(
      (piece, i) => html`${i > 0 && " "}${piece.includes(" ") ? html`<span>${piece}</span>` : piece}`,
    );
    return html`<td${heading}>${pieces}</td>`;
  };
  return html`<div class="scroll" tabindex="0"><table${mayStack && html` class="needs-${fit}"`}>
<thead><tr>${labels.map((text) => html`<th class="label">${text}</th>`)}${figures.map((text) => html`<th>${text}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map(entry)}</tr>\n`)}</tbody>
</table></div>`;
}

const ROWS_UNFOLDED = 8;
const MOST_ROWS = 500;

/** A long table starts folded, so that it does not bury what follows. */
export function foldedTable(summary: string, table: TextTable): Html {
  const rows = table.rows.slice(0, MOST_ROWS);
  const cut = rows.length < table.rows.length && ` (the first ${MOST_ROWS} rows; the CSV has them all)`;
  return html`<details${rows.length <= ROWS_UNFOLDED && html` open`}><summary>${summary}${cut}</summary>${tableHtml({ ...table, rows })}</details>`;
}
