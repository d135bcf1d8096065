import type { Targeting } from "../skirmish/combatant.js";
import type { SkirmishSetup } from "../skirmish/setup.js";
import type { Member } from "../system.js";
import type { Rules } from "./rules.js";

/** These last for some of the fighter's turns. */
export const TIMED = ["flat-footed", "held", "helpless", "sleeping", "disabled", "staggered", "panicked"] as const;
/** Each of these adds to those that the fighter has. */
export const STACKING = ["wound", "morale-penalty", "mobility-penalty"] as const;
/** These put a fighter out of the fight. */
export const FINAL = ["dying", "broken", "unconscious", "soul-coma"] as const;

export const CONDITIONS = [...TIMED, "confused", "stunned", ...STACKING, ...FINAL] as const;
export type Condition = (typeof CONDITIONS)[number];

export const DEFENCES = ["block", "dodge", "parry"] as const;
export const MOBILITY_SKILLS = ["acrobatics", "athletics", "wrestle", "stealth"] as const;

/** Dice are held as text. */
export interface Affliction {
  condition: Condition;
  rounds?: string;
  seconds?: string;
}

/** The dice for how long it lasts, or undefined for the whole fight. */
export const timeOf = ({ condition, rounds, seconds }: Affliction): string | undefined =>
  seconds ?? rounds ?? (condition === "staggered" ? "d6" : undefined);

export interface SkilledRoll {
  roll: string;
  /** Naming one makes mobility penalties count against the roll. */
  skill?: (typeof MOBILITY_SKILLS)[number];
}

export interface Attack extends SkilledRoll {
  name: string;
  seconds: number;
  damage?: string;
  morale?: string;
  inflict?: Affliction;
  uses?: number;
  ranged?: boolean;
  light?: boolean;
  combo?: boolean;
}

export interface Character {
  toughness: number;
  will: number;
  endurance: number;
  perception: number;
  speed: number;
  attacks: Attack[];
  defences: { [Name in (typeof DEFENCES)[number]]?: SkilledRoll };
  conditions: Affliction[];
  tactics: { target: Targeting; finish: boolean };
}

export interface ConditionsMember extends Member {
  conditions?: Affliction[];
}

export interface ConditionsSetup extends SkirmishSetup<Character> {
  rules: Partial<Rules>;
  sides: Record<string, { members: ConditionsMember[] }>;
}
