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
  solve?: { vary: string; values: unknown[]; target: number };
  weights?: { for: string; rank?: string };
  /** A character or a side, whose best tactics are looked for. */
  findTactics?: { for: string };
  tournament?: string[];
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
  "expect",
] as const;

const NOT_OF_THE_FIGHT: readonly string[] = ["name", "system", "seed", "trials", "precision", ...STUDY_KEYS];

export const isOfTheFight = (key: string): boolean => !NOT_OF_THE_FIGHT.includes(key);

export const setupOf = (scenario: FightScenario): Setup =>
  Object.fromEntries(Object.entries(scenario).filter(([key]) => isOfTheFight(key))) as object as Setup;

/** The paths that change from one point of a study to the next, with their values. */
export const axesOf = ({ solve, sweep = {} }: Pick<Study, "solve" | "sweep">): [path: string, values: unknown[]][] =>
  solve ? [[solve.vary, solve.values]] : Object.entries(sweep);
