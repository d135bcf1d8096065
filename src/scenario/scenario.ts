import type { Setup } from "../systems/system.js";
import type { OddsEntry } from "../tables/odds-entry.js";
import type { Changes } from "./change.js";

/** What every scenario has. */
export interface Heading {
  name: string;
  system: string;
  seed: number;
}

export interface Variant {
  name: string;
  set: Changes;
}

export interface Expectation {
  metric: string;
  min?: number;
  max?: number;
  /** The variant that it applies to. By default, the base. */
  variant?: string;
}

/** Asks how many of each monster make a fair fight for the players. */
export interface Rate {
  /** By default, the scenario's own characters. */
  foes?: Bestiary;
  among?: string[];
  /** The party's least chance of winning. */
  win?: number;
  limits?: Expectation[];
  /** The largest count that is tried. */
  most: number;
  /** Of fights in a row, the one whose foes are replaced. */
  encounter?: string;
}

/** Characters, and any home-made Edges, gear and the like, as a file would write them. They are not yet checked. */
export interface Bestiary {
  characters: Record<string, unknown>;
  [shared: string]: unknown;
}

/** What is asked about a fight. */
export interface Study {
  /** The trials of each cell. With `precision`, it is the most that may be played. */
  trials: number;
  precision?: number;
  /** The metric that the study is about. By default, a side's chance of winning. */
  metric?: string;
  /** Values by path, the first path changing slowest. */
  sweep?: Record<string, unknown[]>;
  variants?: Variant[];
  solve?: { vary: string; values: unknown[]; target?: number; limits?: Expectation[] };
  weights?: { for: string; rank?: string };
  /** A character or a side, whose best tactics are looked for. */
  findTactics?: { for: string };
  tournament?: string[];
  rate?: Rate;
  expect?: Expectation[];
}

export interface FightScenario extends Heading, Setup, Study {}

export interface OddsScenario extends Heading {
  rules: object;
  /** If given, every row is simulated too. */
  trials?: number;
  odds: OddsEntry[];
}

/**
 * A checked scenario, with its shorthand written out and its defaults filled in. It is plain JSON, and reading that
 * JSON gives the same scenario.
 */
export type Scenario = FightScenario | OddsScenario;

export const STUDY_KEYS = [
  "metric",
  "sweep",
  "variants",
  "solve",
  "weights",
  "findTactics",
  "tournament",
  "rate",
  "expect",
] as const;

const NOT_OF_THE_FIGHT: readonly string[] = ["name", "system", "seed", "trials", "precision", ...STUDY_KEYS];

export const isOfTheFight = (key: string): boolean => !NOT_OF_THE_FIGHT.includes(key);

export const setupOf = (scenario: FightScenario): Setup =>
  Object.fromEntries(Object.entries(scenario).filter(([key]) => isOfTheFight(key))) as object as Setup;

/** The paths that change from one point of a study to the next, with their values. */
export const axesOf = ({ solve, sweep = {} }: Pick<Study, "solve" | "sweep">): [path: string, values: unknown[]][] =>
  solve ? [[solve.vary, solve.values]] : Object.entries(sweep);
