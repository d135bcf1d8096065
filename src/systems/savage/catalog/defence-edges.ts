import type { Effect } from "../model/effect.js";
import type { When } from "../model/when.js";
import { SKILLS } from "../rules/traits.js";
import type { Talent } from "./entries.js";
import { eachRound, plus, rolls } from "./shorthand.js";

const POWER: When = { weaponTags: ["arcane"] };
const SHOT_AT: When = { attack: ["ranged", "not area"] };
const DODGE: Effect = { ...plus("attacksAgainst", -2, SHOT_AT), exclusive: "cover" };
const EVERY_FOE = 100;
const DULLED_BY_DRINK = [
  "agility",
  "smarts",
  ...[...SKILLS].flatMap(([skill, linked]) => (linked === "agility" || linked === "smarts" ? skill : [])),
];

const counter = (by: number, times = 1): Effect =>
  eachRound({ change: "freeAttack", on: "missed", ...(by !== 0 && { by }) }, times);
const firstStrike = (times: number): Effect => eachRound({ change: "freeAttack", on: "approached" }, times);

const arcaneResistance = (by: number): Talent => ({
  description: `-${by} to attacks on it by an arcane skill, and to their damage.`,
  effects: [plus("attacksAgainst", -by, POWER), plus("damageTaken", -by, POWER)],
  tags: ["arcane resistance", ...(by > 2 ? ["improved arcane resistance"] : [])],
  deluxe: {
    description: `+${by} armour and resistance against arcane skills.`,
    effects: [plus("armor", by, POWER), plus("resist", by, POWER)],
  },
});

const block = (by: number): Talent => ({
  description: `+${by} Parry, and ${by} less ganging up on it.`,
  effects: [plus("parry", by), plus("gangUpAgainst", -by)],
  deluxe: { description: `+${by} Parry.`, effects: [plus("parry", by)] },
});

const toughAsNails = (by: number): Talent => ({
  description: `A Wild Card carries ${3 + by} Wounds.`,
  effects: [plus("woundLimit", by, { wildCard: true })],
  deluxe: { description: `+${by} Toughness.`, effects: [plus("toughness", by)] },
});

