import { percent, plural } from "../common/format.js";
import type { ScenarioResults } from "../study/results/results.js";
import { endingsOf } from "./charts/palette.js";
import { type Html, html } from "./page/html.js";
import { page } from "./page/page.js";
import { basis } from "./text/basis.js";
import { headline } from "./text/headline.js";
import { verdictLines } from "./text/verdict-words.js";

/** What the index shows of a report. */
export interface Summary {
  name: string;
  headline: string;
  basis: string;
  /** How many expectations were met. */
  verdict?: string;
  /** For a single fight, the chance of each way that it can end. */
  shares?: { label: string; colour: string; chance: number }[];
}

export interface IndexEntry {
  /** The name of the report's file, which is beside the index. */
  file: string;
  summary: Summary;
}

export const summaryOf = (scenario: ScenarioResults): Summary => ({
  name: scenario.name,
  headline: headline(scenario),
  basis: basis(scenario),
  verdict: verdictLines(scenario)[0],
  shares:
    scenario.cells.length === 1
      ? endingsOf(scenario.cells[0]).map(({ label, colour, chance }) => ({ label, colour, chance: chance.value }))
      : undefined,
});

function sharesHtml(shares: NonNullable<Summary["shares"]>): Html {
  const bands = shares.map(({ colour, chance }) => html`<span style="flex: ${chance}; background: ${colour}"></span>`);
  const key = shares.map(
    ({ label, colour, chance }) =>
      html`<span><span class="swatch" style="background: ${colour}"></span>${label} ${percent(chance)}</span>`,
  );
  return html`<div class="shares" aria-hidden="true">${bands}</div><p class="key aside">${key}</p>`;
}

const entry = ({ file, summary }: IndexEntry): Html => html`<section>
<h2><a href="${encodeURIComponent(file)}">${summary.name}</a></h2>
<p>${summary.headline}</p>
${summary.shares && sharesHtml(summary.shares)}
${summary.verdict && html`<p><b>${summary.verdict}</b></p>`}
<p class="aside">${summary.basis}</p>
</section>
`;

/** The page that links a folder's reports, with each one's answer. */
export const renderIndex = (entries: IndexEntry[]): string =>
  page(
    "wilddie reports",
    html`<main><h1>wilddie: ${plural(entries.length, "report")}</h1>${entries.map(entry)}</main>`,
  );

/** Whether `renderIndex` wrote this text, in this version or an earlier one. */
export const isIndex = (text: string): boolean =>
  text.includes("<title>wilddie reports</title>") && /<body>\s*<main><h1>wilddie: [\d,]+ reports?<\/h1>/.test(text);
