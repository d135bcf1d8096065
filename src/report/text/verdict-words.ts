import { capitalised, plural } from "../../common/format.js";
import type { ScenarioResults, Verdict } from "../../study/results/results.js";
import { cellLabel, subjectOf } from "./metric-words.js";
import { estimateText } from "./values.js";

function verdictText(
  scenario: ScenarioResults,
  { metric, min, max, cell, estimate, verdict, unreached }: Verdict,
): string {
  const path = metric.replace(/^deltas\./, "");
  const { name, kind } = subjectOf(scenario, path);
  const bound = (value: number): string =>
    kind === "chance" ? `${Number((value * 100).toPrecision(10))}%` : String(value);
  const wanted = [min !== undefined && `at least ${bound(min)}`, max !== undefined && `at most ${bound(max)}`].filter(
    Boolean,
  );
  const where = scenario.cells.length > 1 ? ` (cell ${cell}: ${cellLabel(scenario.cells[cell])})` : "";
  const doubt =
    verdict === "unclear" ? " The interval is too wide to tell, or rests on too few trials: play more." : "";
  const subject = `the ${path === metric ? "" : "change in the "}${name}${where}`;
  if (unreached) return `Unclear: ${subject} must be ${wanted.join(" and ")}, but no trial got that far.`;
  return `${capitalised(verdict)}: ${subject} must be ${wanted.join(" and ")}, and is ${estimateText(estimate, kind)}.${doubt}`;
}

export const unmetOf = ({ expectations = [] }: ScenarioResults): Verdict[] =>
  expectations.filter(({ verdict }) => verdict !== "met");

const MOST_VERDICTS = 20;

/** A line for each expectation that was not met, or for every expectation if there are few. */
export function verdictLines(scenario: ScenarioResults): string[] {
  const { expectations: all } = scenario;
  if (!all) return [];
  const unmet = unmetOf(scenario);
  const shown = (all.length <= MOST_VERDICTS ? all : unmet).slice(0, MOST_VERDICTS);
  return [
    `${all.length - unmet.length} of ${plural(all.length, "expectation")} met.`,
    ...shown.map((one) => verdictText(scenario, one)),
  ];
}
