import { signed } from "../../../common/format.js";
import type { Effect } from "../model/effect.js";
import { ALOFT, FLIER } from "../model/effect.js";
import type { Template, Weapon } from "../model/setup.js";
import { TEMPLATES } from "../model/setup.js";
import type { When } from "../model/when.js";
import type { Talent } from "./entries.js";
import { ignores, immune, onAttacking, plus, rolls } from "./shorthand.js";

const ALL_WOUNDS = 10;
const NAMED: When = { weaponTags: ["*"] };
const UNNAMED: When = { weaponTags: ["not *"] };
const HEAD: When = { attack: ["head"] };
const UNLIVING = [rolls(["unshake"], 2), immune(["poison"])];
const FEARLESS = immune(["fear", "intimidation"]);
const AIRBORNE: When = { states: [ALOFT], stunned: false, entangled: false, bound: false, prone: false };
const HEAVY: Effect[] = [{ change: "heavyArmor" }, { change: "heavyAttacks" }];

const SWARM: Weapon = { name: "swarm", damage: "2d4", natural: true, engulfs: true };
const STING: Partial<Effect> = { on: "shaken", resist: "vigor", when: { attack: ["natural"] } };
const venom = (state: Effect["state"]): Effect => ({ change: "inflict", state, ...STING });
const PARALYSE: Effect = { change: "paralyse", dice: "2d6", by: -1, ...STING };

const BREATH: Weapon = {
  name: "breath",
  template: "cone",
  evadable: true,
  natural: true,
  wholeTurn: true,
  tags: ["*"],
};

function swarm(template: Template): Talent {
  const size = 1 + TEMPLATES.indexOf(template);
  const effects = [
    plus("parry", 2),
    immune(["damage"], { attack: ["melee", "not blunt"] }),
    immune(["damage"], { attack: ["ranged", "not area"] }),
    plus("swarm", size),
  ];
  const description = `+2 Parry; blades, claws and shots do nothing; with no roll, every foe in a ${template} template takes 2d4`;
  const shrinking: Effect[] =
    size > 1 ? [{ change: "shrinks" }, plus("woundLimit", size - 1, { wildCard: false })] : [];
  return {
    description: `${description} on its weakest armour.${size > 1 ? " Each Wound shrinks it." : ""}`,
    effects: [...effects, ...shrinking],
    weapons: [{ ...SWARM, weakestArmor: true }],
    deluxe: {
      description: `${description}.`,
      effects,
      weapons: [SWARM],
      ...(size > 1 && { omits: "splitting in two" }),
    },
  };
}

const seesInTheDark = (inches: number): Talent => ({
  description: `No penalty for darkness within ${inches}".`,
  effects: [ignores(["illumination"], { range: `<= ${inches}` })],
});

const pastInvulnerability = (when: When): Effect => ({ ...immune(["wounds"], when), by: -1 });
const WEAK_SPOT: Effect[] = [plus("damageTaken", 4, NAMED), pastInvulnerability(NAMED)];
const WEAKNESS: Talent = {
  description: "Weapons with the tag in brackets do +4 damage, are resisted at -4, and get past Invulnerability.",
  effects: [...WEAK_SPOT, plus("resist", -4, NAMED)],
  deluxe: {
    description: "Weapons with the tag in brackets do +4 damage, and get past Invulnerability.",
    effects: [...WEAK_SPOT, { ...immune(["damage"], { ...NAMED, tags: ["elemental"] }), by: -1 }],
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
    tags: ["elemental", "no vitals"],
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
    deluxe: {
      description:
        "It can be Shaken, but is wounded only by its Weakness, or by weapons with the tag in brackets. Other mundane attacks do not even Shake an Elemental.",
      effects: [
        immune(["wounds"], UNNAMED),
        immune(["damage"], { weaponTags: ["not *", "not magic"], tags: ["elemental"] }),
      ],
    },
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
  Swarm: swarm("medium"),
  "Swarm (Small)": swarm("small"),
  "Swarm (Large)": swarm("large"),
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
  Darkvision: { ...seesInTheDark(10), deluxe: seesInTheDark(12) },
  "Night Vision": {
    description: "No penalty for darkness.",
    effects: [ignores(["illumination"])],
    deluxe: seesInTheDark(12),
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
    description:
      "A cone that takes the turn: Athletics, for 3d6 with any tag in brackets, unless a foe dives clear. A critical failure costs Fatigue.",
    weapons: [{ ...BREATH, damage: "3d6", skill: "athletics", taxing: true }],
    deluxe: {
      description:
        "A cone that takes the turn: with no attack roll, 2d10 with any tag in brackets, unless a foe dives clear.",
      weapons: [{ ...BREATH, damage: "2d10", engulfs: true }],
    },
  },
  Unstoppable: {
    description: "A hit leaves at most 1 Wound after Soak, unless it comes with a Joker or uses its Weakness.",
    effects: [plus("woundCap", 1, { target: { joker: false } })],
    deluxe: "none",
  },
  Immunity: {
    description: "Weapons with the tag in brackets neither damage nor Stun it.",
    effects: [immune(["damage", "stun"], NAMED)],
    deluxe: { description: "Weapons with the tag in brackets do it no damage.", effects: [immune(["damage"], NAMED)] },
  },
  Paralysis: {
    description:
      "A foe Shaken or worse by its natural weapons rolls Vigor, at any number in brackets, or is Stunned and cannot act for 2d6 rounds.",
    effects: [{ ...PARALYSE, state: "stunned" }],
    ranked: true,
    deluxe: {
      description:
        "A foe Shaken or worse by its natural weapons rolls Vigor, at any number in brackets, or cannot act for 2d6 rounds.",
      effects: [PARALYSE],
    },
  },
  "Paralysing Poison": {
    description: "As Paralysis, for 2d6 rounds, but it spares those who are immune to poison.",
    effects: [{ ...PARALYSE, of: ["poison"], state: "stunned" }],
    ranked: true,
    deluxe: { effects: [{ ...PARALYSE, of: ["poison"] }] },
  },
  Flight: {
    description:
      "It flies at any Pace in brackets. From the start, and after each ranged attack, melee reaches it only from Hold, until it attacks in melee itself.",
    numbered: true,
    effects: [
      plus("leastPace", 0),
      { change: "surefooted" },
      { change: "outOfReach", when: { ...AIRBORNE, target: { tags: [`not ${FLIER}`] } } },
      plus("resist", -2, { weaponTags: ["wind"] }),
      { change: "gain", state: ALOFT, on: "fight-start" },
      ...onAttacking({ change: "gain", state: ALOFT, when: { attack: ["ranged"], states: [`not ${ALOFT}`] } }),
      ...onAttacking({ change: "end", state: ALOFT, when: { attack: ["melee"] } }),
    ],
    tags: [FLIER],
    omits:
      "height, falling, and the safety of staying aloft, so it lands whenever a blow is its best attack. To keep it up, list only its ranged attack in its tactics, with move: back-away",
  },
};
