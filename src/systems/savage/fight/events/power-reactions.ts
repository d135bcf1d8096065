import { AWAY, BOUND, OUT, UNABLE } from "../../model/flags.js";
import { parseDamage } from "../../rules/damage.js";
import { successes } from "../../rules/rolls.js";
import { freeAttackOf, strikeFreely } from "../attack/free-attacks.js";
import { apart } from "../movement/geometry.js";
import { rollPlain, rollTrait } from "../rolling.js";
import { regainPoints } from "../spending.js";
import type { Fighter } from "../state/fighter.js";
import { Reaction } from "./reaction.js";
import { TargetedReaction } from "./targeted.js";
import { leaveState } from "./timed-states.js";
/** The change `regain`. */
export class Regain extends TargetedReaction {
  private readonly dice = this.clause.effect.dice ? parseDamage(this.clause.effect.dice).dice : [];

  protected override suits({ isStanding, powerPoints, profile }: Fighter): boolean {
    return isStanding && powerPoints < profile.powerPoints;
  }

  protected apply(recipient: Fighter): void {
    let points = this.clause.by;
    for (let i = 0; i < this.dice.length; i++) points += rollPlain(recipient, this.dice[i]);
    regainPoints(recipient, points, this.clause.name);
  }
}

/** The change `betray`. */
export class Betray extends Reaction {
  private readonly resist = this.clause.effect.resist ?? "spirit";

  respond(self: Fighter): boolean {
    const { targetNumber, raiseSize, recorder } = self.battle;
    if (self.is(UNABLE | BOUND) || !this.isReady(self, null, null)) return false;
    const attack = freeAttackOf(self);
    const friend = friendInReach(self, attack.reach);
    if (friend === null || !this.goesOff(self)) return false;
    recorder?.tell("state", self, `is ordered to attack ${friend.name}`, friend);
    recorder?.callFor("to resist", this.clause.name);
    const degree = successes(rollTrait(self, self.profile.check(this.resist), targetNumber), targetNumber, raiseSize);
    const state = self.states.indexOf(this.clause.effect.partOf ?? "");
    if (degree > 1 && state >= 0) leaveState(self, state);
    if (degree === 0) strikeFreely(self, attack, friend, 0, this.clause.name);
    return true;
  }
}

function friendInReach(self: Fighter, reach: number): Fighter | null {
  const { fighters } = self.team;
  let chosen: Fighter | null = null;
  for (let i = 0, seen = 0; i < fighters.length; i++) {
    const one = fighters[i];
    if (one !== self && !one.is(OUT | AWAY) && apart(self, one) <= reach && self.dice.below(++seen) === 0) chosen = one;
  }
  return chosen;
}
