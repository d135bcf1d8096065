/** Matches the texts that YAML reads as numbers, except infinity and "not a number". */
const NUMERAL = /^(?:[+-]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][+-]?\d+)?|0x[\da-fA-F]+|0o[0-7]+)$/;

/**
 * A scenario keeps `1.10`, `007` and `+2` as text, since they may be names. This turns such text into its number. Any
 * other value is returned unchanged, including a plain "2".
 */
export function asNumber<Value>(value: Value): Value | number {
  if (typeof value !== "string" || !NUMERAL.test(value)) return value;
  const number = Number(value);
  return Number.isFinite(number) && String(number) !== value ? number : value;
}

/** A copy with `asNumber` applied throughout. */
export function withNumbers(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withNumbers);
  if (typeof value !== "object" || value === null) return asNumber(value);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withNumbers(part)]));
}
