import type { TrialKey } from "../dice/trial-key.js";
import type { Histogram, Measure, Metric, Simulation } from "../stats/measures.js";

export type { Histogram, Measure, Metric, Simulation };

/** A step into a list of named things, such as a cell's encounters, is the name of one. */
function stepInto(node: unknown, key: string): unknown {
  if (Array.isArray(node) && node[0]?.name !== undefined) return node.find(({ name }) => name === key);
  return Object.hasOwn(Object(node), key) ? Object(node)[key] : undefined;
}

export const valueAt = (root: unknown, path: Metric["path"]): unknown => path.reduce(stepInto, root);

export interface Modifier {
  readonly name: string;
  readonly value: number;
}

export interface FightEvent {
  /** Among fights in a row, the one that it belongs to. */
  readonly encounter?: string;
  /** True if it happens in the rest before that fight. Its round is then 0. */
  readonly resting?: true;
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
