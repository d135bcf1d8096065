import type { ScenarioResults } from "../study/results/results.js";
import type { OddsTable } from "../tables/odds-table.js";
import { fightFigures } from "./figures/fight-figures.js";
import { figureHtml } from "./figures/figure.js";
import { oddsHtml } from "./figures/odds-figures.js";
import { studyFigures } from "./figures/study-figures.js";
import {
  metricsSection,
  notesSection,
  rulesSection,
  sampleFightSection,
  scenarioSection,
  sheetsSection,
} from "./page/evidence.js";
import { type Html, html } from "./page/html.js";
import { indexLink, page } from "./page/page.js";
import { basis, tableBasis } from "./text/basis.js";
import { trialWord } from "./text/evening.js";
import { headline } from "./text/headline.js";
import { cellLabel, subjectOf } from "./text/metric-words.js";
import { foldedLines, tacticsToPaste, verdictLines } from "./text/study-findings.js";

const oddsSection = async (table: OddsTable, name: string): Promise<Html> =>
  html`<section><h2>${table.title}</h2><p class="aside">${tableBasis(table)}</p>${await oddsHtml(table, { about: [name] })}</section>`;

/** The body of a report: the answer, then the charts, then the evidence. */
export async function reportHtml(scenario: ScenarioResults): Promise<Html> {
  const { name, cells, odds, metrics, notes, sampleFight, sheets, tournament } = scenario;
  const [first] = cells;
  const answer = headline(scenario);
  const isStudy = cells.length > 1;
  const about = [name, basis(scenario)];
  const study = await Promise.all(
    studyFigures(scenario).map((figure) => figureHtml(figure, { headline: answer, about })),
  );
  // A sweep or a tournament has no main cell, so it gets no charts of a single fight.
  const showsFight = cells.length === 1 || (isStudy && Object.keys(first.params).length === 0);
  const shows = isStudy ? `This is the base ${trialWord(first)}, with nothing changed.` : undefined;
  const fight = await Promise.all(
    (showsFight ? fightFigures(first, metrics) : []).map((figure) => figureHtml(figure, { about, shows })),
  );
  const tables = await Promise.all(odds.map((table) => oddsSection(table, name)));
  const paste = tacticsToPaste(scenario);
  const folded = scenario.weights ? foldedLines(scenario.weights, subjectOf(scenario)) : [];
  const verdicts = verdictLines(scenario);
  return html`<h1>${name}</h1>
<p class="headline">${answer}</p>
<p class="aside">${basis(scenario)}</p>
${verdicts.length > 0 && html`<p><b>${verdicts[0]}</b></p><ul>${verdicts.slice(1).map((line) => html`<li>${line}</li>`)}</ul>`}
${paste && html`<p>${paste[0]}</p><pre>${paste[1]}</pre>`}
${study}
${folded.length > 0 && html`<details><summary>What made no difference</summary><ul>${folded.map((line) => html`<li>${line}</li>`)}</ul></details>`}
${isStudy && showsFight && html`<h2>The base ${trialWord(first)}</h2>`}
${fight}
${tables}
${showsFight && metricsSection(first, metrics)}
${isStudy && !showsFight && !tournament && html`<p class="aside">The characters, rules and fight below are those of cell 0 (${cellLabel(first)}).</p>`}
${sheets && sheetsSection(sheets)}
${first && rulesSection(scenario)}
${notes.length > 0 && notesSection(notes)}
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
