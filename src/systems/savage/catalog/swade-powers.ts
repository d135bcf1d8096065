import { signed } from "../../../common/format.js";
import type { Effect } from "../model/effect.js";
import type { EventName } from "../model/events.js";
import type { PowerChoice, PowerEntry } from "../model/power.js";
import { ARCANE_SKILL, OWN_STATE } from "../model/power.js";
import type { When } from "../model/when.js";
import { AREA, HALF, MORE_DAMAGE, SIZES, STRONG } from "./power-modifiers.js";
import { BOOSTED, deflects, FEAR_POWER, graded, HEALING_POWER, LOWERED, WITH_A_WEAPON } from "./power-parts.js";
import type { Rank } from "./requirement.js";
import { ignores, plus, rolls } from "./shorthand.js";

const HOSTILE_POWER: When = { weaponTags: ["arcane"] };
const ASLEEP = (event: EventName): Effect => ({ change: "end", state: OWN_STATE, on: event, roll: "spirit" });

/** Each tier of Arcane Resistance cancels 2 points. */
const smite = (by: number): Effect[] =>
  ["arcane resistance", "improved arcane resistance"]
    .slice(0, by / 2)
    .map((tag) => plus("damage", 2, { ...WITH_A_WEAPON, target: { tags: [`not ${tag}`] } }));

const damageField = (dice: string): Effect[] => [
  { change: "harm", dice, on: "turn-end", to: "adjacent", tags: ["magic", "arcane"] },
];

/** The points that Wounds leave over go to Fatigue. */
const numbed = (points: number): Effect[] => [
  plus("woundPenalty", points),
  ...Array.from({ length: points }, (_, i) => plus("roll", 1, { wounds: `< ${points - i}`, fatigue: `> ${i}` })),
];

const sizeChoices = (sign: 1 | -1, most: number): Record<string, PowerChoice> =>
  Object.fromEntries(
    Array.from({ length: most }, (_, i) => [
      `size ${signed(sign * (i + 1))}`,
      {
        cost: 2 * (i + 1),
        effects: [plus("size", sign * (i + 1)), { change: "die", of: ["strength"], by: sign * (i + 1) }],
        ...(sign < 0 && { only: { size: `>= ${i - 1}` } }),
        rare: i > 1,
      },
    ]),
  );

const gift = (edge: string, rank: Rank, rare = true, improved = `Improved ${edge}`): [string, PowerChoice] => [
  edge,
  { edge, rank, rare, raise: { edge: improved } },
];

const summoning = (ally: string, cost: number): [string, PowerChoice] => [ally, { ally, cost }];

