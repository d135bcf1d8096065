import type { Effect } from "../model/effect.js";
import type { PowerEntry } from "../model/power.js";
import type { Character, SavageSetup, Weapon } from "../model/setup.js";
import type { WrittenPlan } from "../model/tactics.js";
import type { Rank } from "./requirement.js";

/** What differs in Deluxe, key by key, or "none" for an entry that Deluxe lacks. */
type Edition<Entry> = Entry & { description?: string; deluxe?: (Entry & { description?: string }) | "none" };

/** An Edge, a Hindrance or a monstrous ability. A tag, `of` or `with` of "*" stands for the word in brackets after its name. */
export type Talent = Edition<{
  effects?: Effect[];
  /** Each `by` is multiplied by the number after its name, as in Armor +3. */
  ranked?: boolean;
  /** A number after its name, if there is one, is the `by` of its first effect, as in Flight (24). */
  numbered?: boolean;
  /** It counts again each time that it is listed. Any other counts once. */
  repeats?: boolean;
  /** Its owner may make an attack without it. */
  optional?: boolean;
  tags?: string[];
  weapons?: Weapon[];
  powers?: string[];
  /** For an owner who lists no actions. An attack is weighed against its others, and anything else comes first. */
  actions?: WrittenPlan[];
  /** Tried before anything else. */
  compels?: WrittenPlan[];
  /** What a character must have to take it with an Advance, such as "Seasoned", "Fighting d8" or "Block". */
  requires?: string[];
  /** The lesser tiers that it includes. */
  replaces?: string[];
  /** The part of it that is not simulated. */
  omits?: string;
}>;

/** A weapon or a shield, or, with `armor`, something that is worn. */
export type Item = Edition<Omit<Weapon, "name"> & { armor?: number; omits?: string }>;

/** A state of the scenario's own, such as burning. */
export interface NamedState {
  description?: string;
  /** They apply to whoever is in the state. */
  effects?: Effect[];
  /** Where the effect that gives it does not say. */
  lasts?: string;
  /** A roll at the end of each turn, which ends the state on a success. */
  shakeOff?: { roll: string; by?: number };
}

/** With `base`, it is that power of the catalogue but for the keys that it gives. */
export type OwnPower = Edition<PowerEntry & { base?: string }>;
export type WrittenPower = PowerEntry & { name?: string; base?: string };

export const TALENT_KINDS = ["edges", "hindrances", "abilities"] as const;
export type TalentKind = (typeof TALENT_KINDS)[number];

export type Book = { [Kind in TalentKind]?: Record<string, Talent> } & {
  gear?: Record<string, Item>;
  states?: Record<string, NamedState>;
  powers?: Record<string, OwnPower>;
};

/** The book alone, without the rest of the setup that holds it. */
export const bookOf = ({ edges, hindrances, abilities, gear, states, powers }: Book): Book =>
  ({ edges, hindrances, abilities, gear, states, powers }) satisfies Record<keyof Book, unknown>;

/** With `base`, it is that item of the catalogue but for the keys that it gives. */
export type WrittenWeapon = Weapon & { base?: string };

/** It holds names, so that a study which changes the edition changes what they stand for. */
export type WrittenCharacter = Omit<
  Character,
  "armor" | "underArmor" | "weapons" | "powers" | "allies" | "states" | "forcedActions" | "defaultActions"
> & {
  [Kind in TalentKind]?: string[];
} & {
  armor?: number | string;
  underArmor?: number | string;
  weapons: WrittenWeapon[];
  powers?: WrittenPower[];
  /** The Rank that its next Advance reaches. */
  rank?: Rank;
  /** Its Pace, Size and dice already count its Edges. */
  printed?: boolean;
  /** What it has that is not simulated. */
  unmodelled?: string[];
  /** Sentences on what was taken for granted in reading it. */
  assumed?: string[];
};

export type WrittenSetup = Omit<SavageSetup, "characters"> & Book & { characters: Record<string, WrittenCharacter> };
