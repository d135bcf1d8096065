import type { ScenarioResults } from "./results.js";
import type { Runner } from "./task.js";

export type Findings = Omit<ScenarioResults, "name" | "system" | "seed" | "source">;

/** A study that knows its size and has yet to be played. */
export interface Plan {
  /** Over all its cells. */
  readonly trials: number;
  /** About how much memory its results will take, where that can be much. */
  readonly bytes?: number;
  run(runner: Runner): Promise<Findings>;
}
