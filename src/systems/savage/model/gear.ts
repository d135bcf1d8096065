import type { Damage } from "../rules/damage.js";
import type { Weapon } from "./setup.js";

/** Stands for ammunition that never runs out. */
export const PLENTY = 1_000_000_000;

/** A weapon in the hands of one character. */
export interface Gear {
  readonly name: string;
  /** Its place in a fighter's `loaded` and `spare`. */
  readonly index: number;
  readonly weapon: Weapon;
  readonly natural: boolean;
  /** Bare hands. */
  readonly unarmed: boolean;
  readonly melee: boolean;
  readonly thrown: boolean;
  readonly twoHanded: boolean;
  /** The wielder is too weak for its die, and loses its bonuses. */
  readonly tooHeavy: boolean;
  /** Inches beyond adjacent. */
  readonly reach: number;
  /** Inches for short, medium and long. Empty for a weapon that is only for melee. */
  readonly ranges: readonly number[];
  /** With what its wielder adds. */
  readonly rof: number;
  /** One for each range band, or one for all. Empty for a weapon that does none. */
  readonly damage: readonly Damage[];
  readonly capacity: number;
  readonly spare: number;
  readonly reloadActions: number;
}

/** Whether two are the same weapon, or both are none. */
export const isSameGear = (one: Gear | null, other: Gear | null): boolean => one?.index === other?.index;
