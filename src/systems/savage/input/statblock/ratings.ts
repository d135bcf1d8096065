import { distance } from "fastest-levenshtein";
import { InputError } from "../../../../common/input-error.js";
import { ATTRIBUTES, isAttribute } from "../../rules/traits.js";
import { trait } from "../schema/traits.js";
import type { Findings } from "./findings.js";
import type { Parts } from "./parts.js";
import { isSkill } from "./skills.js";
import { bracketed, itemsOf, plain, wordsIn } from "./text.js";

const RATING = /(?<![\d+])d\s?(4|6|8|10|12)(?!\d)(?:\s?([+-])\s?(\d{1,2})(?!\d))?(?:\s?\([am]\))?/gi;
const SEPARATOR = /[,;•|]|\.\s/g;
const MOST_WORDS = 3;
const MOST_LINES = 6;

export interface Ratings {
  attributes: Record<string, string>;
  skills: Record<string, string>;
}

/** Abbreviations and slips of one letter count. */
function attributeNamed(typed: string): string | undefined {
  const word = typed.toLowerCase();
  if (isAttribute(word)) return word;
  if (word.length < 2 || word.length > 9) return undefined;
  return ATTRIBUTES.find((one) => one.startsWith(word) || distance(one, word) <= 1);
}

const isTrait = (typed: string): boolean => isSkill(typed) || attributeNamed(typed) !== undefined;

/** Parts a Trait's name from any words that were copied into it, such as a page's title. */
function nameIn(words: string): [name: string, others: string] {
  const whole = plain(words);
  if (isTrait(whole)) return [whole, ""];
  const lines = words.split("\n");
  for (let count = 1; count < lines.length && lines.length <= MOST_LINES; count++) {
    for (let at = 0; at + count <= lines.length; at++) {
      const name = plain(lines.toSpliced(at, count).join("\n"));
      if (isTrait(name)) return [name, lines.slice(at, at + count).join(" ")];
    }
  }
  // One word more may make a skill of the designer's own, as in Knife Throwing.
  const all = wordsIn(whole);
  for (const count of [3, 2, 1]) {
    const [name, others] = [all.slice(-count).join(" "), all.slice(0, -count).join(" ")];
    if (isTrait(name) && (/[\s\d]/.test(others) || attributeNamed(name))) return [name, others];
  }
  return [whole, ""];
}

const DIE_FIRST = /(?<![\p{L}\d])(d\d{1,2}(?:[+-]\d{1,2})?)\s(\p{L}(?:(?!\sd\d)[^,;•|.]){0,60})/giu;

/** "d8 Agility, d6 Smarts" is turned round, or each die would go to the Trait before its own. */
const namesFirst = (text: string): string =>
  /^[\s•]*d\d/i.test(text) ? text.replace(DIE_FIRST, (_, die: string, name: string) => `${name.trim()} ${die},`) : text;

/** Each die with the words before it, whether or not there are commas. */
function ratingsIn(text: string, what: string, findings: Findings): [name: string, die: string][] {
  // A die in brackets is a remark, unless it is all that they hold, as in "Fighting (d8)".
  const opened = text.replace(/\((d\d{1,2}(?:[+-]\d)?)\)/gi, (whole, die: string, at: number) =>
    /\d\s?$/.test(text.slice(Math.max(0, at - 2), at)) ? whole : ` ${die} `,
  );
  const within = bracketed(opened);
  const dice = [...opened.matchAll(RATING)].filter(({ index }) => !within[index]);
  const ends = [0, ...dice.map(({ index, 0: match }) => index + match.length)];
  const ratings = dice.map(({ index, 1: sides, 2: sign = "", 3: bonus = "" }, i): [string, string] => {
    const items = itemsOf(opened.slice(ends[i], index), SEPARATOR);
    const [name, others] = nameIn(items.at(-1) ?? "");
    findings.leave(what, [...items.slice(0, -1), others].join(", "));
    return [name, `d${sides}${sign}${bonus}`];
  });
  findings.leave(what, itemsOf(opened.slice(ends[dice.length]), /[,;•|]/g).join(", "));
  return ratings;
}

function skillNamed(typed: string, isAmongSkills: boolean): string | undefined {
  if (isSkill(typed)) return typed.toLowerCase();
  const isOwn = isAmongSkills && /^\p{L}[^\d:]*$/u.test(typed) && wordsIn(typed.split("(")[0]).length <= MOST_WORDS;
  const name = isOwn ? trait.safeParse(typed).data : undefined;
  return name === undefined || isAttribute(name) ? undefined : name;
}

/** Throws an InputError if there are no attributes. */
export function readRatings(parts: Parts, findings: Findings): Ratings {
  const found = new Map<string, string>();
  for (const label of ["Attributes", "Skills"] as const) {
    for (const [typed, die] of ratingsIn(namesFirst(parts.of(label)), label, findings)) {
      const name = (label === "Attributes" && attributeNamed(typed)) || skillNamed(typed, label === "Skills");
      if (name === undefined || found.has(name)) findings.leave(label, `${typed} ${die}`);
      else found.set(name, die);
    }
  }
  const missing = ATTRIBUTES.filter((name) => !found.has(name));
  if (missing.length === ATTRIBUTES.length) {
    const fault = parts.has("Attributes") ? '"Attributes" is not followed by dice' : "It has no Attributes";
    throw new InputError(`${fault}, as in "Attributes: Agility d6, Smarts d4".`);
  }
  findings.leave("Missing, and taken as d6", missing.join(", "));
  return {
    attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, found.get(name) ?? "d6"])),
    skills: Object.fromEntries([...found].filter(([name]) => !isAttribute(name))),
  };
}
