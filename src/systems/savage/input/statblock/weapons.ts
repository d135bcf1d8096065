import { cachedByContent } from "../../../../common/cache.js";
import { InputError } from "../../../../common/input-error.js";
import type { Book, WrittenWeapon } from "../../catalog/entries.js";
import { findItem } from "../../catalog/lookup.js";
import type { Template } from "../../model/setup.js";
import { addsStrength, parseDamageByRange, writeDamage } from "../../rules/damage.js";
import type { Phrases } from "./text.js";

const OTHER_ATTRIBUTE = "(?:agi(?:lity)?|sma(?:rts)?|spi(?:rit)?|vig(?:ou?r)?)";
/** With no die after it, as in "Vigor-2", any attribute but Strength is a Trait roll. */
const WITH_DIE = String.raw`${OTHER_ATTRIBUTE}(?= ?\+ ?\d?d\d)`;
const ADDED = String.raw` ?\+ ?(?:str(?:ength)?|${OTHER_ATTRIBUTE})\b`;
const MORE = String.raw`(?: ?[+-] ?(?:\d{0,2}d\d+|\d+(?!\d| ?(?:parry|reach|ap)\b))|${ADDED})`;
const SUM = String.raw`(?:str(?:ength)?\b|${WITH_DIE}|\d{0,2}d\d+\b)${MORE}{0,8}`;
const ROLL = `(?:1 ?- ?3d6|${SUM}(?: ?/ ?${SUM}){0,2})`;
const RANGE = String.raw`\b(?=\d{1,4}"? ?(?:/ ?\d{1,4}"? ?/|- ?\d{1,4}"? ?-))(\d{1,4})"? ?[/-] ?(\d{1,4})"? ?[/-] ?(\d{1,4})\b"?`;
const FIGURE = `(?:ap|rof|rate of fire|reach|parry|shots|reload|cover)`;
/** What may follow a roll that is damage. Any other word makes it something else, as in "2d6 rounds" or "Strength roll". */
const AFTER_DAMAGE = String.raw`(?= ?(?:[,;.()]|$)| (?:\p{L}+ )?(?:damage|dmg)\b| (?:${FIGURE}|range|fire|cold|acid|in an?|[sml]bt|hw)\b| [+-]?\d)`;
const BEFORE_DAMAGE = String.raw`(?<=^|[,;.:(] ?|[\d"] |\b(?:for|does|deals?|doing|dealing|causes?|causing|inflicts?) )`;

/** A roll is damage if it adds to an attribute, is called damage, or stands apart from other words. */
export const DAMAGE = new RegExp(
  String.raw`(?:\b(?:damage|dmg):? ?${ROLL}|(?<![\p{L}\d])(?=str(?:ength)? ?\+|${WITH_DIE}|\d?d\d+${ADDED})${ROLL}|${BEFORE_DAMAGE}${ROLL}${AFTER_DAMAGE})(?: damage)?`,
  "iu",
);

