import { capitalised, percent, plural } from "../../common/format.js";
import { estimateIn } from "../../study/fights/cell.js";
import type {
  Cell,
  Estimate,
  FoundTactics,
  RatedUpgrade,
  ScenarioResults,
  Tournament,
  Weights,
} from "../../study/results/results.js";
import { tacticsText } from "../../study/results/tactics-text.js";
import type { Setup, Side } from "../../systems/system.js";
import {
  cellLabel,
  differenceText,
  differenceTexts,
  isUnclear,
  paramsLabel,
  type Subject,
  subjectOf,
} from "./metric-words.js";
import { solveFinding } from "./solve-words.js";
import { figureText, greatest } from "./values.js";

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

export function weightsFinding({ for: character, rank, ranking }: Weights, { kind, name }: Subject): string {
  const [first, second] = ranking;
  if (first.delta.low <= 0)
    return `No ${rank ? "Advance for" : "improvement to"} ${character} can be shown to raise the ${name}.`;
  const close = second && second.delta.high >= first.delta.low ? ` ${second.name} may do as much.` : "";
  const choice = rank ? `Of the Advances open to ${character} at ${capitalised(rank)}` : `For ${character}`;
  return `${choice}, ${first.name} raises the ${name} most: ${differenceText(first.delta, kind)}.${close}`;
}

export const hasNoEffect = ({ delta }: RatedUpgrade): boolean => delta.value === 0;

/** The upgrades that are left out of the table, with the reasons that are known. */
export function foldedLines({ ranking }: Weights, { name }: Subject): string[] {
  const byReason = new Map<string, string[]>();
  for (const upgrade of ranking.filter(hasNoEffect)) {
    const heading = !upgrade.idle
      ? `No effect on the ${name}`
      : `No effect in this fight${upgrade.why ? `, because ${upgrade.why}` : ""}`;
    byReason.set(heading, [...(byReason.get(heading) ?? []), upgrade.name]);
  }
  return [...byReason]
    .sort(([one], [other]) => one.localeCompare(other, "en"))
    .map(([heading, names]) => `${heading}: ${names.join(", ")}.`);
}

export function tacticsFinding({ for: who, base, best, tried }: FoundTactics, { kind, name }: Subject): string {
  const among = `Of ${plural(tried.length, "other way")} for ${who} to fight`;
  if (best.delta.low <= 0)
    return `${among}, none can be shown to raise the ${name} above its present ${percent(base.value)}.`;
  return `${among}, the best raises the ${name} from ${percent(base.value)} to ${percent(best.win.value)}: ${differenceText(best.delta, kind)}.`;
}

/** A side as a scenario would write it, with other tactics. */
function sideWith({ members, ...rest }: Side, tactics: object): object {
  const arePlain = members.every(
    ({ character, name, count, ...more }) => character === name && Object.keys(more).length === 0,
  );
  return {
    members: arePlain ? Object.fromEntries(members.map(({ name, count }) => [name, count])) : members,
    ...rest,
    tactics,
  };
}

/** The best tactics as YAML, with where to put them. Undefined if they are no better than the present ones. */
export function tacticsToPaste({ tactics, source }: ScenarioResults): [where: string, yaml: string] | undefined {
  if (!tactics || tactics.best.delta.low <= 0) return undefined;
  const { for: who, isSide, best } = tactics;
  if (!isSide)
    return [`Put this in the character ${who}, or in one that extends it:`, `tactics: ${tacticsText(best.tactics)}`];
  const side = sideWith((source as Setup).sides[who], best.tactics);
  return [`Put this under "sides", in place of ${who}:`, `${tacticsText(who)}: ${tacticsText(side)}`];
}

export function tournamentFinding({ ranking: [first, second] }: Tournament): string {
  if (first.win.low <= second.win.high) {
    return `First place is too close to call between ${first.name} (${percent(first.win.value)} of duels won) and ${second.name} (${percent(second.win.value)}).`;
  }
  return `First place goes to ${first.name}, who wins ${percent(first.win.value)} of its duels, ahead of ${second.name} with ${percent(second.win.value)}.`;
}

/** The study's answer in a sentence, or undefined for a single fight. */
export function studyFinding(scenario: ScenarioResults): string | undefined {
  const { cells, solve, weights, tactics, tournament } = scenario;
  if (tournament) return tournamentFinding(tournament);
  if (solve) return solveFinding(solve, subjectOf(scenario));
  if (weights) return weightsFinding(weights, subjectOf(scenario));
  if (tactics) return tacticsFinding(tactics, subjectOf(scenario));
  if (cells.length === 1) return undefined;
  return (cells[1].variant === null ? sweepFinding : variantsFinding)(cells, subjectOf(scenario));
}
