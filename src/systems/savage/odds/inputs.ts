import { InputError } from "../../../common/input-error.js";
import type { Field } from "../../question.js";
import { inclusive, optional, switchField, wholeField } from "../../shared/fields.js";
import type { RuleName, Rules } from "../rules/rules.js";
import { dieAtStep, parseTraitDie, stepOf, type TraitDie, UNSKILLED, writeTraitDie } from "../rules/traits.js";
import { modField } from "./mod.js";

export const dieName = (die: TraitDie): string => (die === UNSKILLED ? "unskilled" : writeTraitDie(die));

/** A range climbs the ladder from unskilled through d4 to d12, and on to d12+1. */
export function dieSteps(from: string, to: string): string[] {
  const [first, last] = [from, to].map((text) => {
    const die = parseTraitDie(text);
    if (die === UNSKILLED) return -1;
    if (dieName(dieAtStep(stepOf(die))) === dieName(die)) return stepOf(die);
    throw new InputError(`A range of dice cannot end on "${text}". List such dice with commas.`);
  });
  return inclusive(first, last, (step) => dieName(step < 0 ? UNSKILLED : dieAtStep(step)));
}

export const skillField = (help: string, fallback?: string): Field<TraitDie> => ({
  help,
  kind: "option",
  placeholder: "DIE",
  default: fallback,
  parse: parseTraitDie,
  steps: dieSteps,
});

export const attributeField = (help: string, fallback?: string): Field<TraitDie> => ({
  ...skillField(help, fallback),
  parse(text) {
    const die = parseTraitDie(text);
    if (die === UNSKILLED) throw new InputError("An attribute is never unskilled. Give a die from d4 up.");
    return die;
  },
});

export const argument = <Value>(field: Field<Value>): Field<Value> => ({ ...field, kind: "argument" });

export const benniesField = (help: string): Field<number> => wholeField(help, 0, 10, 0);

export const die = argument(skillField("the Trait's die, such as d8, d12+2 or unskilled"));
export const tn = optional(wholeField("the target number (default: 4)", 1, 50));
export const mod = modField("a modifier to the roll");
export const extra = switchField("an Extra, who has no Wild Die");
export const rerolls = benniesField("Bennies for rerolls, one after each failure");
export const extraEffort = switchField("a Benny adds an acing d6 to a failure");

export function refuseIf(clash: unknown, why: string): void {
  if (clash) throw new InputError(why);
}

/** Refuses a flag that was given, if the rule that it needs is off or worth nothing. */
export function requireRule(
  given: unknown,
  flag: string,
  rules: Rules,
  name: RuleName,
  isOn: boolean = [rules[name]].flat().some(Boolean),
): void {
  refuseIf(given && !isOn, `${flag} is not part of these rules. The rule ${name} brings it in (see: wilddie rules).`);
}

export function checkBennies(input: { rerolls?: number; extraEffort: boolean }, rules: Rules): void {
  requireRule(input.extraEffort, "--extra-effort", rules, "extraEffort");
  refuseIf(input.extraEffort && input.rerolls, "Extra Effort cannot be combined with rerolls. Choose one of them.");
}
