import { InputError } from "./input-error.js";
import { suggest } from "./suggest.js";

const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** Finds a name however it is cased or hyphenated: "Near Total" is "near-total". */
export function findName<Name extends string>(typed: string, known: readonly Name[]): Name | undefined {
  return known.find((name) => bare(name) === bare(typed));
}

export function requireName<Name extends string>(typed: string, known: readonly Name[], what: string): Name {
  const name = findName(typed, known);
  if (name === undefined) throw new InputError(`"${typed}" is not a known ${what}.${suggest(typed, known)}`);
  return name;
}
