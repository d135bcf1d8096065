import { capitalised } from "../../common/format.js";
import { findName } from "../../common/names.js";
import { wordsOf } from "../../tables/words.js";
import type { FormFields } from "./fields.js";
import { plainNameOf } from "./menu.js";

const LABELS: Record<string, string> = {
  ap: "AP",
  armor: "Armour",
  armorMinStrength: "Armour's min strength",
  characters: "Your own characters",
  con: "Constitution",
  dc: "DC",
  dex: "Dexterity",
  drop: "The Drop",
  helperMod: "Helper modifier",
  mod: "Modifier",
  modifiers: "Power modifiers",
  ofStrength: "Feat of Strength",
  rof: "Rate of fire",
  rule: "House rules",
  rules: "Edition",
  short: "Shorting",
  targetExtra: "Target is an Extra",
  targetMod: "Target modifier",
  targetWounds: "Target's Wounds",
  tn: "Target number",
};

export const labelOf = (name: string): string => LABELS[name] ?? capitalised(wordsOf(name));

const quoted = (name: string): string => `“${labelOf(name)}”`;

/** The command line's advice, and what the page says in its place. */
const ADVICE: [RegExp, string][] = [
  [/; with --file, a character|; may be repeated| ?\(see: wilddie list \w+\)/g, ""],
  [/\(see: wilddie rules\)/g, `(see ${quoted("rule")})`],
  [/ See: wilddie list powers\./g, ` Choose one under ${quoted("power")}.`],
  [/under "powers" at the top of the file/g, `under "powers" in ${quoted("characters")}`],
  [/, with wilddie run/g, ", under “Fight”"],
  [/use wilddie trait/g, `ask “${plainNameOf("trait")}”`],
  [/a character from --file( in place of the die)?/g, `a character under ${quoted("attacker")}`],
  [/^--file needs a character: .*/g, `Choose an ${quoted("attacker")} or a ${quoted("target")} from your characters.`],
  [/say how many trials to play/g, `give fewer ${quoted("trials")}`],
  [/the flags about/g, "the inputs about"],
  [/(?<=--[a-z-]+) N\b/g, ""],
  // Quotes that only keep dice from a shell.
  [/(?<= )'(\S*\d\S*)'/g, "$1"],
];

const FLAG = /--([a-z][a-z-]*)/g;

const withoutAdvice = (text: string): string =>
  ADVICE.reduce((sofar, [advice, words]) => sofar.replace(advice, words), text);

/** Rewrites a command's help or message to speak of the page's own controls. */
export const inPageWords = (text: string, fields: FormFields): string =>
  withoutAdvice(text).replace(FLAG, (flag, dashed: string) => {
    const name = findName(dashed, Object.keys(fields));
    return name ? quoted(name) : flag;
  });

/** The fields that a command's message speaks of. */
export const fieldsIn = (text: string, fields: FormFields): string[] =>
  [...withoutAdvice(text).matchAll(FLAG)].flatMap(([, dashed]) => findName(dashed, Object.keys(fields)) ?? []);

/** These stand in place of a command's help. An empty one leaves the label to speak alone. */
const HINTS: Record<string, string> = {
  modifiers: "for several, type them as damage/ap",
  power: "",
  rule: "one on each line, such as wildDie=d4",
  rules: "",
  strength: "the attacker's, for Str damage, a minimum or a load",
  target: "a character, in place of the target's own figures",
};

export function hintOf(name: string, fields: FormFields): string {
  const help = (HINTS[name] ?? fields[name].help).replace(", repeatably,", " on each line, as 16=panics,");
  const isInLabel = labelOf(name)
    .toLowerCase()
    .includes(help.replace(/^(the|its) /, "").toLowerCase());
  return isInLabel ? "" : capitalised(inPageWords(help, fields));
}
