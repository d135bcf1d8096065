import { ALWAYS, DISTRACTED, HOLDING, IN_COVER, JOKER, OUT } from "../../model/states.js";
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
  self.state |= OUT;
  if (self.is(HOLDING)) battle.holders--;
  if (self.grappling !== null) release(self);
  if (self.heldBy !== null) setGrip(self, 0, null);
  self.state = ALWAYS | OUT | (self.state & (JOKER | IN_COVER));
  reengage(self);
  updateLineups(self);
  team.scores.exits[battle.round]++;
  self.group.standing--;
  battle.standing--;
  if (--team.standing === 0) battle.teamsStanding--;
}

export function goDown(self: Fighter, how: string): void {
  const { battle, scores } = self;
  leaveFight(self);
  battle.recorder?.tell("down", self, how);
  self.mark(scores.down);
  if (battle.round <= 1) self.mark(scores.downInRoundOne);
  battle.outcome[self.team.scores.anyDown] = 1;
}

export function flee(self: Fighter): void {
  leaveFight(self);
  self.battle.recorder?.tell("fled", self, "flees the fight");
  self.mark(self.scores.fled);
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
    if (wildCard && self.wounds > self.profile.woundLimit) self.mark(self.scores.maimed);
    self.battle.recorder?.tell("stable", self, "cheats death");
    return;
  }
  self.mark(self.scores.dead);
  self.battle.outcome[self.team.scores.anyDead] = 1;
  self.battle.recorder?.tell("dead", self, "dies");
}

/** Out for hours, but in no danger. */
export function knockOut(self: Fighter): void {
  goDown(self, self.battle.knockedOut);
  self.mark(self.scores.knockedOut);
}

export function incapacitate(self: Fighter): void {
  const { battle, profile } = self;
  const distracted = self.state & DISTRACTED;
  goDown(self, "is Incapacitated");
  self.awaitsSurvivalRoll = !profile.wildCard;
  if (self.awaitsSurvivalRoll) return;
  // The roll is made at once, before the distraction has passed.
  self.state |= distracted;
  const fate = incapacitationFate(rollTrait(self, profile.incapacitation, battle.targetNumber), battle.rules);
  self.state &= ~DISTRACTED;
  if (fate === "dead") {
    die(self);
    return;
  }
  const injury = injuryAt(rollPlain(self, 6) + rollPlain(self, 6), rollPlain(self, 6), battle.rules);
  battle.recorder?.tell("injury", self, `has an injury (${injury}) ${PROSPECTS[fate]}`);
  self.weakened = injury === "vigor" && battle.rules.injuryLowersVigor;
  if (fate === "bleeding") setPeril(self, "bleeding");
}
