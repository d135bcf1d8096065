import { HUNTING_ABILITIES } from "../../catalog/hunting-abilities.js";
import { spelling } from "../../catalog/talents.js";
import type { Findings } from "./findings.js";
import { readGear } from "./gear.js";
import { talentNamed } from "./known.js";
import { paralyses } from "./poison.js";
import { tellsOfPowers } from "./powers.js";
import { BULLET, flowed, headAndBody, itemsOf, Phrases, piecesOf, plain, trimmed, wordsIn } from "./text.js";
import { markOf } from "./title.js";
import { DAMAGE, DETAIL, lacksRange, RANGE_BANDS, readWeapon, startsWithDetail } from "./weapons.js";
import { abilityNamed, descriptionOf, noteWording } from "./wording.js";

const NAME = String.raw`\p{L}[^.:(,;\n]{0,30}(?:\([^()]{0,20}\))?:`;
const PARAGRAPH = String.raw`\n+(?=#+ )|(?<![,:\n])\n\n(?=\p{Lu}|\p{L}+:)`;
const BULLETED = new RegExp(String.raw`•|${PARAGRAPH}|(?<=[.)\d])\n(?=${NAME})`, "gu");
const UNBULLETED = new RegExp(String.raw`${PARAGRAPH}|(?<=[.)\d;])\s(?=${NAME})|\n(?=${NAME})`, "gu");
const RANKED = /^(armou?r|natural armou?r|size|fear) ?(?:\(? ?([+-]? ?\d{1,2})(?!\d)\)?)?(?: ?\(([^()]*)\))?$/i;
const RANK_THEN_PROSE = /^((?:armou?r|size|fear) \(?[+-]?\d{1,2}\)?) (?=\p{L})/iu;
const RANK_FIRST = /^([+-]\d{1,2}) (armou?r|size)(?=[:.]|$)/i;
const ARMOR_IN_PROSE = /(?<!\w)\+\d{1,2}(?= (?:points? of )?armou?r\b)|(?<=\barmou?r )\+\d{1,2}\b/i;
const MOST_WORDS = 6;

/** What makes an attack more than a blow that takes an action and hits one foe. */
const UNUSUAL =
  /\bfree\b[^.]{0,20}\battack|\battack[^.]{0,60}\bfree\b|(?:^|[,;(] ?|\bas a )free(?: action)?(?=[,;.)]|$)|\btemplate\b|\b[sml]bt\b|\bcone\b|\b(?:burst|blast)\b|\b(?:all|every)(?:one| (?:adjacent|foes?|opponents|targets|creatures|enemies))\b|\badjacent (?:foes|opponents|targets|creatures|characters|enemies)\b|\bautomatic(?:ally|(?= (?:hit|damage)))\b|\b(?:start|end) of (?:\w+ ){1,2}(?:turn|round)\b/i;
/** A later sentence about one of these adds to the blow, and does not replace it. */
const EVERYDAY = /\b(?:bite|claws?|talons?|fangs|beak|horns?|tusks?|slam|fists?|kick|hooves|sting|pincers?)\b/i;
/** Damage that follows one of these words is a consequence, and no attack. */
const CONDITION =
  /\b(?:if|when|whenever|after|any(?:one|thing)?|victims?|who|each|every|takes?|suffers?|adds?|extra)\b/i;

