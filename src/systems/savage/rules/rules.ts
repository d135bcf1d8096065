import { cachedByContent } from "../../../common/cache.js";
import { InputError } from "../../../common/input-error.js";
import { findName } from "../../../common/names.js";
import { type RuleList, unknownRule } from "../../../common/rule-hints.js";
import type { RuleInForce } from "../../system.js";
import { ACTIONS, BULK, MELEE } from "./melee.js";
import { POWERS } from "./powers.js";
import { AREAS, RANGED, SIGHT } from "./ranged.js";
import { FEAR, RECOVERY } from "./recovery.js";
import { BENNIES, DAMAGE, ROLLING } from "./rolling.js";
import type { Preset, Rule } from "./rule.js";
import { SETTING } from "./setting.js";
import { TASKS } from "./tasks.js";

export const SECTIONS: Readonly<Record<string, Readonly<Record<string, Rule<unknown>>>>> = {
  Rolls: ROLLING,
  Bennies: BENNIES,
  Damage: DAMAGE,
  Actions: ACTIONS,
  Melee: MELEE,
  "Ranged attacks": RANGED,
  "Cover, light and posture": SIGHT,
  Areas: AREAS,
  "Size and load": BULK,
  Recovery: RECOVERY,
  Fear: FEAR,
  Powers: POWERS,
  "Setting rules": SETTING,
  "Dramatic Tasks": TASKS,
};

export const RULES = {
  ...ROLLING,
  ...BENNIES,
  ...DAMAGE,
  ...ACTIONS,
  ...MELEE,
  ...RANGED,
  ...SIGHT,
  ...AREAS,
  ...BULK,
  ...RECOVERY,
  ...FEAR,
  ...POWERS,
  ...SETTING,
  ...TASKS,
};

export type RuleName = keyof typeof RULES;

/** The value of every rule. Code asks for one of these, and never for the name of a preset. */
export type Rules = { readonly [Name in RuleName]: (typeof RULES)[Name]["values"][Preset] };

/** A preset and the house rules that override it. */
export type RuleChoice = { readonly preset: Preset } & Partial<Rules>;

export const RULE_NAMES = Object.keys(RULES) as RuleName[];

/** Some setting rules are only names for a value of another rule. */
const impliedBy = (choice: RuleChoice): Partial<Rules> => ({
  ...(choice.bloodAndGuts && { damageRerolls: true }),
  ...(choice.dynamicBacklash && { backlash: "dynamic" }),
  ...(choice.fastHealing && { naturalHealingDays: 1 }),
});

export const rulesOf = cachedByContent((choice: RuleChoice): Rules => {
  const implied = impliedBy(choice);
  const inForce = (name: RuleName) => choice[name] ?? implied[name] ?? RULES[name].values[choice.preset];
  return Object.fromEntries(RULE_NAMES.map((name) => [name, inForce(name)])) as Rules;
});

export const writeRule = (value: unknown): string => (Array.isArray(value) ? value.join("/") : String(value));

export function describeRules(choice: RuleChoice): string {
  const overrides = RULE_NAMES.filter((name) => choice[name] !== undefined);
  const houseRules = overrides.map((name) => `${name}=${writeRule(choice[name])}`).join(", ");
  return `Savage Worlds, ${choice.preset} rules${houseRules && ` with ${houseRules}`}`;
}

export const rulesInForce = (choice: RuleChoice): RuleInForce[] =>
  RULE_NAMES.map((name) => {
    const usual = writeRule(RULES[name].values[choice.preset]);
    const { meaning } = RULES[name];
    const value = writeRule(rulesOf(choice)[name]);
    return choice[name] === undefined && value === usual ? { name, value, meaning } : { name, value, meaning, usual };
  });

export const RULE_LIST: RuleList = { names: RULE_NAMES, command: "wilddie rules" };

export function parseOverride(typedName: string, typedValue: string): Partial<Rules> {
  const name = findName(typedName.trim(), RULE_NAMES);
  if (name === undefined) throw new InputError(unknownRule(typedName.trim(), RULE_LIST));
  return { [name]: RULES[name].parse(typedValue.trim()) };
}
