import type { ScenarioResults } from "../study/results/results.js";
import type { OddsTable } from "../tables/odds-table.js";
import { fightFigures } from "./figures/fight-figures.js";
import type { Figure } from "./figures/figure.js";
import { figureHtml } from "./figures/figure.js";
import { oddsHtml } from "./figures/odds-figures.js";
import { briefRatingsTable } from "./figures/rate-figures.js";
import { riskFigures } from "./figures/risk-figures.js";
import { NO_VARIANT, studyFigures } from "./figures/study-figures.js";
import {
  metricsSection,
  notesSection,
  rulesSection,
  sampleDeathSection,
  sampleFightSection,
  scenarioSection,
  sheetsSection,
} from "./page/evidence.js";
import { type Html, html } from "./page/html.js";
import { indexLink, page } from "./page/page.js";
import { tableHtml } from "./page/table.js";
import { basis, tableBasis } from "./text/basis.js";
import { soleCauses } from "./text/causes.js";
import { trialWord } from "./text/evening.js";
import { headline, leadLines } from "./text/headline.js";
import { AS_IT_STANDS, cellLabel, subjectOf } from "./text/metric-words.js";
import { rateCaveats } from "./text/rate-words.js";
import { isStudy } from "./text/readings.js";
import { isAboutDeath, risksOf } from "./text/risks.js";
import { foldedLines, tacticsToPaste } from "./text/study-findings.js";
import { verdictLines } from "./text/verdict-words.js";

const oddsSection = async (table: OddsTable, name: string): Promise<Html> =>
  html`<section><h2>${table.title}</h2><p class="aside">${tableBasis(table)}</p>${await oddsHtml(table, { about: [name] })}</section>`;

const listHtml = (lines: readonly string[]): Html | false =>
  lines.length > 0 && html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;

/** The body of a report: the answer, the players' risks, what those rest on, the other charts, and then the evidence. */
export async function reportHtml(scenario: ScenarioResults): Promise<Html> {
  const { name, cells, odds, metrics, notes, sampleFight, sampleDeath, sheets, tournament, rate } = scenario;
  const [first] = cells;
  const answer = headline(scenario);
  const hasCases = isStudy(scenario);
  // A sweep or a tournament has no main cell, so it gets no charts of a single fight.
  const showsFight = first !== undefined && (!hasCases || Object.keys(first.params).length === 0);
  const risks = showsFight ? risksOf(scenario, first) : undefined;
  const about = [name, ...leadLines(scenario), basis(scenario)];
  const drawn = (figures: Figure[], shows?: string): Promise<Html[]> =>
    Promise.all(figures.map((figure) => figureHtml(figure, { headline: answer, about, shows })));
  const ofTheBase = hasCases ? NO_VARIANT : undefined;
  const study = await drawn(studyFigures(scenario));
  const dangers = await drawn(risks ? riskFigures(risks) : [], ofTheBase);
  const [wins, ...fight] = await drawn(showsFight ? fightFigures(first, metrics) : [], ofTheBase);
  const tables = await Promise.all(odds.map((table) => oddsSection(table, name)));
  const paste = tacticsToPaste(scenario);
  const folded = scenario.weights ? foldedLines(scenario.weights, subjectOf(scenario)) : [];
  const verdicts = verdictLines(scenario);
  const ofDeath = risks ? notes.filter(isAboutDeath) : [];
  const otherNotes = notes.filter((note) => !ofDeath.includes(note));
  const grounds = html`<p class="aside">${basis(scenario)}</p>`;
  return html`<h1>${name}</h1>
<p class="headline">${answer}</p>
${leadLines(scenario).map((line) => html`<p class="line-up">${line}</p>`)}
${verdicts.length > 0 && html`<p><b>${verdicts[0]}</b></p>${listHtml(verdicts.slice(1))}`}
${paste && html`<details><summary>As a scenario writes it</summary><p>${paste[0]}</p><pre>${paste[1]}</pre></details>`}
${rate && html`${tableHtml(briefRatingsTable(scenario, rate))}${rateCaveats(rate).map((line) => html`<p class="aside">${line}</p>`)}`}
${study}
${folded.length > 0 && html`<details><summary>What made no difference</summary>${listHtml(folded)}</details>`}
${(hasCases || !first) && grounds}
${hasCases && showsFight && html`<h2>The ${trialWord(first)} ${AS_IT_STANDS}</h2>`}
${risks ? dangers : wins}
${risks && soleCauses(risks).map((line) => html`<p>${line}</p>`)}
${ofDeath.map((note) => html`<p class="aside">${note}</p>`)}
${first && !hasCases && grounds}
${risks && html`<h2>How it goes</h2>${wins}`}
${fight}
${tables}
${showsFight && metricsSection(first, metrics)}
${hasCases && !showsFight && !tournament && html`<p class="aside">The characters, rules and fights below are those with ${cellLabel(first)}.</p>`}
${sheets && sheetsSection(sheets)}
${first && rulesSection(scenario)}
${otherNotes.length > 0 && notesSection(otherNotes)}
${sampleDeath && sampleDeathSection(sampleDeath, first)}
${sampleFight && sampleFightSection(sampleFight, first)}
${scenarioSection(scenario)}`;
}

/** One self-contained page. `index` is the file beside it that lists its folder's reports, if there is one. */
export const renderReport = async (scenario: ScenarioResults, version: string, index?: string): Promise<string> =>
  page(
    scenario.name,
    html`${index && indexLink(index)}<main>${await reportHtml(scenario)}</main>
<footer>Made with wilddie ${version}, an unofficial fan tool.</footer>`,
  );
