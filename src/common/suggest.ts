import { closest, distance } from "fastest-levenshtein";

const LISTED_AT_MOST = 14;

/** The last sentence of an error about an unknown name. It suggests the closest name, or else lists the choices. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const typed = name.toLowerCase();
  const lowered = known.map((one) => one.toLowerCase());
  const nearest = closest(typed, lowered);
  if (distance(typed, nearest) <= Math.max(1, Math.ceil(typed.length / 3))) {
    return ` Did you mean "${known[lowered.indexOf(nearest)]}"?`;
  }
  return known.length <= LISTED_AT_MOST ? ` The choices are ${known.join(", ")}.` : "";
}
