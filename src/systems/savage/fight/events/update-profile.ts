import { NAMED } from "../../model/flags.js";
import { wield } from "../attack/weapons.js";
import type { Fighter } from "../state/fighter.js";
import { updateLineups } from "../tactics/lineup.js";

/** Brings a fighter's flags and profile up to date, after it has entered or left a named state. */
export function updateProfile(self: Fighter): void {
  self.replace(NAMED, self.states.size > 0 ? NAMED : 0);
  const profile = self.placement.variants?.of(self) ?? self.profile;
  if (profile === self.profile) return;
  self.profile = profile;
  const { limited } = profile;
  for (let i = 0; i < limited.length; i++) while (self.uses.length <= limited[i].slot) self.uses.push(0);
  self.using = self.using && profile.gear[self.using.index];
  self.updatePenalty();
  wield(self, self.held, self.offHeld);
  updateLineups(self);
}

/** Ends a fighter's named states with no word of it in a replay: all of them, or only those that end on falling. */
export function dropStates(self: Fighter, all: boolean): void {
  const { states } = self;
  if (states.size === 0) return;
  for (let i = states.size - 1; i >= 0; i--) if (all || states.at(i).state.endsOnFalling) states.remove(i);
  updateProfile(self);
}
