import type { ScenarioResults } from "./results/results.js";
import type { Runner } from "./runner/task.js";

export type Findings = Omit<ScenarioResults, "name" | "system" | "seed" | "source">;

/** A study that knows its size and has yet to be played. */
export interface StudyPlan {
  /** Over all its cells. */
  readonly trials: number;
  /** About how much memory its results will take, where that can be much. */
  readonly bytes?: number;
  run(runner: Runner): Promise<Findings>;
}
