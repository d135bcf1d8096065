import type { JSX } from "preact";
import { capitalised, plural } from "../../common/format.js";
import { sidesOf } from "../../common/side-order.js";
import { roughPercent, sideDoes, theSide } from "../../report/text/chances.js";
import { trialWord } from "../../report/text/evening.js";
import { type Hero, risksOf } from "../../report/text/risks.js";
import type { FightScenario } from "../../scenario/scenario.js";
import type { Cell, Estimate } from "../../study/results/results.js";
import { headsIn, type Outline } from "../fight/outline.js";
import { Problem } from "../parts/controls.js";
import type { Live } from "./live.js";

type Row = [label: string, chance: Estimate];

/** A wider interval than this, in points, is given beside its figure. */
const WORTH_A_MARGIN = 1.5;

function Chance({ of }: { of?: Estimate }): JSX.Element {
  if (!of) return <>…</>;
  const margin = 100 * Math.max(of.high - of.value, of.value - of.low);
  return (
    <>
      {roughPercent(of.value)}
      {margin >= WORTH_A_MARGIN && <small> ±{Math.round(margin)}</small>}
    </>
  );
}

/** The players' chances, or with no players, each side's. A stalemate is given where it is common. */
function rowsOf(source: FightScenario, cell: Cell): Row[] {
  const chances = risksOf({ source }, cell)?.chances.map(({ label, chance }): Row => [label, chance]);
  const wins = sidesOf(cell).map(([side, { win }]): Row => [capitalised(sideDoes(side, "win")), win]);
  return [...(chances?.slice(0, 3) ?? wins), ["Nobody wins in time", cell.timeout]];
}

const heroesOf = (source: FightScenario, cell?: Cell): Hero[] => (cell && risksOf({ source }, cell)?.heroes) || [];

function Figures({
  scenario,
  cell,
  ruthless,
  notes = [],
  isDone,
}: Live & { scenario: FightScenario; cell: Cell }): JSX.Element {
  const hasRuthless = scenario.system === "savage";
  const others = ruthless ? rowsOf(scenario, ruthless) : [];
  const rows = rowsOf(scenario, cell);
  const [heroes, harried] = [cell, ruthless].map((one) => heroesOf(scenario, one));
  const both = (label: string, own?: Estimate, other?: Estimate, kind?: string): JSX.Element => (
    <tr key={label} class={kind}>
      <th scope="row">{label}</th>
      <td>
        <Chance of={own} />
      </td>
      {hasRuthless && (
        <td>
          <Chance of={other} />
        </td>
      )}
    </tr>
  );
  return (
    <>
      <table>
        <thead>
          <tr>
            <td class="aside">
              {plural(cell.trials, trialWord(cell))}
              {isDone ? "" : " so far"}
            </td>
            <th scope="col">As set</th>
            {hasRuthless && <th scope="col">Ruthless foes</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(
            ([label, chance], i) =>
              (i < rows.length - 1 || chance.value >= 0.01) &&
              both(label, chance, others[i]?.[1], i === 0 ? "lead" : undefined),
          )}
          {cell.encounters?.map(({ name, cleared }, i) =>
            both(`Gets through ${name}`, cleared, ruthless?.encounters?.[i].cleared, "detail"),
          )}
          {heroes.length > 1 &&
            heroes.map(({ label, down, dead }, i) => [
              both(`${capitalised(label)} goes down`, down, harried[i]?.down, "detail hero"),
              dead && both(`${capitalised(label)} dies`, dead, harried[i]?.dead, "detail"),
            ])}
        </tbody>
      </table>
      {heroes.length > 1 && (
        <p class="in-brief">
          {heroes[0].dead ? "Dies" : "Goes down"}:{" "}
          {heroes.map(({ label, down, dead }) => `${label} ${roughPercent((dead ?? down).value)}`).join(", ")}
        </p>
      )}
      <p class="aside detail">
        “Goes down” is out of the fight, dead or not.{" "}
        {hasRuthless && "Ruthless foes take gambles, and go for the hurt and the healers."}
      </p>
      {notes.length > 0 && (
        <details class="detail">
          <summary>What is assumed or not simulated ({notes.length})</summary>
          <ul class="aside">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function lackIn({ party, encounters }: Outline): string | undefined {
  if (headsIn(party) === 0) return `Add someone to ${theSide(party.side)}, and the odds will appear here.`;
  for (const { name, foes } of encounters) {
    const empty = foes.find((one) => headsIn(one) === 0);
    if (empty) return `Add someone to ${theSide(empty.side)}${name && ` of ${name}`}, and the odds will appear here.`;
  }
}

/** Beside the line-ups on a wide screen. On a phone it is pinned to the bottom, where More opens it in full. */
export function Answer({
  live,
  outline,
  notice,
  isOpen,
  onToggle,
}: {
  live: Live;
  outline: Outline;
  notice?: string;
  isOpen: boolean;
  onToggle(): void;
}): JSX.Element {
  const { scenario, cell, problem, isDone } = live;
  const lack = lackIn(outline);
  const [label, chance] = scenario && cell && isDone ? rowsOf(scenario, cell)[0] : [];
  return (
    <aside class={`live ${isOpen ? "open" : ""}`} aria-label="The odds" aria-busy={!(isDone || problem || lack)}>
      <div role="status">{notice && <p class="notice">{notice}</p>}</div>
      {scenario && cell ? (
        <Figures {...live} scenario={scenario} cell={cell} />
      ) : (
        !problem && <p class="aside">{lack ?? "Playing the first fights…"}</p>
      )}
      {cell && (
        <button type="button" class="button quiet more" aria-expanded={isOpen} onClick={onToggle}>
          {isOpen ? "Less" : "More"}
        </button>
      )}
      <Problem>{problem}</Problem>
      <p class="unseen" role="status">
        {chance && `${label} ${roughPercent(chance.value)} of the time.`}
      </p>
    </aside>
  );
}
