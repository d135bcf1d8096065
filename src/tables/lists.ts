import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import type { Field } from "../systems/question.js";

/** Whether a text is written as a list or a range, even one of a single value. */
export const isList = (text: string): boolean => text.includes("..") || splitList(text).length > 1;

/** The different values in texts such as "d4..d8, d12", in order. */
export function expandLists(field: Field<unknown>, texts: readonly string[]): string[] {
  const values = new Set<string>();
  for (const text of texts) {
    if (/\d,0\d\d/.test(text)) throw new InputError(`Commas make a list, so write the number in "${text}" without.`);
    for (const item of splitList(text)) {
      for (const value of expandRange(field, item)) values.add(value);
      requireRowsWithinLimit(values.size);
    }
  }
  if (values.size === 0) throw new InputError("The list is empty.");
  return [...values];
}

export function requireRowsWithinLimit(rows: number): void {
  if (rows > LIMITS.cells) {
    throw new InputError(`A table is limited to ${grouped(LIMITS.cells)} rows, and this makes ${grouped(rows)}.`);
  }
}

/** Splits at the commas that are outside brackets and braces. */
export function splitList(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const character of text) {
    if ("({".includes(character)) depth++;
    if (")}".includes(character)) depth--;
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}

function expandRange(field: Field<unknown>, item: string): string[] {
  const ends = item.split("..").map((end) => end.trim());
  if (ends.length === 1) return ends;
  if (!field.steps) throw new InputError(`This takes a list with commas, but no range such as "${item}".`);
  if (ends.length > 2 || ends.includes("") || item.includes("...")) {
    throw new InputError(`Expected a range with two ends and two dots, such as 4..10, not "${item}".`);
  }
  return field.steps(ends[0], ends[1]);
}
