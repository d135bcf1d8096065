import { circumstanceEffects } from "../effects/circumstances.js";
import { Clause } from "../effects/clause.js";
import { compoundReactions, isWrittenOut } from "../effects/compound.js";
import { settingEffects } from "../effects/setting.js";
import type { Sheet } from "../effects/sheet.js";
import { grants } from "../effects/sheet.js";
import { defencelessEffects, standardEffects } from "../effects/standard.js";
import { armedStates } from "../fight/attack/weapons.js";
import { INCH } from "../fight/movement/geometry.js";
import type { Attack } from "../fight/state/attack.js";
import type { Plan } from "../fight/state/plan.js";
import type { Start } from "../fight/state/profile.js";
import { type MemberSetup, Profile } from "../fight/state/profile.js";
import { DROP, IN_COVER } from "../model/flags.js";
import type { Gear } from "../model/gear.js";
import { compileAttack } from "./attacks.js";
import { arsenalOf, gearEffects, offHandItem } from "./gear.js";
import { attacksOf, postureBits } from "./plan.js";
import { prioritiesOf } from "./priorities.js";
import { reactionsOf } from "./reactions.js";
import { routineOf } from "./routine.js";

/** The places in `Fighter.uses`. All the profiles of one member share them, so that a change of state renews no use. */
export type Slots = Map<string, number>;

function assignSlots(clauses: readonly Clause[], slots: Slots): void {
  const keys: string[] = [];
  for (const clause of clauses.filter(({ times }) => times > 0)) {
    const kind = `${clause.gear?.index} ${clause.name} ${clause.change}`;
    const key = `${kind} ${keys.filter((other) => other === kind).length}`;
    keys.push(kind);
    clause.slot = slots.get(key) ?? slots.size;
    slots.set(key, clause.slot);
  }
}

/** A profile with its figures and weapons, but as yet no tactics or reactions. */
export function bareProfile(sheet: Sheet, memberSetup: MemberSetup, slots: Slots = new Map()): Profile {
  const gear = arsenalOf(sheet);
  const own = [
    ...standardEffects(sheet.rules),
    ...(grants(sheet.effects, "defenceless") ? defencelessEffects(sheet.rules) : []),
    ...settingEffects(sheet),
    ...circumstanceEffects(memberSetup, sheet.rules),
    ...sheet.effects.filter((effect) => !effect.with),
  ];
  const written = [
    ...own.map((effect) => new Clause(effect)),
    ...gear.flatMap((weapon) => gearEffects(weapon, sheet).map((effect) => new Clause(effect, weapon))),
  ];
  const clauses = [
    ...compoundReactions(written.map(({ effect }) => effect)).map((effect) => new Clause(effect)),
    ...written.filter(({ effect }) => !isWrittenOut(effect)),
  ];
  assignSlots(clauses, slots);
  return new Profile(sheet, memberSetup, gear, clauses);
}

function freeAttacksOf(profile: Profile): Attack[] {
  const freeAttack = (gear: Gear): Attack =>
    compileAttack({ gear, melee: true, manoeuvres: [], rof: 1, free: true }, profile);
  const builtIn = profile.gear.find(({ natural, melee, weapon }) => natural && melee && weapon.uses === undefined);
  const emptyHanded = freeAttack(builtIn ?? profile.fists);
  return profile.gear.map((gear) => (gear.melee && !gear.natural ? freeAttack(gear) : emptyHanded));
}

/** The plan whose weapons are in hand at the start: the first that would serve at that distance. */
function openingPlan({ plans, sheet }: Profile, distance: number): Plan | undefined {
  const armed = plans.filter((plan) => (plan.mainHand ?? plan.offHand) !== null);
  const serves = ({ needsRoom, lead }: Plan): boolean =>
    !(needsRoom && distance <= 1) && (distance - sheet.pace) * INCH <= lead.fixedReach;
  return armed.find((plan) => attacksOf(plan).length > 0 && serves(plan)) ?? armed[0];
}

function startingWeapons(profile: Profile, distance: number): [main: Gear | null, off: Gear | null] {
  if (profile.memberSetup.weaponReady === false) return [null, null];
  const plan = openingPlan(profile, distance);
  const main = plan?.mainHand ?? profile.gear.find(({ natural, weapon }) => !natural && !weapon.offHand) ?? null;
  return [main, plan?.offHand ?? (main?.twoHanded ? null : offHandItem(profile.gear, profile.sheet))];
}

export function startWith(profile: Profile, mainHand: Gear | null, offHand: Gear | null, using: Gear | null): Start {
  const { posture, drop, cover = "none" } = profile.memberSetup;
  const flags =
    armedStates(mainHand, offHand, profile.alwaysArmed) |
    postureBits(posture) |
    (drop ? DROP : 0) |
    (cover === "none" ? 0 : IN_COVER);
  return { mainHand, offHand, using, flags };
}

/** What a priority list has a fighter start with, so many inches from its foes. */
export function startAt(profile: Profile, distance: number): Start {
  const using = profile.plans.find(({ attacks, condition }) => attacks || condition === null)?.meleeWeapon ?? null;
  return startWith(profile, ...startingWeapons(profile, distance), using);
}

export function compileProfile(sheet: Sheet, memberSetup: MemberSetup, onGround: boolean, slots: Slots): Profile {
  const profile = bareProfile(sheet, memberSetup, slots);
  profile.reactions = reactionsOf(profile);
  profile.listens = profile.reactions.reduce((bits, { event }) => bits | event, 0);
  const { plans, givenPlans, plansOffHold } = prioritiesOf(profile, onGround);
  profile.plans = plans;
  profile.givenPlans = givenPlans;
  const [first] = sheet.character.tactics.style === "plain" ? plans : givenPlans;
  if (!onGround && first?.condition === null && first.needed.every(({ alwaysReady }) => alwaysReady)) {
    profile.fixedPlan = first;
  }
  profile.plansOffHold = plansOffHold;
  profile.freeAttacks = freeAttacksOf(profile);
  profile.charges = plans.flatMap(attacksOf)[0].melee;
  profile.start = startAt(profile, 0);
  profile.routine = profile.fixedPlan && routineOf(profile, profile.fixedPlan, profile.start);
  return profile;
}
