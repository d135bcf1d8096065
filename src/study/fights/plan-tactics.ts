import { sum } from "simple-statistics";
import { type GridPoint, gridOf } from "../../scenario/grid.js";
import type { FightScenario } from "../../scenario/scenario.js";
import { changerOf, subjectOf } from "../../scenario/subject.js";
import type { Setup, Subject, WrittenTactics } from "../../systems/system.js";
import { findSystem } from "../../systems/systems.js";
import type { Cell, Estimate, FoundTactics, RatedTactics } from "../results/results.js";
import { tacticsText } from "../results/tactics-text.js";
import { loadOf, NO_LOAD, sumOf } from "../runner/load.js";
import type { PartRunner, WatchedRunner } from "../runner/with-progress.js";
import type { Findings, StudyPlan } from "../study-plan.js";
import { estimateIn, winOf } from "./cell.js";
import { likelyTrials } from "./likely-trials.js";
import { findingsOf } from "./plan-fight.js";
import { type Result, race, raceTrials } from "./race.js";

const RUNNERS_UP = 3;
/** Gives the race other dice than the fights that measure its winner, which would otherwise be flattered by its luck. */
const RACE_SEED = 0x5bd1e995;

interface Candidate {
  readonly tactics: WrittenTactics;
  readonly setup: Setup;
}

interface Searched {
  readonly subject: Subject;
  readonly best: Candidate;
  readonly results: readonly Result<Candidate>[];
  readonly notes: readonly string[];
}

/** A challenger takes over only if it is ahead by more than about one standard error, so that nothing is added for luck alone. */
const isAhead = ({ finished, gain }: Result<Candidate>): boolean =>
  finished && gain.value > (gain.high - gain.value) / 2;

async function search(scenario: FightScenario, name: string, base: Setup, runner: PartRunner): Promise<Searched> {
  const system = findSystem(scenario.system);
  const subject = subjectOf(base, name);
  const { present, stages, notes } = system.searchTactics(base, subject);
  const changed = changerOf(system, base, subject);
  const course = { system: scenario.system, seed: (scenario.seed ^ RACE_SEED) >>> 0, metric: winOf(subject.side) };
  const seen = new Set([tacticsText(present)]);
  const results: Result<Candidate>[] = [];
  let best: Candidate = { tactics: present, setup: base };
  for (const [place, stage] of stages.entries()) {
    const candidates = stage(best.tactics).flatMap((tactics) => {
      const setup = seen.has(tacticsText(tactics)) ? undefined : changed({ tactics });
      seen.add(tacticsText(tactics));
      return setup ? { tactics, setup } : [];
    });
    const races = sum(stages.slice(place + 1).map((next) => raceTrials(next(best.tactics).length)));
    const later = loadOf(scenario.system, [base], races + (2 + RUNNERS_UP) * likelyTrials(scenario));
    const expect: PartRunner["expect"] = (left) => runner.expect(sumOf([left, later]));
    const raced = await race(best, candidates, course, { ...runner, expect });
    results.push(...raced);
    if (raced.length > 0 && isAhead(raced[0])) best = raced[0].entrant;
  }
  return { subject, best, results, notes };
}

/** The best of the rest, by their chance in the race. Those who lasted longest come first, since more is known of them. */
function runnersUpOf(results: readonly Result<Candidate>[], best: Candidate): Candidate[] {
  const isKnown = ({ finished }: Result<Candidate>): number => (finished ? 1 : 0);
  return results
    .filter(({ entrant, gain }) => entrant !== best && gain.value !== 0)
    .sort((one, other) => isKnown(other) - isKnown(one) || other.estimate.value - one.estimate.value)
    .filter(
      (one, i, all) =>
        all.findIndex((other) => other.trials === one.trials && other.estimate.value === one.estimate.value) === i,
    )
    .slice(0, RUNNERS_UP)
    .map(({ entrant }) => entrant);
}

async function run(scenario: FightScenario, name: string, point: GridPoint, runner: WatchedRunner): Promise<Findings> {
  const [{ setup: base }] = point.cases;
  // The finals start within the search's part, so that the run never seems to be over between the two.
  const { subject, results, notes, finalists, findings } = await runner.part(async (part) => {
    const searched = await search(scenario, name, base, part);
    const finalists = [searched.best, ...runnersUpOf(searched.results, searched.best)];
    const variants = finalists.map(({ tactics, setup }) => ({ variant: tacticsText(tactics), setup }));
    part.expect(NO_LOAD);
    const findings = await findingsOf(scenario, [{ ...point, cases: [...point.cases, ...variants] }], runner);
    return { ...searched, finalists, findings };
  });
  const metric = winOf(subject.side);
  const figureIn = (cell: Cell, path: string): Estimate => estimateIn(cell, path) as Estimate;
  const [winner, ...runnersUp] = finalists.map(({ tactics }, i): RatedTactics => {
    const cell = findings.cells[i + 1];
    return {
      tactics: structuredClone(tactics),
      inWords: findSystem(scenario.system).tacticsInWords?.(tactics),
      win: figureIn(cell, metric),
      delta: figureIn(cell, `deltas.${metric}`),
    };
  });
  const tactics: FoundTactics = {
    for: subject.character ?? subject.side,
    isSide: subject.character === undefined,
    base: figureIn(findings.cells[0], metric),
    best: winner,
    runnersUp,
    tried: results.map(({ entrant, trials, estimate }) => ({
      tactics: structuredClone(entrant.tactics),
      trials,
      win: estimate,
    })),
  };
  return { ...findings, notes: [...notes, ...findings.notes], tactics };
}

/** Plans the search for the best tactics of a character or a side. */
export function planTactics(scenario: FightScenario, name: string): StudyPlan {
  const [point] = gridOf(scenario);
  return { trials: (2 + RUNNERS_UP) * scenario.trials, run: (runner) => run(scenario, name, point, runner) };
}
