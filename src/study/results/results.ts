import type { Expectation } from "../../scenario/scenario.js";
import type { Estimate } from "../../stats/intervals.js";
import type { FightEvent, Metric } from "../../systems/simulation.js";
import type { SheetLine } from "../../systems/system.js";
import type { OddsTable } from "../../tables/odds-table.js";

export const FORMAT_VERSION = 1;

export type { Estimate };

/** A value that came up, how often, and as what share of all. */
export interface Bin {
  value: number;
  count: number;
  p: number;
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

export interface SolveAttempt {
  value: unknown;
  /** The first side's. */
  win: Estimate;
  /** Of the metric that was solved for. */
  estimate: Estimate;
}

export interface Solution {
  vary: string;
  target: number;
  best: SolveAttempt;
  /** Whether the target lies between the lowest and the highest of the intervals that were found. */
  inReach: boolean;
  tried: SolveAttempt[];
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
