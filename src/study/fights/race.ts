import { pathText } from "../../scenario/path.js";
import { chanceEstimate, type Estimate } from "../../stats/intervals.js";
import { mergeTallies, type Tally } from "../../stats/tally.js";
import type { Setup } from "../../systems/system.js";
import { loadOf } from "../runner/load.js";
import type { PartRunner } from "../runner/with-progress.js";
import { differencesOf } from "./differences.js";
import { isIdle, playCases } from "./play-point.js";

/** The trials that have been played by the end of each heat, and the most challengers who go on from it. */
const HEATS = [
  { trials: 300, places: 16 },
  { trials: 1_000, places: 6 },
  { trials: 2_500, places: 3 },
  { trials: 6_000, places: 3 },
];

/** About what share of the challengers who could go on from a heat do so. */
const SURVIVING = 0.6;

/** About how many trials a race of so many challengers has left, from the start of a heat. */
export function raceTrials(challengers: number, heat = 0): number {
  if (challengers === 0 || heat === HEATS.length) return 0;
  const { trials, places } = HEATS[heat];
  const own = (challengers + 1) * (trials - (HEATS[heat - 1]?.trials ?? 0));
  return own + raceTrials(Math.min(places, Math.floor(challengers * SURVIVING)), heat + 1);
}

export interface Entrant {
  readonly setup: Setup;
}

export interface Result<One extends Entrant> {
  readonly entrant: One;
  readonly trials: number;
  readonly estimate: Estimate;
  /** Over the holder, on the same dice. */
  readonly gain: Estimate;
  /** Whether it was still in the race at the end. */
  readonly finished: boolean;
}

export interface Course {
  readonly system: string;
  readonly seed: number;
  /** The path of a chance, of which more is better. */
  readonly metric: string;
}

function resultOf<One extends Entrant>(
  entrant: One,
  tally: Tally,
  holders: Tally,
  metric: string,
  finished: boolean,
): Result<One> {
  const { moments } = tally.totals.find(({ measure }) => pathText(measure.path) === metric) as Tally["totals"][number];
  const gain = new Map(differencesOf(tally, holders)).get(metric) as Estimate;
  return { entrant, trials: tally.trials, estimate: chanceEstimate(moments, tally.trials), gain, finished };
}

/**
 * Races challengers against a holder on the same dice. After each heat it drops those who play just as the holder or a
 * rival does, those who are clearly behind, and all but the leaders. The results have the finishers first, best first.
 */
export async function race<One extends Entrant>(
  holder: Entrant,
  challengers: readonly One[],
  { system, seed, metric }: Course,
  runner: PartRunner,
): Promise<Result<One>[]> {
  const results = new Map<One, Result<One>>();
  const tallies = new Map<Entrant, Tally>();
  let field = challengers;
  let first = 0;
  for (const [heat, { trials, places }] of HEATS.entries()) {
    if (field.length === 0) break;
    const entrants = [holder, ...field];
    runner.expect(loadOf(system, [holder.setup], raceTrials(field.length, heat)));
    const played = await playCases(
      entrants.map(({ setup }) => setup),
      { system, seed, first, trials: trials - first },
      runner,
    );
    for (const [i, entrant] of entrants.entries()) {
      const earlier = tallies.get(entrant);
      tallies.set(entrant, earlier ? mergeTallies(earlier, played[i]) : played[i]);
    }
    const tallyOf = (entrant: Entrant): Tally => tallies.get(entrant) as Tally;
    const standings = field.map((entrant) => resultOf(entrant, tallyOf(entrant), tallyOf(holder), metric, false));
    for (const result of standings) results.set(result.entrant, result);
    const recordOf = ({ entrant }: Result<One>): string =>
      tallyOf(entrant)
        .totals.map(({ moments }) => moments.sum)
        .join();
    const distinct = standings.filter(
      (one, i) =>
        !isIdle(tallyOf(one.entrant)) && standings.findIndex((other) => recordOf(other) === recordOf(one)) === i,
    );
    const ranked = distinct.sort((one, other) => other.gain.value - one.gain.value);
    const bar = Math.max(0, ...ranked.map(({ gain }) => gain.low));
    field = ranked
      .filter(({ gain }) => gain.high >= bar)
      .slice(0, places)
      .map(({ entrant }) => entrant);
    first = trials;
  }
  const finishers = field.map((entrant) => ({ ...(results.get(entrant) as Result<One>), finished: true }));
  return [...finishers, ...[...results.values()].filter(({ entrant }) => !field.includes(entrant))];
}