export const DEFENCE_EDGES: Record<string, Talent> = {
  Acrobat: {
    description: "A free reroll of failed Athletics in a grapple.",
    effects: [{ change: "reroll", by: 1, of: ["grapple", "resist-grapple"] }],
    deluxe: { description: "+1 Parry.", effects: [plus("parry", 1)] },
  },
  "Arcane Resistance": arcaneResistance(2),
  "Improved Arcane Resistance": { ...arcaneResistance(4), replaces: ["Arcane Resistance"] },
  Block: block(1),
  "Improved Block": { ...block(2), replaces: ["Block"] },
  Brave: {
    description: "+2 against Fear, and -2 on the Fright Table.",
    effects: [rolls(["fear"], 2), plus("fright", -2)],
    deluxe: { description: "+2 against Fear.", effects: [rolls(["fear"], 2)] },
  },
  Brawny: {
    description: "+1 Size, and a step more Strength for loads and minimums.",
    effects: [plus("size", 1), plus("carry", 1)],
    deluxe: {
      description: "+1 Toughness, and it carries 8 lb a side of Strength.",
      effects: [plus("toughness", 1), plus("loadLimit", 60)],
    },
  },
  "Combat Acrobat": {
    description: "-1 to attacks on it while it is aware and free to move.",
    effects: [
      plus("attacksAgainst", -1, {
        attack: ["not area"],
        surprised: false,
        entangled: false,
        bound: false,
        stunned: false,
        target: { drop: false, tags: ["not unseen"] },
      }),
    ],
    deluxe: { description: "+1 Parry.", effects: [plus("parry", 1)], replaces: ["Acrobat"] },
  },
  "Combat Reflexes": {
    description: "+2 to recover from being Shaken or Stunned.",
    effects: [rolls(["unshake", "unstun"], 2)],
    deluxe: { description: "+2 to recover from being Shaken.", effects: [rolls(["unshake"], 2)] },
  },
  Counterattack: {
    description: "Once a round, a free attack on a foe who misses it in melee.",
    effects: [counter(0)],
    deluxe: {
      description: "Once a round, a free attack at -2 on a foe who misses it in melee.",
      effects: [counter(-2)],
    },
  },
  "Improved Counterattack": {
    description: "Counterattack, three times a round.",
    effects: [counter(0, 3)],
    replaces: ["Counterattack"],
    deluxe: { description: "Counterattack with no penalty.", effects: [counter(0)] },
  },
  Dodge: {
    description: "-2 to ranged attacks on it, unless its cover is better.",
    effects: [DODGE],
    deluxe: {
      description: "-1 to ranged attacks on it, and +1 to dive clear.",
      effects: [plus("attacksAgainst", -1, SHOT_AT), rolls(["dive"], 1)],
    },
  },
  "Improved Dodge": {
    description: "Dodge, and +2 to dive clear.",
    effects: [DODGE, rolls(["dive"], 2)],
    replaces: ["Dodge"],
    deluxe: {
      description: "-2 to ranged attacks on it, and +2 to dive clear.",
      effects: [plus("attacksAgainst", -2, SHOT_AT), rolls(["dive"], 2)],
    },
  },
  Elan: {
    description: "+2 to a Trait roll that a Benny rerolls.",
    effects: [plus("bennyReroll", 2)],
    deluxe: {
      description: "+2 to Soak, and to any other Trait roll that a Benny rerolls.",
      effects: [plus("bennyReroll", 2), rolls(["soak"], 2), { ...plus("bennyReroll", -2), of: ["soak"] }],
    },
  },
  Extraction: {
    description: "One foe gets no attack when it withdraws.",
    effects: [plus("disengage", 1)],
    deluxe: {
      description: "After an Agility roll, one foe gets no attack when it withdraws.",
      effects: [{ ...plus("disengage", 1), resist: "agility" }],
    },
  },
  "Improved Extraction": {
    description: "Three foes get no attack when it withdraws.",
    effects: [plus("disengage", 3)],
    replaces: ["Extraction"],
    deluxe: {
      description: "Extraction, and with a raise no foe gets an attack.",
      effects: [
        { ...plus("disengage", 1), resist: "agility" },
        { ...plus("disengage", EVERY_FOE), resist: "agility", on: "raise" },
      ],
    },
  },
  "First Strike": {
    description: "Once a round, a free attack on a foe who comes into reach.",
    effects: [firstStrike(1)],
  },
  "Improved First Strike": {
    description: "First Strike, three times a round.",
    effects: [firstStrike(3)],
    replaces: ["First Strike"],
    deluxe: { description: "First Strike, on every foe.", effects: [{ change: "freeAttack", on: "approached" }] },
  },
  "Fleet-Footed": {
    description: "+2 Pace, and a d8 for running.",
    effects: [plus("pace", 2), plus("runningDie", 1)],
    deluxe: { description: "+2 Pace, and a d10 for running.", effects: [plus("pace", 2), plus("runningDie", 2)] },
  },
  "Danger Sense": {
    description: "+2 to Notice an ambush.",
    effects: [rolls(["notice"], 2)],
    omits: "starting on Hold after a raise, and the roll that cancels an unseen foe's Drop",
  },
  "Free Runner": {
    description: "Difficult ground does not slow it.",
    effects: [{ change: "surefooted" }],
    deluxe: "none",
  },
  "Liquid Courage": {
    description:
      "With the tag drunk: a die step of Vigor, 1 point of Wounds ignored, and -1 to Agility, Smarts and their skills.",
    effects: [
      { ...plus("die", 1), of: ["vigor"], on: "fight-start", lasts: "fight" },
      plus("woundPenalty", 1),
      rolls(DULLED_BY_DRINK, -1),
    ].map((effect) => ({ ...effect, when: { tags: ["drunk"] } }) as Effect),
    omits: 'choosing to drink, so it is sober unless it has the tag "drunk"',
  },
  Soldier: {
    description: "A step more Strength for loads and minimums.",
    effects: [plus("carry", 1)],
    omits: "its reroll against hazards",
    deluxe: "none",
  },
  "Hard to Kill": {
    description: "No Wound penalty on Incapacitation and Bleeding Out.",
    effects: [{ ...plus("woundPenalty", 10), of: ["incapacitation", "bleeding"] }],
  },
  "Harder to Kill": {
    description: "Half of the results that would kill it do not.",
    effects: [plus("cheatDeath", 50)],
  },
  "Iron Jaw": {
    description: "+2 to Soak, and against a knockout.",
    effects: [rolls(["soak", "knockout"], 2)],
    deluxe: "none",
  },
  "Level Headed": { description: "The better of two Action Cards.", effects: [plus("cards", 1)] },
  "Improved Level Headed": {
    description: "The best of three Action Cards.",
    effects: [plus("cards", 2)],
    replaces: ["Level Headed"],
  },
  Luck: { description: "One more Benny.", effects: [plus("bennies", 1)] },
  "Great Luck": { description: "Two more Bennies.", effects: [plus("bennies", 2)], replaces: ["Luck"] },
  "Nerves of Steel": { description: "It ignores 1 point of Wound penalties.", effects: [plus("woundPenalty", 1)] },
  "Improved Nerves of Steel": {
    description: "It ignores 2 points of Wound penalties.",
    effects: [plus("woundPenalty", 2)],
    replaces: ["Nerves of Steel"],
  },
  Quick: { description: "An Action Card of 5 or less is drawn again.", effects: [plus("redraw", 5)] },
  "Tough as Nails": toughAsNails(1),
  "Tougher than Nails": { ...toughAsNails(2), replaces: ["Tough as Nails"] },
};
