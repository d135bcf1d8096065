import { grouped } from "./format.js";
import { InputError } from "./input-error.js";

const NUMBER = /^[+-]?(\d+|\d{1,3}([,_]\d{3})+)?(\.\d+)?(e[+-]?\d+)?$/i;

/** Word processors turn a hyphen into a minus sign or an en dash. */
export const plainMinus = (text: string): string => text.replace(/[−–]/g, "-");

/** A number as people type it: 3, "3", "+3", "1,000,000" or "1e6". */
export function parseNumber(typed: unknown, min: number, max: number, what = "a number"): number {
  const text = plainMinus(String(typed)).trim();
  const value = typeof typed !== "object" && text && NUMBER.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
  if (!(value >= min && value <= max)) {
    throw new InputError(`Expected ${what} from ${grouped(min)} to ${grouped(max)}, not ${JSON.stringify(typed)}.`);
  }
  return value;
}

export function parseWhole(typed: unknown, min: number, max: number): number {
  const value = parseNumber(typed, min, max, "a whole number");
  if (!Number.isInteger(value)) throw new InputError(`Expected a whole number, not ${JSON.stringify(typed)}.`);
  return value;
}

export function parseSwitch(typed: unknown): boolean {
  const text = String(typed).trim();
  if (/^(true|yes|on)$/i.test(text)) return true;
  if (/^(false|no|off)$/i.test(text)) return false;
  throw new InputError(`Expected true or false, not ${JSON.stringify(typed)}.`);
}

/** A number, or a percentage such as "45%". */
export function parseAmount(typed: unknown): number {
  const text = String(typed).trim();
  const value = parseNumber(text.replace(/\s*%$/, ""), -1e9, 1e9, "a number or a percentage");
  return text.endsWith("%") ? Number(`${value}e-2`) : value;
}
