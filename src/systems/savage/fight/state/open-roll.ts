import type { Check } from "./check.js";

/** A Trait roll that has been thrown, but whose total a reaction may still change. */
export class OpenRoll {
  check: Check | null = null;
  needed = 0;
  total = 0;
  /** What the caller added to it, and why, in case it is rolled again. */
  extra = 0;
  reason = "";
}
