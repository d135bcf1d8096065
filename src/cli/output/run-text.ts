import { capitalised, plural } from "../../common/format.js";
import { sidesOf } from "../../common/side-order.js";
import { studyTables } from "../../report/figures/study-tables.js";
import { examplesText } from "../../report/page/evidence.js";
import type { TextTable } from "../../report/page/table.js";
import { basis } from "../../report/text/basis.js";
import { fallsOf, fallsSentence } from "../../report/text/causes.js";
import { sideDoes } from "../../report/text/chances.js";
import { eveningTable, LEFT_IN_WORDS } from "../../report/text/evening.js";
import { headline, leadLines } from "../../report/text/headline.js";
import { subjectOf } from "../../report/text/metric-words.js";
import { reasonsIn } from "../../report/text/odds-axes.js";
import { oddsFinding } from "../../report/text/odds-finding.js";
import { combatRatingFinding, rateCaveats } from "../../report/text/rate-words.js";
import { isStudy } from "../../report/text/readings.js";
import type { Risks } from "../../report/text/risks.js";
import { heroTable, isAboutDeath, mostAtRisk, risksOf } from "../../report/text/risks.js";
import { foldedLines, tacticsToPaste } from "../../report/text/study-findings.js";
import { estimateTexts } from "../../report/text/values.js";
import { verdictLines } from "../../report/text/verdict-words.js";
import type { Cell, ScenarioResults } from "../../study/results/results.js";
import { columns } from "./columns.js";

/** How it ends, and how long it takes. The players' chances come first. */
function outcomeLines({ sides, sideOrder, draw, timeout, rounds, encounters }: Cell, risks?: Risks): string[] {
  const others = sidesOf({ sides, sideOrder }).filter(([name]) => name !== risks?.side && !encounters);
  const chances = [
    ...(risks?.chances ?? []),
    ...others.map(([name, { win }]) => ({ label: capitalised(sideDoes(name, "win")), chance: win })),
    ...(draw.value > 0 ? [{ label: "Both sides fall", chance: draw }] : []),
    ...(timeout.value > 0 ? [{ label: "Round limit reached", chance: timeout }] : []),
  ];
  return columns([
    ["", "Estimate", "95% interval"],
    ...chances.map(({ label, chance }) => [label, ...estimateTexts(chance, "chance")]),
    ["Average rounds", ...estimateTexts(rounds.mean, "mean")],
  ]);
}

function heroLines(risks: Risks): string[] {
  const worst = mostAtRisk(risks);
  const falls = fallsOf(risks).map((one) => `  ${fallsSentence(one)}`);
  return [
    "",
    ...tableLines(heroTable(risks)),
    ...(worst ? [`${worst}.`] : []),
    ...(falls.length > 0 ? ["What puts them down:", ...falls] : []),
  ];
}

function fightLines(scenario: ScenarioResults): string[] {
  const [cell] = scenario.cells;
  const risks = risksOf(scenario, cell);
  const evening = cell.encounters && [
    "",
    ...tableLines(eveningTable(cell.encounters)),
    `From Standing on, these are ${LEFT_IN_WORDS}.`,
  ];
  return [...outcomeLines(cell, risks), ...(risks ? heroLines(risks) : []), ...(evening ?? [])];
}

const MOST_ROWS = 200;

function tableLines({ labels, figures, rows }: TextTable): string[] {
  const cut =
    rows.length > MOST_ROWS ? [`… and ${plural(rows.length - MOST_ROWS, "more row")}: use --csv or --json.`] : [];
  return [...columns([[...labels, ...figures], ...rows.slice(0, MOST_ROWS)], [...labels.keys()]), ...cut];
}

/** A scenario's answer, its main figures, and how they were found. */
export function runText(scenario: ScenarioResults, report?: string): string {
  const { name, cells, odds, notes, weights, rate } = scenario;
  const paste = tacticsToPaste(scenario);
  const lines = [
    ...(cells.length > 0
      ? [
          headline(scenario),
          ...leadLines(scenario),
          "",
          ...(isStudy(scenario) ? studyTables(scenario).flatMap(tableLines) : fightLines(scenario)),
          "",
        ]
      : []),
    ...(rate ? [...rateCaveats(rate), combatRatingFinding(rate)].filter(Boolean) : []),
    ...(paste ? [paste[0], "", `  ${paste[1]}`, ""] : []),
    ...(weights ? foldedLines(weights, subjectOf(scenario)) : []),
    ...odds.flatMap((table) => [table.title, `  ${[oddsFinding(table), ...reasonsIn(table)].join(" ")}`]),
    ...verdictLines(scenario),
    basis(scenario),
    ...(cells.length === 1 && !rate ? [examplesText(cells[0])] : []),
    ...[...notes.filter(isAboutDeath), ...notes.filter((note) => !isAboutDeath(note))].map((note) => `Note: ${note}`),
    ...(report ? [`Report: ${report}`] : []),
  ];
  return `${name}\n${lines.map((line) => `${line && `  ${line}`}\n`).join("")}\n`;
}
