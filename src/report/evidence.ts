import { stringify } from "yaml";
import { grouped } from "../common/format.js";
import { capitalised } from "../study/odds-words.js";
import type { Cell, ScenarioResults } from "../study/results.js";
import type { FightEvent, Metric } from "../systems/simulation.js";
import { type Html, html } from "./html.js";
import { tableHtml } from "./table.js";
import { distinct, estimateAt, estimateTexts } from "./values.js";

/** Whose figure it is: a side's, a member's, or else the whole fight's. */
function ownerOf({ path: [group, side, member] }: Metric): string {
  if (group === "sides") return `Side: ${side}`;
  return group === "fighters" ? `Each ${member} (${side})` : "The fight";
}

export function metricsSection(cell: Cell, metrics: Metric[]): Html {
  const tables = distinct(metrics.map(ownerOf)).map((owner) => {
    const rows = metrics.flatMap((metric) => {
      const estimate = ownerOf(metric) === owner && estimateAt(cell, metric.path);
      return estimate ? [[capitalised(metric.label), ...estimateTexts(estimate, metric.kind)]] : [];
    });
    return html`<h3>${owner}</h3>${tableHtml({ labels: ["Figure"], figures: ["Estimate", "95% interval"], rows })}`;
  });
  return html`<section class="metrics"><h2>Every figure</h2>${tables}</section>`;
}

export const notesSection = (notes: string[]): Html =>
  html`<section><h2>Notes</h2><ul>${notes.map((note) => html`<li>${note}</li>`)}</ul></section>`;

/** A longer log starts folded, so that it does not bury what follows. */
const EVENTS_UNFOLDED = 60;
const EVENTS_KEPT = 2_000;

export function sampleFightSection({ trial, events }: NonNullable<ScenarioResults["sampleFight"]>): Html {
  const kept = events.slice(0, EVENTS_KEPT);
  const line = ({ text }: FightEvent): Html => html`<li>${text}</li>`;
  const rounds = distinct(kept.map(({ round }) => round)).map(
    (round) =>
      html`<h3>${round > 0 ? `Round ${round}` : "Before the fight"}</h3>
<ul>${kept.filter((event) => event.round === round).map(line)}</ul>`,
  );
  const extent =
    kept.length < events.length ? `the first ${grouped(kept.length)} of ${grouped(events.length)} events` : "in full";
  return html`<section><h2>A sample fight</h2>
<details${events.length <= EVENTS_UNFOLDED && html` open`}><summary>Trial ${trial}, ${extent}</summary>${rounds}</details>
</section>`;
}

export const scenarioSection = (source: object): Html => html`<section><h2>The scenario</h2>
<details open><summary>As it was run, with defaults filled in</summary>
<pre>${stringify(source, { aliasDuplicateObjects: false })}</pre></details>
</section>`;
