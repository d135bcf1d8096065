import type { TalentKind } from "../../catalog/entries.js";
import type { Template } from "../../model/setup.js";
import type { Rules } from "../../rules/rules.js";
import type { TraitDie } from "../../rules/traits.js";

export interface ExportedTalent {
  kind: TalentKind;
  /** The names to look it up by, the best first. The last is the one that the sheet shows. */
  names: string[];
  description: string;
  /** The sheet has no effect for it, so its figures count it only if someone changed them by hand. */
  isBare?: boolean;
  isMajor?: boolean;
}

export interface ExportedWeapon {
  name: string;
  /** As the sheet writes it, with any modifier. */
  damage: string;
  range: string;
  notes: string;
  /** The skill that the sheet rolls for it, if it says. */
  skill: string;
  /** Whether one with a range is also used in melee. Undefined where the sheet does not say. */
  melee?: boolean;
  toHit?: number;
  /** The sides of the die that a raise adds. */
  raiseDie?: number;
  isReadied: boolean;
  /** What else the sheet gives it that is not simulated, such as another mode. */
  left: string[];
  ap?: number;
  rof?: number;
  shots?: number;
  reach?: number;
  parry?: number;
  quantity?: number;
  minStrength?: string;
  template?: Template;
  heavy?: boolean;
  thrown?: boolean;
  twoHanded?: boolean;
  natural?: boolean;
  offHand?: boolean;
}

/** What a sheet adds to some rolls and figures, with or without an Edge behind it. */
type Bonus = "unshake" | "unstun" | "soak" | "woundPenalty" | "running";

export type Figure = "parry" | "toughness" | "size" | "pace";

/** A character as either kind of export gives it. Its figures are finished ones, as on the player's sheet. */
export interface Exported {
  name: string;
  wildCard: boolean;
  isPlayers: boolean;
  edition: Rules["catalog"];
  attributes: [name: string, die: TraitDie | undefined][];
  skills: [name: string, die: TraitDie | undefined][];
  talents: ExportedTalent[];
  /** Those in hand come first. */
  weapons: ExportedWeapon[];
  shields: { name: string; parry: number; cover: number }[];
  armor: {
    torso: number;
    head?: number;
    limbs?: number;
    /** The names of the pieces that are worn. */
    pieces: string[];
    minStrengths: string[];
    /** The sheet's dice and Pace hold any penalty for armour that is too heavy. */
    isPenaltyCounted?: boolean;
    isHeavy: boolean;
  };
  size: number;
  pace?: number;
  parry?: number;
  /** Its Parry counts the weapons that are readied, and no others. */
  isParryWorkedOut: boolean;
  /** With its armour. */
  toughness?: number;
  /** The figures that nobody changed by hand, to which a bare Edge is still to be added. */
  untouched: Figure[];
  /** Parry and Toughness as they were saved, where the sheet works them out afresh. */
  stored?: { parry?: number; toughness?: number };
  bonuses: Partial<Record<Bonus, number>>;
  /** The sides of its running die. */
  runningDie?: number;
  /** The Bennies that it starts with, and the Wounds that it can take. An Extra's mean nothing. */
  bennies?: number;
  wounds?: number;
  powers: string[];
  powerPoints?: number;
  arcaneSkill: string;
  /** The names of other things that it has, such as a rope. */
  carried: string[];
  /** What the sheet has that is not simulated, each with its kind. */
  left: [what: string, text: string][];
  /** The Wounds, Fatigue and states that it was exported with. */
  harms: string[];
}
