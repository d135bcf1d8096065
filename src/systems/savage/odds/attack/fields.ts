import { InputError } from "../../../../common/input-error.js";
import type { Field } from "../../../question.js";
import { diceSteps } from "../../../shared/dice-field.js";
import { choiceField, headed, type InputOf, inclusive, optional, wholeField } from "../../../shared/fields.js";
import { COVERS, LIGHTS } from "../../model/setup.js";
import { CALLED_SHOTS } from "../../model/tactics.js";
import { parseDamageByRange, parseToughness } from "../../rules/damage.js";
import type { TraitDie } from "../../rules/traits.js";
import { argument, attributeField, extra, extraEffort, rerolls, skillField } from "../inputs.js";
import { modField } from "../mod.js";
import type { Characters } from "./characters.js";
import { ANY_ATTACK, ATTACKER, DAMAGE, DISARM, MELEE, RANGED, switchFields, TARGET } from "./switches.js";

const RANGES = ["close", "short", "medium", "long", "extreme"] as const;

const count = (help: string, most: number): Field<number> => wholeField(help, 0, most, 0);
const size = (help: string): Field<number> => wholeField(help, -4, 20, 0);
const attribute = (help: string) => optional(attributeField(help));

const name = (help: string) => optional<string>({ help, kind: "option", placeholder: "NAME", parse: (text) => text });

/** A text that the rules read for themselves, once `check` has passed it. */
const checked = (help: string, placeholder: string, check: (text: string) => unknown): Field<string> => ({
  help,
  kind: "option",
  placeholder,
  parse(text) {
    check(text);
    return text;
  },
});

function toughnessSteps(from: string, to: string): string[] {
  const [first, last] = [from, to].map(parseToughness);
  if (first.armor !== last.armor) throw new InputError('Both ends need the same armour, as in "6(2)..10(2)".');
  return inclusive(first.total, last.total, (total) => `${total}${first.armor ? `(${first.armor})` : ""}`);
}

export const ROLL_FIELDS = {
  die: optional(
    argument(skillField("the attacker's skill die, such as d8, d12+2 or unskilled; with --file, a character")),
  ),
  ...headed("Characters from --file", {
    attacker: name("the attacker, in place of its die"),
    weapon: name("its weapon (default: the first that suits)"),
    target: name("the target, in place of --parry and --toughness"),
  }),
  parry: optional(wholeField("the target's usual Parry, for an attack in melee", 0, 50)),
  range: optional(choiceField('the range band of a shot or throw; close is short range at 2"', RANGES)),
  mod: modField("any other modifier to the attack roll"),
  extra,
  rerolls,
  extraEffort,
};

export const SITUATION_FIELDS = {
  ...headed("Melee", {
    ...switchFields(MELEE),
    desperateAttack: optional(choiceField("a Desperate Attack, for this much Fighting", ["0", "2", "4"])),
    gangUp: count("further attackers on the target; the bonus is capped", 20),
    targetAllies: count("the target's allies on the attacker, against --gang-up", 20),
  }),
  ...headed("Shooting and throwing", {
    rof: wholeField("the dice of automatic fire; recoil is applied", 1, 6, 1),
    ...switchFields(RANGED),
  }),
  ...headed("Any attack", {
    cover: optional(choiceField("the target's cover", ["none", ...COVERS])),
    light: optional(choiceField("the light on the target", ["bright", ...LIGHTS])),
    calledShot: optional(choiceField("a called shot", ["none", ...CALLED_SHOTS])),
    ...switchFields(ANY_ATTACK),
  }),
  ...headed("The attacker", {
    actions: wholeField("its actions in this turn, the attack included", 1, 10, 1),
    ...switchFields(ATTACKER),
    support: wholeField("what its allies' Support adds", -8, 8, 0),
    wounds: count("its Wounds", 10),
    fatigue: count("its levels of Fatigue", 10),
    size: size("its Size"),
    strength: attribute("its Strength, for Str damage, a minimum or a load"),
    minStrength: attribute("the minimum Strength of its weapon"),
    armorMinStrength: attribute("the minimum Strength of its armour"),
    load: count("the pounds that it carries", 10_000),
  }),
  ...headed("The target", {
    ...switchFields(TARGET),
    targetFullDefense: optional(skillField("its Fighting die, on Full Defense")),
    targetSize: size("its Size"),
    targetSpeed: count("its inches a round across the line of attack", 200),
    targetStealth: optional(skillField("its Stealth die, against --blind")),
  }),
};

const { targetExtra, ...DAMAGE_SWITCHES } = switchFields(DAMAGE);

/** These bear on the target's own rolls, and on when it goes down. */
export const CONDITION_FIELDS = headed("The target", { targetExtra, targetWounds: count("its Wounds", 10) });

export const DAMAGE_FIELDS = headed("Damage", {
  damage: {
    optional: true,
    ...checked("such as 2d6+1, Str+d8, or by range 3d6/2d6/d6", "DICE", parseDamageByRange),
    steps: diceSteps,
  },
  agility: attribute("the attacker's Agility, for damage such as Agi+d6"),
  smarts: attribute("the attacker's Smarts, for damage such as Sma+d6"),
  spirit: attribute("the attacker's Spirit, for damage such as Spi+d6"),
  vigor: attribute("the attacker's Vigor, for damage such as Vig+d6"),
  toughness: {
    ...checked('where it is hit: 6, or "8(2)" with 2 of armour', "N(ARMOUR)", parseToughness),
    steps: toughnessSteps,
    optional: true,
  },
  ap: count("armour piercing", 100),
  ...DAMAGE_SWITCHES,
  damageRerolls: count("Bennies for rerolls of damage that is short of Toughness", 5),
  soak: attribute("the target's Vigor, for a Soak roll"),
  targetBennies: optional(wholeField("the Soak rolls that it can pay for (default: 1)", 0, 5)),
  targetVigor: attribute("its Vigor against a knockout by the Drop, if it does not Soak"),
});

export const DISARM_FIELDS = headed("Damage", {
  ...switchFields(DISARM),
  targetStrength: attribute("the target's Strength, against --disarm"),
});

export const RECOVERY_FIELDS = headed("The target", {
  targetSpirit: attribute("its Spirit, to end being Shaken between attacks"),
});

/** The flags of any of the commands about an attack. */
export type AskedInput = { cast?: Characters } & InputOf<
  typeof ROLL_FIELDS & typeof SITUATION_FIELDS & typeof CONDITION_FIELDS
> &
  Partial<InputOf<typeof DAMAGE_FIELDS & typeof DISARM_FIELDS & typeof RECOVERY_FIELDS>>;

/** The same, once named characters have given their part. */
export type AttackInput = AskedInput & { die: TraitDie };
