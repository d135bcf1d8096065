import { plural } from "../../../../common/format.js";
import type { Clause } from "../../effects/clause.js";
import { ON } from "../../model/events.js";
import { landHit } from "../harm/harm.js";
import { heal, rollToHeal } from "../harm/healing.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { Reaction } from "./reaction.js";
import { TargetedReaction } from "./targeted.js";

/** The change `harm`. */
export class DoHarm extends TargetedReaction {
  constructor(
    clause: Clause,
    readonly damage: Attack,
  ) {
    super(clause);
  }

  /** One harm does not set off another, or two fighters with thorns would never stop. */
  protected override suits(recipient: Fighter, cause: Attack | null): boolean {
    return recipient.isStanding && !cause?.indirect;
  }

  protected apply(recipient: Fighter, self: Fighter): void {
    self.battle.recorder?.tell("harm", recipient, `suffers from ${this.clause.name}`);
    landHit(this.sourceFor(self), this.damage, recipient, 0, false);
  }
}

/** The change `heal`. */
export class Heal extends TargetedReaction {
  protected override suits(recipient: Fighter): boolean {
    return recipient.isStanding && recipient.wounds > 0;
  }

  protected apply(recipient: Fighter): void {
    const wounds = Math.min(this.clause.by || 1, recipient.wounds);
    recipient.battle.recorder?.tell("heal", recipient, `heals ${plural(wounds, "Wound")} by ${this.clause.name}`);
    heal(recipient, wounds);
  }
}

/** The change `healingRoll`. At the start of a round it may raise one who is down, while an ally still stands. */
export class HealingRoll extends TargetedReaction {
  protected override suits({ wounds, lastingWounds, isStanding, isDead, profile, team }: Fighter): boolean {
    const mayRise = this.event === ON["round-start"] && wounds > profile.woundLimit && !isDead && team.standing > 0;
    return wounds > lastingWounds && (isStanding || mayRise);
  }

  protected apply(recipient: Fighter): void {
    rollToHeal(recipient, this.clause.by, this.clause.name);
  }
}

/** The change `cheatDeath`, whose `by` is its chance. */
export class CheatDeath extends Reaction {
  respond(self: Fighter): boolean {
    return self.dice.below(100) < this.clause.by;
  }
}
