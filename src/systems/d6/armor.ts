import { InputError } from "../../common/input-error.js";
import { type Code, NOTHING, parseCode, parsePenalty } from "./code.js";

export const BLOW_TYPES = ["slashing", "piercing", "blunt", "chopping"] as const;
export type BlowType = (typeof BLOW_TYPES)[number];

/**
 * Each armour's protection against the four types of blow, and then its Dexterity penalty. The penalty is null where
 * the game's text gives none.
 */
const TABLE = {
  none: ["0", "0", "0", "0", "0"],
  padded: ["+1", "0", "+2", "0", "0"],
  leather: ["+2", "0", "+2", "+2", "0"],
  studded: ["1D", "+2", "+2", "+2", "-1"],
  spiked: ["1D", "+2", "+2", "+2", "-1"],
  "ring mail": ["1D+1", "1D+1", "+1", "1D", null],
  hide: ["1D", "1D", "1D+1", "1D+1", "-2D"],
  "scale mail": ["2D", "+2", "1D", "1D+1", "-2"],
  "chain mail": ["2D+1", "1D+2", "1D", "1D+2", "-1D+1"],
  banded: ["2D", "1D+2", "1D", "1D+1", "-1D"],
  brigandine: ["2D+2", "1D+2", "1D+2", "2D", "-1D+2"],
  splint: ["2D", "1D+2", "1D", "2D", null],
  "bronze plate": ["1D+2", "1D", "1D", "1D+1", null],
  "plate mail": ["3D+2", "2D", "2D+2", "3D", "-1D+2"],
  "field plate": ["4D", "2D+1", "3D", "3D+2", "-2D"],
  "full plate": ["4D+2", "3D+2", "4D", "4D", "-2D+1"],
} as const;

export type ArmorName = keyof typeof TABLE;
export const ARMORS = Object.keys(TABLE) as ArmorName[];

export const protectionOf = (armor: ArmorName, type?: BlowType): Code =>
  type ? parseCode(TABLE[armor][BLOW_TYPES.indexOf(type) as 0 | 1 | 2 | 3]) : NOTHING;

/**
 * The armour's Dexterity penalty, unless one is `stated`. The error for a missing one names `key` as the way to state
 * it.
 */
export function penaltyOf(armor: ArmorName, stated: Code | undefined, key = "dexPenalty"): Code {
  const listed = TABLE[armor][4];
  if (stated) return stated;
  if (listed !== null) return parsePenalty(listed);
  throw new InputError(`The text gives no Dexterity penalty for ${armor}. State one with ${key}, such as -1D.`);
}

export const SHIELD_PARRIES = { none: 0, buckler: 1, medium: 1, large: 2, tower: 3 } as const;
export type ShieldName = keyof typeof SHIELD_PARRIES;
