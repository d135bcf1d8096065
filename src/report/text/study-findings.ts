import { capitalised, percent, plural } from "../../common/format.js";
import type { FoundTactics, RatedUpgrade, ScenarioResults, Tournament, Weights } from "../../study/results/results.js";
import { tacticsText } from "../../study/results/tactics-text.js";
import type { Setup, Side } from "../../systems/system.js";
import { differenceText, type Subject, subjectOf } from "./metric-words.js";
import { rateFinding } from "./rate-words.js";
import { solveFinding } from "./solve-words.js";
import { sweepFinding } from "./sweep-words.js";
import { figureText } from "./values.js";
import { variantsFinding } from "./variant-words.js";

/** The upgrades, the most helpful first. */
export const bestFirst = ({ ranking }: Weights, { isHarm }: Subject): RatedUpgrade[] =>
  isHarm ? ranking.toReversed() : ranking;

export function weightsFinding(weights: Weights, subject: Subject): string {
  const { for: character, rank, base } = weights;
  const { kind, name, isHarm } = subject;
  const [first, second] = bestFirst(weights, subject);
  const verb = isHarm ? "lower" : "raise";
  if (isHarm ? first.delta.high >= 0 : first.delta.low <= 0)
    return `No ${rank ? "Advance for" : "improvement to"} ${character} can be shown to ${verb} the ${name}.`;
  const isClose = second && second.delta.high >= first.delta.low && second.delta.low <= first.delta.high;
  const choice = rank ? `Of the Advances open to ${character} at ${capitalised(rank)}` : `For ${character}`;
  const [from, to] = [base.value, base.value + first.delta.value].map((value) => figureText(value, kind));
  return `${choice}, ${first.name} ${verb}s the ${name} most: from ${from} to ${to}.${isClose ? ` ${second.name} may do as much.` : ""}`;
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
  const { cells, solve, rate, weights, tactics, tournament } = scenario;
  if (tournament) return tournamentFinding(tournament);
  if (rate) return rateFinding(rate);
  if (solve) return solveFinding(scenario, solve);
  if (weights) return weightsFinding(weights, subjectOf(scenario));
  if (tactics) return tacticsFinding(tactics, subjectOf(scenario));
  if (cells.length === 1) return undefined;
  const subject = subjectOf(scenario);
  return cells[1].variant === null ? sweepFinding(cells, subject) : variantsFinding(scenario, subject);
}
