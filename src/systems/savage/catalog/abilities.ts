import { signed } from "../../../common/format.js";
import type { Effect } from "../model/effect.js";
import type { Weapon } from "../model/setup.js";
import type { When } from "../model/when.js";
import type { Talent } from "./entries.js";
import { ignores, immune, plus, rolls } from "./shorthand.js";

const ALL_WOUNDS = 10;
const NAMED: When = { weaponTags: ["*"] };
const UNNAMED: When = { weaponTags: ["not *"] };
const HEAD: When = { attack: ["head"] };
const UNLIVING = [rolls(["unshake"], 2), immune(["poison"])];
const FEARLESS = immune(["fear", "intimidation"]);
const HEAVY: Effect[] = [{ change: "heavyArmor" }, { change: "heavyAttacks" }];

const SWARM: Weapon = { name: "swarm", damage: "2d4", natural: true, engulfs: true };
const venom = (state: Effect["state"]): Effect => ({
  change: "inflict",
  state,
  on: "shaken",
  resist: "vigor",
  when: { attack: ["natural"] },
});

const BREATH: Weapon = { name: "breath", range: "3/6/12", template: "medium", evadable: true, natural: true };
const CONE = "the cone's shape, for which a medium template at 3/6/12 stands in";

const pastInvulnerability = (when: When): Effect => ({ ...immune(["wounds"], when), by: -1 });
const WEAK_SPOT: Effect[] = [plus("damageTaken", 4, NAMED), pastInvulnerability(NAMED)];
const WEAKNESS: Talent = {
  description: "Weapons with the tag in brackets do +4 damage, are resisted at -4, and get past Invulnerability.",
  effects: [...WEAK_SPOT, plus("resist", -4, NAMED)],
  deluxe: {
    description: "Weapons with the tag in brackets do +4 damage, and get past Invulnerability.",
    effects: WEAK_SPOT,
  },
};
const sized = (toHit: number): Talent => ({
  description: "Only a label: its Size does the work.",
  effects: [],
  deluxe: { description: `Attacks on it are at ${signed(toHit)}, whatever its Size.`, effects: [plus("scale", toHit)] },
});

