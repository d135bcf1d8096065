import { plural } from "../../common/format.js";
import { sidesOf } from "../../common/side-order.js";
import { studyTables } from "../../report/figures/study-tables.js";
import { examplesText } from "../../report/page/evidence.js";
import type { TextTable } from "../../report/page/table.js";
import { basis } from "../../report/text/basis.js";
import { eveningTable, LEFT_IN_WORDS } from "../../report/text/evening.js";
import { headline } from "../../report/text/headline.js";
import { subjectOf } from "../../report/text/metric-words.js";
import { reasonsIn } from "../../report/text/odds-axes.js";
import { oddsFinding } from "../../report/text/odds-finding.js";
import { foldedLines, tacticsToPaste, verdictLines } from "../../report/text/study-findings.js";
import { estimateTexts } from "../../report/text/values.js";
import type { Cell, Estimate, ScenarioResults } from "../../study/results/results.js";
import { columns } from "./columns.js";

function cellLines({ sides, sideOrder, draw, timeout, rounds, encounters }: Cell): string[] {
  if (encounters) return [...tableLines(eveningTable(encounters)), `From Standing on, these are ${LEFT_IN_WORDS}.`];
  const chances: [string, Estimate][] = sidesOf({ sides, sideOrder }).map(([name, { win }]) => [
    `Win for ${name}`,
    win,
  ]);
  if (draw.value > 0) chances.push(["Everyone falls", draw]);
  if (timeout.value > 0) chances.push(["Round limit reached", timeout]);
  return columns([
    ["", "Estimate", "95% interval"],
    ...chances.map(([label, chance]) => [label, ...estimateTexts(chance, "chance")]),
    ["Average rounds", ...estimateTexts(rounds.mean, "mean")],
  ]);
}

const MOST_ROWS = 200;

function tableLines({ labels, figures, rows }: TextTable): string[] {
  const cut =
    rows.length > MOST_ROWS ? [`… and ${plural(rows.length - MOST_ROWS, "more row")}: use --csv or --json.`] : [];
  return [...columns([[...labels, ...figures], ...rows.slice(0, MOST_ROWS)], [...labels.keys()]), ...cut];
}

/** A scenario's answer, its main figures, and how they were found. */
export function runText(scenario: ScenarioResults, report?: string): string {
  const { name, cells, odds, notes, weights } = scenario;
  const paste = tacticsToPaste(scenario);
  const isStudy = cells.length > 1 || scenario.solve !== undefined;
  const lines = [
    ...(cells.length > 0
      ? [headline(scenario), ...(isStudy ? studyTables(scenario).flatMap(tableLines) : cellLines(cells[0]))]
      : []),
    ...(paste ? [paste[0], "", `  ${paste[1]}`, ""] : []),
    ...(weights ? foldedLines(weights, subjectOf(scenario)) : []),
    ...odds.flatMap((table) => [table.title, `  ${[oddsFinding(table), ...reasonsIn(table)].join(" ")}`]),
    ...verdictLines(scenario),
    basis(scenario),
    ...(cells.length === 1 ? [examplesText(cells[0])] : []),
    ...notes.map((note) => `Note: ${note}`),
    ...(report ? [`Report: ${report}`] : []),
  ];
  return `${name}\n${lines.map((line) => `${line && `  ${line}`}\n`).join("")}\n`;
}
