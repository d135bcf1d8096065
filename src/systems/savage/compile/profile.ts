import { circumstanceEffects } from "../effects/circumstances.js";
import { Clause } from "../effects/clause.js";
import { compoundReactions, isWrittenOut } from "../effects/compound.js";
import type { Sheet } from "../effects/sheet.js";
import { standardEffects } from "../effects/standard.js";
import { armedStates } from "../fight/attack/weapons.js";
import { INCH } from "../fight/movement/geometry.js";
import type { Attack } from "../fight/state/attack.js";
import type { Plan } from "../fight/state/plan.js";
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

function takeUpWeapons(profile: Profile, distance: number): void {
  const plan = openingPlan(profile, distance);
  const carried = profile.gear.filter(({ natural }) => !natural);
  profile.mainHand = plan?.mainHand ?? carried.find(({ weapon }) => !weapon.offHand) ?? null;
  profile.offHand = plan?.offHand ?? (profile.mainHand?.twoHanded ? null : offHandItem(profile.gear, profile.sheet));
}

/** `distance` is the inches between the sides at the start. */
export function compileProfile(sheet: Sheet, memberSetup: MemberSetup, distance: number, slots: Slots): Profile {
  const profile = bareProfile(sheet, memberSetup, slots);
  profile.reactions = reactionsOf(profile);
  profile.listens = profile.reactions.reduce((bits, { event }) => bits | event, 0);
  const { plans, plansOffHold } = prioritiesOf(profile, distance > 0);
  profile.plans = plans;
  const [first] = plans;
  if (distance === 0 && first.condition === null && first.needed.every(({ alwaysReady }) => alwaysReady)) {
    profile.fixedPlan = first;
  }
  profile.plansOffHold = plansOffHold;
  profile.freeAttacks = freeAttacksOf(profile);
  profile.charges = plans.flatMap(attacksOf)[0].melee;
  profile.startsUsing = plans.find(({ attacks, condition }) => attacks || condition === null)?.meleeWeapon ?? null;
  if (memberSetup.weaponReady !== false) takeUpWeapons(profile, distance);
  profile.routine = routineOf(profile);
  profile.startingFlags =
    armedStates(profile.mainHand, profile.offHand, profile.alwaysArmed) |
    postureBits(memberSetup.posture) |
    (memberSetup.drop ? DROP : 0) |
    ((memberSetup.cover ?? "none") === "none" ? 0 : IN_COVER);
  return profile;
}
