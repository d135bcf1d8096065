import type { Targeting } from "../skirmish/combatant.js";
import type { SkirmishSetup } from "../skirmish/setup.js";
import type { Member } from "../system.js";
import type { Rules } from "./rules.js";

/** These conditions last for a number of the fighter's turns. */
export const TIMED = ["flat-footed", "held", "helpless", "sleeping", "disabled", "staggered", "panicked"] as const;
/** These conditions stack: a fighter can have several of each. */
export const STACKING = ["wound", "morale-penalty", "mobility-penalty"] as const;
/** These put a fighter out of the fight. */
export const FINAL = ["dying", "broken", "unconscious", "soul-coma"] as const;

export const CONDITIONS = [...TIMED, "confused", "stunned", ...STACKING, ...FINAL] as const;
export type Condition = (typeof CONDITIONS)[number];

export const DEFENCES = ["block", "dodge", "parry"] as const;
export const MOBILITY_SKILLS = ["acrobatics", "athletics", "wrestle", "stealth"] as const;

/** A condition to put on a fighter. The dice for its length are kept as text. */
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
  /** If a skill is named, mobility penalties count against the roll. */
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
