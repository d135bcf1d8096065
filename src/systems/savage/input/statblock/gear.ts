import type { Book, WrittenWeapon } from "../../catalog/entries.js";
import { findItem } from "../../catalog/lookup.js";
import type { Findings } from "./findings.js";
import { flowed, headAndBody, itemsOf, Phrases, piecesOf, plain, trimmed } from "./text.js";
import { withUnprinted } from "./unprinted.js";
import { DETAIL, lacksRange, parryIn, readWeapon, startsWithDetail } from "./weapons.js";

const COUNT =
  /^(\d{1,3}) ?[x×]? (?!(?:gauge|ga|bore|mm|cal|calib(?:er|re)|inch|foot|ft|lb|pound(?:er)?)\b)(?=\p{L})|^(\d{1,3})×| ?[x×] ?(\d{1,3})$/iu;
const NUMBERS = ["two", "three", "four", "five", "six"];
const SPELT_COUNT = new RegExp(`^(${NUMBERS.join("|")}) (?!hand)`, "i");
/** An entry starts at a bullet, a paragraph, or a name with a colon. */
const ENTRY = /•|(?<![,:\n])\n\n(?=\p{Lu})|(?:\n|[;,.] )(?=\p{L}[\p{L}' -]{0,30}:)/gu;
const ITEM = /[,;]|(?<=\))\s(?=\p{L})|(?<!\bmin|\bstr)\.(?=\s\p{L}|$)|(?<=\d)\n(?=\p{Lu})/giu;
/** Armour for the head or the limbs alone, which an ordinary blow does not meet. */
const PIECE =
  /^(?!.*\b(?:and|with)\b|.*&).*\b(?:helm(?:et)?|coif|cap|hood|greaves|leggings|bracers|vambraces|gauntlets)$/i;
const PLACE = /(?:^|[,;] ?)(?:covers |protects )?(?:head|arms|legs)(?: only)?$|\b(?:head|arms|legs) only\b/i;
const ARMOR_AGAINST_MISSILES =
  /(?:\+2 armou?r|armou?r \+2) (?:vs\.?|versus|against) (?:ranged|missiles?)(?: attacks| shots)?(?: that hit)?/i;
const CATEGORY = /^(?:missile|armou?r|shields?|worn|carried|other)$/i;

type Known = ReturnType<typeof findItem>;

const itemNamed = (name: string, book: Book): Known =>
  findItem(name, book) ?? findItem(name.replace(/ves$/i, "fe").replace(/s$/i, ""), book);

/** Joins to the piece before it each one that only goes on with its figures. */
function joined(pieces: string[]): string[] {
  const groups: string[][] = [];
  for (const piece of pieces) {
    const last = groups.at(-1);
    if (last && startsWithDetail(plain(piece))) last.push(piece);
    else groups.push([piece]);
  }
  return groups.map((group) => group.join(", "));
}

/** A known item needs no comma if it has a line of its own, or follows "and". */
function byLine(item: string, book: Book): string[] {
  const pair = piecesOf(item, /\s(?:and|or|&)\s/gi);
  if (pair.length === 2 && itemNamed(plain(pair[1].split("(")[0]), book)) return pair;
  const lines = piecesOf(item, /\n(?=\p{Lu})/gu);
  if (lines.length === 1 || itemNamed(plain(item.split("(")[0]), book)) return [item];
  const end = lines.findIndex((line, i) => i === lines.length - 1 || !itemNamed(plain(line), book));
  return [...lines.slice(0, end), lines.slice(end).join("\n")];
}

export function shieldCover(by?: number): WrittenWeapon["effects"] {
  if (!by) return undefined;
  return [
    { name: "shield", change: "attacksAgainst", by, when: { attack: ["ranged", "not area"] }, exclusive: "cover" },
  ];
}

const coverOf = (details: Phrases): WrittenWeapon["effects"] =>
  shieldCover(details.number(/\bcover:? ?(-\d)\b|(-\d) (?:ranged )?cover\b/i));

function addWeapon(weapon: WrittenWeapon, findings: Findings): boolean {
  if (!findings.addWeapon(weapon)) return false;
  if (weapon.thrown && weapon.ammo === undefined && /[^s]s$/i.test(weapon.name))
    findings.assumed.push(`No number of ${weapon.name} is given, so there is one to throw. For more, set "ammo".`);
  return true;
}

/** A weapon with no range of its own may fire a cone, or have the range of the catalogue's. */
function addArmed(read: WrittenWeapon, details: Phrases, known: Known, findings: Findings): boolean {
  const isCone = !read.range && details.take(/(?<=^|[,;] ?)(?:range:? )?cone(?: template)?(?=[,;]|$)/i);
  const { weapon, assumed } = withUnprinted(isCone ? { ...read, template: "cone" } : read, known, findings);
  if ((!weapon.base && lacksRange(weapon, details.rest)) || !addWeapon(weapon, findings)) return false;
  if (assumed) findings.assumed.push(assumed);
  return true;
}

/** One that prints only its Parry guards against missiles as the catalogue's does. */
function addShield(shield: WrittenWeapon, details: Phrases, known: Known, findings: Findings): boolean {
  const effects = coverOf(details);
  if (effects || !known?.item.effects?.length) return findings.addWeapon({ ...shield, effects });
  if (!findings.addWeapon({ ...shield, base: known.name })) return false;
  if (findings.edition === "deluxe") details.take(ARMOR_AGAINST_MISSILES);
  findings.assumed.push(`${shield.name} guards against missiles as the catalogue's ${known.name} does.`);
  return true;
}

/** Whatever is not understood stays in `details`. */
function addItem(name: string, details: Phrases, count: number, findings: Findings): boolean {
  const known = itemNamed(name, findings.book);
  const weapon = readWeapon(name, details, findings.book, count);
  if (weapon) return addArmed(weapon, details, known, findings);
  const isShield = /shield|buckler/i.test(name);
  const parry = parryIn(details) ?? (isShield ? details.number(/^[ ,]*([+]\d)\b/) : undefined);
  if (known && known.item.armor === undefined && (parry === undefined || !isShield)) {
    const ammo = known.item.thrown && count > 1 ? count : undefined;
    return findings.addWeapon({ name, base: known.name, parry, ammo });
  }
  if (parry !== undefined) return parry > 0 && addShield({ name, parry }, details, known, findings);
  const armor =
    details.number(/(?:^|\barmou?r:? ?)\+ ?(\d{1,2})\b(?= ?(?:armou?r\b|torso\b|[,;]|$))|^armou?r:? (\d{1,2})\b/i) ??
    known?.item.armor;
  details.take(/\barmou?r\b/i);
  if (armor === undefined) return false;
  const { rest } = details;
  if (PIECE.test(name) || (PLACE.test(rest) && !/\b(?:torso|body|chest)\b/i.test(rest))) return false;
  findings.worn = Math.max(findings.worn, armor);
  return true;
}

/** The figures may follow the name in brackets, after a colon or a dash, or with nothing between. */
function readItem(item: string, findings: Findings): void {
  const text = flowed(item).replace(/\((?:[x×] ?(\d{1,3})|(\d{1,3}) ?[x×])\)/i, "×$1$2");
  const marks = [text.search(/[(:]| [-—] |—/), text.search(DETAIL), text.search(/ \+\d+(?: armou?r)?$/i)];
  const end = Math.min(text.length, ...marks.filter((at) => at > 0));
  const label = startsWithDetail(text) && end === text.length ? "" : trimmed(text.slice(0, end));
  const counted = label
    .replace(/^(?:and|or|an?) /i, "")
    .replace(SPELT_COUNT, (_, word: string) => `${NUMBERS.indexOf(word.toLowerCase()) + 2} `);
  const count = Number(COUNT.exec(counted)?.slice(1).find(Boolean) ?? 1);
  const name = trimmed(counted.replace(COUNT, "")) || "weapon";
  const figures = label === "" ? text : text.slice(end).replace(/^ ?[-—:]/, "");
  const details = new Phrases(trimmed(figures.replace(/^\s*\(([^()]*(?:\([^()]*\)[^()]*)*)\)|^\s*\(/, "$1, ")));
  if (addItem(name, details, count, findings)) findings.leave(name, details.rest);
  else findings.leave("Gear", item);
}

function readList(list: string, findings: Findings): void {
  for (const item of joined(itemsOf(list, ITEM)))
    for (const one of byLine(item, findings.book)) readItem(one, findings);
}

export function readGear(text: string, findings: Findings): void {
  for (const entry of joined(itemsOf(text, ENTRY))) {
    const [head, body] = headAndBody(entry, /:/g);
    const items = itemsOf(head, ITEM);
    if (body === "" || startsWithDetail(plain(`${items.at(-1)}: ${body}`))) readList(entry, findings);
    else if (CATEGORY.test(head) && !startsWithDetail(plain(body))) readList(body, findings);
    else if (items.length === 1 && plain(head).search(DETAIL) > 0) readList(entry, findings);
    else {
      // What follows a colon is all about one thing, so an item that its prose names is not carried.
      readList(items.slice(0, -1).join(", "), findings);
      readItem(`${items.at(-1) ?? ""}: ${body}`, findings);
    }
  }
}
