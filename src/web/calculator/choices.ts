import { parseDocument } from "yaml";
import { capitalised } from "../../common/format.js";
import { findName } from "../../common/names.js";
import type { Field } from "../../systems/question.js";
import { cataloguedAs, doesSomething, POWER_CATALOG } from "../../systems/savage/catalog/grimoire.js";
import { GENERIC_MODIFIERS } from "../../systems/savage/catalog/power-modifiers.js";
import { STARTER_ROSTER } from "../../systems/savage/catalog/starter-roster.js";
import { PRESETS, type Preset } from "../../systems/savage/rules/rule.js";
import { rulesOf } from "../../systems/savage/rules/rules.js";
import { ARCANE_SKILLS } from "../../systems/savage/rules/traits.js";
import { isRequired } from "../../tables/input.js";
import type { Inputs } from "./fields.js";

export type Choice = readonly [value: string, words: string];

const DICE = ["unskilled", "d4", "d6", "d8", "d10", "d12", "d12+1", "d12+2"];
const EDITIONS: Record<string, string> = { reference: "Reference sheet", swade: "SWADE", deluxe: "Deluxe" };

/** The one edition that the inputs name, or else the default. */
export const presetOf = ({ rules = "" }: Inputs): Preset => findName(rules.trim(), PRESETS) ?? "reference";

function takes(field: Field<unknown>, text: string): boolean {
  try {
    field.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The names are only a convenience, so a text with mistakes gives those that can be read. */
function charactersIn(text: string): string[] {
  const written = parseDocument(text).get("characters") as { items?: { key?: unknown }[] } | undefined;
  return written?.items?.flatMap((item) => (item?.key ? String(item.key) : [])) ?? [];
}

const STARTERS = charactersIn(STARTER_ROSTER);

/** The powers of the chosen edition, and the choices and modifiers of the chosen power. */
function grimoireOf(inputs: Inputs): Record<"power" | "choice" | "modifiers", string[]> {
  const { catalog } = rulesOf({ preset: presetOf(inputs) });
  const entries = POWER_CATALOG[catalog];
  const { choices = {}, modifiers } = entries[cataloguedAs(inputs.power ?? "", catalog)[0]] ?? {};
  return {
    power: Object.keys(entries)
      .filter((name) => doesSomething(entries[name]))
      .sort(),
    choice: Object.keys(choices),
    modifiers: ["none", ...Object.keys({ ...modifiers, ...(catalog === "swade" && GENERIC_MODIFIERS) })],
  };
}

/** The single values that a field offers, and the text that compares them. */
function valuesOf(name: string, field: Field<unknown>, inputs: Inputs): { values: string[]; all?: Choice } {
  const { placeholder = "", help } = field;
  if (placeholder === "DIE")
    return { values: DICE.filter((die) => takes(field, die)), all: ["d4..d12", "Compare d4–d12"] };
  if (placeholder.includes("|")) {
    // An extreme range needs a turn of aiming, so a comparison that held it would mostly be refused.
    const compared = placeholder.split("|").filter((value) => value !== "extreme");
    return { values: placeholder.split("|"), all: [compared.join(","), "Compare them"] };
  }
  if (name === "power" || name === "choice" || name === "modifiers") return { values: grimoireOf(inputs)[name] };
  if (name === "arcaneSkill") return { values: [...ARCANE_SKILLS] };
  if (name === "armor") return { values: help.split(": ")[1].split(", ") };
  if (name === "attacker" || name === "target")
    return { values: inputs.characters ? charactersIn(inputs.characters) : STARTERS };
  return { values: [] };
}

const inWords = (value: string): string =>
  EDITIONS[value] ?? (/^d\d/.test(value) ? value : capitalised(value.replace(/^ap\b/, "AP")));

/** What a field's menu offers. The empty value is its default. A field with no choices is a box to type in. */
export function choicesOf(name: string, field: Field<unknown>, inputs: Inputs): Choice[] {
  if (field.kind === "switch") {
    return [
      ["", "No"],
      ["true", "Yes"],
      ["false,true", "Compare both"],
    ];
  }
  const { values, all } = valuesOf(name, field, inputs);
  if (values.length === 0) return [];
  // Pasted characters bring their own rules, unless an edition is chosen.
  const isPasted = name === "rules" && "characters" in inputs;
  const usual = isPasted ? undefined : field.default;
  const blank = isPasted ? "As pasted" : isRequired(field) ? "Choose…" : "—";
  return [
    ...(usual === undefined ? [["", blank] as const] : []),
    ...values.map((value): Choice => [value === usual ? "" : value, inWords(value)]),
    ...(all ? [all] : []),
  ];
}
