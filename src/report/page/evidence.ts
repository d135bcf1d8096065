import { stringify } from "yaml";
import { capitalised, grouped } from "../../common/format.js";
import { distinct } from "../../common/lists.js";
import type { Cell, ScenarioResults } from "../../study/results/results.js";
import { CUT, type FightEvent, type Metric } from "../../systems/simulation.js";
import type { RuleInForce, SheetLine } from "../../systems/system.js";
import { findSystem } from "../../systems/systems.js";
import { causeInWords } from "../text/causes.js";
import { theSide } from "../text/chances.js";
import { trialWord } from "../text/evening.js";
import { logParts } from "../text/log-parts.js";
import { estimateAt, estimateTexts } from "../text/values.js";
import { type Html, html } from "./html.js";
import { tableHtml } from "./table.js";

/** Names the side or member that a metric belongs to, or else the whole fight. */
function ownerOf({ path }: Pick<Metric, "path">, whole: string): string {
  const [group, side, member] = path;
  if (group === "encounters")
    return `At ${side}. ${member === "left" ? "If it is cleared" : ownerOf({ path: path.slice(2) }, "The fight")}`;
  if (group === "sides") return `Side: ${side}`;
  return group === "fighters" ? `Each ${member} (${side})` : whole;
}

export function metricsSection(cell: Cell, metrics: Metric[]): Html {
  const owners = metrics.map((metric) => ownerOf(metric, `The ${trialWord(cell)}`));
  const tables = distinct(owners).map((owner) => {
    const rows = metrics.flatMap((metric, i) => {
      const estimate = owners[i] === owner && estimateAt(cell, metric.path);
      return estimate ? [[capitalised(metric.label), ...estimateTexts(estimate, metric.kind)]] : [];
    });
    return (
      rows.length > 0 &&
      html`<h3>${owner}</h3>${tableHtml({ labels: ["Figure"], figures: ["Estimate", "95% interval"], rows })}`
    );
  });
  return html`<section class="metrics"><h2>Every figure</h2><details><summary>For the fight, each side and each member</summary>${tables}</details></section>`;
}

export const sheetsSection = (sheets: Record<string, SheetLine[]>): Html =>
  html`<section><h2>The characters</h2>${Object.entries(sheets).map(
    ([name, lines]) =>
      html`<h3>${name}</h3><dl>${lines.map(([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`)}</dl>`,
  )}</section>`;

export function rulesSection({ system, rules, rulesInWords }: ScenarioResults): Html {
  const all = findSystem(system).rules(rules);
  const row = ({ name, value, meaning, usual }: RuleInForce): Html =>
    html`<dt>${name}</dt><dd>${usual === undefined ? value : html`<mark>${value}</mark> (overridden; usually ${usual})`}. <span class="aside">${meaning}</span></dd>`;
  const overridden = all.filter(({ usual }) => usual !== undefined);
  return html`<section><h2>The rules</h2><p>${capitalised(rulesInWords)}.</p><dl>${overridden.map(row)}</dl>
${all.length > 0 && html`<details><summary>Every rule in force</summary><dl>${all.map(row)}</dl></details>`}</section>`;
}

export const notesSection = (notes: string[]): Html =>
  html`<section><h2>Assumptions, and what was not simulated</h2><ul>${notes.map((note) => html`<li>${note}</li>`)}</ul></section>`;

/** A longer log starts folded, so that it does not bury what follows. */
const EVENTS_UNFOLDED = 60;
const LINES_UNFOLDED = 120;
const EVENTS_KEPT = 2_000;

export function fightLog(
  { trial, events }: NonNullable<ScenarioResults["sampleFight"]>,
  unfolded = events.length <= EVENTS_UNFOLDED,
): Html {
  const kept = events.slice(0, EVENTS_KEPT);
  const line = ({ text }: FightEvent): Html => html`<li>${text}</li>`;
  const rounds = logParts(kept).map(
    ([heading, part]) => html`<h3>${heading}</h3>
<ul>${part.map(line)}</ul>`,
  );
  const whole = `${events.some(({ kind }) => kind === CUT.kind) ? "more than " : ""}${grouped(events.length)} events`;
  const extent = kept.length < events.length ? `the first ${grouped(kept.length)} of ${whole}` : "in full";
  return html`<details${unfolded && html` open`}><summary>Trial ${trial}, ${extent}</summary>${rounds}</details>`;
}

/** The trials of a cell that are worth a replay. */
export function examplesText({ examples: { wins, death, ...lengths } }: Cell): string {
  const named = [
    ...(death === undefined ? [] : [["a typical death", death]]),
    ...Object.entries(lengths),
    ...Object.entries(wins).map(([side, trial]) => [`a win for ${theSide(side)}`, trial]),
  ];
  return `Trials to replay: ${named.map(([what, trial]) => `${trial} (${what})`).join(", ")}.`;
}

export const sampleFightSection = (sample: NonNullable<ScenarioResults["sampleFight"]>, cell: Cell): Html =>
  html`<section><h2>A typical ${trialWord(cell)}</h2>${fightLog(sample)}<p class="aside">${examplesText(cell)}</p></section>`;

export function sampleDeathSection(sample: NonNullable<ScenarioResults["sampleDeath"]>, { causes = [] }: Cell): Html {
  const cause = causes.filter(({ trial }) => trial === sample.trial).toSorted((a, b) => b.deaths - a.deaths)[0];
  const how =
    cause &&
    html`<p>The commonest death is that of ${cause.member}, put down by ${causeInWords(cause)}. It happens in this ${sample.events.some(({ encounter }) => encounter) ? "evening" : "fight"}.</p>`;
  return html`<section><h2>A typical death</h2>${how}${fightLog(sample, false)}</section>`;
}

/** Drops the characters that nothing else in the scenario names, such as the rest of a bestiary. */
function trimmed(source: object): object {
  const { characters, ...rest } = source as { characters?: object };
  const mentions = JSON.stringify(rest).toLowerCase();
  const named = Object.entries(characters ?? {}).filter(([name]) =>
    mentions.includes(JSON.stringify(name).slice(1, -1).toLowerCase()),
  );
  const isOpenEnded = "sweep" in rest || "variants" in rest || "solve" in rest;
  return characters && !isOpenEnded ? { ...source, characters: Object.fromEntries(named) } : source;
}

export function scenarioSection({ source, cells }: ScenarioResults): Html {
  const text = stringify(trimmed(source), { aliasDuplicateObjects: false });
  const replay =
    cells.length > 0 && html`, and <code>wilddie replay scenario.yaml --trial N</code> shows any one fight`;
  return html`<section><h2>The scenario</h2>
<p>Saved as scenario.yaml, this text gives the same results with <code>wilddie run scenario.yaml</code>${replay}.</p>
<details${text.split("\n").length <= LINES_UNFOLDED && html` open`}><summary>As it was run, with defaults filled in</summary>
<pre>${text}</pre></details>
</section>`;
}