/** The Adventure Edition's powers. In a description, brackets give what a raise does. */
export const SWADE_POWERS: Readonly<Record<string, PowerEntry>> = {
  "arcane protection": {
    description: "Hostile powers are at -2 (-4) against an ally, and so is their damage.",
    cost: 1,
    more: 1,
    ...graded((by) => [plus("attacksAgainst", -by, HOSTILE_POWER), plus("damageTaken", -by, HOSTILE_POWER)], 2, 4),
  },
  banish: {
    description: 'Opposed by Spirit, it Shakes a foe with the tag "otherworldly", and deals a Wound for each raise.',
    cost: 3,
    only: { tags: ["otherworldly"] },
    resist: "spirit",
    opposed: true,
    does: "banish",
  },
  barrier: { description: "A wall, 5 inches long.", cost: 2, omits: "all of it, since a fight has no terrain" },
  blast: {
    description: "2d6 (3d6) to everyone under a medium template.",
    cost: 3,
    range: "smarts x2",
    template: "medium",
    damage: "2d6",
    modifiers: { ...MORE_DAMAGE, ...SIZES },
  },
  blind: {
    description: "A foe's attacks are at -2 (-4). Vigor shakes off 2 points, or all with a raise.",
    cost: 2,
    shakeOff: ["vigor"],
    ...graded((by) => [rolls(["attack", "grapple", "cast"], -by)], 2, 4),
    modifiers: { ...AREA, ...STRONG },
  },
  bolt: { description: "A missile of 2d6 (3d6).", cost: 1, range: "smarts x2", damage: "2d6", modifiers: MORE_DAMAGE },
  "boost trait": {
    description: "One of an ally's Traits rises by a die step (two).",
    cost: 3,
    more: 2,
    choices: BOOSTED,
    separateChoices: true,
    modifiers: HALF,
  },
  burst: {
    description: "2d6 (3d6) to everyone in a cone.",
    cost: 2,
    template: "cone",
    damage: "2d6",
    modifiers: MORE_DAMAGE,
  },
  confusion: {
    description: "Everyone under a medium template is Distracted or Vulnerable (both).",
    cost: 2,
    template: "medium",
    choices: {
      distracted: { inflicts: ["distracted"], raise: { inflicts: ["distracted", "vulnerable"] } },
      vulnerable: { inflicts: ["vulnerable"], raise: { inflicts: ["distracted", "vulnerable"] } },
    },
    modifiers: SIZES,
  },
  "damage field": {
    description: "As an ally's turn ends, everyone next to it takes 2d4, friends too.",
    cost: 4,
    effects: damageField("2d4"),
    modifiers: { damage: { cost: 2, effects: damageField("2d6") } },
  },
  darksight: {
    description: "An ally ignores 4 (6) points of penalty for darkness.",
    cost: 1,
    more: 1,
    lasts: "fight",
    ...graded((by) => [{ ...ignores(["illumination"]), by }], 4, 6),
  },
  deflection: {
    description: "Melee or ranged attacks (both) on an ally are at -2.",
    cost: 2,
    more: 1,
    choices: {
      melee: { effects: deflects(2, "melee"), raise: { effects: deflects(2, "melee", "ranged") } },
      ranged: { effects: deflects(2, "ranged"), raise: { effects: deflects(2, "melee", "ranged") } },
    },
  },
  dispel: {
    description: "Opposed by a foe's arcane skill, it ends one of that foe's powers (and Distracts its bearer).",
    cost: 1,
    resist: ARCANE_SKILL,
    opposed: true,
    does: "dispel",
    by: 1,
    modifiers: { all: { cost: 3, by: 100 } },
    omits: "countering a power from Hold",
  },
  "drain power points": {
    description: "Opposed by Spirit, it takes d6 Power Points from a foe (and gives them to the caster).",
    cost: 2,
    resist: "spirit",
    opposed: true,
    does: "drain",
    by: 6,
  },
  entangle: {
    description: "A foe is Entangled (Bound).",
    cost: 2,
    inflicts: ["entangled"],
    raise: { inflicts: ["bound"] },
    modifiers: AREA,
    omits: "cutting the bonds",
  },
  fear: { ...FEAR_POWER, modifiers: AREA },
  growth: {
    description: "An ally gains Size, with a step of Strength for each point.",
    choices: sizeChoices(1, 10),
    modifiers: HALF,
  },
  havoc: {
    description: 'Everyone under a medium template is Distracted, and rolls Strength (-2) or is thrown 2d6".',
    cost: 2,
    template: "medium",
    tags: ["wind"],
    regardless: ["distracted"],
    resist: "strength",
    does: "scatter",
    by: 2,
    raise: { resistBy: -2 },
    modifiers: { cone: { template: "cone" }, large: SIZES.large, ...STRONG },
    omits: "being thrown against an obstacle",
  },
  healing: { ...HEALING_POWER, modifiers: { "older wounds": { cost: 10, anyAge: true, rare: true } } },
  invisibility: {
    description: "Attacks on an ally are at -4 (-6).",
    cost: 5,
    more: 3,
    ...graded((by) => [plus("attacksAgainst", -by, { attack: ["not area"] })], 4, 6),
  },
  "lower trait": {
    description: "One of a foe's Traits falls by a die step (two). Spirit shakes off a step, or all with a raise.",
    cost: 3,
    shakeOff: ["spirit"],
    choices: LOWERED,
    separateChoices: true,
    modifiers: { ...STRONG, ...HALF },
  },
  protection: {
    description: "An ally has +2 armour (+2 Toughness instead).",
    cost: 1,
    more: 1,
    effects: [plus("armor", 2)],
    raise: { effects: [plus("toughness", 2)] },
  },
  puppet: {
    description: "Opposed by Spirit, it has a foe stand idle (or attack its friends, unless it rolls Spirit).",
    cost: 3,
    more: 2,
    resist: "spirit",
    opposed: true,
    effects: [{ change: "helpless" }],
    raise: { effects: [{ change: "helpless" }, { change: "betray", resist: "spirit" }] },
  },
  relief: {
    description: "Ends one (two) of Shaken, Distracted and Vulnerable, or numbs 1 (2) of Wound and Fatigue penalties.",
    cost: 1,
    more: 1,
    for: "ally",
    choices: {
      recover: { does: "relieve", ends: ["shaken", "distracted", "vulnerable"], by: 1, raise: { by: 2 } },
      numb: { lasts: "fight", ...graded(numbed, 1, 2) },
    },
    modifiers: { stunned: { cost: 1, ends: ["stunned", "shaken", "distracted", "vulnerable"] } },
  },
  shrink: {
    description: "Opposed by Spirit, a foe loses Size, down to -2, with a step of Strength for each point.",
    resist: "spirit",
    opposed: true,
    choices: sizeChoices(-1, 10),
    modifiers: HALF,
  },
  sloth: {
    description: "A foe moves half as far (and moving is an action). Spirit shakes it off.",
    cost: 2,
    shakeOff: ["spirit"],
    effects: [plus("movement", -50)],
    raise: { effects: [plus("movement", -50), rolls(["action"], -2, { moved: true })] },
    modifiers: { ...AREA, ...STRONG, ...HALF },
  },
  slumber: {
    description: "A foe rolls Spirit (-2) or sleeps. Attacks on it have the Drop, and each gives it a roll to wake.",
    cost: 2,
    resist: "spirit",
    lasts: "fight",
    effects: [{ change: "helpless" }, { change: "defenceless" }, ASLEEP("struck"), ASLEEP("missed")],
    raise: { resistBy: -2 },
    modifiers: AREA,
    omits: "being woken by a friend or by noise",
  },
  smite: { description: "An ally's weapon does +2 (+4) damage.", cost: 2, more: 1, ...graded(smite, 2, 4) },
  speed: {
    description: "An ally moves twice as far (and has no penalty for running).",
    cost: 2,
    more: 1,
    effects: [plus("movement", 100)],
    raise: { effects: [plus("movement", 100), plus("runPenalty", 20)] },
    modifiers: { quickness: { cost: 2, also: [{ ...ignores(["multi-action"]), by: 2 }], rare: true }, ...HALF },
  },
  stun: {
    description: "A foe rolls Vigor (-2) or is Stunned.",
    cost: 2,
    resist: "vigor",
    inflicts: ["stunned"],
    raise: { resistBy: -2 },
    modifiers: AREA,
  },
  "summon ally": {
    description: "An Extra (a Resilient one) fights beside the caster, on its card.",
    for: "ally",
    range: "self",
    does: "summon",
    effects: [],
    raise: { effects: [plus("woundLimit", 1)] },
    choices: Object.fromEntries([
      summoning("bodyguard", 3),
      summoning("attendant", 1),
      summoning("sentinel", 5),
      summoning("mirror self", 7),
    ]),
    omits: "an ally that flies",
  },
  telekinesis: {
    description: "Opposed by Spirit, it bashes a foe for d10+d6 (d12+d6). While it lasts, each further bash is free.",
    cost: 5,
    range: "smarts x2",
    resist: "spirit",
    opposed: true,
    repeats: true,
    damage: "d10+d6",
    raise: { damage: "d12+d6" },
    omits: "carrying a foe, and wielding a weapon from afar",
  },
  teleport: {
    description: 'An ally moves 12" (24") toward its foe or away from it, with no free attacks.',
    cost: 2,
    more: 1,
    for: "ally",
    by: 12,
    raise: { by: 24 },
    choices: { toward: { does: "teleport" }, away: { does: "retreat" } },
  },
  "warrior's gift": {
    description: "An ally has a Combat Edge (its Improved tier).",
    cost: 4,
    more: 1,
    separateChoices: true,
    choices: Object.fromEntries([
      gift("Frenzy", "seasoned", false),
      gift("Block", "seasoned", false),
      gift("Dodge", "seasoned", false),
      gift("Counterattack", "seasoned"),
      gift("Extraction", "novice"),
      gift("First Strike", "novice"),
      gift("Level Headed", "seasoned"),
      gift("Nerves of Steel", "novice"),
      gift("Rapid Fire", "seasoned"),
      gift("Sweep", "novice"),
      gift("Combat Reflexes", "seasoned", true, "Combat Reflexes"),
      gift("Giant Killer", "veteran", true, "Giant Killer"),
      gift("Iron Jaw", "novice", true, "Iron Jaw"),
      gift("Marksman", "seasoned", true, "Marksman"),
      gift("Mighty Blow", "novice", true, "Mighty Blow"),
      gift("Dead Shot", "novice", true, "Dead Shot"),
    ]),
  },
};
