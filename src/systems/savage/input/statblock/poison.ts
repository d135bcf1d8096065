import type { Book } from "../../catalog/entries.js";
import type { Named } from "../../catalog/lookup.js";
import { talentNamed } from "./known.js";

// What a poison or a paralysing touch does to its victim, as a bestiary words it.

/** What may befall a victim that is no part of being paralysed. */
const OTHER_FATES = [
  /\bfatigue|\bexhaust/i,
  /\bdeath\b|\bdies\b|\bor die\b|\blethal\b/i,
  /\bincapacitat/i,
  /\bunconscious|\bknock(?:ed|s)? ?out\b|\basleep\b/i,
  /\bblinded\b/i,
  /\bprone\b/i,
  /\bentangled\b/i,
  /\bdistracted\b/i,
];
/** Wording that names a fate which the catalogue's entry lacks is about something else. */
export const FATES = [/paraly[sz]/i, /\bstun/i, ...OTHER_FATES];

const PARALYSES =
  /^paraly[sz]|\b(?:or|failure|fails?)[,:]? (?:(?:be|is|are|becomes?|suffers?|means|causes|it|they|the victim) ){0,3}paraly[sz]/i;

/** More than paralysis, or less than the whole of it. */
const NOT_JUST_PARALYSIS = /\b(?:an?|one|\d) wounds?\b(?! or)|\b(?:critical|damage|kill\w*|arm|leg|limb)\b/i;
/** Any length of time but the catalogue's. */
export const OTHER_TIME = /(?<!\b2d6 )\brounds?\b|\b(?:turn|minute|hour|day)s?\b/i;

const VIGOR_AT = /\bvigou?r(?: roll| check| test)? (?:at |\()?([+-]\d)\b/i;
const MODIFIER = /(?:^|[, ])([+-]\d+)(?=,|$)|^(\d+)$/;

/** The modifier to its victim's Vigor roll, from its brackets or else from its wording. */
export const modifierOf = ({ argument = "" }: Named, body: string): string | undefined =>
  MODIFIER.exec(argument)?.slice(1).find(Boolean) ?? VIGOR_AT.exec(body)?.[1];

/** A poison whose one effect is to paralyse has an entry of its own. */
export function paralysisIn(poison: Named, body: string, book: Book): Named | undefined {
  const { argument = "" } = poison;
  const text = `${argument} ${body}`;
  const isClear = PARALYSES.test(argument) || PARALYSES.test(body);
  if (!isClear || NOT_JUST_PARALYSIS.test(text) || OTHER_FATES.some((fate) => fate.test(text))) return undefined;
  const named = talentNamed("Paralysing Poison", book, "abilities");
  return named && { ...named, argument: modifierOf(poison, body) };
}

export const paralyses = (name: string): boolean => name === "Paralysis" || name === "Paralysing Poison";
