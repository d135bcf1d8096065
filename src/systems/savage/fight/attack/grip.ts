import { BOUND, DISTRACTED, ENTANGLED, HELD, STUNNED, VULNERABLE } from "../../model/flags.js";
import type { Fighter } from "../state/fighter.js";

/** The states that last for as long as a fighter is Stunned or held, or keeps a foe Bound. */
export function impliedStates(self: Fighter): number {
  if (self.is(BOUND)) return DISTRACTED | VULNERABLE;
  const { entangledIs } = self.battle.rules;
  const entangled = entangledIs === "held" ? 0 : entangledIs === "vulnerable" ? VULNERABLE : DISTRACTED;
  return (self.is(ENTANGLED) ? entangled : 0) | (self.is(STUNNED) || self.grappling?.is(BOUND) ? VULNERABLE : 0);
}

/** `grip` is ENTANGLED, BOUND or 0. `holder` is null for a net or a spell. */
export function setGrip(self: Fighter, grip: number, holder: Fighter | null): void {
  const former = self.heldBy;
  const implied = impliedStates(self);
  if (former !== null) former.clear(self.is(BOUND) ? VULNERABLE : 0);
  if (former !== null) former.grappling = null;
  self.replace(HELD | implied, grip);
  self.isSwallowed = false;
  self.heldBy = grip === 0 ? null : holder;
  if (self.heldBy !== null) self.heldBy.grappling = self;
  self.set(impliedStates(self));
  if (former !== null) former.set(impliedStates(former));
  if (holder !== null) holder.set(impliedStates(holder));
  if (self.isStanding)
    self.battle.recorder?.tell("grapple", self, grip === 0 ? "is free" : grip === BOUND ? "is Bound" : "is Entangled");
}

export function release(holder: Fighter): void {
  if (holder.grappling !== null) setGrip(holder.grappling, 0, null);
}

export function canGrapple(self: Fighter, target: Fighter): boolean {
  const limit = self.battle.rules.grappleSizeLimit;
  const fits = limit === "off" || target.profile.size - self.profile.size <= limit;
  return fits && self.heldBy === null && (target.heldBy === null || target.heldBy === self);
}