/** The start of any of a weapon's figures. */
export const DETAIL = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?:damage|dmg):? ?(?:str|${WITH_DIE}|\d|d\d)|str(?:ength)?(?= ?(?:[+,;.]|-\d|$))|${WITH_DIE}|d\d+${ADDED}|\d{1,2}d\d|1 ?- ?3d6|(?:(?:range|rng):? ?)?${RANGE}|${FIGURE}:? ?[+-]?\d|[+-]\d ${FIGURE}\b|min(?:imum|\.)? str)`,
  "iu",
);

const SKILL =
  /(?<=^|[,;.(] ?)(?:uses |skill: )?(fighting|shooting|throwing|athletics)(?: \(throwing\))?(?: roll)?(?= ?(?:[,;.)]|$))/i;
export const RANGE_BANDS = new RegExp(`(?:(?:range|rng):? ?)?${RANGE}`, "i");
const FROM_AFAR =
  /\b(?:range|rng):? ?(?:of )?(?![0-3]\b)\d|\b[sml]bt\b|\b(?:burst|blast) template\b|(?:^|[,;] ?)shooting\b/i;
const FIRED = /(?:pistol|revolver|rifle|carbine|musket|gun|blaster|bow|sling|grenade)s?$/i;
const ONCE = /(?<=^|[,;.(] ?)once (?:per|an?|each) (?:day|fight|combat|encounter|scene)(?=[,;.)]|$)/i;
const MISSILE = /\b(?:boulder|rock|stone|cobble|pebble|brick|dart|shuriken|star|bola|net|boomerang|chakram)s?\b/i;
const BLADE = /kni[fv]e|dagger|axe|hatchet|spear|trident|hammer|sword|tomahawk/i;
/** A creature does not run out of what it throws by nature. */
const ENOUGH = 100;

const figure = (name: string): RegExp =>
  new RegExp(String.raw`\b${name}:? ?([+-]? ?\d{1,3})\b|([+-]\d{1,3}) ?${name}\b`, "i");

const [AP, REACH, PARRY, ROF, SHOTS, RELOAD] = ["ap", "reach", "parry", "(?:rof|rate of fire)", "shots", "reload"].map(
  figure,
);

const ACTIONS_TO_RELOAD = /\b(?:requires |takes )?(\d{1,2}) (?:actions?|rounds?|turns?) to (?:re)?load\b/i;

const QUALITIES = {
  twoHanded: /\b(?:requires )?(?:two|2)[ -]?hand(?:s|ed)\b/i,
  heavy: /\b(?:heavy weapon|hw)\b/i,
  burst: /\b(?:3rb|three[ -]?round burst)\b/i,
  snapfire: /\bsnap ?fire\b/i,
  semiAuto: /\b(?:semi[ -]?auto(?:matic)?|double tap|revolver)\b/i,
};
const OF_GUNS = ["burst", "snapfire", "semiAuto"];

/** Whether some words go on with a weapon's figures, and do not name another thing. */
export const startsWithDetail = (text: string): boolean =>
  text.search(DETAIL) === 0 ||
  /^(?:\+\d+(?: armou?r)?|reach|[sml]bt)$/i.test(text) ||
  (!/^revolver$/i.test(text) && [SKILL, ...Object.values(QUALITIES)].some((one) => one.exec(text)?.[0] === text));

const TEMPLATES: Record<string, Template> = { s: "small", m: "medium", l: "large" };

const writtenOut = cachedByContent((damage: string) => parseDamageByRange(damage).map(writeDamage).join("/"));

function damageIn(details: Phrases): string | undefined {
  const text = details
    .take(DAMAGE)?.[0]
    .replace(/damage:?|dmg:?/gi, "")
    .replace(/1 ?- ?3d6/i, "3d6/2d6/d6");
  try {
    return text && writtenOut(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** What only a weapon with a range can have. */
function shotOf(
  { name, damage = "", skill, natural }: WrittenWeapon,
  details: Phrases,
  book: Book,
  count: number,
): Partial<WrittenWeapon> {
  const known = findItem(name, book)?.item;
  const saysThrown =
    Boolean(details.take(/(?<=^|[,;] ?)thrown(?=[,;]|$)/i)) || /^(throwing|athletics)$/.test(skill ?? "");
  const [roll] = parseDamageByRange(damage);
  const isByHand =
    addsStrength(roll) ||
    Boolean(known?.thrown && known.melee) ||
    (roll.attributes.length > 0 && (BLADE.test(name) || MISSILE.test(name)));
  const isHurled = isByHand && !/bow|sling/i.test(name) && skill !== "shooting";
  const thrown = isHurled || /grenade|bomb|dynamite/i.test(name) || (saysThrown && !natural);
  const isHeld = BLADE.test(name) || !(skill || natural || MISSILE.test(name));
  const template = details.take(/\b([sml])(?:bt\b|(?:mall|edium|arge) (?:burst|blast)(?: template)?)/i)?.[1];
  const rof = details.number(ROF);
  return {
    // A 1 is worth writing only where the catalogue has more.
    rof: rof === 1 && !known?.rof ? undefined : rof,
    shots: thrown ? undefined : details.number(SHOTS),
    reload: thrown ? undefined : (details.number(RELOAD) ?? details.number(ACTIONS_TO_RELOAD)),
    ammo: thrown && natural ? ENOUGH : thrown && count > 1 ? count : undefined,
    template: template ? TEMPLATES[template.toLowerCase()] : undefined,
    thrown: thrown || undefined,
    melee: (isHurled && (isHeld || skill === "fighting")) || undefined,
    skill: saysThrown && !thrown ? skill : undefined,
    pistol: known?.pistol ?? (/pistol|revolver|handgun|derringer/i.test(name) || undefined),
    shotgun: known?.shotgun ?? (/shotgun/i.test(name) || undefined),
  };
}

/** Undefined where the details hold no damage. Whatever is not understood stays in `details`. */
export function readWeapon(
  name: string,
  details: Phrases,
  book: Book,
  count = 1,
  natural = false,
): WrittenWeapon | undefined {
  const minStrength = details.take(/\bmin(?:imum|\.)? str(?:ength|\.)?:? ?(d(?:4|6|8|10|12))\b/i)?.[1].toLowerCase();
  const damage = damageIn(details);
  if (!damage) return undefined;
  const range = details.take(RANGE_BANDS)?.slice(1).join("/");
  const skill = range ? details.take(SKILL)?.[1].toLowerCase() : undefined;
  const shot = range ? shotOf({ name, damage, skill, natural }, details, book, count) : {};
  if (!range) details.take(/(?<=^|[,;] ?)(?:fighting|(?:range: )?melee)(?=[,;.]|$)/i);
  const qualities = Object.entries(QUALITIES).filter(
    ([key, pattern]) => (range || !OF_GUNS.includes(key)) && details.take(pattern),
  );
  return {
    name,
    damage: range ? damage : damage.split("/")[0],
    range,
    ap: details.number(AP),
    reach: range && !shot.melee ? undefined : (details.number(REACH) ?? (details.take(/\breach\b/i) && 1)),
    parry: details.number(PARRY),
    minStrength,
    ...shot,
    ...(!shot.thrown && !shot.shots && !shot.reload && details.take(ONCE) && { uses: 1 }),
    ...(natural && { natural }),
    ...Object.fromEntries(qualities.map(([key]) => [key, true])),
  };
}

/** Whether it is used from afar at no known range. Without one it would be played as a melee weapon. */
export function lacksRange({ name, range, template, natural, damage = "" }: WrittenWeapon, words: string): boolean {
  if (range || template) return false;
  const isByStrength = parseDamageByRange(damage).some(addsStrength);
  // A spear still serves in the hand.
  if (isByStrength && !natural && !MISSILE.test(name)) return false;
  return FROM_AFAR.test(words) || (FIRED.test(name) && !isByStrength);
}

export const parryIn = (details: Phrases): number | undefined => details.number(PARRY);
