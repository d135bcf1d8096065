import { z } from "zod";
import { flag, label, oneOf, optionalKeys, setOf, settled, text, whole } from "../../../../common/shapes.js";
import { TALENT_KINDS } from "../../catalog/entries.js";
import { effects } from "./effect.js";
import { plans } from "./tactics.js";
import { WEAPON_FIGURES, weapons } from "./weapon.js";
import { tags } from "./when.js";

function withEditions<Shape extends z.ZodRawShape>(shape: Shape) {
  const own = { description: text.optional(), ...shape };
  return z.strictObject({ ...own, deluxe: z.union([z.strictObject(own), oneOf(["none"], "value here")]).optional() });
}

const talent = withEditions({
  effects: effects.optional(),
  ranked: flag.optional(),
  tags: tags.optional(),
  weapons: weapons.optional(),
  ...optionalKeys(["actions", "compels"], plans),
  replaces: setOf(label, 20).optional(),
  omits: text.optional(),
});

/** An entry that is only effects may be just the list of them, or just one. */
const talentOrEffects = z
  .preprocess(
    (given) => (Array.isArray(given) || "change" in Object(given) ? { effects: given } : (given ?? {})),
    talent,
  )
  .meta({ orList: "effects" });

const WORN = ["description", "deluxe", "armor", "minStrength", "effects", "tags"];

const item = settled(withEditions({ ...WEAPON_FIGURES, armor: whole(0, 100).optional() }), (given, object) => {
  const stray = given.armor !== undefined && Object.keys(given).find((key) => !WORN.includes(key));
  if (stray) object([stray], `"${stray}" has no effect on armour.`);
  return given;
});

/** The top-level keys that define home-made entries. */
export const BOOK_SHAPE = {
  ...optionalKeys(TALENT_KINDS, z.record(label as z.ZodType<string, string>, talentOrEffects)),
  gear: z.record(label as z.ZodType<string, string>, item).optional(),
};
