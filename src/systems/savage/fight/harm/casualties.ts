import { ON } from "../../model/events.js";
import { DISTRACTED, HOLDING, IN_COVER, JOKER, NAMED, OUT } from "../../model/flags.js";
import { incapacitationFate } from "../../rules/injuries.js";
import { release, setGrip } from "../attack/grip.js";
import { averts, fire } from "../events/fire.js";
import { dropStates } from "../events/update-profile.js";
import { reengage } from "../movement/engagement.js";
import { rollTrait } from "../rolling.js";
import type { Absence, Fighter, Peril } from "../state/fighter.js";
import { updateLineups } from "../tactics/lineup.js";
import { rollInjury } from "./injuries.js";

const PROSPECTS = {
  bleeding: "for good, and is Bleeding Out",
  injured: "until its Wounds heal",
  bruised: "for a day",
};

export function leaveFight(self: Fighter, absence: Absence): void {
  const { battle, team } = self;
  self.absence = absence;
  self.set(OUT);
  if (self.is(HOLDING)) battle.holders--;
  if (self.grappling !== null) release(self);
  if (self.heldBy !== null) setGrip(self, 0, null);
  dropStates(self, false);
  self.clear(~(OUT | JOKER | IN_COVER | NAMED));
  reengage(self);
  updateLineups(self);
  if (!self.isSummoned) team.scores.exits[battle.round]++;
  self.group.standing--;
  battle.standing--;
  if (--team.standing === 0) battle.teamsStanding--;
}

/** `cause` is for one whom no blow put down. */
export function goDown(self: Fighter, how: string, absence: Absence = "harm", cause = "its Wounds"): void {
  leaveFight(self, absence);
  self.isNewlyDown = true;
  self.battle.recorder?.tell("down", self, how);
  self.tally.wentDown(absence === "fatigue" ? "Fatigue" : cause);
}

/** The last step of going down, after any roll that it calls for. */
export function finishFalling(self: Fighter): void {
  fire(ON.down, self);
  dropStates(self, true);
}

export function flee(self: Fighter): void {
  leaveFight(self, "flight");
  dropStates(self, true);
  self.battle.recorder?.tell("fled", self, "flees the fight");
  self.tally.mark("fled");
}

export function setPeril(self: Fighter, peril: Peril): void {
  const change = (peril === "none" ? 0 : 1) - (self.peril === "none" ? 0 : 1);
  self.peril = peril;
  self.team.dying += change;
  self.battle.dying += change;
}

export function die(self: Fighter): void {
  setPeril(self, "none");
  if ((self.battle.rules.heroesNeverDie && self.profile.wildCard) || averts(ON.dying, self)) {
    if (self.profile.wildCard && self.wounds > self.profile.woundLimit) self.tally.mark("maimed");
    self.battle.recorder?.tell("stable", self, "cheats death");
    return;
  }
  self.isDead = true;
  self.tally.died();
  self.battle.recorder?.tell("dead", self, "dies");
}

/** Out for hours, but in no danger. */
export function knockOut(self: Fighter): void {
  goDown(self, self.battle.knockedOut, "knockout");
  self.tally.mark("knockedOut");
  finishFalling(self);
}

function rollFate(self: Fighter, distracted: number): void {
  const { battle, profile } = self;
  // The roll is made at once, before the distraction has passed.
  self.set(distracted);
  const fate = incapacitationFate(rollTrait(self, profile.incapacitation, battle.targetNumber), battle.rules);
  self.clear(DISTRACTED);
  if (fate === "dead") {
    die(self);
    return;
  }
  const injury = rollInjury(self, fate === "bleeding", PROSPECTS[fate]);
  self.weakened = injury === "vigor" && battle.rules.injuryLowersVigor;
  if (fate === "bleeding") setPeril(self, "bleeding");
}

export function incapacitate(self: Fighter): void {
  const distracted = self.flags & DISTRACTED;
  goDown(self, "is Incapacitated", self.wounds > self.profile.woundLimit ? "harm" : "fatigue");
  self.awaitsSurvivalRoll = !self.profile.wildCard;
  if (self.profile.wildCard) rollFate(self, distracted);
  finishFalling(self);
}
