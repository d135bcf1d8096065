// The command line owns its process and its workers, so it may tune V8. The library leaves its host alone.

import { setFlagsFromString } from "node:v8";
import { product, sum } from "simple-statistics";
import { axesOf, type Scenario } from "../scenario/scenario.js";
import { allMembers, headCount } from "../systems/encounters.js";

/**
 * Makes V8 wait about three times as long before it optimises a function. Otherwise a study of many cells spends a
 * quarter of its time optimising set-up code that is soon done with. A fight's own code gets there within milliseconds.
 */
export function delayOptimiser(): void {
  // Only the V8 of Node 20 has this flag, and later ones would print an error.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=200000");
}

/** Trials times fighters. About a second of work, which is when deeper inlining starts to repay its compiling. */
const LONG_RUN = 500_000;

/** About how many cells `weights`, `tactics` and `rate` play. */
const ADVICE_CELLS = 20;

function workOf(scenario: Scenario): number {
  if ("odds" in scenario) return 0;
  const { trials, variants = [], weights, findTactics, rate } = scenario;
  const fighters = headCount(allMembers(scenario));
  const points = product(axesOf(scenario).map(([, values]) => values.length));
  return trials * fighters * points * (weights || findTactics || rate ? ADVICE_CELLS : 1 + variants.length);
}

export const isLongRun = (scenarios: readonly Scenario[]): boolean => sum(scenarios.map(workOf)) >= LONG_RUN;

/** A turn passes through dozens of small functions, and this lets V8 compile more of them as one. */
export function inlineDeeply(): void {
  // About three times the default. Beyond that, compiling costs as much as the quicker code saves.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=3000");
}
