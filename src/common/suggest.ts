import { closest, distance } from "fastest-levenshtein";

const LISTED_AT_MOST = 14;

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

/** The last sentence of an error about an unknown name. It suggests the closest name, or else lists the choices. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const near = nearName(name, known);
  if (near !== undefined) return ` Did you mean "${near}"?`;
  return known.length <= LISTED_AT_MOST ? ` The choices are ${known.join(", ")}.` : "";
}
