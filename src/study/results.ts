import type { Estimate } from "../stats/intervals.js";
import type { FightEvent, Metric } from "../systems/simulation.js";

export const FORMAT_VERSION = 1;

export type { Estimate };

/** A value that came up, how often, and as what share of all. */
export interface Bin {
  value: number;
  count: number;
  p: number;
}

export type Param = string | number | boolean;

/** One exact answer. Its other fields are the question's own, such as `hit` and `raise`. */
export interface OddsRow {
  /** The inputs that were given, one value each. */
  params: Record<string, Param | string[]>;
  /** The answer in words: a sentence that answers the question, then any that qualify it. */
  summary: string[];
  rules?: string;
  /** Estimates, at the same paths as the exact figures. */
  simulated?: Record<string, unknown>;
  [field: string]: unknown;
}

export interface OddsTable {
  title: string;
  ask: string;
  chart?: "bars" | "lines" | "heatmap" | "distribution" | "at-least";
  /** The params that differ between rows, the one that changes slowest first. */
  axes: string[];
  metrics: Metric[];
  /** Trials a row, if the rows were simulated too. */
  trials?: number;
  rows: OddsRow[];
}

/** A member's estimates, and the histogram of its `wounds` at the end. */
export type MemberResults = Record<string, Estimate | Bin[]>;

export interface Cell {
  params: Record<string, unknown>;
  variant: string | null;
  trials: number;
  draw: Estimate;
  timeout: Estimate;
  rounds: { mean: Estimate; histogram?: Bin[] };
  sides: Record<string, { win: Estimate; [metric: string]: Estimate }>;
  fighters: Record<string, Record<string, MemberResults>>;
  deltas?: Record<string, Estimate>;
}

export interface ScenarioResults {
  name: string;
  system: string;
  /** The preset and every override of it. */
  rules: object;
  /** The same, in words. */
  rulesInWords: string;
  seed: number;
  /** The resolved scenario. */
  source: object;
  /** Assumptions, warnings, and what was not simulated. */
  notes: string[];
  /** Every estimate that the cells hold. */
  metrics: Metric[];
  sampleFight: { trial: number; events: FightEvent[] } | null;
  odds: OddsTable[];
  cells: Cell[];
}

export interface Results {
  formatVersion: typeof FORMAT_VERSION;
  version: string;
  scenarios: ScenarioResults[];
}
