import { signed } from "../../../common/format.js";
import { InputError } from "../../../common/input-error.js";
import { parseWhole, plainMinus } from "../../../common/typed-values.js";
import { Distribution } from "../../../dice/distribution.js";
import type { Dice } from "../../../dice/stream.js";
import { Table } from "../../../dice/table.js";
import type { Field } from "../../question.js";
import { wholeField } from "../../shared/fields.js";

/** A modifier with an acing die in it. `sides` is negative if the die is taken away. */
interface DieMod {
  readonly sides: number;
  readonly flat: number;
}

/** What `--mod` gives. */
export type Mod = number | DieMod;

const MOST_FLAT = 20;
const [LEAST_SIDES, MOST_SIDES] = [2, 20];

export const isDieMod = (value: unknown): value is DieMod =>
  typeof value === "object" && value !== null && "sides" in value && "flat" in value;

export const flatOf = (mod: Mod): number => (isDieMod(mod) ? mod.flat : mod);

/** 0 for a modifier with no die. */
export const modDieOf = (mod: Mod): number => (isDieMod(mod) ? mod.sides : 0);

export const modPlus = (mod: Mod, by: number): Mod => (isDieMod(mod) ? { ...mod, flat: mod.flat + by } : mod + by);

/** Such as "-2" or "+d6+1". */
export function writeMod(mod: Mod): string {
  if (!isDieMod(mod)) return signed(mod);
  return `${mod.sides < 0 ? "-" : "+"}d${Math.abs(mod.sides)}${mod.flat ? signed(mod.flat) : ""}`;
}

export const modDieOdds = (sides: number): Distribution =>
  sides === 0
    ? Distribution.constant(0)
    : Distribution.exploding(Math.abs(sides)).map((face) => Math.sign(sides) * face);

/** Throws no dice for a modifier that has none. */
export function modDieThrower(sides: number): (dice: Dice) => number {
  if (sides === 0) return () => 0;
  const table = Table.of(modDieOdds(sides));
  return (dice) => dice.roll(table);
}

const hasDie = (text: string): boolean => /d\s*\d/i.test(text);

function parseDieMod(text: string): DieMod {
  const [, sign, sides, flat = "0"] = /^([+-]?)1?d(\d+)!?([+-]\d+)?$/i.exec(plainMinus(text).replace(/\s/g, "")) ?? [];
  if (!sides) throw new InputError(`Expected a number, or one die such as d6, -d4 or d6+1, not "${text}".`);
  if (Number(sides) < LEAST_SIDES || Number(sides) > MOST_SIDES)
    throw new InputError(`A modifier's die has ${LEAST_SIDES} to ${MOST_SIDES} sides, not ${sides}.`);
  return { sides: Number(sign + sides), flat: parseWhole(flat, -MOST_FLAT, MOST_FLAT) };
}

export function modField(help: string): Field<Mod> {
  const numeric = wholeField(help, -MOST_FLAT, MOST_FLAT, 0);
  return {
    ...numeric,
    placeholder: "N or DIE",
    parse: (text) => (hasDie(text) ? parseDieMod(text) : numeric.parse(text)),
    steps(from, to) {
      if (hasDie(from) || hasDie(to))
        throw new InputError("A range of modifiers takes numbers. List dice with commas.");
      return numeric.steps?.(from, to) ?? [];
    },
  };
}

export const MOD_DIE_NOTE =
  "A modifier's die aces, and does not mend a critical failure. It is thrown once for each roll, and kept for any reroll.";

/** For a roll whose other modifiers are listed, with the flat part of this one among them. */
export const modDieNote = (mod: Mod, roll: string): string | false =>
  isDieMod(mod) && `A d${Math.abs(mod.sides)} is ${mod.sides < 0 ? "taken from" : "added to"} the ${roll} roll.`;
