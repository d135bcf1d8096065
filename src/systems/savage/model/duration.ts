import { plural } from "../../../common/format.js";
import { InputError } from "../../../common/input-error.js";
import { parseWhole } from "../../../common/typed-values.js";

/** `turn` and `attack` count those of whoever is in the state. */
const UNITS = ["turn", "round", "attack"] as const;

/** `power` counts rounds too, but ends with its caster's turn, and may then be maintained. */
export type DurationUnit = (typeof UNITS)[number] | "fight" | "power";

export interface Duration {
  readonly unit: DurationUnit;
  readonly count: number;
}

const LONGEST = 1_000;

export function parseDuration(typed: string): Duration {
  const text = typed.trim().toLowerCase();
  if (text === "fight") return { unit: "fight", count: 1 };
  const [, count = "1", word] = /^(\d+)?\s*([a-z]+?)s?$/.exec(text) ?? [];
  const unit = UNITS.find((name) => name === word);
  if (!unit)
    throw new InputError(`Expected a time such as "2 rounds", "1 turn", "3 attacks" or "fight", not "${typed}".`);
  return { unit, count: parseWhole(count, 1, LONGEST) };
}

export const writeDuration = ({ unit, count }: Duration): string => (unit === "fight" ? unit : plural(count, unit));
