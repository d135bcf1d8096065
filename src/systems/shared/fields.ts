import { InputError } from "../../common/input-error.js";
import { requireName } from "../../common/names.js";
import { parseSwitch, parseWhole } from "../../common/typed-values.js";
import type { Field } from "../question.js";

/** The items from `first` to `last`, rising or falling. */
export function inclusive<Item>(first: number, last: number, itemAt: (index: number) => Item): Item[] {
  const step = last < first ? -1 : 1;
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, i) => itemAt(first + i * step));
}

export function wholeField(help: string, min: number, max: number, fallback?: number): Field<number> {
  const parse = (text: string): number => parseWhole(text, min, max);
  return {
    help,
    kind: "option",
    placeholder: "N",
    default: fallback?.toString(),
    parse,
    steps: (from, to) => {
      if (Math.abs(parse(to) - parse(from)) > 10_000) throw new InputError("A range is limited to 10,000 values.");
      return inclusive(parse(from), parse(to), String);
    },
  };
}

export function choiceField<const Name extends string>(
  help: string,
  names: readonly Name[],
  fallback?: Name,
): Field<Name> {
  const parse = (text: string): Name => requireName(text, names, "choice");
  return {
    help,
    kind: "option",
    placeholder: names.join("|"),
    default: fallback,
    parse,
    steps: (from, to) => inclusive(names.indexOf(parse(from)), names.indexOf(parse(to)), (index) => names[index]),
  };
}

export const switchField = (help: string): Field<boolean> => ({
  help,
  kind: "switch",
  default: "false",
  parse: parseSwitch,
});

export const optional = <Value>(field: Field<Value>): Field<Value | undefined> => ({ ...field, optional: true });

export const headed = <Set extends Record<string, Field<unknown>>>(heading: string, fields: Set): Set =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, { ...field, heading }])) as Set;

/** The input that a set of fields parses to. */
export type InputOf<Set> = { [Key in keyof Set]: Set[Key] extends Field<infer Value> ? Value : never };
