import { z } from "zod";
import { grouped } from "../../../../common/format.js";
import { InputError } from "../../../../common/input-error.js";
import {
  decimal,
  flag,
  label,
  listOf,
  oneOf,
  optionalKeys,
  orBare,
  slashed,
  whole,
} from "../../../../common/shapes.js";
import { parseWhole } from "../../../../common/typed-values.js";
import type { WrittenWeapon } from "../../catalog/entries.js";
import { gearNames } from "../../catalog/lookup.js";
import { QUALITIES, TEMPLATES } from "../../model/setup.js";
import { parseDamageByRange, writeDamage } from "../../rules/damage.js";
import { effects } from "./effect.js";
import { trait, traitDie } from "./traits.js";
import { tags } from "./when.js";

export const MAX_WEAPONS = 20;
const MAX_ROUNDS = 10_000;

export const MAX_INCHES = 10_000;

const damage = slashed((typed) => parseDamageByRange(typed).map(writeDamage).join("/"));

export function parseRangeBands(typed: string): string {
  const bands = typed.split("/");
  if (bands.length !== 3) {
    throw new InputError(`Expected short, medium and long range in inches, such as 12/24/48, not "${typed}".`);
  }
  const [short, medium, long] = bands.map((band) => parseWhole(band.replace(/["”″]\s*$/, ""), 1, MAX_INCHES));
  if (short < medium && medium < long) return [short, medium, long].join("/");
  throw new InputError(`Ranges rise from short to long, up to ${grouped(MAX_INCHES)} inches, and "${typed}" does not.`);
}

export const WEAPON_FIGURES = {
  damage: damage.optional(),
  ap: whole(0, 100).optional(),
  range: slashed(parseRangeBands).optional(),
  weight: decimal(0.1, 100_000).optional(),
  rof: whole(1, 6).optional(),
  minRof: whole(1, 6).optional(),
  shots: whole(1, MAX_ROUNDS).optional(),
  ammo: whole(0, MAX_ROUNDS).optional(),
  reload: whole(0, 100).optional(),
  uses: whole(1, MAX_ROUNDS).optional(),
  reach: whole(0, 20).optional(),
  parry: whole(-10, 10).optional(),
  minStrength: traitDie.optional(),
  skill: trait.optional(),
  template: oneOf(TEMPLATES, "template").optional(),
  ...optionalKeys(QUALITIES, flag),
  tags: tags.optional(),
  effects: effects.optional(),
};

const weapon = orBare(
  "base",
  label,
  z.strictObject({
    name: label.optional(),
    base: label.meta({ examples: gearNames("weapon") }).optional(),
    ...WEAPON_FIGURES,
  }),
);

export const weapons: z.ZodType<WrittenWeapon[]> = listOf(weapon, MAX_WEAPONS).transform((list) =>
  list.map(({ name, ...rest }, i) => ({ name: name ?? rest.base ?? `weapon ${i + 1}`, ...rest })),
);
