import type { Condition } from "../../effects/condition.js";
import { DROP, UPPER_HAND } from "../../model/flags.js";
import { AS_PICKED } from "../../model/tactics.js";
import { apart } from "../movement/geometry.js";
import { walkOf } from "../movement/pace.js";
import { cast } from "../powers/casting.js";
import { canPay } from "../powers/points.js";
import { nextRecipient, suits } from "../powers/recipients.js";
import type { Fighter } from "../state/fighter.js";
import { Action, ANY_DISTANCE } from "../state/plan.js";
import type { Spell } from "../state/spell.js";
/** Casts one spell, on whoever its tactics or its judge would have it. */
export class Cast extends Action {
  override readonly fixedReach: number;
  override readonly spends: number;

  /** `on` is as tactics give it. `wanted` is what the recipient of a helpful power must meet. */
  constructor(
    readonly spell: Spell,
    private readonly on: string,
    private readonly wanted: Condition | null,
  ) {
    super();
    this.fixedReach = spell.reach;
    this.spends = DROP | (spell.isHostile ? UPPER_HAND : 0);
  }

  override ready(self: Fighter, target: Fighter): boolean {
    const { spell } = this;
    if (!canPay(self, spell) || this.recipient(self, target) === null) return false;
    if (spell.area === null || !self.battle.onGround || apart(self, target) > spell.reach) return true;
    return spell.area.mostCaught(self, spell.plain.attack) > 0;
  }

  override subject(self: Fighter, target: Fighter): Fighter {
    return this.recipient(self, target) ?? target;
  }

  perform(self: Fighter, target: Fighter): void {
    cast(self, this.spell, this.subject(self, target), this.wanted);
  }

  private recipient(self: Fighter, target: Fighter): Fighter | null {
    const { spell, on, wanted } = this;
    const usual = on === AS_PICKED ? self.picked : spell.isHostile ? target : on === "self" ? self : null;
    if (usual !== null && suits(usual, self, spell) && (wanted?.holds(self, usual, null) ?? true)) return usual;
    if (on === AS_PICKED || (on === "self" && !spell.isHostile)) return null;
    if (!spell.isHostile && on !== "ally") return this.namedAlly(self);
    const { size } = self.battle.stack;
    return (
      nextRecipient(self, spell, wanted, spell.reach + walkOf(self), size) ??
      nextRecipient(self, spell, wanted, ANY_DISTANCE, size)
    );
  }

  private namedAlly(self: Fighter): Fighter | null {
    const { fighters } = self.team;
    for (let i = 0; i < fighters.length; i++) {
      const one = fighters[i];
      const isMeant = one.profile.memberSetup.name === this.on && (this.wanted?.holds(self, one, null) ?? true);
      if (isMeant && suits(one, self, this.spell)) return one;
    }
    return null;
  }
}
