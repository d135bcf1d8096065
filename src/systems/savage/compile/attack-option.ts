import { grants, type Sheet } from "../effects/sheet.js";
import type { AttackKind } from "../model/attack-kinds.js";
import type { Gear } from "../model/gear.js";
import { isRay } from "../model/setup.js";
import { type CalledShot, isAttack, type Manoeuvre, type Step } from "../model/tactics.js";
import type { Rules } from "../rules/rules.js";
import { isRepeater } from "./gear.js";

/** The choices that make one attack differ from another. */
export interface AttackOption {
  readonly gear: Gear;
  readonly melee: boolean;
  readonly manoeuvres: readonly Manoeuvre[];
  /** The dice of its rate of fire that are used. */
  readonly rof: number;
  readonly at?: CalledShot;
  readonly split?: Step["split"];
  /** The name of an optional Edge that it does without. */
  readonly without?: string;
  readonly offHand?: boolean;
  /** It is one of two attacks, made with a weapon in each hand. */
  readonly paired?: boolean;
  readonly free?: boolean;
  /** It is the damage of an effect. */
  readonly indirect?: boolean;
  /** For a casting, the kinds of attack that it is. */
  readonly power?: readonly AttackKind[];
}

const MELEE_ONLY: readonly Manoeuvre[] = [
  "wild-attack",
  "desperate-attack",
  "all-out-desperate-attack",
  "nonlethal-attack",
  "sweep",
];
export const FIRED_ONLY: readonly Manoeuvre[] = ["double-tap", "burst", "both-barrels", "suppress", "strafe"];

/** Of each of these groups, an attack can be only one. */
const RIVALS: readonly (readonly Manoeuvre[])[] = [
  ["wild-attack", "desperate-attack", "all-out-desperate-attack"],
  ["rapid-attack", "double-tap", "both-barrels", "suppress", "strafe"],
  ["rapid-attack", "sweep"],
  ["disarm", "sweep"],
  ["rapid-attack", "burst", "both-barrels", "suppress", "strafe"],
];

export const suppresses = ({ manoeuvres }: AttackOption): boolean =>
  manoeuvres.includes("suppress") || manoeuvres.includes("strafe");

export const isArea = (option: AttackOption): boolean =>
  suppresses(option) || (!option.melee && option.gear.weapon.template !== undefined);

/** Nothing larger than a pistol is fired at an adjacent foe, unless it makes a cone or a stream. */
export const needsRoom = (option: AttackOption): boolean =>
  !(isArea(option) && isRay(option.gear.weapon.template)) &&
  (isArea(option) || !(option.melee || option.gear.natural || option.gear.weapon.pistol));

/** The ways in which a step can be taken with one weapon, the most dice first. */
export function optionsOf(step: Step, gear: Gear): AttackOption[] {
  const named = isAttack(step.do) && step.do !== "attack" ? [step.do] : [];
  const manoeuvres = [...new Set([...named, ...(step.and ?? [])])];
  const shoots = step.do === "aim" || step.do === "reload" || manoeuvres.some((name) => FIRED_ONLY.includes(name));
  const melee = gear.melee && !(gear.ranges.length > 0 && (shoots || manoeuvres.includes("throw")));
  const oneDie = melee || manoeuvres.some((name) => name === "rapid-attack" || FIRED_ONLY.includes(name));
  const most = step.rof ?? (oneDie ? 1 : gear.rof);
  const option = {
    gear,
    melee,
    manoeuvres,
    at: step.at,
    split: step.split,
    without: step.without,
    offHand: gear.weapon.offHand,
  };
  return Array.from({ length: step.rof === undefined ? most : 1 }, (_, fewer) => ({ ...option, rof: most - fewer }));
}

export function diceOf({ manoeuvres, melee, rof }: AttackOption, rules: Rules): number {
  return manoeuvres.includes("rapid-attack") ? rules.rapidAttackDice[melee ? 0 : 1] : rof;
}

/** The rounds, or uses, that one attack takes. */
export function ammoOf(option: AttackOption, rules: Rules): number {
  const { gear, manoeuvres, rof } = option;
  const weaponRof = gear.weapon.rof ?? 1;
  const byTable = rules.ammoUse === "table";
  if (option.melee) return gear.weapon.uses !== undefined && gear.ranges.length === 0 ? 1 : 0;
  if (suppresses(option)) return rules.suppressionAmmo * (byTable ? rules.ammoTable[weaponRof - 1] : weaponRof);
  if (rof > 1 && !gear.thrown && !gear.natural) return byTable ? rules.ammoTable[rof - 1] : rof * weaponRof;
  const pulls = manoeuvres.includes("double-tap") || manoeuvres.includes("both-barrels") ? 2 : 1;
  return diceOf(option, rules) * pulls * (manoeuvres.includes("burst") ? 3 : 1);
}

