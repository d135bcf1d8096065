import { setFlagsFromString } from "node:v8";

/**
 * Makes V8 wait about three times as long before it optimises a function. Otherwise a study of many cells spends a
 * quarter of its time optimising set-up code that is soon done with. A fight's own code gets there within milliseconds.
 */
export function delayOptimiser(): void {
  // Only the V8 of Node 20 has this flag, and later ones would print an error.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=200000");
}
