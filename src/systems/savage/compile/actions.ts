import { cachedByObject } from "../../../common/cache.js";
import { InputError } from "../../../common/input-error.js";
import { grants } from "../effects/sheet.js";
import { MeleeAttack, RangedAttack, type WeaponAction } from "../fight/actions/attacking.js";
import { Blast } from "../fight/actions/blast.js";
import { Defend, FullDefense } from "../fight/actions/defense.js";
import { Flee, Hold, Run, Wait } from "../fight/actions/footwork.js";
import { Grapple } from "../fight/actions/grappling.js";
import { FirstAid, Support } from "../fight/actions/helping.js";
import { Suppression } from "../fight/actions/suppression.js";
import { Sweep } from "../fight/actions/sweep.js";
import { Test } from "../fight/actions/tests.js";
import { Area } from "../fight/attack/template.js";
import { ADJACENT } from "../fight/movement/geometry.js";
import type { Attack } from "../fight/state/attack.js";
import { type Action, ANY_DISTANCE } from "../fight/state/plan.js";
import type { Profile } from "../fight/state/profile.js";
import type { Step } from "../model/tactics.js";
import { isAttribute, SKILLS } from "../rules/traits.js";
import { type AttackOption, suppresses } from "./attack-option.js";
import { compileAttack, compileHarm } from "./attacks.js";

function buildWeaponAction(option: AttackOption, profile: Profile): WeaponAction {
  const { rules } = profile.sheet;
  const { template } = option.gear.weapon;
  const attack = compileAttack(option, profile);
  if (option.melee && (option.gear.weapon.engulfs || option.manoeuvres.includes("sweep"))) {
    return new Sweep(attack, option.gear.weapon.engulfs === true || grants(profile.sheet.effects, "spareAllies"));
  }
  if (option.melee) return new MeleeAttack(attack);
  if (suppresses(option))
    return new Suppression(attack, new Area(option.manoeuvres.includes("strafe") ? "strafe" : "medium", rules));
  return template ? new Blast(attack, new Area(template, rules), rules) : new RangedAttack(attack);
}

const weaponActionsOf = cachedByObject((_: Profile) => new Map<string, WeaponAction>());

/** Many of a profile's plans make the same attack, and they share one action. */
export function weaponAction(option: AttackOption, profile: Profile): WeaponAction {
  const { gear, melee, manoeuvres, rof, at, split, without, offHand, paired } = option;
  const key = [gear.index, melee, manoeuvres, rof, at, split, offHand, paired, without].join(" ");
  const actions = weaponActionsOf(profile);
  const action = actions.get(key) ?? buildWeaponAction(option, profile);
  actions.set(key, action);
  return action;
}

function insist(holds: boolean, objection: string): asserts holds {
  if (!holds) throw new InputError(objection);
}

function testOf(step: Step, profile: Profile): Test {
  const wills = profile.sheet.rules.tests === "wills";
  const isTrick = step.do === "trick";
  const trait =
    step.do === "taunt"
      ? "taunt"
      : step.do === "intimidate"
        ? "intimidation"
        : (step.skill ?? (isTrick ? "agility" : ""));
  const attribute = isAttribute(trait) ? trait : SKILLS.get(trait);
  insist(wills || !isTrick, 'these rules have no tricks: write "test" with a "skill"');
  insist(!wills || step.do !== "test", 'these rules have only "taunt", "intimidate" and "trick" (see the rule tests)');
  insist(
    !wills || step.makes === undefined,
    "a Test makes nobody Distracted or Vulnerable in these rules (see the rule tests)",
  );
  insist(!isTrick || trait === "agility" || trait === "smarts", "a trick is made with agility or smarts");
  insist(
    attribute !== undefined,
    `a Test needs a "skill" that is linked to an attribute: ${[...SKILLS.keys()].join(", ")}`,
  );
  const physical =
    trait !== "shooting" && (attribute === "agility" || attribute === "strength" || attribute === "vigor");
  const gain = wills ? (isTrick ? "tricked" : "upper hand") : (step.makes ?? "vulnerable");
  return new Test(trait, attribute, gain, physical ? ADJACENT : ANY_DISTANCE);
}

function digestionOf(profile: Profile): Attack | null {
  const clause = profile.clauses.find(({ change }) => change === "swallow");
  return clause ? compileHarm(clause, profile) : null;
}

/** Any action that uses no weapon. Throws, with the reason, if it can never be taken. */
export function unarmedAction(step: Step, profile: Profile, onGround: boolean): Action {
  const { rules } = profile.sheet;
  switch (step.do) {
    case "defend":
      return new Defend();
    case "full-defense":
      insist(rules.fullDefense, "Full Defense is not in these rules (the rule fullDefense allows it)");
      return new FullDefense();
    case "grapple":
      return new Grapple(
        compileAttack({ gear: profile.fists, melee: true, manoeuvres: [], rof: 1 }, profile),
        digestionOf(profile),
      );
    case "support":
      insist(rules.helping === "support", "Support is not in these rules (the rule helping allows it)");
      return new Support(step.skill ?? "fighting", step.ally ?? null);
    case "first-aid":
      return new FirstAid();
    case "hold":
      return new Hold();
    case "run":
    case "retreat":
      insist(onGround, `"${step.do}" needs a "distance" above 0`);
      insist(profile.sheet.pace > 0, "it has a Pace of 0");
      return new Run(step.do === "run");
    case "flee":
      return new Flee();
    case "wait":
      return new Wait();
    default:
      return testOf(step, profile);
  }
}
