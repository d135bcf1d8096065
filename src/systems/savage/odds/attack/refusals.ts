import { parseDamageByRange } from "../../rules/damage.js";
import type { Rules } from "../../rules/rules.js";
import { ATTRIBUTES } from "../../rules/traits.js";
import { checkBennies, refuseIf, requireRule } from "../inputs.js";
import type { AskedInput, AttackInput } from "./fields.js";
import { type Needs, type Scope, SWITCHES } from "./switches.js";

const NEEDS: Readonly<Record<string, Needs>> = {
  ...SWITCHES,
  desperateAttack: { only: "melee", rule: "desperateAttack" },
  gangUp: { only: "melee", rule: "gangUpCap" },
  targetAllies: { only: "melee", rule: "alliesCancelGangUp" },
  rof: { only: "fired" },
  support: { rule: "helping", allows: ({ helping }) => helping === "support" },
  size: { rule: "sizeIsRelative" },
  armorMinStrength: { rule: "armorMinStrength", allows: ({ armorMinStrength }) => armorMinStrength !== "none" },
  targetFullDefense: { only: "parried", rule: "fullDefense" },
  targetSpeed: { rule: "fastTargetInches" },
  damageRerolls: { rule: "damageRerolls" },
  targetVigor: { rule: "dropKnockout" },
};

const SCOPES: Readonly<Record<Scope, string>> = {
  melee: "a melee attack, which takes --parry without --pistol",
  parried: "an attack against --parry",
  ranged: "a shot or throw, which takes --range",
  fired: "a weapon that is fired, which takes --range without --thrown",
};

type Name = keyof AttackInput;

/** Flags that mean nothing without another. */
const COMPANIONS: readonly (readonly [Name, Name])[] = [
  ["pistol", "parry"],
  ["blind", "targetStealth"],
  ["targetStealth", "blind"],
  ["disarm", "targetStrength"],
  ["targetStrength", "disarm"],
  ["bipod", "minStrength"],
  ["minStrength", "strength"],
  ["armorMinStrength", "strength"],
  ["load", "strength"],
  ["heavyWeapon", "targetHeavyArmor"],
  ["targetBennies", "soak"],
  ["targetVigor", "drop"],
];

const OF_A_CHARACTER: readonly Name[] = ["soak", "targetStealth", "targetStrength", "targetHeavyArmor"];

