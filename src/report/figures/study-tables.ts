import { capitalised, fixed } from "../../common/format.js";
import { estimateIn } from "../../study/fights/cell.js";
import type { Estimate, ScenarioResults, Tournament, Weights } from "../../study/results/results.js";
import type { TextTable } from "../page/table.js";
import {
  axisName,
  differenceTexts,
  isUnchanged,
  isUnclear,
  paramLabel,
  type Subject,
  subjectOf,
  titleOf,
} from "../text/metric-words.js";
import { estimateText, estimateTexts, type FigureKind, figureText } from "../text/values.js";

const DIFFERENCE = ["Change", "95% interval", "Beyond doubt?"];

const differenceCells = (delta: Estimate | undefined, kind: FigureKind): string[] =>
  delta
    ? [
        ...differenceTexts(delta, kind),
        isUnchanged(delta) ? "no change" : isUnclear(delta) ? "cannot be told from zero" : "yes",
      ]
    : ["", "", ""];

export function cellsTable({ cells }: ScenarioResults, subject: Subject): TextTable {
  const paths = Object.keys(cells[0].params);
  const varies = cells.some(({ variant }) => variant !== null);
  const rows = cells.map((cell, place) => {
    const estimate = estimateIn(cell, subject.path);
    return [
      String(place),
      ...paths.map((path) => paramLabel(cell.params[path])),
      ...(varies ? [cell.variant ?? "base"] : []),
      ...(estimate ? estimateTexts(estimate, subject.kind) : ["–", "–"]),
      ...(varies
        ? differenceCells(estimateIn(cell, `deltas.${subject.path}`), subject.kind)
        : [fixed(cell.rounds.mean.value, 2)]),
    ];
  });
  return {
    labels: ["Cell", ...paths.map((path) => capitalised(axisName(path))), ...(varies ? ["Variant"] : [])],
    figures: [titleOf(subject), "95% interval", ...(varies ? DIFFERENCE : ["Rounds"])],
    rows,
  };
}

export const weightsTable = ({ ranking }: Weights, { kind }: Subject): TextTable => ({
  labels: ["Improvement"],
  figures: DIFFERENCE,
  rows: ranking.map(({ name, delta }) => [name, ...differenceCells(delta, kind)]),
});

export const rankingTable = ({ ranking }: Tournament): TextTable => ({
  labels: ["Place", "Character"],
  figures: ["Duels won", "95% interval"],
  rows: ranking.map(({ name, win }, i) => [String(i + 1), name, ...estimateTexts(win, "chance")]),
});

/** `brief` leaves out the intervals, and heads the columns with places, to fit a terminal. */
export function matrixTable({ matrix, ranking }: Tournament, brief = false): TextTable {
  const names = ranking.map(({ name }) => name);
  const text = (win: Estimate): string => (brief ? figureText(win.value, "chance") : estimateText(win, "chance"));
  return {
    labels: [brief ? "Beats place" : "Beats"],
    figures: names.map((name, i) => (brief ? String(i + 1) : name)),
    rows: names.map((name) => [name, ...names.map((other) => (other === name ? "–" : text(matrix[name][other])))]),
  };
}

/** The figures behind a study's answer. */
export function studyTables(scenario: ScenarioResults): TextTable[] {
  const { tournament, weights } = scenario;
  if (tournament) return [rankingTable(tournament), matrixTable(tournament, true)];
  return [weights ? weightsTable(weights, subjectOf(scenario)) : cellsTable(scenario, subjectOf(scenario))];
}
