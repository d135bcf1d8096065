import { OF_OWN_ATTACK, ON } from "../../model/events.js";
import { freeAttackOf, freeAttackOn, strikeFreely } from "../attack/free-attacks.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { anotherFoe, chooseTarget } from "../tactics/targeting.js";
import { FREE_ATTACKS, Reaction } from "./reaction.js";

/** The foe that it would turn to next, or failing that any in reach. */
function nextFoe(self: Fighter): Fighter | null {
  chooseTarget(self);
  const { target } = self;
  const isInReach = target !== null && freeAttackOn(self, target) !== null;
  return isInReach ? target : anotherFoe(self, self.battle.stack.size, 0, freeAttackOf(self).reach);
}

/** The change `freeAttack`. It is made on the other party of the event, or on another foe if that one is down. */
export class FreeAttack extends Reaction {
  override rivalry = FREE_ATTACKS;

  respond(self: Fighter, other: Fighter | null, cause: Attack | null): boolean {
    // One free attack does not set off another, and there is no striking back at a shot that missed.
    if (cause !== null && (cause.free || (this.event === ON.missed && !cause.melee))) return false;
    if (!self.isStanding || !this.isReady(self, other, cause)) return false;
    const needsAnother = other === null || (!other.isStanding && (this.event & OF_OWN_ATTACK) !== 0);
    const target = needsAnother ? nextFoe(self) : other;
    const attack = target === null ? null : freeAttackOn(self, target);
    if (target === null || attack === null || !this.goesOff(self)) return false;
    strikeFreely(self, attack, target, this.clause.by, this.clause.name);
    return true;
  }
}
