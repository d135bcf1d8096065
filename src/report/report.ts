import type { ScenarioResults } from "../study/results.js";
import { basis } from "./basis.js";
import { metricsSection, notesSection, sampleFightSection, scenarioSection } from "./evidence.js";
import { headline } from "./headline.js";
import { html } from "./html.js";
import { page } from "./page.js";

/** One self-contained page: the answer, then the evidence. */
export async function renderReport(scenario: ScenarioResults, version: string): Promise<string> {
  const { name, cells, metrics, notes, sampleFight, source } = scenario;
  return page(
    name,
    html`<main>
<h1>${name}</h1>
<p class="headline">${headline(scenario)}</p>
<p class="aside">${basis(scenario)}</p>
${cells.map((cell) => metricsSection(cell, metrics))}
${notes.length > 0 && notesSection(notes)}
${sampleFight && sampleFightSection(sampleFight)}
${scenarioSection(source)}
</main>
<footer>Made with wilddie ${version}, an unofficial fan tool.</footer>`,
  );
}