function objectionToManoeuvre(name: Manoeuvre, option: AttackOption, { rules, effects }: Sheet): string | false {
  const { melee, gear } = option;
  const lacks = (quality: string): string => `"${name}" needs a weapon with "${quality}: true"`;
  const ruledOut = (rule: string): string => `"${name}" is not in these rules (the rule ${rule} allows it)`;
  if (MELEE_ONLY.includes(name) && !melee) return `"${name}" needs a melee weapon`;
  if (FIRED_ONLY.includes(name) && (melee || gear.thrown)) return `"${name}" needs a weapon that is fired`;
  if (FIRED_ONLY.includes(name) && option.rof > 1) return `"${name}" rolls one die, so it takes no "rof"`;
  switch (name) {
    case "desperate-attack":
    case "all-out-desperate-attack":
      return !rules.desperateAttack && ruledOut("desperateAttack");
    case "rapid-attack":
      if (option.rof > 1) return `"${name}" has its own number of dice, so it takes no "rof"`;
      return rules.rapidAttack ? !melee && !gear.weapon.semiAuto && lacks("semiAuto") : ruledOut("rapidAttack");
    case "double-tap":
      if (rules.doubleTapNeedsSemiAuto && !gear.weapon.semiAuto && (gear.weapon.rof ?? 1) === 1)
        return lacks("semiAuto");
      if (!isRepeater(gear.weapon)) return `"${name}" needs a gun with two "shots" or more`;
      if (!rules.doubleTapNeedsEdge)
        return option.manoeuvres.includes("burst") && `"${name}" cannot be joined with "burst" in these rules`;
      return !grants(effects, "doubleTap") && `"${name}" needs the Edge Double Tap in these rules`;
    case "sweep":
      if (option.split) return `"${name}" already strikes everyone in reach`;
      return !grants(effects, "sweep") && `"${name}" needs the Edge Sweep`;
    case "burst":
      return !gear.weapon.burst && lacks("burst");
    case "both-barrels":
      return !gear.weapon.doubleBarrel && lacks("doubleBarrel");
    case "throw":
      return !gear.thrown && lacks("thrown");
    case "disarm":
      return (option.at ?? "limb") !== "limb" && `"${name}" is a called shot at a limb, and cannot be at anything else`;
    default:
      return false;
  }
}

/** Such as a shield. */
export const isHarmless = ({ weapon }: Gear): boolean => weapon.damage === undefined && weapon.effects === undefined;

/** Why this character can never make this attack, if it cannot. */
export function objectionTo(option: AttackOption, sheet: Sheet): string | undefined {
  const { gear, manoeuvres, rof } = option;
  const clash = RIVALS.map((rivals) => manoeuvres.filter((name) => rivals.includes(name))).find(
    ({ length }) => length > 1,
  );
  const aimed = option.at !== undefined || manoeuvres.includes("disarm");
  const mostDice = option.melee ? 1 : gear.rof;
  const ammo = ammoOf(option, sheet.rules);
  return [
    isHarmless(gear) && `"${gear.name}" has no "damage" or "effects" to attack with`,
    clash && `"${clash[0]}" cannot be joined with "${clash[1]}"`,
    ...manoeuvres.map((name) => objectionToManoeuvre(name, option, sheet)),
    isArea(option) && (aimed || option.split) && "an attack on an area cannot be a called shot, or be split",
    !option.melee &&
      gear.weapon.template &&
      manoeuvres.some((name) => name !== "throw") &&
      "a weapon with a template makes only plain attacks",
    !option.melee &&
      !suppresses(option) &&
      rof < (gear.weapon.minRof ?? 1) &&
      `"${gear.name}" fires ${gear.weapon.minRof} dice or more`,
    rof > mostDice && `"${gear.name}" has a rate of fire of ${mostDice}, not ${rof}`,
    ammo > gear.capacity && `it uses ${ammo} rounds, and "${gear.name}" holds ${gear.capacity}`,
  ].find((objection): objection is string => typeof objection === "string");
}
