import { capitalised, fixed } from "../../common/format.js";
import { distinct } from "../../common/lists.js";
import { pathText } from "../../scenario/path.js";
import { estimateIn, riskKey } from "../../study/fights/cell.js";
import type { Estimate, FoundTactics, ScenarioResults, Tournament, Weights } from "../../study/results/results.js";
import { tacticsText } from "../../study/results/tactics-text.js";
import type { TextTable } from "../page/table.js";
import { gaugeOf } from "../text/limit-words.js";
import {
  AS_IT_STANDS,
  axisName,
  differenceTexts,
  isUnchanged,
  isUnclear,
  paramLabel,
  type Subject,
  subjectOf,
  titleOf,
} from "../text/metric-words.js";
import { playersOf } from "../text/risks.js";
import { bestFirst, hasNoEffect } from "../text/study-findings.js";
import { estimateAt, estimateText, estimateTexts, type FigureKind, figureText } from "../text/values.js";
import { ratingsTable } from "./rate-figures.js";
import { solveTable } from "./solve-figures.js";

const DIFFERENCE = ["Change", "95% interval", "Beyond doubt?"];

const differenceCells = (delta: Estimate | undefined, kind: FigureKind): string[] =>
  delta
    ? [...differenceTexts(delta, kind), isUnchanged(delta) ? "no change" : isUnclear(delta) ? "no" : "yes"]
    : ["", "", ""];

const MOST_ENCOUNTER_COLUMNS = 6;

/** Further chances for each row: the players' risks, and in an evening, that of clearing each encounter. */
function furtherColumns(scenario: ScenarioResults, subject: Subject): [heading: string, path: string[]][] {
  const { cells } = scenario;
  const side = playersOf(scenario) ?? "";
  const encounters = distinct(cells.flatMap(({ encounters = [] }) => encounters.map(({ name }) => name)));
  const risks = (["anyDown", "anyDead"] as const).map((risk): [string, string[]] => {
    const path = ["sides", side, riskKey(cells, risk)];
    return [gaugeOf(scenario, pathText(path)).heading, path];
  });
  const canDie = estimateAt(cells[0], risks[1][1]) !== undefined;
  return [
    ...(canDie ? risks.filter(([, path]) => pathText(path) !== subject.path) : []),
    ...(encounters.length <= MOST_ENCOUNTER_COLUMNS ? encounters : []).map((name): [string, string[]] => [
      `Clears ${name}`,
      ["encounters", name, "cleared"],
    ]),
  ];
}

/** A row for each cell. A sweep's are numbered, as `replay --cell` counts them. */
export function cellsTable(scenario: ScenarioResults, subject: Subject): TextTable {
  const { cells } = scenario;
  const paths = Object.keys(cells[0].params);
  const varies = cells.some(({ variant }) => variant !== null);
  const further = furtherColumns(scenario, subject);
  const rows = cells.map((cell, place) => {
    const estimate = estimateIn(cell, subject.path);
    return [
      ...(paths.length > 0 ? [String(place)] : []),
      ...paths.map((path) => paramLabel(cell.params[path])),
      ...(varies ? [cell.variant ?? AS_IT_STANDS] : []),
      ...(estimate ? estimateTexts(estimate, subject.kind) : ["–", "–"]),
      ...(varies
        ? differenceCells(estimateIn(cell, `deltas.${subject.path}`), subject.kind)
        : [fixed(cell.rounds.mean.value, 2)]),
      ...further.map(([, path]) => {
        const chance = estimateAt(cell, path);
        return chance ? figureText(chance.value, "chance") : "–";
      }),
    ];
  });
  return {
    labels: [
      ...(paths.length > 0 ? ["No."] : []),
      ...paths.map((path) => capitalised(axisName(path))),
      ...(varies ? ["Variant"] : []),
    ],
    figures: [
      subject.isWin && subject.side === playersOf(scenario) ? "Wins" : titleOf(subject),
      "95% interval",
      ...(varies ? DIFFERENCE : ["Rounds"]),
      ...further.map(([heading]) => heading),
    ],
    rows,
  };
}

/** The upgrades that have an effect. */
export function weightsTable(weights: Weights, subject: Subject): TextTable {
  const { kind } = subject;
  const shown = bestFirst(weights, subject).filter((upgrade) => !hasNoEffect(upgrade));
  const hasNeeds = shown.some(({ needs }) => needs);
  return {
    labels: ["Improvement", ...(hasNeeds ? ["Needs"] : [])],
    figures: DIFFERENCE,
    rows: shown.map(({ name, needs = "", delta }) => [
      name,
      ...(hasNeeds ? [needs] : []),
      ...differenceCells(delta, kind),
    ]),
  };
}

export const tacticsTable = ({ best, runnersUp }: FoundTactics, subject: Subject): TextTable => ({
  labels: ["Tactics"],
  figures: [titleOf(subject), ...DIFFERENCE],
  rows: [best, ...runnersUp].map(({ tactics, inWords, win, delta }) => [
    inWords ?? (tacticsText(tactics) === "{}" ? "the defaults" : tacticsText(tactics)),
    figureText(win.value, subject.kind),
    ...differenceCells(delta, subject.kind),
  ]),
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
  const { tournament, weights, tactics, solve, rate } = scenario;
  if (rate) return [ratingsTable(scenario, rate)];
  if (solve) return [solveTable(scenario, solve)];
  if (tactics) return [tacticsTable(tactics, subjectOf(scenario))];
  if (tournament) return [rankingTable(tournament), matrixTable(tournament, true)];
  return [weights ? weightsTable(weights, subjectOf(scenario)) : cellsTable(scenario, subjectOf(scenario))];
}
