import { AWAY, DISTRACTED, HELD, OUT, STUNNED, TRICKED, UPPER_HAND, VULNERABLE } from "../../model/flags.js";
import { TEMPLATES } from "../../model/setup.js";
import { cure, inflict } from "../harm/conditions.js";
import { apart, INCH, SLACK } from "../movement/geometry.js";
import { impose } from "../powers/running.js";
import { degreeWon, rollOpposed } from "../rolling.js";
import { rollCreativeCombat } from "../setting/creative-combat.js";
import { takesLimitedAction } from "../spending.js";
import { type Check, ratingOf } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";
import { Action } from "../state/plan.js";

export type Gain = "upper hand" | "tricked" | "distracted" | "vulnerable";

const STATE_OF = { tricked: TRICKED, distracted: DISTRACTED, vulnerable: VULNERABLE };

const MEDIUM = TEMPLATES.indexOf("medium");

/** Puts on the battle's stack a foe, and then the others under a medium template that is centred on it. */
function gatherCrowd(self: Fighter, centre: Fighter): void {
  const { fighters, stack, onGround, rules } = self.battle;
  const radius = ((rules.templateInches[MEDIUM] * INCH) >> 1) + SLACK;
  const first = stack.size;
  stack.push(centre);
  for (let i = 0; i < fighters.length && (onGround || stack.size - first < rules.templateTargets[MEDIUM]); i++) {
    const foe = fighters[i];
    if (foe !== centre && foe.team !== self.team && !foe.is(OUT | AWAY) && apart(foe, centre) <= radius)
      stack.push(foe);
  }
}

/** It helps a Wild Card before an Extra. Being held or Stunned keeps a fighter as it is, so it passes over those. */
function bolster(self: Fighter): void {
  const { fighters } = self.team;
  let chosen: Fighter | null = null;
  for (let i = 0; i < fighters.length; i++) {
    const ally = fighters[i];
    if (ally === self || !ally.is(DISTRACTED | VULNERABLE) || ally.is(OUT | HELD | STUNNED)) continue;
    if (chosen === null || (ally.profile.wildCard && !chosen.profile.wildCard)) chosen = ally;
  }
  if (chosen !== null) cure(chosen, chosen.is(DISTRACTED) ? "distracted" : "vulnerable");
}

/** A Test, a Test of Wills or a trick. It is not worth doing while what it gains is already had. */
export class Test extends Action {
  constructor(
    private readonly trait: string,
    private readonly resistedBy: string,
    private readonly gain: Gain,
    override readonly fixedReach: number,
  ) {
    super();
  }

  override ready(self: Fighter, target: Fighter): boolean {
    if (this.isLostOn(self, target)) return false;
    return this.gain === "upper hand" ? !self.is(UPPER_HAND) : !target.is(STATE_OF[this.gain]);
  }

  perform(self: Fighter, target: Fighter): void {
    const { recorder, targetNumber, stack } = self.battle;
    const { special } = self.profile;
    recorder?.tell("test", self, `tests ${target.name}`, target);
    const own = rollOpposed(self, self.profile.check(this.trait, "test"), targetNumber, target, 0, "");
    self.clear(UPPER_HAND);
    let hasWon = this.settle(self, own, target, special.provokes && this.trait === "taunt");
    const first = stack.size;
    if (special.rouses && this.isJibe && takesLimitedAction(self)) gatherCrowd(self, target);
    for (let i = first + 1; i < stack.size; i++)
      if (!this.isLostOn(self, stack.at(i)) && this.settle(self, own, stack.at(i), false)) hasWon = true;
    stack.size = first;
    if (hasWon && special.bolsters) bolster(self);
  }

  private get isJibe(): boolean {
    return this.trait === "taunt" || this.trait === "intimidation";
  }

  private isLostOn(self: Fighter, target: Fighter): boolean {
    return this.trait === "intimidation" && (target.profile.immuneTo?.intimidation.read(target, self) ?? 0) > 0;
  }

  private resistanceOf(self: Fighter, { profile }: Fighter): Check {
    const { trait } = this;
    const purpose =
      trait === "intimidation" ? "resist-intimidation" : trait === "taunt" ? "resist-taunt" : "resist-test";
    const usual = profile.check(this.resistedBy, purpose);
    if (trait === "fighting" && self.profile.special.feints) {
      const smarts = profile.check("smarts", purpose);
      return ratingOf(smarts) < ratingOf(usual) ? smarts : usual;
    }
    if (trait !== "athletics" || !profile.special.isBrute) return usual;
    const strength = profile.check("strength", purpose);
    return ratingOf(strength) > ratingOf(usual) ? strength : usual;
  }

  /** One foe resists a total of `own`. Returns whether it lost. */
  private settle(self: Fighter, own: number, target: Fighter, provokes: boolean): boolean {
    const { battle } = self;
    const { rules, targetNumber, raiseSize, recorder } = battle;
    const { gain } = this;
    const retorts = this.isJibe && target.profile.special.retorts;
    const hasFailed = rules.opposedNeedsSuccess && own < targetNumber;
    if (hasFailed && !retorts) return false;
    const theirs = rollOpposed(target, this.resistanceOf(self, target), own, self, 0, "");
    if (retorts && theirs >= own + raiseSize) inflict(self, "distracted");
    const degree = hasFailed ? 0 : degreeWon(self, own, target, theirs);
    if (degree === 0) return false;
    if (gain === "upper hand") {
      self.become(UPPER_HAND);
      recorder?.tell("state", self, "has the upper hand");
    } else if (gain === "tricked") {
      target.become(TRICKED);
      recorder?.tell("state", target, "falls for the trick");
    } else inflict(target, gain);
    if (degree < 2) return true;
    if (provokes) {
      target.provoker = self;
      battle.hasProvoked = true;
      recorder?.tell("state", target, `is provoked by ${self.name}`, self);
    }
    if (rules.creativeCombat && self.profile.wildCard) rollCreativeCombat(self, target);
    else impose(target, "shaken");
    return true;
  }
}
