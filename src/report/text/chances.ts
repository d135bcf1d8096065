// Chances and sides as a person would say them.
import { grouped, percentTo } from "../../common/format.js";

/** Whole points, but tenths near either end, where they matter. */
export const roughPercent = (chance: number): string => percentTo(chance, chance < 0.01 || chance > 0.99 ? 1 : 0);

/** Above this, "1 in 3" would be too far from "1 in 2" to be honest. */
const COMMON = 0.22;

/** "1 in 9", with two figures at most, or a percentage for what is common. With `trial`, "1 fight in 9" or "31% of fights". */
export function howOften(chance: number, trial?: string): string {
  if (chance > COMMON) return roughPercent(chance) + (trial ? ` of ${trial}s` : "");
  const many = Number(Math.round(1 / chance).toPrecision(2));
  return `1 ${trial ? `${trial} ` : ""}in ${grouped(many)}`;
}

const isPlural = (name: string): boolean => /([^siu']s|men)$/i.test(name);

/** "the party", but "Red Team", "side 2" and "the Watch" as they are. */
export function theSide(name: string): string {
  if (/^\d+$|^\p{L}$/u.test(name)) return `side ${name}`;
  return /^(\p{Lu}|(the|an?|my|our|team|side) |us$|them$)/u.test(name) ? name : `the ${name}`;
}

/** "the party wins", or "the heroes win". `verb` is in the form that goes with "they". */
export const sideDoes = (name: string, verb: string): string => `${theSide(name)} ${verb}${isPlural(name) ? "" : "s"}`;

const PLURALS: readonly [RegExp, string][] = [
  [/(?<!hu|sha|tal)man$/i, "men"],
  [/(?<=\b[ml])ouse$/i, "ice"],
  [/(?<=l|thie|dwar)f$/i, "ves"],
  [/(?<=[^aeiou])y$/i, "ies"],
  [/(?<=ss|x|[cs]h|hero)$/i, "es"],
  [/(?<=[a-rt-z])$/i, "s"],
];

/** "3 orcs". A name that takes no plain ending, such as "guard 2", is "3 × guard 2". */
export function counted(count: number, name: string): string {
  if (count === 1 || isPlural(name)) return `${grouped(count)} ${name}`;
  const rule = /,|\b(of|with|the)\b/i.test(name) ? undefined : PLURALS.find(([ending]) => ending.test(name));
  return `${grouped(count)} ${rule ? name.replace(...rule) : `× ${name}`}`;
}
