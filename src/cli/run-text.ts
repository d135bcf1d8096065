import { basis } from "../report/basis.js";
import { headline, oddsFinding } from "../report/headline.js";
import { estimateTexts } from "../report/values.js";
import type { Cell, Estimate, ScenarioResults } from "../study/results.js";
import { columns } from "./columns.js";

function cellLines({ sides, draw, timeout, rounds }: Cell): string[] {
  const chances: [string, Estimate][] = Object.entries(sides).map(([name, { win }]) => [`Win for ${name}`, win]);
  if (draw.value > 0) chances.push(["Everyone falls", draw]);
  if (timeout.value > 0) chances.push(["Round limit reached", timeout]);
  return columns([
    ["", "Estimate", "95% interval"],
    ...chances.map(([label, chance]) => [label, ...estimateTexts(chance, "chance")]),
    ["Average rounds", ...estimateTexts(rounds.mean, "mean")],
  ]);
}

/** A scenario's answer, its main figures, and how they were found. */
export function runText(scenario: ScenarioResults, report?: string): string {
  const { name, cells, odds, notes } = scenario;
  const lines = [
    ...(cells.length > 0 ? [headline(scenario), ...cells.flatMap(cellLines)] : []),
    ...odds.flatMap((table) => [table.title, `  ${oddsFinding(table)}`]),
    basis(scenario),
    ...notes.map((note) => `Note: ${note}`),
    ...(report ? [`Report: ${report}`] : []),
  ];
  return `${name}\n${lines.map((line) => `  ${line}\n`).join("")}\n`;
}
