import type { Given } from "./odds-input.js";
import { exactOdds } from "./odds-table.js";
import { playTask } from "./play-task.js";
import type { OddsTable } from "./results.js";
import { checkedOptions, type OddsOptions, simulateOddsNow } from "./simulate-odds.js";

export { FieldError, type Given, parseInput } from "./odds-input.js";
export type { OddsOptions } from "./simulate-odds.js";

/** The answers to a question, on this thread: exact where they can be, and otherwise simulated. */
export function askOdds(ask: string, given: Given, options: OddsOptions = {}): OddsTable {
  const { trials, cast } = checkedOptions(options);
  return simulateOddsNow(exactOdds(ask, given, { trials, cast }), options, (task) => playTask(task).tallies);
}
