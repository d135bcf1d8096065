import { BERSERK } from "../../model/flags.js";
import { succeeds } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";
import { inflict } from "./conditions.js";

/** After damage has Shaken or wounded a fighter who can go berserk. */
export function provoke(self: Fighter): void {
  if (self.is(BERSERK) || !self.isStanding || succeeds(self, self.profile.check("smarts"))) return;
  self.set(BERSERK);
  self.raging = 0;
  self.battle.recorder?.tell("state", self, "goes berserk");
}

/** At the end of a berserk fighter's turn. */
export function rageOn(self: Fighter): void {
  const period = self.profile.rage?.by ?? 0;
  if (period === 0 || ++self.raging % period !== 0) return;
  if (self.raging === 2 * period) {
    self.clear(BERSERK);
    self.battle.recorder?.tell("state", self, "is no longer berserk");
  }
  inflict(self, "fatigued");
}
