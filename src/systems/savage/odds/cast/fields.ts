import type { Field } from "../../../question.js";
import type { InputOf } from "../../../shared/fields.js";
import { choiceField, headed, optional, switchField, wholeField } from "../../../shared/fields.js";
import { ARCANE_SKILLS, UNSKILLED } from "../../rules/traits.js";
import type { Characters } from "../attack/characters.js";
import type { AttackInput } from "../attack/fields.js";
import { CONDITION_FIELDS, DAMAGE_FIELDS, ROLL_FIELDS, SITUATION_FIELDS } from "../attack/fields.js";
import { argument, extra, extraEffort, rerolls, skillField, tn } from "../inputs.js";
import { modField } from "../mod.js";

const picked = <Set extends object, Key extends keyof Set>(fields: Set, keys: readonly Key[]): Pick<Set, Key> =>
  Object.fromEntries(keys.map((key) => [key, fields[key]])) as Pick<Set, Key>;

const nameField = (help: string): Field<string> => ({
  help,
  kind: "option",
  placeholder: "NAME",
  parse: (text) => text,
});

/** Names with / between, since commas make a table. */
const namesField = (help: string): Field<string[]> => ({
  help,
  kind: "option",
  placeholder: "NAME/NAME",
  default: "none",
  parse: (text) => (/^\s*none\s*$/i.test(text) ? [] : text.split("/").map((name) => name.trim())),
});

/** The flags of `attack` that may bear on a casting. */
const OF_THE_CASTER = [
  "actions",
  "running",
  "unstable",
  "joker",
  "drop",
  "wonTest",
  "adrenaline",
  "distracted",
  "grappled",
  "support",
  "wounds",
  "fatigue",
  "size",
] as const;

const OF_THE_TARGET = [
  "cover",
  "light",
  "targetProne",
  "targetCrouching",
  "targetDefend",
  "targetWildAttack",
  "targetVulnerable",
  "targetStunned",
  "targetEntangled",
  "targetBound",
  "targetSize",
  "targetSpeed",
] as const;

export const SITUATIONS = [...OF_THE_CASTER, ...OF_THE_TARGET];

export const OF_DAMAGE = [
  "toughness",
  "ap",
  "shaken",
  "targetHeavyArmor",
  "damageRerolls",
  "soak",
  "targetBennies",
  "targetVigor",
] as const;

export const CAST_FIELDS = {
  die: optional(argument(skillField("the arcane skill's die, such as d8 or d12+2; with --file, a character"))),
  power: nameField("the power, such as bolt (see: wilddie list powers)"),
  choice: optional(nameField("which form of a power that has several (default: its first)")),
  modifiers: namesField("the power's modifiers, such as damage/ap"),
  resist: optional(skillField("the die that the target resists with")),
  tn,
  mod: modField("any other modifier to the casting roll"),
  extra,
  rerolls,
  extraEffort,
  ...headed("Characters from --file", { attacker: optional(nameField("the caster, in place of its die")) }),
  target: { ...ROLL_FIELDS.target, help: "the target, in place of --toughness and --resist" },
  ...headed("The casting", {
    short: wholeField("the Power Points that go unpaid, by Shorting", 0, 20, 0),
    targets: optional(wholeField("how many it is cast on, for a power that takes more", 1, 20)),
    range: optional(choiceField("the range band, for a power that has bands", ["short", "medium", "long"])),
    parry: optional(wholeField("the Parry of an adjacent target, for a bolt", 0, 50)),
  }),
  ...headed("The caster", {
    arcaneSkill: optional({
      ...choiceField(`${ARCANE_SKILLS.join(", ")} (default: spellcasting)`, ARCANE_SKILLS),
      placeholder: "NAME",
    }),
    edges: namesField("its Edges, such as Channeling"),
    ...picked(SITUATION_FIELDS, OF_THE_CASTER),
  }),
  ...headed("The target", {
    targetEdges: namesField("its Edges and abilities, such as Arcane Resistance"),
    rival: switchField("it has another arcane skill, against dispel or drain"),
    ...picked(SITUATION_FIELDS, OF_THE_TARGET),
  }),
  ...CONDITION_FIELDS,
  ...picked(DAMAGE_FIELDS, OF_DAMAGE),
  ap: { ...DAMAGE_FIELDS.ap, help: "armour piercing at no cost, beside any from --modifiers" },
};

/** `cast` holds the characters of a file. */
export type CastInput = InputOf<typeof CAST_FIELDS> & { cast?: Characters };

const defaultsIn = <Set extends Record<string, Field<unknown>>>(fields: Set): InputOf<Set> =>
  Object.fromEntries(
    Object.entries(fields).map(([name, one]) => [name, one.default === undefined ? undefined : one.parse(one.default)]),
  ) as InputOf<Set>;

export const CAST_DEFAULTS = defaultsIn(CAST_FIELDS);

const ATTACK_DEFAULTS = defaultsIn({ ...ROLL_FIELDS, ...SITUATION_FIELDS, ...DAMAGE_FIELDS });

/** The shot that is made in the same circumstances. */
export const asShot = (input: CastInput): AttackInput => ({
  ...ATTACK_DEFAULTS,
  ...input,
  die: input.die ?? UNSKILLED,
  pistol: input.parry !== undefined,
  range: input.parry === undefined ? "short" : undefined,
});
