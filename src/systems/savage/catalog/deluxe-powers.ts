import type { Effect } from "../model/effect.js";
import type { PowerEntry } from "../model/power.js";
import { skillsLinkedTo } from "../rules/traits.js";
import { MORE_DAMAGE } from "./power-modifiers.js";
import { BOOSTED, deflects, FEAR_POWER, graded, HEALING_POWER, LOWERED, WITH_A_WEAPON } from "./power-parts.js";
import { plus, rolls } from "./shorthand.js";

const BANDS = "12/24/48";
const PHYSICAL = [...skillsLinkedTo("agility"), ...skillsLinkedTo("strength")];

const damageField = (dice: string): Effect[] => [
  { change: "harm", dice, on: "struck", when: { attack: ["melee"], range: "<= 1" }, tags: ["magic", "arcane"] },
];

/** Deluxe's powers. In a description, brackets give what a raise does. */
export const DELUXE_POWERS: Readonly<Record<string, PowerEntry>> = {
  armor: {
    description: "An ally has +2 (+4) armour.",
    cost: 2,
    range: "touch",
    ...graded((by) => [plus("armor", by)], 2, 4),
  },
  blast: {
    description: "2d6 to everyone under a medium template, as a Heavy Weapon. A miss deviates.",
    cost: 2,
    range: "24/48/96",
    template: "medium",
    deviates: true,
    damage: "2d6",
    heavy: true,
    modifiers: { ...MORE_DAMAGE, large: { cost: 2, template: "large" } },
  },
  blind: {
    description: "A foe rolls Agility at -2 (-4), or is Shaken and has -2 Parry through its next turn.",
    cost: 2,
    range: BANDS,
    resist: "agility",
    resistBy: -2,
    inflicts: ["shaken"],
    effects: [plus("parry", -2)],
    lasts: "1 turn",
    raise: { resistBy: -4 },
  },
  bolt: {
    description: "A missile of 2d6, up to three at once, or one of 3d6.",
    cost: 1,
    range: BANDS,
    damage: "2d6",
    modifiers: {
      damage: { cost: 1, moreDamage: "d6", missiles: 1 },
      two: { cost: 1, missiles: 2 },
      three: { cost: 2, missiles: 3 },
    },
  },
  "boost trait": {
    description: "One of an ally's Traits rises by a die step (two).",
    cost: 2,
    choices: BOOSTED,
    separateChoices: true,
    omits: "stacking several castings on one Trait",
  },
  burst: {
    description: "2d10 to everyone in a cone who does not match the casting total with Agility, as a Heavy Weapon.",
    cost: 2,
    template: "cone",
    resist: "agility",
    opposed: true,
    damage: "2d10",
    heavy: true,
    raise: { damage: "2d10" },
  },
  confusion: {
    description: "A foe rolls Smarts at -2 (-4), or is Shaken.",
    cost: 1,
    range: "smarts x2",
    resist: "smarts",
    resistBy: -2,
    inflicts: ["shaken"],
    raise: { resistBy: -4 },
  },
  "damage field": {
    description: "An adjacent foe who hits an ally takes 2d6 (2d8).",
    cost: 4,
    range: "touch",
    upkeep: 2,
    effects: damageField("2d6"),
    raise: { effects: damageField("2d8") },
  },
  deflection: {
    description: "Attacks on an ally are at -2 (-4).",
    cost: 2,
    range: "touch",
    ...graded((by) => deflects(by, "melee", "ranged"), 2, 4),
  },
  entangle: {
    description:
      "Opposed by Agility, it gives a foe -2 to Pace and physical skills (or holds it fast), until Strength or Agility frees it.",
    cost: 2,
    resist: "agility",
    opposed: true,
    shakeOff: ["strength", "agility"],
    effects: [plus("pace", -2), rolls(PHYSICAL, -2)],
    raise: { effects: [{ change: "helpless" }] },
  },
  fear: {
    ...FEAR_POWER,
    description:
      "Everyone under a large template rolls Spirit (-2), or an Extra panics and a Wild Card takes fright (+2).",
    range: "smarts x2",
    template: "large",
  },
  healing: HEALING_POWER,
  "lower trait": {
    description: "Opposed by Spirit, one of a foe's Traits falls by a die step (two).",
    cost: 2,
    resist: "spirit",
    opposed: true,
    choices: LOWERED,
    separateChoices: true,
    omits: "stacking several castings on one Trait",
  },
  quickness: {
    description: "An ally has two turns a round (and redraws cards under 8).",
    cost: 4,
    range: "touch",
    upkeep: 2,
    effects: [plus("turns", 1)],
    raise: { effects: [plus("turns", 1), plus("redraw", 7)] },
  },
  "repel evil": {
    description: 'With no casting roll, each foe near by with the tag "supernatural evil" rolls Spirit or is Shaken.',
    cost: 1,
    range: "spirit",
    targets: 100,
    sure: true,
    only: { tags: ["supernatural evil"] },
    resist: "spirit",
    inflicts: ["shaken"],
  },
  smite: {
    description: "An ally's weapon does +2 (+4) damage.",
    cost: 2,
    range: "touch",
    ...graded((by) => [plus("damage", by, WITH_A_WEAPON)], 2, 4),
  },
  stun: {
    description: "Everyone under a medium template rolls Vigor (-2) or is Shaken.",
    cost: 2,
    range: BANDS,
    template: "medium",
    resist: "vigor",
    inflicts: ["shaken"],
    raise: { resistBy: -2 },
  },
  succor: {
    description: "Ends an ally's being Shaken, and a level (two) of its Fatigue.",
    cost: 1,
    range: "touch",
    does: "refresh",
    by: 1,
    raise: { by: 2 },
  },
};
