import { plural } from "../../../common/format.js";
import type { Share } from "../../../dice/shares.js";
import { type TraitDie, UNSKILLED, writeTraitDie } from "../rules/traits.js";
import { writeMod } from "./mod.js";
import type { Roller } from "./trait-roll.js";

export const bennies = (count: number): string => plural(count, "Benny", "Bennies");

const rated = (die: TraitDie, trait?: string): string => [trait, writeTraitDie(die)].filter(Boolean).join(" ");

/** Such as "a Wild Card with Vigor d8 at -2". */
export function who({ die, extra, mod }: Roller, trait?: string): string {
  const kind = extra ? "Extra" : "Wild Card";
  const roller = die === UNSKILLED ? `an unskilled ${kind}` : `${extra ? "an" : "a"} ${kind} with ${rated(die, trait)}`;
  return mod ? `${roller} at ${writeMod(mod)}` : roller;
}

export function bennyNotes({ rerolls, extraEffort }: { rerolls: number; extraEffort?: boolean }): string[] {
  if (extraEffort) return ["A Benny is spent on Extra Effort after a failure, unless it is a critical one."];
  if (rerolls === 0) return [];
  return [`A failure is rerolled, with ${bennies(rerolls)} at most. A critical failure ends the attempt.`];
}

/** The least value that is not passed `share` of the time. */
export function quantile(distribution: readonly Share[], share: number): number {
  let reached = 0;
  for (const { value, p } of distribution) {
    reached += p;
    if (reached >= share - 1e-12) return value;
  }
  return distribution[distribution.length - 1].value;
}
