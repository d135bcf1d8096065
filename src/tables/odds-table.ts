import type { Metric } from "../systems/simulation.js";

export type Param = string | number | boolean;

/** One answer. Its other fields are the question's own, such as `hit` and `raise`. */
export interface OddsRow {
  /** The inputs that were given, one value each. */
  params: Record<string, Param | string[]>;
  /** The answer in words: a sentence that answers the question, then any that qualify it. */
  summary: string[];
  rules?: string;
  /** Present if the row has no exact odds. Its figures then come from `trials` trials with this `seed`. */
  method?: "simulated";
  /** Why the row has no exact odds, in a sentence. */
  reason?: string;
  trials?: number;
  seed?: number;
  /** Estimates, at the same paths as the figures. */
  simulated?: Record<string, unknown>;
  [field: string]: unknown;
}

export const isSimulated = (row: OddsRow): boolean => row.method === "simulated";

export interface OddsTable {
  title: string;
  ask: string;
  chart?: "bars" | "lines" | "heatmap" | "distribution" | "at-least" | "at-most";
  /** The params that differ between rows, the one that changes slowest first. */
  axes: string[];
  metrics: Metric[];
  /** The trials of each row that has estimates, and their seed. */
  trials?: number;
  seed?: number;
  rows: OddsRow[];
}

export interface Outcome {
  value: number;
  p: number;
}

/** The inputs that are a number to reach. A curve along one of them is an "at least" curve. */
const THRESHOLDS = ["tn", "atLeast", "atMost", "parry"];

export const thresholdOf = (table: OddsTable): string | undefined =>
  table.axes.find((axis) => THRESHOLDS.includes(axis));

export const isExact = (row: OddsRow): boolean => !isSimulated(row);

export const distributionIn = (figures: Record<string, unknown> | undefined): Outcome[] | undefined =>
  figures?.distribution as Outcome[] | undefined;

/**
 * Whether the table has a distribution. A simulated row's is still empty when its chart is checked, so an empty one
 * counts.
 */
export const hasDistribution = ({ rows }: OddsTable): boolean =>
  rows.some((row) =>
    isExact(row) ? distributionIn(row)?.length : (distributionIn(row) ?? distributionIn(row.simulated)),
  );
