import type { OddsTable, ScenarioResults } from "../study/results.js";
import { basis, tableBasis } from "./basis.js";
import { metricsSection, notesSection, sampleFightSection, scenarioSection } from "./evidence.js";
import { fightFigures } from "./fight-figures.js";
import { figureHtml } from "./figure.js";
import { headline } from "./headline.js";
import { type Html, html } from "./html.js";
import { oddsHtml } from "./odds-figures.js";
import { page } from "./page.js";

const oddsSection = async (table: OddsTable): Promise<Html> =>
  html`<section><h2>${table.title}</h2><p class="aside">${tableBasis(table)}</p>${await oddsHtml(table)}</section>`;

/** One self-contained page: the answer, then the charts, then the evidence. */
export async function renderReport(scenario: ScenarioResults, version: string): Promise<string> {
  const { name, cells, odds, metrics, notes, sampleFight, source } = scenario;
  const fight = await Promise.all(cells.flatMap(fightFigures).map(figureHtml));
  const tables = await Promise.all(odds.map(oddsSection));
  return page(
    name,
    html`<main>
<h1>${name}</h1>
<p class="headline">${headline(scenario)}</p>
<p class="aside">${basis(scenario)}</p>
${fight}
${tables}
${cells.map((cell) => metricsSection(cell, metrics))}
${notes.length > 0 && notesSection(notes)}
${sampleFight && sampleFightSection(sampleFight)}
${scenarioSection(source)}
</main>
<footer>Made with wilddie ${version}, an unofficial fan tool.</footer>`,
  );
}
