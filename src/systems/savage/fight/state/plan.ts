import type { Condition } from "../../effects/condition.js";
import type { Gear } from "../../model/gear.js";
import type { Attack } from "./attack.js";
import type { Fighter } from "./fighter.js";

export const ANY_DISTANCE = 1_000_000_000;

/** Something to do with a turn. An action with no conditions or range of its own overrides only `perform`. */
export abstract class Action {
  /** It cannot be done to someone adjacent. */
  readonly needsRoom: boolean = false;
  /** `ready` is always true, and need not be asked. */
  readonly alwaysReady: boolean = false;
  /** Whether it is one of the actions of a turn. Moving is not. */
  readonly counts: boolean = true;
  /** The one-time advantages that it uses up. */
  readonly spends: number = 0;
  /** The farthest that it can be done from, as a rule. */
  readonly fixedReach: number = ANY_DISTANCE;

  /** Whether it can be done, and is worth doing, distance aside. */
  ready(_self: Fighter, _target: Fighter): boolean {
    return true;
  }

  /** Whom it must be near. */
  subject(_self: Fighter, target: Fighter): Fighter {
    return target;
  }

  reach(_self: Fighter): number {
    return this.fixedReach;
  }

  abstract perform(self: Fighter, target: Fighter): void;
}

/** `into-reach` moves only as far as the actions need. */
export type Heading = "nowhere" | "into-reach" | "toward" | "away";

/** An entry of a fighter's priority list, with its weapons chosen. */
export interface Plan {
  readonly condition: Condition | null;
  readonly actions: readonly Action[];
  /** The actions that must be ready for the plan to be chosen. */
  readonly needed: readonly Action[];
  /** The action with the shortest reach. */
  readonly lead: Action;
  /** One of its actions cannot be done to someone adjacent. */
  readonly needsRoom: boolean;
  readonly multiPenalty: number;
  /** What drawing a weapon adds to that, where it is an action. */
  readonly drawPenalty: number;
  /** The weapons that it needs in hand. */
  readonly mainHand: Gear | null;
  readonly offHand: Gear | null;
  /** The shield or second weapon that is taken up as well, since the plan leaves a hand for it. */
  readonly spare: Gear | null;
  /** It punches with the off hand, which can then hold nothing. */
  readonly baresOffHand: boolean;
  /** Whether it uses a weapon at all. */
  readonly attacks: boolean;
  /** Of the melee weapons that it attacks with, the one with the most Reach. */
  readonly meleeWeapon: Gear | null;
  readonly heading: Heading;
  /** How near it comes, where that is nearer than its actions need. Otherwise 0. */
  readonly stopsAt: number;
  readonly runs: boolean;
  /** It is chosen even when its actions will be out of reach in this turn. */
  readonly closesIn: boolean;
  /** PRONE, CROUCHING or 0. */
  readonly posture: number;
  readonly holds: boolean;
  /** It leaves no room for another action, such as drawing a weapon. */
  readonly takesWholeTurn: boolean;
  /** It allows no movement, not even getting up. */
  readonly isStill: boolean;
}

/** Every plan is made here, field by field. V8 gives each spread copy a shape of its own, which slows every turn that reads one. */
export function planOf(base: Plan, changes: Partial<Plan> = {}): Plan {
  const plan = { ...base, ...changes };
  return {
    condition: plan.condition,
    actions: plan.actions,
    needed: plan.needed,
    lead: plan.lead,
    needsRoom: plan.needsRoom,
    multiPenalty: plan.multiPenalty,
    drawPenalty: plan.drawPenalty,
    mainHand: plan.mainHand,
    offHand: plan.offHand,
    spare: plan.spare,
    baresOffHand: plan.baresOffHand,
    attacks: plan.attacks,
    meleeWeapon: plan.meleeWeapon,
    heading: plan.heading,
    stopsAt: plan.stopsAt,
    runs: plan.runs,
    closesIn: plan.closesIn,
    posture: plan.posture,
    holds: plan.holds,
    takesWholeTurn: plan.takesWholeTurn,
    isStill: plan.isStill,
  };
}

/** A turn that is one melee attack, with no ammunition, second chances or price to keep track of. */
export interface Routine {
  readonly attack: Attack;
  /** The fighter's loadout when it has the weapons for it. */
  readonly loadout: number;
  /** The one-time advantages that it uses up. */
  readonly spends: number;
}
