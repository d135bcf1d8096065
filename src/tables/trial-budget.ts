import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { TrialKey } from "../dice/trial-key.js";
import type { Simulation } from "../systems/simulation.js";

/** The most puts a chance within a quarter of a point, and the fewest within about three. */
const [FEWEST_TRIALS, MOST_TRIALS] = [1_000, 200_000];

// Work is counted in dice thrown and not in seconds, so that every machine plays the same trials.
const A_SECOND = 30_000_000;
const ROW_WORK = A_SECOND;
const TABLE_WORK = 5 * A_SECOND;
const MOST_WORK = 60 * A_SECOND;
/** What any trial costs to start and to count. */
const OVERHEAD = 10;
const PILOT_TRIALS = 20;

/** The average work of a trial, from a few. One that never ends is refused here, before any time is spent. */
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

  /** Counts a row in. Throws an InputError once the rows are too many for even the fewest trials. */
  add(work: number): void {
    this.total += work;
    this.costliest = Math.max(this.costliest, work);
    if (this.total * FEWEST_TRIALS <= MOST_WORK) return;
    throw new InputError(
      `The rows that have no exact odds would take too long, even at ${grouped(FEWEST_TRIALS)} trials each. Ask for fewer rows, or say how many trials to play.`,
    );
  }

  /** A round number, the same for every row. */
  get trials(): number {
    const affordable = Math.min(ROW_WORK / this.costliest, TABLE_WORK / this.total);
    const trials = Math.min(Math.max(Math.floor(affordable), FEWEST_TRIALS), MOST_TRIALS);
    return trials - (trials % 10 ** (String(trials).length - 1));
  }
}
