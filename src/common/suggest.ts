import { closest, distance } from "fastest-levenshtein";

const LISTED_AT_MOST = 14;

/** The known name that this one may be a slip for. */
export function nearName(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const typed = name.toLowerCase();
  const lowered = known.map((one) => one.toLowerCase());
  const nearest = closest(typed, lowered);
  return distance(typed, nearest) <= Math.max(1, Math.ceil(typed.length / 3))
    ? known[lowered.indexOf(nearest)]
    : undefined;
}

/** The last sentence of an error about an unknown name. It suggests the closest name, or else lists the choices. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const near = nearName(name, known);
  if (near !== undefined) return ` Did you mean "${near}"?`;
  return known.length <= LISTED_AT_MOST ? ` The choices are ${known.join(", ")}.` : "";
}
