import { Causes } from "../../stats/causes.js";
import type { Histogram, Measure, Metric } from "../simulation.js";

/** While a simulation is being compiled, gives each of its metrics an index in the outcome. */
export class Scoreboard {
  readonly measures: Measure[] = [];
  readonly histograms: Histogram[] = [];

  constructor(readonly causes = new Causes()) {}

  /** Returns the metric's index in the outcome. */
  measure({ path, label, kind }: Metric, per = 1, among?: number): number {
    return this.measures.push({ path, label, kind, per, ...(among !== undefined && { among }) }) - 1;
  }

  chance(path: readonly string[], label: string, per = 1): number {
    return this.measure({ path, label, kind: "chance" }, per);
  }

  mean(path: readonly string[], label: string, per = 1): number {
    return this.measure({ path, label, kind: "mean" }, per);
  }

  /** Adds a histogram of the values from 0 to `max`, and returns its array of counts. */
  histogram(path: readonly string[], max: number): Float64Array {
    const counts = new Float64Array(max + 1);
    this.histograms.push({ path, min: 0, counts });
    return counts;
  }
}
