// A study as a program writes it. The scenario's reader checks it, as it does the same keys in a file.
import type { Bestiary } from "../scenario/scenario.js";

/** A number, or a percentage such as "85%". */
type Amount = number | string;

interface Range {
  min?: Amount;
  max?: Amount;
  variant?: string;
}

/** Bounds on figures: "deaths<10%", a list of such, or a map such as { deaths: "< 10%" }. */
export type Bounds = string | readonly (string | (Range & { metric: string }))[] | Record<string, string | Range>;

export interface SolveOptions {
  /** The path of what to change, such as "sides.foes.orc". */
  vary: string;
  /** Whole numbers or dice. Give both, or else `values`. */
  from?: number | string;
  to?: number | string;
  step?: number | string;
  values?: unknown;
  /** The first side's wanted chance of winning. */
  win?: Amount;
  /** The wanted value of the study's `metric`. */
  target?: Amount;
  limits?: Bounds;
}

export interface RateOptions {
  /** "starter", a file's name, the text of a bestiary, or names among the scenario's own characters. */
  foes?: string | readonly string[] | Bestiary | { include: string | readonly string[] };
  among?: string | readonly string[];
  /** The party's least chance of winning. */
  win?: Amount;
  limits?: Bounds;
  /** The largest count to try. */
  most?: number;
  /** Of fights in a row, the one whose foes are replaced. */
  encounter?: string;
}

export interface StudyOptions {
  /** The figure that the study is about, such as "deaths". */
  metric?: string;
  /** By path, the values to try: a list, or a range such as "1..5". */
  sweep?: Record<string, unknown>;
  /** By name, each variant's new values by path. */
  variants?: Record<string, object | null> | readonly { name: string; set: object }[];
  solve?: SolveOptions;
  /** A character. With a Rank, only what one Advance can buy is weighed. */
  weights?: string | { for: string; rank?: string };
  /** A character or a side. The answer is the results' `tactics`. */
  findTactics?: string | { for: string };
  /** "all", or some of the characters. */
  tournament?: string | boolean | readonly string[];
  /** A text alone stands for `foes`. */
  rate?: string | RateOptions;
  expect?: Bounds;
}
