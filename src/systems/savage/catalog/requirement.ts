import { findName } from "../../../common/names.js";
import type { TraitDie } from "../rules/traits.js";
import { parseTraitDie } from "../rules/traits.js";
export const RANKS = ["novice", "seasoned", "veteran", "heroic", "legendary"] as const;
export type Rank = (typeof RANKS)[number];

/** Stands for the skill of the weapon that an Edge would be for. */
export const WEAPON_SKILL = "weapon skill";

export type Requirement =
  | { readonly kind: "rank"; readonly rank: Rank }
  | { readonly kind: "Wild Card" | "Adventure Edition" }
  /** Any one of the Traits will do. */
  | { readonly kind: "die"; readonly traits: readonly string[]; readonly least: TraitDie }
  | { readonly kind: "Edge"; readonly name: string };

/** Any one of several Edges or Hindrances may do, as in "Mean or Ugly". */
export const alternativesIn = (name: string): string[] => name.split(" or ");

/** Reads one of an Edge's `requires`. Whatever is nothing else is the name of an Edge. */
export function parseRequirement(text: string): Requirement {
  const rank = findName(text, RANKS);
  if (rank) return { kind: "rank", rank };
  const kind = findName(text, ["Wild Card", "Adventure Edition"] as const);
  if (kind) return { kind };
  const [, traits, die] = /^(.{1,200}?)\s+(d\d+(?:\+\d+)?)\+?$/i.exec(text) ?? [];
  if (die === undefined) return { kind: "Edge", name: text };
  return { kind: "die", traits: traits.toLowerCase().split(/\s+or\s+/), least: parseTraitDie(die) };
}
