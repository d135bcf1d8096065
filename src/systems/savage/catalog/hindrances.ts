import type { When } from "../model/when.js";
import type { Talent } from "./entries.js";
import { ignores, plus, rolls, toHit } from "./shorthand.js";

const RANGED: When = { attack: ["ranged"] };
const AFAR: When = { ...RANGED, range: "> 5" };

const badEyes = (by: number): Talent => ({
  description: `${by} to Notice and ranged attacks.`,
  effects: [toHit(by, RANGED), rolls(["notice"], by)],
  deluxe: { description: '-2 to ranged attacks beyond 5".', effects: [toHit(-2, AFAR)] },
});

const thinSkinned = (by: number): Talent => ({
  description: `${by} to resist Taunt.`,
  effects: [rolls(["resist-taunt"], by)],
  deluxe: "none",
});

const LAME = { description: "-2 Pace, and a d4 for running.", effects: [plus("pace", -2), plus("runningDie", -1)] };

export const HINDRANCES: Record<string, Talent> = {
  Anemic: { description: "-2 to Vigor against Fatigue.", effects: [rolls(["resist-fatigue"], -2)] },
  "Bad Eyes": badEyes(-1),
  "Bad Eyes (Major)": { ...badEyes(-2), replaces: ["Bad Eyes"] },
  "Bad Luck": { description: "One Benny fewer.", effects: [plus("bennies", -1)] },
  Blind: {
    description: "-6 to attacks, grapples and Notice, whatever the light.",
    effects: [rolls(["attack", "grapple", "notice"], -6), ignores(["illumination"])],
  },
  Clumsy: {
    description: "-2 to Athletics and Stealth.",
    effects: [rolls(["athletics", "stealth"], -2)],
    deluxe: "none",
  },
  Elderly: {
    description: "-1 to Pace, running, Agility, Strength, Vigor, and damage by Strength.",
    effects: [
      plus("pace", -1),
      plus("running", -1),
      rolls(["agility", "strength", "vigor"], -1),
      plus("damage", -1, { attack: ["melee"] }),
      plus("damage", -1, { attack: ["thrown", "not area"] }),
    ],
    deluxe: {
      description: "-1 Pace, and a die step less of Strength and Vigor.",
      effects: [plus("pace", -1), { ...plus("die", -1), of: ["strength", "vigor"] }],
    },
  },
  Hesitant: {
    description: "The worse of two Action Cards, unless one is a Joker.",
    effects: [plus("cards", -1)],
    deluxe: "none",
  },
  Lame: LAME,
  "Mild Mannered": { description: "-2 to Intimidation.", effects: [rolls(["intimidation"], -2)], deluxe: "none" },
  Obese: {
    description: "+1 Size, -1 Pace, and a d4 for running.",
    effects: [plus("size", 1), plus("pace", -1), plus("runningDie", -1)],
    deluxe: {
      description: "+1 Toughness, -1 Pace, and a d4 for running.",
      effects: [plus("toughness", 1), plus("pace", -1), plus("runningDie", -1)],
    },
  },
  "One Arm": {
    description: "No shield or second weapon, and -4 with a two-handed one.",
    effects: [{ change: "oneArm" }],
  },
  "One Eye": {
    description: '-2 to ranged attacks beyond 5".',
    effects: [toHit(-2, AFAR)],
    deluxe: { description: "-2 to ranged attacks.", effects: [toHit(-2, RANGED)] },
  },
  Slow: {
    description: "-1 Pace, and a d4 for running.",
    effects: [plus("pace", -1), plus("runningDie", -1)],
    deluxe: LAME,
  },
  "Slow (Major)": {
    description: "-2 to Pace and Athletics, and a d4 for running.",
    effects: [...LAME.effects, rolls(["athletics"], -2)],
    replaces: ["Slow"],
    deluxe: LAME,
  },
  Small: {
    description: "-1 Size.",
    effects: [plus("size", -1)],
    deluxe: { description: "-1 Toughness.", effects: [plus("toughness", -1)] },
  },
  "Thin Skinned": thinSkinned(-2),
  "Thin Skinned (Major)": { ...thinSkinned(-4), replaces: ["Thin Skinned"] },
  "Tongue-Tied": {
    description: "-1 to Taunt, Intimidation and Persuasion.",
    effects: [rolls(["taunt", "intimidation", "persuasion"], -1)],
    deluxe: "none",
  },
  Young: { description: "One more Benny.", effects: [plus("bennies", 1)] },
  "Young (Major)": {
    description: "Two more Bennies, and -1 Size.",
    effects: [plus("bennies", 2), plus("size", -1)],
    replaces: ["Young", "Small"],
    deluxe: "none",
  },
  Yellow: {
    description: "-2 against Fear and Intimidation.",
    effects: [rolls(["fear", "resist-intimidation"], -2)],
    deluxe: { description: "-2 against Fear.", effects: [rolls(["fear"], -2)] },
  },
};
