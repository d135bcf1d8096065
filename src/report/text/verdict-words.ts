import { capitalised, listed, plural } from "../../common/format.js";
import { valuesMeeting } from "../../study/fights/verdicts.js";
import type { Cell, ScenarioResults, Verdict } from "../../study/results/results.js";
import { boundText } from "./limit-words.js";
import { AS_IT_STANDS, cellLabel, paramsLabel, subjectOf } from "./metric-words.js";
import { estimateText } from "./values.js";

const MOST_VERDICTS = 20;
const MOST_VALUES = 12;

function verdictText(
  scenario: ScenarioResults,
  { metric, min, max, cell, estimate, verdict, unreached }: Verdict,
): string {
  const path = metric.replace(/^deltas\./, "");
  const { name, kind } = subjectOf(scenario, path);
  const wanted = [
    min !== undefined && `at least ${boundText(min, kind)}`,
    max !== undefined && `at most ${boundText(max, kind)}`,
  ].filter(Boolean);
  const label = cellLabel(scenario.cells[cell]);
  const where = scenario.cells.length === 1 ? "" : `${label === AS_IT_STANDS ? "" : "with "}${label}, `;
  const doubt =
    verdict === "unclear" ? " The interval is too wide to tell, or rests on too few trials: play more." : "";
  const claim = `${where}the ${path === metric ? "" : "change in the "}${name} must be ${wanted.join(" and ")}`;
  if (unreached) return `Unclear: ${claim}, but no trial got that far.`;
  return `${capitalised(verdict)}: ${claim}, and is ${estimateText(estimate, kind)}.${doubt}`;
}

/** "2 to 4 orcs" for three whole numbers or more in a row, and otherwise a list. */
function valuesText(all: Cell["params"][]): string {
  const [path, another] = Object.keys(all[0]);
  const values = all.map((params) => params[path]);
  const [first] = values;
  const isRun =
    !another && all.length > 2 && typeof first === "number" && values.every((value, i) => value === first + i);
  const labels = all.map((params) => paramsLabel(params));
  if (isRun) return `anything from ${labels[0]} to ${labels.at(-1)}`;
  const rest = labels.splice(MOST_VALUES);
  const shown = rest.length > 0 ? [...labels, plural(rest.length, "more case")] : labels;
  return another ? shown.join("; ") : listed(shown);
}

/** Says which values of a sweep meet every expectation, and which may. Empty if nothing is swept. */
function meetingText(verdicts: readonly Verdict[], cells: Cell[]): string {
  if (Object.keys(cells[0].params).length === 0) return "";
  const met = valuesMeeting(verdicts, cells);
  const perhaps = valuesMeeting(verdicts, cells, ["met", "unclear"]).filter((params) => !met.includes(params));
  const sure =
    met.length > 0
      ? ` All are met with ${valuesText(met)}.`
      : ` No value ${perhaps.length > 0 ? "is shown to meet" : "meets"} them all.`;
  return sure + (perhaps.length > 0 ? ` It is too close to tell with ${valuesText(perhaps)}.` : "");
}

export const unmetOf = ({ expectations = [] }: ScenarioResults): Verdict[] =>
  expectations.filter(({ verdict }) => verdict !== "met");

/** How many expectations were met, and where. Then a line for each that was not, or for every one if there are few. */
export function verdictLines(scenario: ScenarioResults): string[] {
  const { expectations: all, cells, tournament } = scenario;
  if (!all) return [];
  const unmet = unmetOf(scenario);
  const shown = (all.length <= MOST_VERDICTS ? all : unmet).slice(0, MOST_VERDICTS);
  return [
    `${all.length - unmet.length} of ${plural(all.length, "expectation")} met.${tournament ? "" : meetingText(all, cells)}`,
    ...shown.map((one) => verdictText(scenario, one)),
  ];
}
