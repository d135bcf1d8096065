import { type Injury, injuryAt, timesInjured, withInjury } from "../../rules/injuries.js";
import { updateProfile } from "../events/update-profile.js";
import { rollPlain } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";

/** Rolls on the Injury Table. The fighter has the injury from now on, but does not yet fight the worse for it. */
export function rollInjury(self: Fighter, isPermanent: boolean, prospect: string): Injury {
  const { rules, recorder } = self.battle;
  const injury = injuryAt(rollPlain(self, 6) + rollPlain(self, 6), rollPlain(self, 6), rules);
  recorder?.tell("injury", self, `has an injury (${injury}) ${prospect}`);
  self.injuries = withInjury(self.injuries, injury);
  if (isPermanent) self.permanentInjuries = withInjury(self.permanentInjuries, injury);
  return injury;
}

/** Gives a fighter the profile of one with its injuries. It must have been compiled as one who can fight injured. */
export function applyInjuries(self: Fighter): void {
  if (self.injuriesInForce === self.injuries) return;
  self.injuriesInForce = self.injuries;
  if (timesInjured(self.injuries, "arm") > 0) self.offHeld = null;
  updateProfile(self);
}

/** Under Gritty Damage: an injury that counts at once. `wound` is the first, from 0, of the Wounds that it came with. */
export function injure(self: Fighter, wound: number): void {
  const { injuries, woundInjuries } = self;
  rollInjury(self, false, "until that Wound heals");
  while (woundInjuries.length <= wound) woundInjuries.push(0);
  woundInjuries[wound] += self.injuries - injuries;
  applyInjuries(self);
}

/** Ends the injuries that came with Wounds which it no longer has. */
export function shedInjuries(self: Fighter): void {
  const { injuries, woundInjuries } = self;
  for (let i = self.wounds; i < woundInjuries.length; i++) {
    self.injuries -= woundInjuries[i];
    woundInjuries[i] = 0;
  }
  if (self.injuries === injuries) return;
  self.battle.recorder?.tell("recovered", self, "is over the injury that came with that Wound");
  applyInjuries(self);
}
