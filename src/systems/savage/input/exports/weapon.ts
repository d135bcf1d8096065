import { InputError } from "../../../../common/input-error.js";
import { findName } from "../../../../common/names.js";
import type { WrittenWeapon } from "../../catalog/entries.js";
import { findItem } from "../../catalog/lookup.js";
import { parseDamageByRange, writeDamage } from "../../rules/damage.js";
import { SKILLS } from "../../rules/traits.js";
import type { Findings } from "../statblock/findings.js";
import { Phrases } from "../statblock/text.js";
import { readWeapon } from "../statblock/weapons.js";
import type { ExportedWeapon } from "./exported.js";
import { plainText } from "./plain-text.js";

const NATURAL =
  /\b(bites?|claws?|talons?|fangs|beak|horns?|tusks?|slam|sting(er)?|pincers?|hooves|tail|tentacles?|unarmed|natural)\b/i;
/** A claw hammer and a horn bow are held. */
const HELD = /(sword|blade|axe|hammer|dagger|knife|spear|bow|club|mace|staff)s?\b/i;
/** Sheets give these one shot, though they take no action to load. */
const DRAWN = /\b((long|short|war)?bow|sling)\b/i;
const USUAL_SKILLS = ["fighting", "shooting", "athletics", "throwing"];
const LONGEST_REACH = 3;
export const DIE = /^d(4|6|8|10|12)$/;

/** Undefined if it is no damage roll. Foundry marks the dice that ace with an x, and here all do. */
function damageOf(typed: string): string | undefined {
  const text = typed
    .replace(/(?<=\d)x=?/g, "")
    .replace(/\[[^[\]]*\]/g, "")
    .replace(/^1 ?- ?3d6(.*)/i, "3d6$1/2d6$1/d6$1");
  try {
    return parseDamageByRange(text).map(writeDamage).join("/");
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Exports add to a name, as in "Long Sword (heirloom". */
const plainName = (name: string): string => name.replace(/ ?[([].*/, "") || name;

/** A skill of its own, such as Psionics for a mind blade. A name that the sheet lacks too is a slip of the keys. */
function ownSkill({ skill }: ExportedWeapon, skills: string[]): string | undefined {
  const name = findName(skill, [...skills, ...SKILLS.keys()]);
  return name && !USUAL_SKILLS.includes(name) ? name : undefined;
}

/** The sheet's figures, over the qualities that its notes, its name and the catalogue give. Undefined if it has no damage, or is fired at no known range. */
export function weaponFrom(given: ExportedWeapon, skills: string[], findings: Findings): WrittenWeapon | undefined {
  const { name, range, quantity = 1 } = given;
  const damage = damageOf(given.damage);
  if (!damage) return undefined;
  const known = findItem(name, findings.book) ?? findItem(plainName(name), findings.book);
  const natural = given.natural || (!known && NATURAL.test(name) && !HELD.test(name));
  const saysThrown = given.thrown || /^(ath|throw)/i.test(given.skill);
  const skill = saysThrown ? "thrown" : /^shooting$/i.test(given.skill) ? "Shooting" : "";
  const notes = plainText(given.notes);
  const isByAttribute = !/^\d|^d/.test(damage);
  const hasBands = `${range} ${notes}`.includes("/");
  // The damage is known already. The stand-in only tells a hurled weapon from a fired one.
  const details = new Phrases(
    [isByAttribute ? "Str+d4" : "2d6", range.replace(/^(\d{1,2}|melee)$/i, ""), hasBands ? skill : "", notes].join(
      ", ",
    ),
  );
  const read = readWeapon(name, details, findings.book, quantity, natural) as WrittenWeapon;
  const ray = read.range ? undefined : details.take(/\b(cone|stream|ct)\b(?: template)?/i)?.[1].toLowerCase();
  const template = given.template ?? (ray === undefined ? read.template : ray === "stream" ? ray : "cone");
  const isForAfar = skill === "Shooting" || given.melee === false || Number(range) > LONGEST_REACH;
  if (isForAfar && !isByAttribute && !read.range && !template) return undefined;
  findings.leave(name, details.rest);
  findings.leave(name, given.left.join(", "));
  const isSameSort = known?.item.damage !== undefined && (known.item.range === undefined || read.range !== undefined);
  const base = isSameSort ? known : undefined;
  /** A sheet's 0 is worth writing only where the catalogue has something else. */
  const figure = (key: "ap" | "parry" | "reach"): number | undefined =>
    given[key] || read[key] || (key !== "reach" && given[key] === 0 && base?.item[key] ? 0 : undefined);
  const isFired = read.range !== undefined && !read.thrown;
  return {
    base: base?.name,
    ...read,
    damage: read.range ? damage : damage.split("/")[0],
    ap: figure("ap"),
    parry: figure("parry"),
    reach: figure("reach"),
    rof: isFired && (given.rof ?? 0) > 1 ? given.rof : read.rof,
    shots: (isFired && !(given.shots === 1 && DRAWN.test(name)) && given.shots) || read.shots,
    minStrength: !natural && DIE.test(given.minStrength ?? "") ? given.minStrength : read.minStrength,
    melee: read.range ? (given.melee ?? read.melee) : undefined,
    template,
    skill: ownSkill(given, skills),
    heavy: given.heavy || read.heavy,
    twoHanded: given.twoHanded || read.twoHanded,
    offHand: given.offHand || undefined,
  };
}
