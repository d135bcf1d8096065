import { AWAY, SHAKEN } from "../../model/flags.js";
import type { TARGETING } from "../../model/tactics.js";
import type { Fighter } from "../state/fighter.js";
import type { Judge } from "../state/judge.js";

/** How a fighter picks its target. Fighters of the `wanted` member come first, and the policy chooses within each lot. */
export interface Preference {
  readonly policy: (typeof TARGETING)[number];
  readonly wanted: string | null;
}

/** Above any appeal that a policy gives. */
export const WANTED = 1_024;

/** A whole number from 0 to twice WANTED. The foe with the most is chosen, and one who has run off is the last. */
function appealOf(foe: Fighter, { policy, wanted }: Preference): number {
  if (foe.is(AWAY)) return 0;
  const named = wanted !== null && foe.profile.memberSetup.name === wanted ? WANTED : 1;
  switch (policy) {
    case "focus":
      return named + Math.min(2 * foe.wounds + (foe.flags & SHAKEN ? 1 : 0), WANTED - 2);
    case "spread":
      return named + foe.battle.maxAttackers - foe.attackerCount;
    case "weakest":
      return named + foe.tougherMembers;
    case "nearest":
      return named;
  }
}

/** A foe's appeal to one who chooses by worth, and would attack it from so many inches. */
export const worthTo = (self: Fighter, judge: Judge, foe: Fighter, inches: number): number =>
  judge.appealOf(foe, foe.attackers[judge.side] - (self.engagedWith === foe ? 1 : 0), inches);

/** A foe's appeal to everyone who shares a lineup. */
export const appealInLineup = (foe: Fighter, preference: Preference, judge: Judge | null): number =>
  judge === null ? appealOf(foe, preference) : judge.appealOf(foe, foe.attackers[judge.side], 0);

/** A fighter's own attack does not put it off its present target. */
export const appealTo = (self: Fighter, foe: Fighter): number =>
  appealInLineup(foe, self.profile.preference, self.targetJudge) +
  (self.engagedWith === foe && self.profile.preference.policy === "spread" ? 1 : 0);
