import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { TrialKey } from "../dice/trial-key.js";
import type { Simulation } from "../systems/simulation.js";

/**
 * The most trials give a chance to within a quarter of a percentage point, and the fewest to within about three points.
 */
const [FEWEST_TRIALS, MOST_TRIALS] = [1_000, 200_000];

// Work is counted in dice thrown and not in seconds, so that every machine plays the same trials.
const A_SECOND = 30_000_000;
const ROW_WORK = A_SECOND;
const TABLE_WORK = 5 * A_SECOND;
const MOST_WORK = 60 * A_SECOND;
/** The fixed cost of starting and counting one trial. */
const OVERHEAD = 10;
const PILOT_TRIALS = 20;

/** Plays a few trials to find their average work. A trial that never ends is refused here, before the real run. */
export function workOfTrial(simulation: Simulation): number {
  const key = new TrialKey(0, 0);
  let work = 0;
  for (let trial = 0; trial < PILOT_TRIALS; trial++, key.advance()) {
    simulation.play(key);
    work += OVERHEAD + (simulation.work?.() ?? 0);
  }
  return work / PILOT_TRIALS;
}

/** Chooses the trials for a table's rows that have no exact odds: as many as a short wait allows. */
export class TrialBudget {
  private total = 0;
  private costliest = 0;

  /** Adds a row. Throws an InputError once there are too many rows for even the fewest trials. */
  add(work: number): void {
    this.total += work;
    this.costliest = Math.max(this.costliest, work);
    if (this.total * FEWEST_TRIALS <= MOST_WORK) return;
    throw new InputError(
      `The rows that have no exact odds would take too long, even at ${grouped(FEWEST_TRIALS)} trials each. Ask for fewer rows, or say how many trials to play.`,
    );
  }

  /** The trials that every row gets, rounded down to one significant digit. */
  get trials(): number {
    const affordable = Math.min(ROW_WORK / this.costliest, TABLE_WORK / this.total);
    const trials = Math.min(Math.max(Math.floor(affordable), FEWEST_TRIALS), MOST_TRIALS);
    return trials - (trials % 10 ** (String(trials).length - 1));
  }
}
