import type { Expectation } from "../scenario/scenario.js";
import type { Estimate } from "../stats/intervals.js";
import type { FightEvent, Metric } from "../systems/simulation.js";
import type { SheetLine } from "../systems/system.js";

export const FORMAT_VERSION = 1;

export type { Estimate };

/** A value that came up, how often, and as what share of all. */
export interface Bin {
  value: number;
  count: number;
  p: number;
}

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
  /** Why it has none, in a sentence. */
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
  chart?: "bars" | "lines" | "heatmap" | "distribution" | "at-least";
  /** The params that differ between rows, the one that changes slowest first. */
  axes: string[];
  metrics: Metric[];
  /** The trials of each row that has estimates, and their seed. */
  trials?: number;
  seed?: number;
  rows: OddsRow[];
}

/** A member's estimates, and the histogram of its `wounds` at the end. */
export type MemberResults = Record<string, Estimate | Bin[]>;

export interface Cell {
  params: Record<string, unknown>;
  variant: string | null;
  trials: number;
  /** With `precision`: whether that was reached, or the ceiling on trials. */
  stoppedBy?: "precision" | "trials";
  draw: Estimate;
  timeout: Estimate;
  /** `standing` is the share of each side's fighters who are still in the fight after rounds 0, 1, 2 and so on. */
  rounds: { mean: Estimate; histogram?: Bin[]; standing?: Record<string, number[]> };
  sides: Record<string, { win: Estimate; [metric: string]: Estimate }>;
  /** The sides as they were written, if `sides` lists them otherwise, as it does names such as "1". */
  sideOrder?: string[];
  fighters: Record<string, Record<string, MemberResults>>;
  /** A variant less its base, by metric. */
  deltas?: Record<string, Estimate>;
  /** The numbers of trials that are worth a replay. A side that never won has none. */
  examples: { typical: number; shortest: number; longest: number; wins: Record<string, number> };
}

export interface Attempt {
  value: unknown;
  /** The first side's. */
  win: Estimate;
  /** Of the metric that was solved for. */
  estimate: Estimate;
}

export interface Solution {
  vary: string;
  target: number;
  best: Attempt;
  /** Whether the target lies between the lowest and the highest of the intervals that were found. */
  inReach: boolean;
  tried: Attempt[];
}

export interface Weights {
  for: string;
  base: Estimate;
  /** By difference, the highest first. */
  ranking: { name: string; delta: Estimate }[];
}

export interface Tournament {
  /** The chance that one character beats another, over both seats. */
  matrix: Record<string, Record<string, Estimate>>;
  ranking: { name: string; win: Estimate }[];
}

export interface Verdict extends Expectation {
  cell: number;
  estimate: Estimate;
  /** `unclear`: the interval lies partly within the bounds, or the trials were too few to trust it. */
  verdict: "met" | "failed" | "unclear";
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
  /** The path of the one that answers the question. */
  metric?: string;
  /** The derived figures of each character in the first cell, or in the tournament. */
  sheets?: Record<string, SheetLine[]>;
  solve?: Solution;
  weights?: Weights;
  tournament?: Tournament;
  expectations?: Verdict[];
  sampleFight: { trial: number; events: FightEvent[] } | null;
  odds: OddsTable[];
  cells: Cell[];
}

export interface Results {
  formatVersion: typeof FORMAT_VERSION;
  version: string;
  scenarios: ScenarioResults[];
}