export const ABILITIES: Record<string, Talent> = {
  Armor: { description: "Natural armour, as in Armor +3.", ranked: true, effects: [plus("naturalArmor", 1)] },
  Size: { description: "Size, as in Size 4.", ranked: true, effects: [plus("size", 1)] },
  Small: sized(-2),
  Large: sized(2),
  Huge: sized(4),
  Fear: { description: "Foes test against terror, as in Fear (-2).", ranked: true, effects: [plus("fear", -1)] },
  Resilient: {
    description: "An Extra carries a Wound.",
    effects: [plus("woundLimit", 1, { wildCard: false })],
    deluxe: "none",
  },
  "Very Resilient": {
    description: "An Extra carries two Wounds.",
    effects: [plus("woundLimit", 2, { wildCard: false })],
    replaces: ["Resilient"],
    deluxe: "none",
  },
  Hardy: { description: "Being Shaken again causes no Wound.", effects: [immune(["reshaking"])] },
  Undead: {
    description: "+2 Toughness and to end being Shaken; it ignores 1 point of Wounds, poison, and blows to the vitals.",
    effects: [plus("toughness", 2), ...UNLIVING, plus("woundPenalty", 1)],
    tags: ["undead", "no vitals"],
    deluxe: {
      description: "+2 Toughness and to end being Shaken; it ignores Wound penalties, poison, and blows to the vitals.",
      effects: [plus("toughness", 2), ...UNLIVING, plus("woundPenalty", ALL_WOUNDS)],
    },
  },
  Construct: {
    description: "+2 to end being Shaken; it ignores 1 point of Wounds, and poison.",
    effects: [...UNLIVING, plus("woundPenalty", 1)],
    tags: ["construct"],
    deluxe: {
      description: "+2 to end being Shaken; it ignores Wound penalties, and blows to the vitals.",
      effects: [rolls(["unshake"], 2), plus("woundPenalty", ALL_WOUNDS)],
      tags: ["construct", "no vitals"],
    },
  },
  Elemental: {
    description: "It ignores 1 point of Wounds, poison, and blows to the vitals.",
    effects: [plus("woundPenalty", 1), immune(["poison"])],
    tags: ["no vitals"],
    deluxe: {
      description: "It is Fearless, and ignores Wound penalties, poison, and blows to the vitals.",
      effects: [FEARLESS, plus("woundPenalty", ALL_WOUNDS), immune(["poison"])],
    },
  },
  Ethereal: {
    description: 'Only arcane skills and weapons with the tag "magic" harm it.',
    effects: [immune(["damage"], { weaponTags: ["not magic"] })],
    omits: "turning invisible",
  },
  Fearless: { description: "Fear and Intimidation do nothing to it.", effects: [FEARLESS] },
  "Fast Regeneration": {
    description: "It heals every round, even when down, but not Wounds from weapons with the tag in brackets.",
    effects: [{ change: "regenerate", when: UNNAMED }],
    deluxe: {
      description:
        "It makes a natural healing roll every round, even when down, but not for Wounds from weapons with the tag in brackets.",
      effects: [{ change: "regenerate", when: UNNAMED }, { change: "naturalHealing" }],
    },
  },
  Invulnerability: {
    description: "It can be Shaken, but is wounded only by its Weakness, or by weapons with the tag in brackets.",
    effects: [immune(["wounds"], UNNAMED)],
    deluxe: { omits: "that mundane attacks do not even Shake an Elemental" },
  },
  Gargantuan: {
    description: "It carries three more Wounds, as at Size 12, and its armour and attacks are Heavy.",
    effects: [plus("sizeWounds", 3), ...HEAVY],
    omits: "its stomp, which can be written as a weapon with a template",
    deluxe: {
      description: "It is +4 to shoot, as at Size 8, and its attacks are Heavy.",
      effects: [
        { change: "heavyAttacks" },
        plus("attacksAgainst", 2, { attack: ["ranged"], size: "<= 7" }),
        plus("attacksAgainst", 2, { attack: ["ranged"], size: "<= 3" }),
      ],
      omits: "adding its Size to Strength rolls",
    },
  },
  Swat: {
    description: "It ignores up to 4 points of Size penalties.",
    effects: [{ ...ignores(["size"]), by: 4 }],
    deluxe: "none",
  },
  Swarm: {
    description:
      "+2 Parry; blades and shots do nothing; every foe in reach takes 2d4 on its weakest armour, with no roll.",
    effects: [
      plus("parry", 2),
      immune(["damage"], { attack: ["edged"] }),
      immune(["damage"], { attack: ["ranged", "not area"] }),
    ],
    weapons: [{ ...SWARM, weakestArmor: true }],
    omits: "shrinking as it is wounded",
    deluxe: {
      description: "+2 Parry; blades and shots do nothing; every foe in reach takes 2d4 with no roll.",
      weapons: [SWARM],
      omits: "splitting in two",
    },
  },
  Infravision: {
    description: 'Halves darkness penalties, unless the target has the tag "cold".',
    effects: [{ change: "halve", of: ["illumination"], when: { target: { tags: ["not cold"] } } }],
    deluxe: {
      description: 'Halves darkness penalties, unless the target is Undead, a Construct or has the tag "cold".',
      effects: [
        {
          change: "halve",
          of: ["illumination"],
          when: { target: { tags: ["not cold", "not undead", "not construct"] } },
        },
      ],
    },
  },
  "Low Light Vision": {
    description: "No penalty in dim light or darkness, short of pitch.",
    effects: [ignores(["illumination"], { target: { tags: ["not in pitch darkness"] } })],
  },
  Poison: {
    description:
      "A foe Shaken or worse by its natural weapons rolls Vigor, at the number in brackets, or is Distracted.",
    effects: [{ ...venom("distracted"), of: ["poison"], by: -1 }],
    ranked: true,
    omits: "the particular poison's own effect",
    deluxe: { description: "Its effect depends on the poison: write it with inflict.", effects: [] },
  },
  Stun: {
    description: "A foe Shaken or worse by its natural weapons rolls Vigor or is Stunned.",
    effects: [venom("stunned")],
    deluxe: {
      description: "A foe Shaken or worse by its natural weapons rolls Vigor or cannot recover for d6 rounds.",
      effects: [venom("reeling")],
    },
  },
  "Environmental Resistance": {
    description: "-4 damage and +4 to resist, against weapons with the tag in brackets.",
    effects: [plus("damageTaken", -4, NAMED), plus("resist", 4, NAMED)],
    deluxe: "none",
  },
  "Environmental Weakness": WEAKNESS,
  Weakness: WEAKNESS,
  "Weakness (Head)": {
    description:
      "A blow to the head does its +4 damage even if the creature has no vitals, and gets past Invulnerability.",
    effects: [plus("damageTaken", 4, { ...HEAD, tags: ["no vitals"] }), pastInvulnerability(HEAD)],
    deluxe: {
      description: "A blow to the head does +2 damage, and gets past Invulnerability.",
      effects: [plus("damageTaken", 2, HEAD), pastInvulnerability(HEAD)],
    },
  },
  Breath: {
    description: "An Athletics attack on an area for 3d6, which can be dived away from.",
    weapons: [{ ...BREATH, damage: "3d6", skill: "athletics" }],
    omits: `${CONE}; that it takes the whole turn; and Fatigue from a critical failure`,
    deluxe: {
      description: "With no attack roll, everyone in an area takes 2d10 or dives clear.",
      weapons: [{ ...BREATH, damage: "2d10", engulfs: true }],
      omits: CONE,
    },
  },
};
