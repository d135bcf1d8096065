import { InputError } from "../../../common/input-error.js";
import { requireName } from "../../../common/names.js";
import { parseSwitch, parseWhole } from "../../../common/typed-values.js";

export const PRESETS = ["reference", "swade", "deluxe"] as const;
export type Preset = (typeof PRESETS)[number];

/** `borrowed`: the reference text is silent, so Deluxe's rule stands in. `swade?`, `deluxe?`: unconfirmed there. */
export type Mark = "borrowed" | "swade?" | "deluxe?";

export interface Rule<Value> {
  readonly meaning: string;
  readonly values: Readonly<Record<Preset, Value>>;
  readonly marks: readonly Mark[];
  /** Reads an override. Also reads `String(value)`, so that a resolved scenario reads back. */
  parse(typed: string): Value;
}

type ByPreset<Value> = readonly [reference: Value, swade: Value, deluxe: Value];

export const all = <const Value>(value: Value): ByPreset<Value> => [value, value, value];

/** `reference` and `deluxe` agree, and `swade` differs. */
export const swadeHas = <const Value>(own: Value, others: Value): ByPreset<Value> => [others, own, others];

const ruleOf =
  <Value>(parse: (typed: string) => Value) =>
  (meaning: string, [reference, swade, deluxe]: ByPreset<Value>, ...marks: Mark[]): Rule<Value> => ({
    meaning,
    values: { reference, swade, deluxe },
    marks,
    parse,
  });

export const toggle = ruleOf(parseSwitch);

export const between = (min: number, max: number) => ruleOf((typed) => parseWhole(typed, min, max));

export const modifier = between(-20, 20);

export const amount = between(0, 100);

export type Cap = number | "off";

export const capFrom = (min: number) =>
  ruleOf<Cap>((typed) => (/^(off|none|false|no)$/i.test(typed) ? "off" : parseWhole(typed, min, 100)));

/** A cap as a number that a comparison can use. */
export const ceiling = (cap: Cap): number => (cap === "off" ? 2 ** 30 - 1 : cap);

export const choice = <const Name extends string>(...names: Name[]) =>
  ruleOf((typed) => requireName(typed, names, "choice"));

export const die = ruleOf((typed): string => {
  const sides = /^1?d(\d{1,2})$/i.exec(typed.trim())?.[1];
  if (!sides || Number(sides) < 2) throw new InputError(`Expected one die from d2 to d99, not "${typed}".`);
  return `d${Number(sides)}`;
});

export const sidesOf = (written: string): number => Number(written.slice(1));

/** A row of a table, written `1/5/10`. */
export const row = (length: number, min = -100) =>
  ruleOf((typed): readonly number[] => {
    const cells = typed.split(/[/,]/);
    if (cells.length !== length) throw new InputError(`Expected ${length} numbers with / between, not "${typed}".`);
    return cells.map((cell) => parseWhole(cell, min, 100));
  });

export type Ladder = number | readonly number[];

/** A penalty for each step after the first, or the whole penalty at each step, written `0/-2/-4`. */
export const ladder = ruleOf((typed): Ladder => {
  const rungs = typed.split(/[/,]/).map((rung) => parseWhole(rung, -20, 20));
  if (rungs.length === 1) return rungs[0];
  if (rungs[0] === 0 && rungs.length <= 10) return rungs;
  throw new InputError(
    `A list gives the penalty for one action, for two, and so on up to ten, so it begins with 0, as in 0/-1/-3. "${typed}" does not fit that.`,
  );
});

/** The penalty with so many steps after the first. Past the end of a list, each step adds what its last one did. */
export function penaltyOn(steps: Ladder, further: number): number {
  if (typeof steps === "number") return steps * further || 0;
  const last = steps.length - 1;
  return further <= last ? steps[further] : steps[last] + (further - last) * (steps[last] - steps[last - 1]);
}
