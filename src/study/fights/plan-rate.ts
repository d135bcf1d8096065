import { InputError } from "../../common/input-error.js";
import { gridOf } from "../../scenario/grid.js";
import { bytesOfAll } from "../../scenario/memory.js";
import type { Lineup, Monster, Unplayable } from "../../scenario/monsters.js";
import { lineupOf } from "../../scenario/monsters.js";
import type { FightScenario, Rate } from "../../scenario/scenario.js";
import { allMembers, headCount, membersOn } from "../../systems/encounters.js";
import { findSystem } from "../../systems/systems.js";
import { type Load, times, trialOf } from "../runner/load.js";
import type { PartRunner, WatchedRunner } from "../runner/with-progress.js";
import type { Findings, StudyPlan } from "../study-plan.js";
import { cellsOf, winOf } from "./cell.js";
import { likelyTrials } from "./likely-trials.js";
import { notesOf } from "./notes.js";
import type { RatedMonster, Terms } from "./rate-monster.js";
import { metricsIn, partyRatingOf, rateMonster } from "./rate-monster.js";

/**
 * How many monsters are rated at once. One alone would leave threads idle between its steps. With many, each thread would drop
 * what it has worked out about a monster before that monster's next step.
 */
const AT_ONCE = 4;

/** About how many trials the search for one monster's count takes, and how many full runs follow it. */
const SEARCH_TRIALS = 700;
const FULL_RUNS = 2;

const trialsForOne = (trials: number): number => FULL_RUNS * trials + Math.min(SEARCH_TRIALS, FULL_RUNS * trials);

/** Rates a monster. What is left of its trials is priced by the count that it is trying. */
function rateWatched(monster: Monster, terms: Omit<Terms, "runner">, part: PartRunner): Promise<RatedMonster> {
  let left = trialsForOne(likelyTrials(terms.scenario));
  const play: PartRunner["play"] = (task) => {
    part.expect(times(trialOf(task), Math.max(left, task.trials)));
    left -= task.trials;
    return part.play(task);
  };
  // One count does not know how many others will follow it, so what it expects is ignored.
  return rateMonster(monster, { ...terms, runner: { play, expect: () => undefined } });
}

/** Until a monster's turn comes, it is taken to need as many heads as the party has. */
function likelyLoadOf(scenario: FightScenario, party: string): Load {
  const [{ cases }] = gridOf(scenario);
  const trials = trialsForOne(likelyTrials(scenario));
  return { trials, cost: trials * 2 * headCount(membersOn(cases[0].setup, party)) };
}

async function rateAll(
  monsters: readonly Monster[],
  rateOne: (monster: Monster) => Promise<RatedMonster>,
): Promise<(RatedMonster | Unplayable)[]> {
  const outcomes: (RatedMonster | Unplayable)[] = [];
  const waiting = monsters.entries();
  async function work(): Promise<void> {
    for (const [i, monster] of waiting) {
      outcomes[i] = await rateOne(monster).catch((error: unknown) => {
        if (error instanceof InputError) return { name: monster.name, why: error.message };
        throw error;
      });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return outcomes;
}

async function run(scenario: FightScenario, rate: Rate, lineup: Lineup, runner: WatchedRunner): Promise<Findings> {
  const system = findSystem(scenario.system);
  const { party, monsters } = lineup;
  const { win, most } = rate;
  const metric = winOf(party);
  const limits = [...(win === undefined ? [] : [{ metric, min: win }]), ...(rate.limits ?? [])];
  const outcomes = await runner.part((queue) => {
    const each = likelyLoadOf(scenario, party);
    let waiting = monsters.length;
    return rateAll(monsters, (monster) => {
      queue.expect(times(each, --waiting));
      return runner.part((part) => rateWatched(monster, { scenario, party, limits, most }, part));
    });
  });
  const skipped = [...lineup.skipped, ...outcomes.filter((one) => "why" in one)];
  // The most dangerous come first.
  const rated = outcomes
    .filter((one) => "rating" in one)
    .sort(({ rating: one }, { rating: other }) => one.count - other.count || one.win.value - other.win.value);
  if (rated.length === 0) throw new InputError(`No monster can be played. ${skipped[0].name}: ${skipped[0].why}`);

  const cells = rated.flatMap(({ points, played }) =>
    played.map(({ tallies, stoppedBy }, i) => ({
      ...cellsOf(tallies, points[i], Number.POSITIVE_INFINITY)[0],
      ...(stoppedBy && { stoppedBy }),
    })),
  );
  const points = rated.map((one) => one.points[0]);
  const setups = points.map(({ cases }) => cases[0].setup);
  const [first] = setups;
  const tactics = new Set(setups.map((setup) => system.describeTactics(setup, false)));
  const homes = new Map(
    setups.flatMap((setup) =>
      allMembers(setup).flatMap(({ character, count }) => (count > 0 ? [[character, setup] as const] : [])),
    ),
  );
  const ratings = rated.map(({ rating }) => rating);
  return {
    rules: structuredClone(first.rules),
    rulesInWords: system.describeRules(first),
    tacticsInWords: tactics.size === 1 ? [...tactics][0] : "as each character's sheet says",
    notes: [...lineup.notes, ...notesOf(scenario, system, points, cells)],
    metric,
    metrics: [...new Map(rated.flatMap(({ played }) => metricsIn(played[0].tallies[0]))).values()],
    sheets: Object.fromEntries([...homes].map(([name, setup]) => [name, system.sheet(setup, name)])),
    rate: { for: party, limits, most, partyRating: partyRatingOf(system, first, party), ratings, skipped },
    sampleFight: null,
    odds: [],
    cells,
  };
}

/** Plans the search for how many of each monster make a fair fight. */
export function planRate(scenario: FightScenario, rate: Rate): StudyPlan {
  const lineup = lineupOf(scenario, rate);
  return {
    trials: lineup.monsters.length * trialsForOne(scenario.trials),
    bytes: FULL_RUNS * bytesOfAll(gridOf(scenario)),
    run: (runner) => run(scenario, rate, lineup, runner),
  };
}
