import type { Targeting } from "../skirmish/combatant.js";
import type { SkirmishSetup } from "../skirmish/setup.js";
import type { ArmorName, BlowType, ShieldName } from "./armor.js";
import type { Rules } from "./rules.js";

/** A character as a scenario describes it. Its dice codes are kept as text. */
export interface Character {
  dexterity: string;
  constitution: string;
  hitPoints: number;
  skills: Record<string, string>;
  weapon: { name: string; damage: string; type: BlowType; twoHanded: boolean; skill?: string };
  armor: ArmorName;
  dexPenalty?: string;
  shield: ShieldName;
  freeActions: number;
  tactics: { target: Targeting };
}

export interface D6Setup extends SkirmishSetup<Character> {
  rules: Partial<Rules>;
}