const RIVALS: readonly (readonly [Name, Name, why: string])[] = [
  ["pistol", "thrown", "only a gun is used on an adjacent foe"],
  ["rapidAttack", "thrown", "a rapid attack is made in melee or with a gun"],
  ["targetProne", "targetCrouching", "the target has one posture"],
  ["targetStunned", "targetCrouching", "a Stunned target is prone"],
  ["targetDefend", "targetFullDefense", "each takes the target's whole turn"],
  ["targetUnarmed", "targetImprovised", "an improvised weapon is a weapon"],
  ["targetUnarmed", "disarm", "the target has nothing to drop"],
  ["targetUnarmed", "touch", "a touch attack gains nothing from an unarmed foe"],
  ["targetVigor", "soak", "--soak already gives the target's Vigor"],
  ["targetSpirit", "targetStunned", "the target stays Stunned throughout"],
];

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (initial) => `-${initial.toLowerCase()}`)}`;

export const isMelee = ({ parry, pistol }: AttackInput): boolean => parry !== undefined && !pistol;

export function isGiven(input: AskedInput, name: string): boolean {
  const value = input[name as Name];
  return name === "rof" ? value !== 1 : Boolean(value) && value !== "0";
}

function checkNeeds(input: AttackInput, rules: Rules): void {
  const melee = isMelee(input);
  const fits = { melee, parried: input.parry !== undefined, ranged: !melee, fired: !melee && !input.thrown };
  for (const [name, { only, rule, allows }] of Object.entries(NEEDS)) {
    if (!isGiven(input, name)) continue;
    if (only) refuseIf(!fits[only], `${flagOf(name)} bears only on ${SCOPES[only]}.`);
    if (rule) requireRule(true, flagOf(name), rules, rule, allows?.(rules));
  }
}

function checkRange(input: AttackInput, rules: Rules): void {
  const { parry, range, aim, thrown } = input;
  refuseIf(parry === undefined && !range, "Give --parry for an attack in melee, or --range for a shot or throw.");
  refuseIf(
    parry !== undefined && range,
    "An attack has --parry or --range, not both. For a shot at an adjacent foe, give --parry with --pistol.",
  );
  refuseIf(
    input.targetWildAttack && range && rules.wildAttackCost === "parry",
    "--target-wild-attack costs only Parry in these rules, which a shot from a distance ignores.",
  );
  requireRule(range === "extreme", "--range extreme", rules, "extremeRange");
  refuseIf(range === "extreme" && (!aim || thrown), "--range extreme needs --aim, and a weapon that is not thrown.");
}

function checkStrength(input: AttackInput): void {
  const { damage, strength, minStrength, armorMinStrength, load } = input;
  const bands = damage === undefined ? [] : parseDamageByRange(damage);
  const added = bands.flatMap((band) => band.attributes);
  const addsStrength = added.includes("strength");
  refuseIf(bands.length > 1 && isMelee(input), "Damage by range band needs --range.");
  for (const name of ATTRIBUTES) {
    refuseIf(added.includes(name) && !input[name], `The damage ${damage} needs the attacker's --${name}.`);
    refuseIf(
      name !== "strength" && input[name] && !added.includes(name),
      `--${name} is the attacker's, and bears only on damage that adds it, such as @${name.slice(0, 3)}+d6.`,
    );
  }
  refuseIf(
    strength && !addsStrength && !minStrength && !armorMinStrength && !load,
    "--strength bears only on damage such as Str+d6, --min-strength, --armor-min-strength and --load.",
  );
  refuseIf(
    minStrength && isMelee(input) && !addsStrength,
    "In melee, --min-strength bears only on damage such as Str+d6.",
  );
}

function checkTarget(input: AttackInput, rules: Rules): void {
  const { drop, soak, targetExtra, targetWounds, targetVigor } = input;
  refuseIf(
    !("shaken" in input) && (targetExtra || targetWounds) && !input.blind && !input.targetFullDefense,
    "--target-extra and --target-wounds bear on a hit only through --blind or --target-full-defense.",
  );
  requireRule(soak && targetExtra, "--soak by an Extra", rules, "extrasSoak");
  refuseIf(
    "shaken" in input && !input.target && drop && rules.dropKnockout && !soak && !targetVigor,
    "The Drop can knock the target out in these rules, so give its --target-vigor.",
  );
}

/** Refuses flags that contradict each other, or that can have no effect on this attack under these rules. */
export function checkAttack(input: AttackInput, rules: Rules): void {
  const given = (name: Name): boolean => isGiven(input, name);
  checkRange(input, rules);
  checkBennies(input, rules);
  checkNeeds(input, rules);
  for (const [name, other] of COMPANIONS) {
    const lacking =
      (input[other] === undefined || input[other] === false) && !(input.target && OF_A_CHARACTER.includes(other));
    refuseIf(given(name) && lacking, `${flagOf(name)} needs ${flagOf(other)}.`);
  }
  for (const [one, other, why] of RIVALS) {
    refuseIf(given(one) && given(other), `${flagOf(one)} cannot be joined with ${flagOf(other)}: ${why}.`);
  }
  const { maxActions, helpingCap } = rules;
  const actions = input.actions + (input.draw ? 1 : 0);
  refuseIf(maxActions !== "off" && actions > maxActions, `These rules allow ${maxActions} actions in a turn.`);
  refuseIf(input.support > helpingCap, `Support adds ${helpingCap} at most in these rules.`);
  checkStrength(input);
  checkTarget(input, rules);
}
