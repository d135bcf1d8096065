import { grouped } from "../../common/format.js";
import { InputError } from "../../common/input-error.js";
import { LIMITS } from "../../common/limits.js";
import { suggest } from "../../common/suggest.js";
import { isPlainObject } from "../../tables/input.js";

/** Returns the options. Throws an InputError for a key that is not `known`, or for bad trials or a bad seed. */
export function checkedOptions<Options extends { trials?: number; seed?: number }>(
  options: Options,
  known: string[],
): Options {
  if (!isPlainObject(options)) throw new InputError("Expected the options as an object, such as { trials: 10000 }.");
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new InputError(`"${unknown}" is not a known option.${suggest(unknown, known)}`);
  const whole = (name: "trials" | "seed", min: number): number | undefined => {
    const value = options[name];
    if (value === undefined || (Number.isInteger(value) && value >= min && value <= LIMITS[name])) return value;
    throw new InputError(`The option ${name} must be a whole number from ${min} to ${grouped(LIMITS[name])}.`);
  };
  return { ...options, trials: whole("trials", 1), seed: whole("seed", 0) };
}
