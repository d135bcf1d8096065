import type { Encounter, Member, Setup } from "../../system.js";
import type { RuleChoice } from "../rules/rules.js";
import type { Attribute } from "../rules/traits.js";
import type { Effect } from "./effect.js";
import type { Power } from "./power.js";
import type { Style, Tactics, WrittenPlan } from "./tactics.js";

export const COVERS = ["light", "medium", "heavy", "near-total"] as const;
export const LIGHTS = ["dim", "dark", "pitch"] as const;
export const POSTURES = ["standing", "crouching", "prone"] as const;
export const TEMPLATES = ["small", "medium", "large", "strafe", "cone", "stream"] as const;
export const FEARS = ["nausea", "terror"] as const;

export type Cover = (typeof COVERS)[number] | "none";
export type Light = (typeof LIGHTS)[number] | "bright";
export type Posture = (typeof POSTURES)[number];
export type Template = (typeof TEMPLATES)[number];

/** Whether a template starts at whoever makes it. */
export const isRay = (template: Template | undefined): boolean => template === "cone" || template === "stream";

/** The qualities that a weapon has or lacks. */
export const QUALITIES = [
  "awkward",
  "bipod",
  "blunt",
  "burst",
  "doubleBarrel",
  "engulfs",
  "evadable",
  "heavy",
  "improvised",
  "melee",
  "natural",
  "offHand",
  "oneHand",
  "pistol",
  "semiAuto",
  "shotgun",
  "snapfire",
  "taxing",
  "thrown",
  "touch",
  "twoHanded",
  "versatile",
  "weakestArmor",
  "wholeTurn",
] as const;

export type Weapon = { [Quality in (typeof QUALITIES)[number]]?: boolean } & {
  name: string;
  damage?: string;
  ap?: number;
  /** Inches, as "12/24/48". */
  range?: string;
  /** Pounds, for an object whose range comes from the thrower's load limit. */
  weight?: number;
  rof?: number;
  /** The fewest dice that it fires. */
  minRof?: number;
  /** Rounds between reloads. */
  shots?: number;
  /** Spare rounds. */
  ammo?: number;
  /** Actions to reload. */
  reload?: number;
  /** Attacks that it can make in a fight. */
  uses?: number;
  reach?: number;
  parry?: number;
  minStrength?: string;
  skill?: string;
  template?: Template;
  tags?: string[];
  effects?: Effect[];
};

/** How far printed figures were from the derived ones. */
export interface Offsets {
  parry?: number;
  toughness?: number;
  armor?: number;
}

export interface Fear {
  kind: (typeof FEARS)[number];
  penalty: number;
}

/** With its Edges and gear written out as figures and effects. */
export interface Character {
  wildCard: boolean;
  attributes: Record<Attribute, string>;
  skills: Record<string, string>;
  size: number;
  pace: number;
  armor?: number;
  /** A second layer. */
  underArmor?: number;
  /** Where it differs from the torso's. */
  armorAt?: { head?: number; limbs?: number };
  armorMinStrength?: string;
  heavyArmor?: boolean;
  /** Pounds carried. */
  load?: number;
  parry?: number;
  toughness?: string | number;
  offsets?: Offsets;
  weapons: Weapon[];
  effects: Effect[];
  /** The effects of each named state that it may know of. */
  states?: Record<string, Effect[]>;
  /** What its Edges have it do: before anything else, and before an attack if it lists no actions. */
  forcedActions?: WrittenPlan[];
  defaultActions?: WrittenPlan[];
  tags?: string[];
  fear?: Fear;
  bennies?: number;
  powerPoints?: number;
  arcaneSkill?: string;
  powers?: Power[];
  /** Those whom its powers can summon, by name. */
  allies?: Record<string, Character>;
  tactics: Tactics;
}

/** What the field, a side or a member may set. The narrowest that is given counts. */
export interface Circumstances {
  cover?: Cover;
  light?: Light;
  difficultGround?: boolean;
  unstable?: boolean;
  posture?: Posture;
  /** Inches a round across the line of fire, as on a passing vehicle. */
  speed?: number;
  /** Attacks on it are made blind. */
  unseen?: boolean;
  /** Whether it starts with its weapon in hand. */
  weaponReady?: boolean;
}

export interface Opening {
  surprised?: boolean;
  drop?: boolean;
}

export interface SavageMember extends Member, Circumstances, Opening {
  wounds?: number;
  fatigue?: number;
  /** Inches behind the front rank. */
  behind?: number;
}

export interface SavageSide extends Circumstances, Opening {
  members: SavageMember[];
  /** The side's pool. */
  bennies?: number;
  effects?: Effect[];
  /** For whatever its characters' own tactics leave unsaid. */
  tactics?: Tactics;
}

export interface SavageEncounter extends Encounter, Circumstances {
  /** The time before it, such as "10 minutes". */
  rest?: string;
  distance?: number;
  spacing?: number;
}

export interface SavageSetup extends Setup, Circumstances {
  rules: RuleChoice;
  characters: Record<string, Character>;
  sides: Record<string, SavageSide>;
  encounters?: SavageEncounter[];
  /** The style of everyone who is given no other. */
  tactics?: Style;
  distance?: number;
  spacing?: number;
  aftermath: { aid: "allies" | "none" };
  /** Shorthand for the rules of these names. */
  maxRounds?: number;
  maxAttackers?: number;
}
