import type { Field } from "../../../question.js";
import { switchField } from "../../../shared/fields.js";
import * as is from "../../model/flags.js";
import type { Weapon } from "../../model/setup.js";
import type { Manoeuvre } from "../../model/tactics.js";
import type { RuleName, Rules } from "../../rules/rules.js";

/** The attacks that a flag bears on. `parried` is any that is made against Parry. */
export type Scope = "melee" | "parried" | "ranged" | "fired";

/** What a flag needs if it is to have any effect. */
export interface Needs {
  readonly only?: Scope;
  /** The rule that brings it in, which must not be off or 0, or else must pass `allows`. */
  readonly rule?: RuleName;
  allows?(rules: Rules): boolean;
}

/** A flag that is on or off, and what it makes true of the attack. What that is worth is for the rules to say. */
export interface Switch extends Needs {
  readonly help: string;
  readonly manoeuvre?: Manoeuvre;
  readonly weapon?: Partial<Weapon>;
  readonly state?: number;
  readonly targetState?: number;
}

const WILLS: Needs = { rule: "tests", allows: ({ tests }) => tests === "wills" };
const STATES: Needs = { rule: "tests", allows: ({ tests }) => tests === "any-skill" };

export const MELEE = {
  wildAttack: { help: "a Wild Attack", only: "melee", manoeuvre: "wild-attack" },
  touch: { help: "a touch attack", only: "melee", rule: "touchBonus", weapon: { touch: true } },
  nonlethal: { help: "with the flat of an edged weapon", only: "melee", manoeuvre: "nonlethal-attack" },
  twoWeapons: {
    help: "a weapon in each hand, against a foe with one at most and no shield",
    only: "melee",
    rule: "twoWeaponBonus",
    state: is.TWO_WEAPONS,
  },
  prone: { help: "the attacker is prone", only: "melee", rule: "proneMeleePenalty", state: is.PRONE },
} satisfies Record<string, Switch>;

export const RANGED = {
  pistol: { help: "a shot at an adjacent foe, against its --parry", weapon: { pistol: true } },
  thrown: { help: "a thrown weapon", only: "ranged", weapon: { thrown: true } },
  aim: { help: "after a turn of aiming", only: "ranged", state: is.AIMED },
  doubleTap: { help: "a Double Tap", only: "fired", manoeuvre: "double-tap" },
  burst: { help: "a three-round burst", only: "fired", rule: "burstBonus", manoeuvre: "burst" },
  shotgun: { help: "a shotgun that fires shot", only: "fired", rule: "shotgunBonus", weapon: { shotgun: true } },
  snapfire: {
    help: "a Snapfire weapon, in a turn of movement",
    only: "fired",
    rule: "snapfirePenalty",
    weapon: { snapfire: true },
    state: is.MOVED,
  },
  bipod: {
    help: "the weapon is braced, against its --min-strength",
    only: "fired",
    rule: "bipodWaivesStrength",
    weapon: { bipod: true },
  },
  unstable: { help: "from an unstable platform", only: "ranged", rule: "unstablePenalty" },
} satisfies Record<string, Switch>;

export const ANY_ATTACK = {
  rapidAttack: { help: "a rapid attack, in melee or with a gun", rule: "rapidAttack", manoeuvre: "rapid-attack" },
  offHand: { help: "with the off hand", rule: "offHandPenalty", weapon: { offHand: true } },
  oneHand: {
    help: "a two-handed weapon in one hand",
    rule: "oneHandedPenalty",
    weapon: { twoHanded: true, oneHand: true },
  },
  improvised: { help: "an improvised weapon", rule: "improvisedPenalty", weapon: { improvised: true } },
  blind: { help: "at an unseen foe, who may slip a hit by --target-stealth" },
} satisfies Record<string, Switch>;

export const ATTACKER = {
  running: { help: "it runs in this turn", rule: "runPenalty", state: is.MOVED },
  draw: { help: "it draws its weapon in this turn", rule: "drawIsAction" },
  joker: { help: "it holds a Joker", rule: "jokerBonus", state: is.JOKER },
  drop: { help: "it has the Drop", state: is.DROP },
  wonTest: { help: "it has won a Test of Wills against the target", ...WILLS, state: is.UPPER_HAND },
  adrenaline: { help: "it has an adrenaline surge from a fright", rule: "adrenalineBonus", state: is.ADRENALINE },
  distracted: { help: "it is Distracted", ...STATES, state: is.DISTRACTED },
  grappled: {
    help: "it is held in a grapple, or Entangled",
    rule: "grappledPenalty",
    allows: (rules) => rules.grappledPenalty !== 0 || rules.entangledIs === "distracted",
    state: is.ENTANGLED,
  },
} satisfies Record<string, Switch>;

export const TARGET = {
  targetProne: { help: "it is prone", targetState: is.PRONE },
  targetCrouching: { help: "it crouches", only: "ranged", rule: "crouchPenalty", targetState: is.CROUCHING },
  targetUnarmed: { help: "it has no weapon", only: "melee", rule: "unarmedDefenderBonus" },
  targetImprovised: {
    help: "it parries with an improvised or a ranged weapon",
    only: "parried",
    rule: "improvisedParry",
    targetState: is.RANGED_IN_HAND,
  },
  targetDefend: { help: "it Defends", only: "parried", rule: "defendBonus", targetState: is.DEFENDING },
  targetWildAttack: { help: "it has made a Wild Attack" },
  targetRapidAttack: {
    help: "it has made a rapid attack in melee",
    only: "parried",
    rule: "rapidAttackParry",
    targetState: is.OVEREXTENDED,
  },
  targetTricked: { help: "it has fallen for a trick", only: "parried", ...WILLS, targetState: is.TRICKED },
  targetVulnerable: { help: "it is Vulnerable", ...STATES, targetState: is.VULNERABLE },
  targetStunned: {
    help: "it has just been Stunned, and so is prone, Distracted and Vulnerable",
    ...STATES,
    targetState: is.STUNNED | is.PRONE | is.DISTRACTED,
  },
  targetEntangled: {
    help: "it is Entangled",
    rule: "entangledIs",
    allows: ({ entangledIs }) => entangledIs === "vulnerable",
    targetState: is.ENTANGLED,
  },
  targetBound: {
    help: "it is Bound",
    rule: "grappling",
    allows: ({ grappling }) => grappling === "bound",
    targetState: is.BOUND,
  },
} satisfies Record<string, Switch>;

export const DAMAGE = {
  shaken: { help: "the target is already Shaken", targetState: is.SHAKEN },
  bothBarrels: { help: "both barrels are fired", only: "fired", manoeuvre: "both-barrels" },
  heavyWeapon: { help: "a Heavy Weapon, against --target-heavy-armor", weapon: { heavy: true } },
  targetHeavyArmor: { help: "the target has Heavy Armor" },
  targetExtra: { help: "the target is an Extra" },
} satisfies Record<string, Switch>;

export const DISARM = {
  disarm: { help: "a called shot at the weapon arm, against --target-strength", manoeuvre: "disarm" },
} satisfies Record<string, Switch>;

export const SWITCHES: Readonly<Record<string, Switch>> = {
  ...MELEE,
  ...RANGED,
  ...ANY_ATTACK,
  ...ATTACKER,
  ...TARGET,
  ...DAMAGE,
  ...DISARM,
};

export const switchFields = <Name extends string>(switches: Record<Name, Switch>): Record<Name, Field<boolean>> =>
  Object.fromEntries(Object.entries<Switch>(switches).map(([name, { help }]) => [name, switchField(help)])) as Record<
    Name,
    Field<boolean>
  >;
