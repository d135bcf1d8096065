import { closest, distance } from "fastest-levenshtein";
import { listed } from "./format.js";
import { distinct } from "./lists.js";

const LISTED_AT_MOST = 14;
const OFFERED_AT_MOST = 3;

/** Two letters in the wrong order are one slip, though the distance counts two. */
const isSwapped = (typed: string, name: string): boolean =>
  typed.length === name.length && distance(typed, name) === 2 && String([...typed].sort()) === String([...name].sort());

/** The known name that this one may be a slip for: one letter in three is wrong, at most. */
export function nearName(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const typed = name.toLowerCase();
  const lowered = known.map((one) => one.toLowerCase());
  const nearest = closest(typed, lowered);
  const isClose = distance(typed, nearest) <= Math.max(1, Math.floor(typed.length / 3));
  return known[lowered.indexOf(isClose ? nearest : (lowered.find((one) => isSwapped(typed, one)) ?? ""))];
}

const wordsIn = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The known names that have every word of this one, as "Brann Ironhand" has "Brann". */
function longerNames(name: string, known: readonly string[]): string[] {
  const words = wordsIn(name);
  return words.length === 0 ? [] : known.filter((one) => words.every((word) => wordsIn(one).includes(word)));
}

export function didYouMean(names: readonly string[]): string {
  const quoted = names.map((name) => `"${name}"`);
  return ` Did you mean ${listed(quoted, "or")}?`;
}

/** The last sentence of an error about an unknown name. It suggests the closest name, or else lists the choices. */
export function suggest(name: string, known: readonly string[], listedAtMost = LISTED_AT_MOST): string {
  if (known.length === 0) return "";
  const near = nearName(name, known);
  if (near !== undefined) return didYouMean([near]);
  const longer = distinct(longerNames(name, known));
  if (longer.length > 0 && longer.length <= OFFERED_AT_MOST) return didYouMean(longer);
  return known.length <= listedAtMost ? ` The choices are ${known.join(", ")}.` : "";
}
