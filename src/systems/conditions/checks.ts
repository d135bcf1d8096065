import { type Dice, throwDie } from "../../dice/stream.js";

export const SECONDS_A_ROUND = 6;
export const DYING_DC = 6;
export const QUIETEST_TO_WAKE = -6;

export const d6 = (dice: Dice): number => throwDie(dice, 6);

export const passes = (face: number, bonus: number, dc: number): boolean => face + bonus >= dc;

export const chanceToFail = (bonus: number, dc: number): number =>
  [1, 2, 3, 4, 5, 6].filter((face) => !passes(face, bonus, dc)).length / 6;

/** Whether even a 6 would fail the Endurance check. A Dying character then dies. */
export const isHopeless = (endurance: number, dc: number): boolean => !passes(6, endurance, dc);

/** The minimum that goes with a Toughness or Will score. Damage above it lowers the score, and so the minimum, by 1. */
export const minimumOf = (score: number): number => score - 6;

export const OUT = -1_000_000;

/** Toughness after a hit, or `OUT` if the hit leaves the character Dying. */
export function toughnessAfter(toughness: number, damage: number): number {
  if (damage > toughness) return OUT;
  return damage > minimumOf(toughness) ? toughness - 1 : toughness;
}

/** Will after a hit, or `OUT` if the hit leaves the character Broken. */
export function willAfter(will: number, damage: number): number {
  if (damage <= minimumOf(will)) return will;
  return will <= 1 ? OUT : will - 1;
}
