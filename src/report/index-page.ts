import { capitalised, fixed, listed, percent, plural } from "../common/format.js";
import type { ScenarioResults } from "../study/results/results.js";
import { endingsOf } from "./charts/palette.js";
import { type Html, html } from "./page/html.js";
import { page } from "./page/page.js";
import { basis } from "./text/basis.js";
import { roughPercent } from "./text/chances.js";
import { headline, leadLines } from "./text/headline.js";
import { isStudy } from "./text/readings.js";
import { risksOf } from "./text/risks.js";
import { verdictLines } from "./text/verdict-words.js";

/** What the index shows of a report. */
export interface Summary {
  name: string;
  headline: string;
  basis: string;
  /** Who fights, and the risks of each hero. */
  details?: string[];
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

const MOST_HEROES = 8;

function heroLines(scenario: ScenarioResults): string[] {
  const risks = scenario.cells.length === 1 && !isStudy(scenario) ? risksOf(scenario, scenario.cells[0]) : undefined;
  if (!risks || risks.heroes.length > MOST_HEROES) return [];
  const wipeout = risks.chances.find(({ key }) => key === "allDead");
  const heroes = risks.heroes.map(({ label, down, dead, bennies }) => {
    const parts = [
      ...(risks.isAlone ? [] : [`goes down in ${roughPercent(down.value)} of ${risks.trial}s`]),
      ...(dead && !risks.isAlone ? [`dies in ${roughPercent(dead.value)}`] : []),
      ...(bennies?.value ? [`spends ${fixed(bennies.value, 1)} Bennies`] : []),
    ];
    return parts.length > 0 ? `${capitalised(label)} ${listed(parts)}.` : "";
  });
  return [
    wipeout ? `Everyone dies in ${roughPercent(wipeout.chance.value)} of ${risks.trial}s.` : "",
    ...heroes,
  ].filter(Boolean);
}

export const summaryOf = (scenario: ScenarioResults): Summary => ({
  name: scenario.name,
  headline: headline(scenario),
  basis: basis(scenario),
  details: [...leadLines(scenario), ...heroLines(scenario)],
  verdict: verdictLines(scenario)[0],
  shares:
    scenario.cells.length === 1 && !isStudy(scenario)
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
${summary.details?.map((line) => html`<p class="line-up">${line}</p>`)}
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
