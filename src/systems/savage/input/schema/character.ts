import { z } from "zod";
import { asNumber } from "../../../../common/numerals.js";
import {
  flag,
  label,
  listOf,
  oneOf,
  optionalKeys,
  orBare,
  parsed,
  setOf,
  text,
  whole,
} from "../../../../common/shapes.js";
import { parseWhole } from "../../../../common/typed-values.js";
import type { TalentKind, WrittenCharacter } from "../../catalog/entries.js";
import { CATALOG, gearNames } from "../../catalog/lookup.js";
import { RANKS } from "../../catalog/requirement.js";
import { FEARS } from "../../model/setup.js";
import { parseToughness } from "../../rules/damage.js";
import { effects } from "./effect.js";
import { powers } from "./power.js";
import { tactics } from "./tactics.js";
import { attributes, skills, trait, traitDie } from "./traits.js";
import { weapons } from "./weapon.js";
import { tags } from "./when.js";

const MAX_EDGES = 100;

export const bennies = whole(0, 100);

const armor = whole(0, 100);

const worn = parsed((typed) =>
  /^[\s\d.,+\-−–]*$/.test(String(asNumber(typed))) ? parseWhole(typed, 0, 100) : String(typed).trim(),
).meta({ examples: gearNames("armour") });

const talents = (kind: TalentKind): z.ZodType<string[]> =>
  listOf(label.meta({ examples: Object.keys(CATALOG[kind]) }), MAX_EDGES);

const toughness = parsed((typed) => {
  const printed = parseToughness(String(typed));
  return printed.armor === undefined ? printed.total : `${printed.total} (${printed.armor})`;
});

const fearPenalty = whole(-20, 20);

const fear = orBare(
  "penalty",
  fearPenalty,
  z.strictObject({ kind: oneOf(FEARS, "kind of fear").default("terror"), penalty: fearPenalty.default(0) }),
);

export const character: z.ZodType<WrittenCharacter> = z.strictObject({
  wildCard: flag.default(false),
  attributes: attributes.prefault({}),
  skills: skills.prefault({}),
  size: whole(-4, 30).default(0),
  pace: whole(0, 100).default(6),
  armor: worn.optional(),
  underArmor: worn.optional(),
  armorAt: z.strictObject(optionalKeys(["head", "limbs"], armor)).optional(),
  armorMinStrength: traitDie.optional(),
  heavyArmor: flag.optional(),
  load: whole(0, 100_000).optional(),
  parry: whole(0, 100).optional(),
  toughness: toughness.optional(),
  offsets: z.strictObject(optionalKeys(["parry", "toughness", "armor"], whole(-100_000, 100_000))).optional(),
  weapons: weapons.prefault([]),
  edges: talents("edges").prefault([]),
  hindrances: talents("hindrances").optional(),
  abilities: talents("abilities").optional(),
  rank: oneOf(RANKS, "Rank").optional(),
  printed: flag.optional(),
  unmodelled: setOf(text, MAX_EDGES).optional(),
  assumed: setOf(text, MAX_EDGES).optional(),
  effects: effects.prefault([]),
  tags: tags.optional(),
  fear: fear.optional(),
  bennies: bennies.optional(),
  powerPoints: whole(0, 1_000).optional(),
  arcaneSkill: trait.optional(),
  powers: powers.optional(),
  tactics: tactics.prefault({}),
});
