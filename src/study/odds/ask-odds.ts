import { exactOdds } from "../../tables/exact-odds.js";
import type { Given } from "../../tables/input.js";
import type { OddsTable } from "../../tables/odds-table.js";
import { playTask } from "../runner/play-task.js";
import { checkedOptions } from "./checked-options.js";
import { simulateOddsNow } from "./simulate-odds.js";

export interface OddsOptions {
  /** Simulates every row this many times. Without it, only the rows that have no exact odds are simulated. */
  trials?: number;
  /** By default 1. */
  seed?: number;
  /** The characters that the question may name, in the form that its game takes them. */
  cast?: object;
}

/** The answers to a question, on this thread: exact where they can be, and otherwise simulated. */
export function askOdds(ask: string, given: Given, options: OddsOptions = {}): OddsTable {
  const { trials, seed, cast: characters } = checkedOptions(options, ["trials", "seed", "cast"]);
  const table = exactOdds(ask, given, { trials, characters });
  return simulateOddsNow(table, { trials, seed, characters }, (task) => playTask(task).tallies);
}
