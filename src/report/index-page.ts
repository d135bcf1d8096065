import { percent, plural } from "../common/format.js";
import type { Cell, ScenarioResults } from "../study/results.js";
import { basis } from "./basis.js";
import { headline } from "./headline.js";
import { type Html, html } from "./html.js";
import { page } from "./page.js";
import { endingsOf } from "./palette.js";
import { verdictLines } from "./study-findings.js";

export interface IndexEntry {
  /** The report's path from the index, with forward slashes. */
  file: string;
  scenario: ScenarioResults;
}

function shares(cell: Cell): Html {
  const endings = endingsOf(cell);
  const bands = endings.map(
    ({ colour, chance }) => html`<span style="flex: ${chance.value}; background: ${colour}"></span>`,
  );
  const key = endings.map(
    ({ label, colour, chance }) =>
      html`<span><span class="swatch" style="background: ${colour}"></span>${label} ${percent(chance.value)}</span>`,
  );
  return html`<div class="shares" aria-hidden="true">${bands}</div><p class="key aside">${key}</p>`;
}

const entry = ({ file, scenario }: IndexEntry): Html => html`<section>
<h2><a href="${file.split("/").map(encodeURIComponent).join("/")}">${scenario.name}</a></h2>
<p>${headline(scenario)}</p>
${scenario.cells.length === 1 && shares(scenario.cells[0])}
${scenario.expectations && html`<p><b>${verdictLines(scenario)[0]}</b></p>`}
<p class="aside">${basis(scenario)}</p>
</section>
`;

/** The page that links a batch's reports, with each one's answer. */
export const renderIndex = (entries: IndexEntry[]): string =>
  page(
    "wilddie reports",
    html`<main><h1>wilddie: ${plural(entries.length, "report")}</h1>${entries.map(entry)}</main>`,
  );
