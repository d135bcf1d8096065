import type { Expectation } from "../../scenario/scenario.js";
import type { Cause } from "../../stats/causes.js";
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

/** The figures of one fight. */
export type FightResults = Pick<Cell, "draw" | "timeout" | "rounds" | "sides" | "fighters">;

/** One of several fights in a row. Its own figures are among the trials that reached it, and absent if none did. */
export interface EncounterResults extends Partial<FightResults> {
  name: string;
  /** How many trials reached it. */
  trials: number;
  /** Shares of all the trials: those that won every earlier fight, and those that won this one too. */
  reached: Estimate;
  cleared: Estimate;
  /** The party's totals after it and before any rest, among the trials that cleared it. Absent if none did. */
  left?: Record<"standing" | "wounds" | "bennies" | "powerPoints", Estimate>;
}

/** One way in which one of the players' members goes down. The counts are over all its fighters and all the trials. */
export interface Downfall extends Omit<Cause, "trial"> {
  /** The first trial in which it killed. */
  trial?: number;
}

export interface Cell {
  params: Record<string, unknown>;
  variant: string | null;
  trials: number;
  /** With `precision`, says whether the run reached that precision or the limit on trials. */
  stoppedBy?: "precision" | "trials";
  draw: Estimate;
  timeout: Estimate;
  /** `standing` is the share of each side's fighters who are still in the fight after rounds 0, 1, 2 and so on. */
  rounds: { mean: Estimate; histogram?: Bin[]; standing?: Record<string, number[]> };
  sides: Record<string, { win: Estimate; [metric: string]: Estimate }>;
  /** The sides in their written order. Present only if `sides` loses that order, as it does with a name such as "1". */
  sideOrder?: string[];
  fighters: Record<string, Record<string, MemberResults>>;
  /** For fights in a row. The figures above are then those of the whole evening, and `fighters` has the party alone. */
  encounters?: EncounterResults[];
  /** The Extras who fight beside the players' Wild Cards. Absent if there are none. */
  allies?: string[];
  /** What puts the players down, the commonest first. */
  causes?: Downfall[];
  /** For a variant, its difference from the base in each metric. */
  deltas?: Record<string, Estimate>;
  /** The numbers of trials that are worth a replay. A side that never won has none. */
  examples: { typical: number; shortest: number; longest: number; death?: number; wins: Record<string, number> };
}

/** One figure against its limit. */
export interface LimitCheck {
  metric: string;
  /** Absent if the fight has no such figure, as when nobody reached its encounter. */
  estimate?: Estimate;
  within: boolean;
  /** The interval lies on both sides of a bound, or the trials were too few to trust it. */
  close: boolean;
}

/** A fight against all its limits. */
export interface Standing {
  within: boolean;
  /** More trials might give the other answer. */
  close: boolean;
  limits: LimitCheck[];
}

/** With limits, it also says how it stands against them. */
export interface SolveAttempt extends Partial<Standing> {
  value: unknown;
  /** The first side's chance of winning. */
  win: Estimate;
  /** The estimate of the metric that was solved for. */
  estimate: Estimate;
  /** Of the players, or else of the first side. Absent in a game with no deaths. */
  anyDead?: Estimate;
  /** The same without their allied Extras, if they have any. */
  heroDead?: Estimate;
}

export interface Solution {
  vary: string;
  /** With none, the best is the hardest fight within the limits. */
  target: number | null;
  best: SolveAttempt;
  /** Whether the target lies between the lowest and the highest of the intervals that were found. With none, `withinLimits`. */
  inReach: boolean;
  tried: SolveAttempt[];
  limits?: Expectation[];
  /** If false, `best` is only the nearest to the limits. */
  withinLimits?: boolean;
}

/** The party's figures against so many of one monster. */
export interface RatedFight extends Standing {
  against: number;
  trials: number;
  win: Estimate;
  anyDown: Estimate;
  /** Absent in a game with no deaths. */
  anyDead?: Estimate;
  /** The same without the party's allied Extras, if it has any. */
  heroDead?: Estimate;
  timeout: Estimate;
}

