import { OUT } from "../../model/flags.js";
import { CRITICAL, SKILL_ONE, successes } from "../../rules/rolls.js";
import { woundsHealed } from "../../rules/wounds.js";
import { wield } from "../attack/weapons.js";
import { rollTrait } from "../rolling.js";
import { invoke } from "../spending.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { updateLineups } from "../tactics/lineup.js";
import { die, incapacitate, setPeril } from "./casualties.js";
import { shedInjuries } from "./injuries.js";

export function canHealFrom(self: Fighter, attacker: Fighter, attack: Attack): boolean {
  const { regenerations } = self.profile;
  for (let i = 0; i < regenerations.length; i++) if (invoke(regenerations[i], self, attacker, attack)) return true;
  return false;
}

export function rise(self: Fighter, how = "gets back up"): void {
  const { battle, team } = self;
  if (self.peril === "bleeding") self.tally.mark("maimed");
  setPeril(self, "none");
  self.clear(OUT);
  self.awaitsSurvivalRoll = false;
  wield(self, self.held, self.offHeld);
  self.group.standing++;
  team.standing++;
  battle.standing++;
  battle.moves++;
  if (!self.isSummoned) team.scores.exits[battle.round]--;
  battle.recorder?.tell("recovered", self, how);
}

/** After a failed natural healing roll. */
function worsen(self: Fighter, total: number): void {
  if (self.awaitsSurvivalRoll && (self.lastRoll & SKILL_ONE) !== 0) {
    self.awaitsSurvivalRoll = false;
    die(self);
  } else if (total === CRITICAL && self.isStanding) {
    self.wounds++;
    self.updatePenalty();
    self.tally.tookWounds(1, false);
    self.battle.recorder?.wounded(self, 1);
    if (self.wounds > self.profile.woundLimit) incapacitate(self);
    updateLineups(self);
  }
}

/** One who is down gets back up if that leaves it few enough Wounds. */
export function heal(self: Fighter, wounds: number): void {
  self.wounds -= wounds;
  self.lastingWounds = Math.min(self.lastingWounds, self.wounds);
  self.oldWounds = Math.min(self.oldWounds, self.wounds);
  shedInjuries(self);
  self.updatePenalty();
  if (!self.isStanding && self.wounds <= self.profile.woundLimit) rise(self);
  updateLineups(self);
}

export function rollToHeal(self: Fighter, extra: number, reason: string): void {
  const { targetNumber, raiseSize, recorder } = self.battle;
  const { profile } = self;
  const total = rollTrait(self, profile.check("vigor"), targetNumber, null, extra, reason);
  const degree = successes(total, targetNumber, raiseSize);
  if (degree === 0 && profile.healsNaturally) worsen(self, total);
  const healed = woundsHealed(degree, self.wounds - self.lastingWounds);
  if (healed === 0) return;
  recorder?.tell("regenerate", self, `regenerates ${healed === 1 ? "a Wound" : "two Wounds"}`);
  heal(self, healed);
}
