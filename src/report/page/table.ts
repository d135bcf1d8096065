import { type Html, html } from "./html.js";

/** Text in rows. The `labels` columns say what a row is, and the `figures` columns follow them. */
export interface TextTable {
  labels: string[];
  figures: string[];
  rows: string[][];
}

export function tableHtml({ labels, figures, rows }: TextTable): Html {
  const cell = (text: string, column: number): Html =>
    column < labels.length ? html`<th scope="row" class="label">${text}</th>` : html`<td>${text}</td>`;
  return html`<div class="scroll" tabindex="0"><table>
<thead><tr>${labels.map((text) => html`<th class="label">${text}</th>`)}${figures.map((text) => html`<th>${text}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</tbody>
</table></div>`;
}

const ROWS_UNFOLDED = 8;
const MOST_ROWS = 500;

/** A long table starts folded, so that it does not bury what follows. */
export function foldedTable(summary: string, table: TextTable): Html {
  const rows = table.rows.slice(0, MOST_ROWS);
  const cut = rows.length < table.rows.length && ` (the first ${MOST_ROWS} rows; --csv gives them all)`;
  return html`<details${rows.length <= ROWS_UNFOLDED && html` open`}><summary>${summary}${cut}</summary>${tableHtml({ ...table, rows })}</details>`;
}