/** Its figures are against `count` of the monster, or against one if that is 0. */
export interface Rating extends RatedFight {
  name: string;
  /** The most that make a fair fight. */
  count: number;
  /** `too strong`: even one is too many. `too weak`: the most that were tried are still within every limit. */
  outcome: "fair" | "too strong" | "too weak";
  oneMore?: RatedFight;
  combatRating?: number;
  /** The count whose Combat Ratings add up to the party's. It was played unless it is 0, or more than may be tried. */
  suggested?: { count: number } & Partial<Pick<RatedFight, "win" | "anyDead" | "heroDead" | "trials">>;
}

export interface Ratings {
  /** The party's side. */
  for: string;
  /** What makes a fight fair, the chance of winning included. */
  limits: Expectation[];
  /** The largest count that may be tried. */
  most: number;
  /** The sum of the party's Combat Ratings. */
  partyRating?: number;
  /** The most dangerous first. */
  ratings: Rating[];
  /** The monsters that cannot be played. */
  skipped: { name: string; why: string }[];
}

export interface Weights {
  for: string;
  /** With a Rank, the upgrades are those that one Advance can buy. */
  rank?: string;
  base: Estimate;
  /** The upgrades, the largest gain first. */
  ranking: RatedUpgrade[];
}

export interface RatedUpgrade {
  name: string;
  delta: Estimate;
  /** What it takes. */
  needs?: string;
  /** It changed no trial, and so was not played in full. `why` gives the reason, where that is known. */
  idle?: true;
  why?: string;
}

export interface RatedTactics {
  /** As a scenario would write them. */
  tactics: object;
  /** The same as advice to a player, in a game that can give it. */
  inWords?: string;
  win: Estimate;
  /** Over the present tactics. */
  delta: Estimate;
}

export interface FoundTactics {
  for: string;
  isSide: boolean;
  /** The chance of winning with the present tactics. */
  base: Estimate;
  /** These are measured on dice that the search never saw. */
  best: RatedTactics;
  runnersUp: RatedTactics[];
  /** Every candidate, as the search left it. */
  tried: { tactics: object; trials: number; win: Estimate }[];
}

export interface Tournament {
  /** The chance that one character beats another, averaged over a duel as the players and one as the foes. */
  matrix: Record<string, Record<string, Estimate>>;
  ranking: { name: string; win: Estimate }[];
}

export interface Verdict extends Expectation {
  cell: number;
  estimate: Estimate;
  /** `unclear`: the interval lies partly within the bounds, or the trials were too few to trust it. */
  verdict: "met" | "failed" | "unclear";
  /** No trial got far enough to have this figure. The verdict is then `unclear`, and the estimate means nothing. */
  unreached?: true;
}

export interface ScenarioResults {
  name: string;
  system: string;
  /** The preset and every override of it. */
  rules: object;
  /** The same, in words. */
  rulesInWords: string;
  /** How each side fights, in a few words. */
  tacticsInWords?: string;
  seed: number;
  /** The resolved scenario. */
  source: object;
  /** Assumptions, warnings, and what was not simulated. */
  notes: string[];
  /** Every estimate that the cells hold. */
  metrics: Metric[];
  /** The path of the metric that the study is about. */
  metric?: string;
  /** The derived figures of each character in the first cell, or in the tournament. */
  sheets?: Record<string, SheetLine[]>;
  solve?: Solution;
  weights?: Weights;
  tactics?: FoundTactics;
  tournament?: Tournament;
  rate?: Ratings;
  expectations?: Verdict[];
  /** The swept values at which every expectation is met. */
  meetsAll?: Cell["params"][];
  sampleFight: { trial: number; events: FightEvent[] } | null;
  /** A fight of the first cell in which one of the players dies in the commonest way. */
  sampleDeath?: { trial: number; events: FightEvent[] };
  odds: OddsTable[];
  cells: Cell[];
}

export interface Results {
  formatVersion: typeof FORMAT_VERSION;
  version: string;
  scenarios: ScenarioResults[];
}
