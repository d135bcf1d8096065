import { capitalised, fixed } from "../common/format.js";
import { estimateIn } from "../study/cell.js";
import type { Estimate, ScenarioResults, Tournament, Weights } from "../study/results.js";
import {
  axisName,
  differenceTexts,
  isUnchanged,
  isUnclear,
  paramLabel,
  type Subject,
  subjectOf,
  titleOf,
} from "./metric-words.js";
import type { Table } from "./table.js";
import { estimateText, estimateTexts, figureText, type Kind } from "./values.js";

const DIFFERENCE = ["Change", "95% interval", "Beyond doubt?"];

const differenceCells = (delta: Estimate | undefined, kind: Kind): string[] =>
  delta
    ? [
        ...differenceTexts(delta, kind),
        isUnchanged(delta) ? "no change" : isUnclear(delta) ? "cannot be told from zero" : "yes",
      ]
    : ["", "", ""];

export function cellsTable({ cells }: ScenarioResults, subject: Subject): Table {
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

export const weightsTable = ({ ranking }: Weights, { kind }: Subject): Table => ({
  labels: ["Improvement"],
  figures: DIFFERENCE,
  rows: ranking.map(({ name, delta }) => [name, ...differenceCells(delta, kind)]),
});

export const rankingTable = ({ ranking }: Tournament): Table => ({
  labels: ["Place", "Character"],
  figures: ["Duels won", "95% interval"],
  rows: ranking.map(({ name, win }, i) => [String(i + 1), name, ...estimateTexts(win, "chance")]),
});

/** `brief` leaves out the intervals, and heads the columns with places, to fit a terminal. */
export function matrixTable({ matrix, ranking }: Tournament, brief = false): Table {
  const names = ranking.map(({ name }) => name);
  const text = (win: Estimate): string => (brief ? figureText(win.value, "chance") : estimateText(win, "chance"));
  return {
    labels: [brief ? "Beats place" : "Beats"],
    figures: names.map((name, i) => (brief ? String(i + 1) : name)),
    rows: names.map((name) => [name, ...names.map((other) => (other === name ? "–" : text(matrix[name][other])))]),
  };
}

/** The figures behind a study's answer. */
export function studyTables(scenario: ScenarioResults): Table[] {
  const { tournament, weights } = scenario;
  if (tournament) return [rankingTable(tournament), matrixTable(tournament, true)];
  return [weights ? weightsTable(weights, subjectOf(scenario)) : cellsTable(scenario, subjectOf(scenario))];
}
