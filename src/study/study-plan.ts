import type { ScenarioResults } from "./results/results.js";
import type { WatchedRunner } from "./runner/task.js";

export type Findings = Omit<ScenarioResults, "name" | "system" | "seed" | "source">;

/** A study that is ready to be played, and whose size is known. */
export interface StudyPlan {
  /** The total over all its cells. */
  readonly trials: number;
  /** About how much memory its results will take. Absent for studies whose results are always small. */
  readonly bytes?: number;
  run(runner: WatchedRunner): Promise<Findings>;
}
