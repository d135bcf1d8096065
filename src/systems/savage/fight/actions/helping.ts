import { CRITICAL, successes } from "../../rules/rolls.js";
import { canBeAided, giveAid } from "../harm/aftermath.js";
import { ADJACENT, apart } from "../movement/geometry.js";
import { rollTrait } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";
import { Action } from "../state/plan.js";

/** Adds to an ally's next turn. With no `ally` named, it goes to a Wild Card if one is standing. */
export class Support extends Action {
  constructor(
    private readonly trait: string,
    private readonly ally: string | null,
  ) {
    super();
  }

  override ready(self: Fighter): boolean {
    return this.recipient(self) !== null;
  }

  perform(self: Fighter): void {
    const { rules, targetNumber, raiseSize, recorder } = self.battle;
    const ally = this.recipient(self);
    if (ally === null) return;
    recorder?.tell("support", self, `Supports ${ally.name}`, ally);
    const total = rollTrait(self, self.profile.check(this.trait, "action"), targetNumber);
    const degree = Math.min(2, successes(total, targetNumber, raiseSize));
    if (degree > 0 || total === CRITICAL)
      ally.support = Math.min(rules.helpingCap, ally.support + rules.supportBonuses[degree]);
  }

  private recipient(self: Fighter): Fighter | null {
    const { fighters } = self.team;
    let chosen: Fighter | null = null;
    for (let i = 0; i < fighters.length; i++) {
      const other = fighters[i];
      if (other === self || !other.isStanding || other.support >= self.battle.rules.helpingCap) continue;
      if (this.ally !== null && other.profile.memberSetup.name !== this.ally) continue;
      if (chosen === null || (other.profile.wildCard && !chosen.profile.wildCard)) chosen = other;
    }
    return chosen;
  }
}

export function nearestPatient(self: Fighter): Fighter | null {
  const { fighters, dying } = self.team;
  let nearest: Fighter | null = null;
  for (let i = 0; dying > 0 && i < fighters.length; i++) {
    const other = fighters[i];
    if (canBeAided(other) && (nearest === null || apart(self, other) < apart(self, nearest))) nearest = other;
  }
  return nearest;
}

export class FirstAid extends Action {
  override readonly fixedReach = ADJACENT;

  override ready(self: Fighter): boolean {
    return nearestPatient(self) !== null;
  }

  override subject(self: Fighter): Fighter {
    return nearestPatient(self) ?? self;
  }

  perform(self: Fighter): void {
    giveAid(self, this.subject(self));
  }
}
