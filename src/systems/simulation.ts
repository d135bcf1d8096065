import type { TrialKey } from "../dice/trial-key.js";
import type { Histogram, Measure, Metric, Simulation } from "../stats/measures.js";

export type { Histogram, Measure, Metric, Simulation };

export const valueAt = (root: unknown, path: Metric["path"]): unknown =>
  path.reduce((node, key) => (node as Record<string, unknown> | undefined)?.[key], root);

export interface Modifier {
  readonly name: string;
  readonly value: number;
}

export interface FightEvent {
  readonly round: number;
  readonly kind: string;
  readonly actor?: string;
  readonly target?: string;
  /** The whole event, as a line of a log. */
  readonly text: string;
  readonly roll?: { readonly dice: number; readonly modifiers: readonly Modifier[]; readonly total: number };
}

export const CUT = { kind: "cut", text: "This fight is too long to show whole. The log skips to its end." } as const;

export interface Fight extends Simulation {
  /**
   * Plays one trial just as `play` does, and returns its events. After `most` events it finishes that round, adds an
   * event of the kind "cut", and then records only how the fight ended.
   */
  record(key: TrialKey, most?: number): FightEvent[];
}
