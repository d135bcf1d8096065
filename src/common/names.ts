import { InputError } from "./input-error.js";
import { suggest } from "./suggest.js";

const CHOICES_LISTED = 50;

/** Drops the case, spaces, hyphens and underscores of a name. It keeps "1-1" apart from "11", and "-1" from "1". */
export const bare = (name: string): string => name.toLowerCase().replace(/(?<!\d)(?!^-\d)[\s_-]|[\s_-](?!\d)/g, "");

/** Finds a name however it is cased or hyphenated: "Near Total" is "near-total". An exact match comes first. */
export function findName<Name extends string>(typed: string, known: readonly Name[]): Name | undefined {
  return known.find((name) => name === typed) ?? known.find((name) => bare(name) === bare(typed));
}

/** Returns the name as typed if it is known, or else the known name that differs only in case or hyphens. */
export const matchName = (typed: string, known: readonly string[]): string | undefined =>
  known.includes(typed) ? typed : findName(typed, known);

/** `matchName` for many look-ups in one long list. */
export function nameMatcher(known: readonly string[]): (typed: string) => string | undefined {
  const exact = new Set(known);
  let loose: Map<string, string> | undefined;
  return (typed) => {
    if (exact.has(typed)) return typed;
    loose ??= new Map(known.toReversed().map((name) => [bare(name), name]));
    return loose.get(bare(typed));
  };
}

/** The names are the game's own, which a designer has no file to look up in, so even many are listed. */
export function requireName<Name extends string>(typed: string, known: readonly Name[], what: string): Name {
  const name = findName(typed, known);
  if (name === undefined)
    throw new InputError(`"${typed}" is not a known ${what}.${suggest(typed, known, CHOICES_LISTED)}`);
  return name;
}
