import type { ScenarioResults } from "./results/results.js";
import type { WatchedRunner } from "./runner/with-progress.js";

export type Findings = Omit<ScenarioResults, "name" | "system" | "seed" | "source">;

/** A study that is ready to be played, and whose size is known. */
export interface StudyPlan {
  /** The total over all its cells, if none stops early. */
  readonly trials: number;
  /** About how much memory its results will take. Absent for studies whose results are always small. */
  readonly bytes?: number;
  /** Says what it expects to play before it first waits, so that the first report of progress covers the whole run. */
  run(runner: WatchedRunner): Promise<Findings>;
}