function addRanked(head: string, body: string, findings: Findings): boolean {
  const [, kind, digits, remark = ""] = RANKED.exec(head) ?? [];
  if (!kind) return false;
  const isFear = /^fear/i.test(kind);
  const modifier = (isFear ? /(?<!\w)[+-]\d\b/.exec(body) : /armo/i.test(kind) ? ARMOR_IN_PROSE.exec(body) : null)?.[0];
  const written = (digits ?? /^[+-]?\d{1,2}\b(?! ?(?:feet|foot|ft|'|"))/.exec(body)?.[0] ?? modifier)?.replace(" ", "");
  if (written === undefined && !isFear) return false;
  const amount = Number(written ?? 0);
  const isHeavy = /armo/i.test(kind) && /^heavy$|(?:^|\. |\b(?:is|as|has) )heavy armou?r\b/i.test(remark || body);
  if (isFear) findings.fear = written?.startsWith("+") ? amount : -Math.abs(amount) || 0;
  else if (/^size/i.test(kind)) findings.size = amount;
  else findings.hide += amount;
  if (isHeavy) findings.heavyArmor = true;

  noteWording(
    head.replace(`(${remark})`, "").trim(),
    `${remark}, ${body}`,
    `${amount} ${/^size/i.test(kind) ? "2 4 6" : ""}`,
    findings,
  );
  return true;
}

function addArcana(head: string, body: string, { arcana }: Findings): boolean {
  if (/^power points$/i.test(head) && /^\d/.test(body)) arcana.readPoints(body);
  else if (/^(powers|spells)$/i.test(head)) arcana.read(body);
  else if (/^(spellcast(er|ing)|magic|miracles|psionics)$/i.test(head) && tellsOfPowers(body)) arcana.read(body);
  else return false;
  return true;
}

function isOrdinaryAttack(name: string, figures: string): boolean {
  const damage = DAMAGE.exec(figures);
  if (!damage || wordsIn(name).length > MOST_WORDS) return false;
  const before = figures.slice(0, damage.index);
  const hasRange = RANGE_BANDS.test(figures);
  const isLoneDie = /^1?d\d+$/i.test(damage[0].trim()) && !hasRange && !/\bdamage\b/i.test(figures);
  if (isLoneDie || CONDITION.test(before) || /\(.*\b(?:free|[sml]bt|template|cone)\b/i.test(name)) return false;
  const sentence = before + figures.slice(damage.index).split(". ")[0];
  const telling = EVERYDAY.test(name) ? sentence : figures;
  // A round template is simulated where there is a range to throw it to.
  return !UNUSUAL.test(hasRange ? telling.replace(/\b(?:[sml]bt|burst|blast|template)\b/gi, "") : telling);
}

function addAttack(head: string, body: string, findings: Findings): boolean {
  // "Bite/Claws: Str+d6/Str+d4" is two weapons.
  const [names, rolls] = [head, body].map((text) => text.split("/").map(trimmed));
  if (names.length > 1 && names.length === rolls.length && rolls.every((roll) => DAMAGE.exec(roll)?.[0] === roll))
    return names.every((name, i) => addAttack(name, rolls[i], findings));
  const marks = [head.search(/\(/), head.search(DETAIL)].filter((at) => at > 0);
  const end =
    DAMAGE.test(head) || startsWithDetail(head.slice(Math.min(...marks) + 1)) ? Math.min(...marks) : undefined;
  const name = trimmed(head.slice(0, end));
  const figures = trimmed(`${end === undefined ? "" : head.slice(end).replace(/[()]/g, ",")}, ${body}`);
  if (!isOrdinaryAttack(name, figures) || startsWithDetail(name)) return false;
  const details = new Phrases(figures);
  const weapon = readWeapon(name, details, findings.book, 1, true);
  const telling = EVERYDAY.test(name) ? figures.split(". ")[0] : figures;
  if (!weapon || lacksRange(weapon, telling) || !findings.addWeapon(weapon)) return false;
  findings.leave(name, details.rest);
  return true;
}

function addKnown(head: string, body: string, findings: Findings): boolean {
  const named = abilityNamed(head, body, findings.book);
  if (!named) return false;
  const { name, talent, kind, isInferred } = named;
  const startsWithDamage = DAMAGE.exec(body)?.index === 0;
  // "Gore: Str+d6" is a weapon as well as an ability, and "Sweep: Str+d6" is a weapon and not the Edge.
  if (startsWithDamage && kind !== "abilities" && addAttack(head, body, findings)) return true;
  if (startsWithDamage && talent && talent === HUNTING_ABILITIES[name] && addAttack(name, body, findings))
    return findings.addTalent(named);
  if (!findings.addTalent(named)) return false;
  if (name === "Arcane Background" && tellsOfPowers(body)) findings.arcana.read(body);
  else if (isInferred) {
    findings.assumed.push(`"${body ? `${head}: ${body}` : head}" is read as ${spelling(named)}.`);
    // Its wording may give another length of time, or another modifier.
    if (paralyses(name)) noteWording(name, body, descriptionOf(named, findings), findings);
  }
  // With no exception, Invulnerability decides a fight by itself.
  else if (spelling(named) === "Invulnerability")
    findings.leave("Invulnerability, with no exception, in place of", body);
  else if (!talent && kind === "abilities") findings.leave(name, body, findings.notes);
  else noteWording(name, body, descriptionOf(named, findings), findings);
  return true;
}

function addAbility(entry: string, findings: Findings): boolean {
  // A number needs no colon after it, as in "Armor +2 Thick hide".
  const [head, body] = headAndBody(entry.replace(RANK_FIRST, "$2 $1").replace(RANK_THEN_PROSE, "$1: "));
  if (/^wild ?card$/i.test(head)) {
    findings.wildCard = markOf(entry) ?? true;
    noteWording("Wild Card", body, "", findings);
    return true;
  }
  const isOwn = talentNamed(head, findings.book)?.talent !== talentNamed(head)?.talent;
  return (
    (!isOwn && (addRanked(head, body, findings) || addArcana(head, body, findings))) ||
    addKnown(head, body, findings) ||
    addAttack(head, body, findings)
  );
}

/** Whether some words are all of an ability, which then needs no bullet or colon. */
function standsAlone(words: string, { book }: Findings): boolean {
  const text = plain(words);
  if (text.length > 80 || /^\p{Ll}/u.test(text) || /:\s*$/.test(words)) return false;
  return RANKED.test(text) || Boolean(talentNamed(text, book)) || /^[\p{L}/ ]+ \(?str\b[^a-z]*(?:d\d|$)/iu.test(text);
}

/** Parts the abilities that only line breaks or commas set apart. */
function withoutRunOns(entry: string, findings: Findings): string[] {
  const entries: string[][] = [];
  let isClosed = true;
  // A name may be wrapped, as in "Weakness", and then "(Head): …".
  const [head] = headAndBody(entry);
  const unwrapped = standsAlone(head, findings) ? entry.replace(head, () => flowed(head)) : entry;
  for (const line of piecesOf(unwrapped, /\n/g)) {
    const last = entries.at(-1);
    const isAlone = standsAlone(line, findings);
    const follows = last && /[.)\d]$/.test(last[last.length - 1]) && (isAlone || RANK_THEN_PROSE.test(line));
    if (!last || follows || (isClosed && /^\p{Lu}/u.test(line) && !startsWithDetail(line))) entries.push([line]);
    else last.push(line);
    isClosed = isAlone && entries[entries.length - 1].length === 1;
  }
  return entries.flatMap((lines) => {
    const text = flowed(lines.join("\n"));
    const items = piecesOf(text, /:/g).length > 1 || standsAlone(text, findings) ? [] : itemsOf(text, /[,;]/g);
    return items.some((item) => standsAlone(item, findings)) && !items.some(startsWithDetail) ? items : text;
  });
}

function entriesIn(text: string, findings: Findings): string[] {
  const entries: string[] = [];
  const [unbulleted] = piecesOf(text, /•/g);
  for (const piece of [...itemsOf(unbulleted, UNBULLETED), ...itemsOf(text.slice(unbulleted.length), BULLETED)]) {
    // "Damage: 2d6" goes on with the entry before it.
    if (entries.length > 0 && startsWithDetail(plain(piece)) && !/^(?:armou?r|parry)/i.test(piece))
      entries[entries.length - 1] += `, ${piece}`;
    else entries.push(piece);
  }
  return entries.flatMap((entry) => withoutRunOns(entry, findings));
}

export function readAbilities(text: string, findings: Findings): void {
  for (const entry of entriesIn(text, findings)) if (!addAbility(entry, findings)) findings.leave("Ability", entry);
}

/** Entries under no known label are abilities where they have a bullet or figures. The rest is reported. */
export function readStrays(text: string, findings: Findings): void {
  const isBulleted = text.trimStart().startsWith(BULLET);
  for (const entry of entriesIn(text, findings)) {
    // "Armor: mail (+3)" names what is worn, and "Armor: +3" a hide.
    if (/^(?:armou?r|shields?): \p{L}[^.]*\(/iu.test(entry)) {
      readGear(entry, findings);
      continue;
    }
    if ((isBulleted || /^[^.]{0,40}\d/.test(entry)) && addAbility(entry, findings)) continue;
    const [head, body] = headAndBody(entry, /:/g);
    if (body && wordsIn(head).length <= MOST_WORDS) findings.leave(head, body);
    else findings.leave("Not placed", entry);
  }
}
