import { RANGED_IN_HAND, TWO_WEAPONS, UNARMED } from "../../model/flags.js";
import { type Gear, isSameGear } from "../../model/gear.js";
import { isShield } from "../../model/shield.js";
import { reengage } from "../movement/engagement.js";
import { succeeds } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import type { Plan } from "../state/plan.js";

/** The states that come of what is in a fighter's hands. */
export function armedStates(main: Gear | null, off: Gear | null, alwaysArmed: boolean): number {
  if (main === null && off === null) return alwaysArmed ? 0 : UNARMED;
  if (main?.melee && off?.melee && !isShield(off.weapon)) return TWO_WEAPONS;
  return main?.melee || off?.melee || alwaysArmed ? 0 : RANGED_IN_HAND;
}

export function wield(self: Fighter, main: Gear | null, off: Gear | null): void {
  // A plan that was chosen before a named state changed the profile has the former profile's weapons.
  const { gear } = self.profile;
  self.held = main && gear[main.index];
  self.offHeld = off && gear[off.index];
  self.loadout = self.profile.loadoutWith(main, off);
  self.replace(UNARMED | RANGED_IN_HAND | TWO_WEAPONS, armedStates(main, off, self.profile.alwaysArmed));
  reengage(self);
}

/** What a plan has a fighter hold in its off hand. A spare weapon may have been thrown away, or be lying on the ground. */
function offHandFor(self: Fighter, { offHand, spare }: Plan): Gear | null {
  if (spare === null) return offHand;
  return isSameGear(spare, self.dropped) || (spare.thrown && self.loaded[spare.index] === 0) ? null : spare;
}

export function hasWeaponsFor(self: Fighter, plan: Plan): boolean {
  if (plan.baresOffHand && self.offHeld !== null) return false;
  const offHand = offHandFor(self, plan);
  return (plan.mainHand === null || plan.mainHand === self.held) && (offHand === null || offHand === self.offHeld);
}

/** Puts in a fighter's hands what a plan needs, and keeps what there is still a hand for. */
export function takeUp(self: Fighter, plan: Plan): void {
  const { mainHand } = plan;
  const offHand = offHandFor(self, plan);
  const keptMain = isSameGear(self.held, offHand) || (offHand !== null && self.held?.twoHanded) ? null : self.held;
  const keptOff = isSameGear(self.offHeld, mainHand) || mainHand?.twoHanded || plan.baresOffHand ? null : self.offHeld;
  wield(self, mainHand ?? keptMain, offHand ?? keptOff);
}

const unlessWielded = (self: Fighter, gear: Gear | null): Gear | null =>
  gear !== null && !self.wields(gear) ? gear : null;

export const mainToDraw = (self: Fighter, plan: Plan): Gear | null => unlessWielded(self, plan.mainHand);
export const offToDraw = (self: Fighter, plan: Plan): Gear | null => unlessWielded(self, offHandFor(self, plan));

/** Where drawing is an action, such a draw takes an Agility roll. */
export const isAwkwardDraw = (main: Gear | null, off: Gear | null): boolean =>
  (main !== null && off !== null) || (main ?? off)?.weapon.awkward === true;

/** Draws what a plan needs, as one more action where it is one. Returns false if that ends the turn. */
export function drawWeapons(self: Fighter, plan: Plan): boolean {
  const { rules, recorder } = self.battle;
  const main = mainToDraw(self, plan);
  const off = offToDraw(self, plan);
  const picksUp = self.dropped !== null && (isSameGear(main, self.dropped) || isSameGear(off, self.dropped));
  takeUp(self, plan);
  if (main === null && off === null) return true;
  recorder?.drew(self, picksUp, main, off);
  if (picksUp) self.dropped = null;
  if (!rules.drawIsAction && !picksUp) return true;
  if (plan.takesWholeTurn) return false;
  self.multiPenalty += plan.drawPenalty;
  if (!isAwkwardDraw(main, off) || succeeds(self, self.profile.check("agility"), self.multiPenalty, "multi-action"))
    return true;
  recorder?.tell("draw", self, "fumbles the draw, and cannot attack");
  return false;
}

/** A weapon that can also be thrown is no use in melee once the last of it is gone. */
export const hasAmmoFor = (self: Fighter, { gear, ammo }: Attack): boolean =>
  self.loaded[gear.index] >= Math.max(1, ammo);

export function spendAmmo(self: Fighter, { gear, ammo }: Attack): void {
  self.loaded[gear.index] -= ammo;
  self.tally.spentAmmo(ammo);
  if (!gear.thrown || self.loaded[gear.index] > 0) return;
  wield(self, isSameGear(self.held, gear) ? null : self.held, isSameGear(self.offHeld, gear) ? null : self.offHeld);
}
