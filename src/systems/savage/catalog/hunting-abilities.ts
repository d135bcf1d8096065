import type { AttackKind } from "../model/attack-kinds.js";
import type { Effect } from "../model/effect.js";
import type { WrittenPlan } from "../model/tactics.js";
import type { When } from "../model/when.js";
import type { Talent } from "./entries.js";
import { eachRound, onAttacking, plus, rolls, toHit } from "./shorthand.js";

// The monstrous abilities that are ways to bring down prey.

const NATURAL: When = { attack: ["melee", "natural"] };
const SEIZE: Effect = { change: "seize", on: "raise", when: NATURAL };
const PIN: Effect[] = [SEIZE, { change: "firmGrip" }];
const SQUEEZE = "Str+d6";

/** The first attack after a move of so many inches. */
const charging = (inches: number, ...kinds: AttackKind[]): When => ({
  attack: ["melee", "not free", ...kinds],
  moved: true,
  inchesMoved: `>= ${inches}`,
  action: 1,
});

const gore = (inches: number): Talent => ({
  description: `+4 damage with a natural weapon, after a move of ${inches}" or more.`,
  effects: [plus("damage", 4, charging(inches, "natural"))],
});

/** A hold takes turns to pay, so a blow is better against an Extra or in a crowd. */
const grappling = (when: When): WrittenPlan => ({
  do: [{ do: "grapple" }],
  if: { ...when, engaged: "<= 1", target: { ...when.target, wildCard: true } },
});

const GRAB: Talent = {
  description: "A raise with a natural weapon Entangles the foe in its grip.",
  effects: [SEIZE],
  deluxe: {
    description: "A raise with a natural weapon pins the foe, who needs a raise on opposed Strength to escape.",
    effects: PIN,
  },
};

export const HUNTING_ABILITIES: Record<string, Talent> = {
  Pounce: {
    description: "A Wild Attack as it closes does +4 damage, in place of +2.",
    effects: [plus("damage", 2, charging(1, "wild"))],
    deluxe: {
      description: "+4 to hit and damage as it closes, and then -2 Parry through its next turn.",
      effects: [
        toHit(4, charging(1)),
        plus("damage", 4, charging(1)),
        ...onAttacking({ ...plus("parry", -2, charging(1)), to: "self", lasts: "1 turn" }),
      ],
    },
  },
  Gore: { ...gore(5), deluxe: gore(6) },
  "Go for the Throat": {
    description: "A melee raise hits where the armour is thinnest.",
    effects: [{ change: "weakestArmor", when: { attack: ["melee"], raise: true } }],
  },
  Grab: GRAB,
  "Bear Hug": GRAB,
  Constrict: {
    description: "+2 in a grapple, which it prefers to an attack against a lone Wild Card.",
    effects: [rolls(["grapple", "resist-grapple"], 2), rolls(["strength"], 2, { target: { bound: true } })],
    actions: [grappling({})],
    deluxe: {
      description: "Grab, and a pinned foe takes Str+d6 at once and in each of its later turns.",
      effects: [
        {
          change: "harm",
          dice: SQUEEZE,
          on: "raise",
          when: { ...NATURAL, target: { entangled: false, bound: false } },
        },
        ...PIN,
        { change: "harm", dice: SQUEEZE, on: "turn-start", to: "held", when: { target: { bound: false } } },
      ],
      actions: [],
    },
  },
  Swallow: {
    description:
      "On opposed Strength it swallows a Bound foe of a smaller scale, who takes Str+d6 a turn until it wins such a roll.",
    effects: [{ change: "swallow", dice: SQUEEZE }],
    actions: [{ entangled: true }, { bound: true }].map((target) => grappling({ target, sizeGap: "<= -1" })),
    omits: "moving or attacking others while it digests",
    deluxe: {
      description:
        "On opposed Strength it swallows a pinned foe of a smaller scale, who takes Str+d6 a turn until it wins such a roll.",
    },
  },
  Tentacles: {
    description:
      "One natural attack a round has a skill die for each tentacle in brackets, or else two, and it grapples at +2.",
    numbered: true,
    effects: [
      ...[2, -1].map((dice) =>
        eachRound(plus("attackDice", dice, { attack: ["melee", "natural", "not free", "not sweep"] })),
      ),
      rolls(["grapple"], 2),
    ],
    omits: "a Wild Die for each tentacle, and holding several foes at once",
    deluxe: {
      description: "A natural weapon of Str, with Reach 1.",
      numbered: false,
      effects: [],
      weapons: [{ name: "tentacles", damage: "Str", reach: 1, natural: true }],
      omits: "the number of tentacles, and any greater damage or Reach, which can be written as a weapon",
    },
  },
};
