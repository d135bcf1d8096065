import { type Dice, Stream } from "../../dice/stream.js";
import type { Metric, Simulation } from "../simulation.js";

/**
 * Builds a question's simulation from a function that plays one trial. That function fills in a cleared outcome, which
 * has an entry for each metric. With `range`, the last metric also gets a histogram, which becomes the answer's
 * `distribution`.
 */
export function trialsOf(
  metrics: readonly Metric[],
  play: (dice: Dice, outcome: Int32Array) => void,
  range?: { min: number; max: number },
): Simulation {
  const outcome = new Int32Array(metrics.length);
  const { min, max } = range ?? { min: 0, max: -1 };
  const counts = new Float64Array(max - min + 1);
  const stream = new Stream("question");
  return {
    measures: metrics.map((metric) => ({ ...metric, per: 1 })),
    outcome,
    histograms: range ? [{ path: ["distribution"], min, counts }] : [],
    play(key) {
      stream.rekey(key);
      outcome.fill(0);
      play(stream, outcome);
      const value = outcome[outcome.length - 1];
      if (value >= min && value <= max) counts[value - min]++;
    },
  };
}

export const chance = (key: string, label: string): Metric => ({ path: key.split("."), label, kind: "chance" });

export const mean = (key: string, label: string): Metric => ({ path: key.split("."), label, kind: "mean" });
