import { z } from "zod";
import { flag, oneOf, optionalKeys, orBare, parsed, setOf, whole } from "../../../common/shapes.js";
import { parseToughness } from "../damage.js";
import { EDGES } from "../effects/edges.js";
import { type Character, FEARS } from "../setup.js";
import { effects } from "./effect.js";
import { tactics } from "./tactics.js";
import { attributes, skills, traitDie } from "./traits.js";
import { weapons } from "./weapon.js";
import { tags } from "./when.js";

const MAX_EDGES = 100;

export const bennies = whole(0, 100);

const armor = whole(0, 100);

const toughness = parsed((typed) => {
  const printed = parseToughness(String(typed));
  return printed.armor === undefined ? printed.total : `${printed.total} (${printed.armor})`;
});

const fearPenalty = whole(-20, 0);

const fear = orBare(
  "penalty",
  fearPenalty,
  z.strictObject({ kind: oneOf(FEARS, "kind of fear").default("terror"), penalty: fearPenalty.default(0) }),
);

export const character: z.ZodType<Character> = z.strictObject({
  wildCard: flag.default(false),
  attributes: attributes.prefault({}),
  skills: skills.prefault({}),
  size: whole(-4, 30).default(0),
  pace: whole(0, 100).default(6),
  armor: armor.optional(),
  underArmor: armor.optional(),
  armorAt: z.strictObject(optionalKeys(["head", "limbs"], armor)).optional(),
  armorMinStrength: traitDie.optional(),
  heavyArmor: flag.optional(),
  load: whole(0, 100_000).optional(),
  parry: whole(0, 100).optional(),
  toughness: toughness.optional(),
  offsets: z.strictObject(optionalKeys(["parry", "toughness", "armor"], whole(-100_000, 100_000))).optional(),
  weapons: weapons.prefault([]),
  edges: setOf(oneOf(Object.keys(EDGES), "Edge"), MAX_EDGES).prefault([]),
  effects: effects.prefault([]),
  tags: tags.optional(),
  fear: fear.optional(),
  bennies: bennies.optional(),
  tactics: tactics.prefault({}),
});
