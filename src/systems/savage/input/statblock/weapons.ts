import { InputError } from "../../../../common/input-error.js";
import type { Book, WrittenWeapon } from "../../catalog/entries.js";
import { findItem } from "../../catalog/lookup.js";
import type { Template } from "../../model/setup.js";
import { parseDamageByRange, writeDamage } from "../../rules/damage.js";
import type { Phrases } from "./text.js";

const SUM = String.raw`(?:str(?:ength)?\b|\d*d\d+)(?: ?[+-] ?(?:\d*d\d+|\d+(?!\d| ?(?:parry|reach|ap)\b)))*`;
export const DAMAGE = new RegExp(
  String.raw`(?:(?:damage|dmg):? ?)?(?<![\p{L}\d])(?:1 ?- ?3d6|${SUM}(?: ?/ ?${SUM}){0,2})(?: damage)?`,
  "iu",
);

const figure = (name: string): RegExp =>
  new RegExp(String.raw`\b${name}:? ?([+-]? ?\d{1,3})\b|([+-]\d{1,3}) ?${name}\b`, "i");

const QUALITIES = {
  twoHanded: /\b(?:requires )?(?:two|2)[ -]?hand(?:s|ed)\b/i,
  heavy: /\b(?:heavy weapon|hw)\b/i,
  burst: /\b(?:3rb|three[ -]?round burst)\b/i,
  snapfire: /\bsnap ?fire\b/i,
  semiAuto: /\b(?:semi[ -]?auto(?:matic)?|double tap|revolver)\b/i,
};
const OF_GUNS = ["burst", "snapfire", "semiAuto"];

const TEMPLATES: Record<string, Template> = { s: "small", m: "medium", l: "large" };

function damageIn(details: Phrases): string | undefined {
  const text = details
    .take(DAMAGE)?.[0]
    .replace(/damage:?|dmg:?/gi, "")
    .replace(/1 ?- ?3d6/i, "3d6/2d6/d6");
  try {
    return text && parseDamageByRange(text).map(writeDamage).join("/");
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** What only a weapon with a range can have. */
function shotOf(name: string, details: Phrases, damage: string, book: Book, count: number): Partial<WrittenWeapon> {
  const known = findItem(name, book)?.item;
  const isHurled = damage.startsWith("Str") && !/bow|sling/i.test(name);
  const thrown = isHurled || /grenade|bomb|dynamite/i.test(name);
  const template = details.take(/\b([sml])(?:bt\b|(?:mall|edium|arge) (?:burst|blast)(?: template)?)/i)?.[1];
  const rof = details.number(figure("(?:rof|rate of fire)"));
  return {
    rof: rof === 1 ? undefined : rof,
    shots: thrown ? undefined : details.number(figure("shots")),
    reload: thrown ? undefined : details.number(figure("reload")),
    ammo: thrown && count > 1 ? count : undefined,
    template: template ? TEMPLATES[template.toLowerCase()] : undefined,
    thrown: thrown || undefined,
    melee: isHurled || undefined,
    pistol: known?.pistol ?? (/pistol|revolver|handgun|derringer/i.test(name) || undefined),
    shotgun: known?.shotgun ?? (/shotgun/i.test(name) || undefined),
  };
}

/** Undefined where the details hold no damage. Whatever is not understood stays in `details`. */
export function readWeapon(name: string, details: Phrases, book: Book, count = 1): WrittenWeapon | undefined {
  const minStrength = details.take(/\bmin(?:imum|\.)? str(?:ength|\.)?:? ?(d(?:4|6|8|10|12))\b/i)?.[1].toLowerCase();
  const damage = damageIn(details);
  if (!damage) return undefined;
  const range = details
    .take(/(?:range:? ?)?\b(\d{1,4})"? ?\/ ?(\d{1,4})"? ?\/ ?(\d{1,4})\b"?/i)
    ?.slice(1)
    .join("/");
  const shot = range ? shotOf(name, details, damage, book, count) : {};
  const qualities = Object.entries(QUALITIES).filter(
    ([key, pattern]) => (range || !OF_GUNS.includes(key)) && details.take(pattern),
  );
  return {
    name,
    damage: range ? damage : damage.split("/")[0],
    range,
    ap: details.number(figure("ap")),
    reach: range && !shot.melee ? undefined : (details.number(figure("reach")) ?? (details.take(/\breach\b/i) && 1)),
    parry: details.number(figure("parry")),
    minStrength,
    ...shot,
    ...Object.fromEntries(qualities.map(([key]) => [key, true])),
  };
}

export const parryIn = (details: Phrases): number | undefined => details.number(figure("parry"));
