import type { Check } from "./check.js";
import type { Fighter } from "./fighter.js";
import type { Plan, Routine } from "./plan.js";
/** What is left of a fighter's turn. */
export type Phase = "move and act" | "move" | "act";

export interface Choice {
  readonly plan: Plan;
  /** The plan as a routine, if it is one. */
  readonly routine: Routine | null;
}

/** Chooses, by their worth, among the options that tactics leave open. The fighters of one member of a side share one. */
export interface Judge {
  /** The index of their side. */
  readonly side: number;
  /**
   * A whole number below WANTED: the more, the better a target. `attackers` of this side are on the foe already.
   * It is 0 if nothing that can be used at this distance would harm the foe.
   */
  appealOf(foe: Fighter, attackers: number, inches: number): number;
  canHarm(foe: Fighter): boolean;
  /** Whether a foe with this appeal is worth a die that could go to the first target. */
  isWorthADie(appeal: number, firstsAppeal: number): boolean;
  /** Null if no option is worth anything. */
  choose(self: Fighter, target: Fighter, phase: Phase): Choice | null;
  breaksFree(self: Fighter, target: Fighter): boolean;
  /** `face` is what the dice of the reroll would have to show. */
  rerollsAttack(foe: Fighter, check: Check, face: number): boolean;
  rerollsDamage(foe: Fighter): boolean;
  /** Whether its usual attack on this foe is a gamble, such as a Wild Attack or a called shot. */
  gamblesOn(foe: Fighter): boolean;
  /** Tells the recorder why the fighter has this target for its plan. */
  explainTarget(self: Fighter, target: Fighter, plan: Plan): void;
}
