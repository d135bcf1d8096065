import { DISTRACTED, HOLDING, IN_COVER, JOKER, OUT } from "../../model/flags.js";
import { incapacitationFate, injuryAt } from "../../rules/injuries.js";
import { release, setGrip } from "../attack/grip.js";
import { reengage } from "../movement/engagement.js";
import { rollPlain, rollTrait } from "../rolling.js";
import type { Fighter, Peril } from "../state/fighter.js";
import { updateLineups } from "../tactics/lineup.js";

const PROSPECTS = {
  bleeding: "for good, and is Bleeding Out",
  injured: "until its Wounds heal",
  bruised: "for a day",
};

function leaveFight(self: Fighter): void {
  const { battle, team } = self;
  self.set(OUT);
  if (self.is(HOLDING)) battle.holders--;
  if (self.grappling !== null) release(self);
  if (self.heldBy !== null) setGrip(self, 0, null);
  self.clear(~(OUT | JOKER | IN_COVER));
  reengage(self);
  updateLineups(self);
  team.scores.exits[battle.round]++;
  self.group.standing--;
  battle.standing--;
  if (--team.standing === 0) battle.teamsStanding--;
}

export function goDown(self: Fighter, how: string): void {
  leaveFight(self);
  self.battle.recorder?.tell("down", self, how);
  self.tally.wentDown();
}

export function flee(self: Fighter): void {
  leaveFight(self);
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
  const { cheatsDeath, wildCard } = self.profile;
  setPeril(self, "none");
  if (cheatsDeath > 0 && self.dice.below(100) < cheatsDeath) {
    if (wildCard && self.wounds > self.profile.woundLimit) self.tally.mark("maimed");
    self.battle.recorder?.tell("stable", self, "cheats death");
    return;
  }
  self.isDead = true;
  self.tally.died();
  self.battle.recorder?.tell("dead", self, "dies");
}

/** Out for hours, but in no danger. */
export function knockOut(self: Fighter): void {
  goDown(self, self.battle.knockedOut);
  self.tally.mark("knockedOut");
}

export function incapacitate(self: Fighter): void {
  const { battle, profile } = self;
  const distracted = self.flags & DISTRACTED;
  goDown(self, "is Incapacitated");
  self.awaitsSurvivalRoll = !profile.wildCard;
  if (self.awaitsSurvivalRoll) return;
  // The roll is made at once, before the distraction has passed.
  self.set(distracted);
  const fate = incapacitationFate(rollTrait(self, profile.incapacitation, battle.targetNumber), battle.rules);
  self.clear(DISTRACTED);
  if (fate === "dead") {
    die(self);
    return;
  }
  const injury = injuryAt(rollPlain(self, 6) + rollPlain(self, 6), rollPlain(self, 6), battle.rules);
  battle.recorder?.tell("injury", self, `has an injury (${injury}) ${PROSPECTS[fate]}`);
  self.weakened = injury === "vigor" && battle.rules.injuryLowersVigor;
  if (fate === "bleeding") setPeril(self, "bleeding");
}
