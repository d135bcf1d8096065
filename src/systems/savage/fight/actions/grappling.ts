import { AIMED, BOUND, DROP, ENTANGLED, UPPER_HAND } from "../../model/flags.js";
import { successes } from "../../rules/rolls.js";
import { canGrapple, release, setGrip } from "../attack/grip.js";
import { grappleModifier } from "../attack/modifiers.js";
import { current } from "../attack/sequence.js";
import { landHit } from "../harm/harm.js";
import { isOutOfReach } from "../harm/immunity.js";
import { gangUpBonus } from "../movement/engagement.js";
import { ADJACENT } from "../movement/geometry.js";
import { impose } from "../powers/running.js";
import { contest, rollTrait } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Check } from "../state/check.js";
import { ratingOf } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";
import { Action } from "../state/plan.js";

/** Strength or Agility, whichever is the larger die. */
function brawnOf({ profile }: Fighter, purpose: "action" | null): Check {
  const strength = profile.check("strength", purpose);
  const agility = profile.check("agility", purpose);
  return ratingOf(agility) > ratingOf(strength) ? agility : strength;
}

function seize(self: Fighter, target: Fighter, grab: Attack): void {
  const binds = self.battle.rules.grappling === "bound";
  const skill = binds ? "athletics" : "fighting";
  const scaleGap = binds ? Math.abs(self.profile.scale - target.profile.scale) : 0;
  const check = self.profile.check(skill, "grapple");
  const { bill } = self.battle;
  const hindrance = grappleModifier(self, grab, check, target, scaleGap, bill);
  const extra = gangUpBonus(self, target, null, bill) + hindrance;
  bill.pay();
  self.battle.recorder?.tell("grapple", self, `grapples ${target.name}`, target);
  const reason = hindrance === 0 ? "ganging up" : "Size, sight and ganging up";
  const degree = contest(self, check, target, target.profile.check(skill, "resist-grapple"), extra, reason);
  if (degree === 0) return;
  if (self.grappling !== target) release(self);
  setGrip(target, binds && (degree > 1 || target.is(ENTANGLED | BOUND)) ? BOUND : ENTANGLED, self);
  if (!binds && degree > 1) impose(target, "shaken");
}

/** One action gets the foe down, and each one after that digests it. */
function swallow(self: Fighter, target: Fighter, digest: Attack): void {
  const { recorder } = self.battle;
  if (target.isSwallowed) {
    recorder?.tell("grapple", self, `digests ${target.name}`, target);
    landHit(self, digest, target, 0, false);
  } else if (contest(self, self.profile.check("strength", "action"), target, target.profile.check("strength")) > 0) {
    recorder?.tell("grapple", self, `swallows ${target.name}`, target);
    if (!target.is(BOUND)) setGrip(target, BOUND, self);
    target.isSwallowed = true;
  }
}

/** Takes hold of a foe, and once the hold is as firm as it gets, crushes. */
export class Grapple extends Action {
  override readonly fixedReach = ADJACENT;
  override readonly spends = AIMED | DROP | UPPER_HAND;

  /** `digest` is what it does to a foe that it has swallowed, if it can swallow one. */
  constructor(
    private readonly crush: Attack,
    private readonly digest: Attack | null,
  ) {
    super();
  }

  override ready(self: Fighter, target: Fighter): boolean {
    return canGrapple(self, target) && !isOutOfReach(target, self, this.crush);
  }

  perform(self: Fighter, target: Fighter): void {
    const binds = self.battle.rules.grappling === "bound";
    if (self.grappling !== target || (binds && !target.is(BOUND))) {
      seize(self, target, this.crush);
      return;
    }
    if (this.digest !== null && target.profile.scale < self.profile.scale) {
      swallow(self, target, this.digest);
      return;
    }
    self.battle.recorder?.tell("grapple", self, `crushes ${target.name}`, target);
    const degree = binds ? 1 : contest(self, brawnOf(self, "action"), target, brawnOf(target, null));
    if (degree > 0) landHit(self, current(self, this.crush), target, 0, degree > 1);
  }
}

/** The roll that gives a fighter its best chance to break free. */
export function escapeCheckOf({ profile, heldBy, battle: { rules } }: Fighter): Check {
  if (heldBy?.profile.special.firmGrip) return profile.check("strength", "escape");
  const nimble = profile.check(rules.grappling === "bound" ? "athletics" : "agility", "escape");
  const strength = profile.check("strength", "escape");
  return ratingOf(strength) + rules.escapeStrengthPenalty >= ratingOf(nimble) ? strength : nimble;
}

export const escapePenaltyOf = ({ battle }: Fighter, { trait }: Check): number =>
  trait === "strength" ? battle.rules.escapeStrengthPenalty : 0;

function struggle(self: Fighter, binds: boolean): number {
  const { heldBy } = self;
  const { targetNumber, raiseSize } = self.battle;
  const check = escapeCheckOf(self);
  const extra = escapePenaltyOf(self, check);
  if (heldBy === null)
    return successes(rollTrait(self, check, targetNumber, null, extra, "by force"), targetNumber, raiseSize);
  return contest(
    self,
    check,
    heldBy,
    binds ? heldBy.profile.check("athletics", "resist-grapple") : brawnOf(heldBy, null),
    extra,
    "by force",
  );
}

const outmuscles = (self: Fighter, holder: Fighter): number =>
  contest(self, self.profile.check("strength", "escape"), holder, holder.profile.check("strength"));

/** Returns whether the fighter may still act in this turn. */
export function breakFree(self: Fighter): boolean {
  const binds = self.battle.rules.grappling === "bound";
  self.battle.recorder?.tell("grapple", self, "tries to break free");
  const { heldBy } = self;
  if (heldBy !== null && (self.isSwallowed || heldBy.profile.special.firmGrip)) {
    const won = outmuscles(self, heldBy);
    if (self.isSwallowed && won > 0) setGrip(self, binds ? BOUND : ENTANGLED, heldBy);
    else if (won > 1) setGrip(self, 0, null);
    return false;
  }
  const degree = struggle(self, binds);
  if (degree > 0) setGrip(self, degree === 1 && self.is(BOUND) ? ENTANGLED : 0, self.heldBy);
  return !binds && degree > 1;
}
