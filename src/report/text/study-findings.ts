import { capitalised, percent, plural } from "../../common/format.js";
import { estimateIn } from "../../study/fights/cell.js";
import type {
  Cell,
  Estimate,
  ScenarioResults,
  Solution,
  Tournament,
  Verdict,
  Weights,
} from "../../study/results/results.js";
import {
  axisName,
  cellLabel,
  differenceText,
  differenceTexts,
  isUnclear,
  paramLabel,
  paramsLabel,
  type Subject,
  subjectOf,
} from "./metric-words.js";
import { estimateText, figureText, greatest } from "./values.js";

export interface Reading {
  cell: Cell;
  estimate: Estimate;
}

/** Pairs each cell that has this metric with its estimate. */
export const readingsOf = (cells: Cell[], path: string): Reading[] =>
  cells.flatMap((cell) => {
    const estimate = estimateIn(cell, path);
    return estimate ? [{ cell, estimate }] : [];
  });

export const basesOf = (cells: Cell[]): Cell[] => cells.filter(({ variant }) => variant === null);

export function sweepFinding(cells: Cell[], { path, kind, name }: Subject): string {
  const readings = readingsOf(basesOf(cells), path);
  if (readings.length === 0) return `Only variants have the ${name}.`;
  const [least, most] = [-1, 1].map((sign) => greatest(readings, ({ estimate }) => sign * estimate.value));
  const [from, to] = [least, most].map(({ estimate }) => figureText(estimate.value, kind));
  if (from === to) return `The ${name} is ${to} in every cell.`;
  return `The ${name} runs from ${from} (${cellLabel(least.cell)}) to ${to} (${cellLabel(most.cell)}).`;
}

export function variantsFinding(cells: Cell[], { path, kind, name }: Subject): string {
  const readings = readingsOf(cells, `deltas.${path}`);
  if (readings.length === 0) return `No variant shares the ${name} with its base.`;
  const { cell, estimate } = greatest(readings, (one) => Math.abs(one.estimate.value));
  if (readings.length === 1) return `What ${cellLabel(cell)} does to the ${name}: ${differenceText(estimate, kind)}.`;
  if (readings.every((one) => isUnclear(one.estimate)))
    return `No variant's change to the ${name} can be told from zero.`;
  if (Object.keys(cell.params).length === 0) {
    return `The largest change to the ${name} comes with ${cell.variant}: ${differenceText(estimate, kind)}.`;
  }
  const own = readings.filter((one) => one.cell.variant === cell.variant);
  const [least, most] = [-1, 1].map((sign) => {
    const end = greatest(own, (one) => sign * one.estimate.value);
    return `${differenceTexts(end.estimate, kind)[0]} (${paramsLabel(end.cell.params)})`;
  });
  return `With ${cell.variant}, the change in the ${name} runs from ${least} to ${most}.`;
}

export function solveFinding({ vary, target, best, inReach }: Solution, { kind, name }: Subject): string {
  const [aim, choice] = [figureText(target, kind), `${axisName(vary)} at ${paramLabel(best.value)}`];
  const found = estimateText(best.estimate, kind);
  if (inReach) return `With ${choice}, the ${name} comes nearest to ${aim}: it is ${found}.`;
  return `${aim} is out of reach of these values. The ${name} comes nearest with ${choice}, where it is ${found}.`;
}

export function weightsFinding({ for: character, ranking: [first, second] }: Weights, { kind, name }: Subject): string {
  if (first.delta.low <= 0) return `No improvement to ${character} can be shown to raise the ${name}.`;
  const close = second && second.delta.high >= first.delta.low ? ` ${second.name} may do as much.` : "";
  return `For ${character}, ${first.name} raises the ${name} most: ${differenceText(first.delta, kind)}.${close}`;
}

export function tournamentFinding({ ranking: [first, second] }: Tournament): string {
  if (first.win.low <= second.win.high) {
    return `First place is too close to call between ${first.name} (${percent(first.win.value)} of duels won) and ${second.name} (${percent(second.win.value)}).`;
  }
  return `First place goes to ${first.name}, who wins ${percent(first.win.value)} of its duels, ahead of ${second.name} with ${percent(second.win.value)}.`;
}

/** The study's answer in a sentence, or undefined for a single fight. */
export function studyFinding(scenario: ScenarioResults): string | undefined {
  const { cells, solve, weights, tournament } = scenario;
  if (tournament) return tournamentFinding(tournament);
  if (solve) return solveFinding(solve, subjectOf(scenario));
  if (weights) return weightsFinding(weights, subjectOf(scenario));
  if (cells.length === 1) return undefined;
  return (cells[1].variant === null ? sweepFinding : variantsFinding)(cells, subjectOf(scenario));
}

function verdictText(scenario: ScenarioResults, { metric, min, max, cell, estimate, verdict }: Verdict): string {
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
