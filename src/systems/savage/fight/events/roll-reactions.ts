import { parseDamage } from "../../rules/damage.js";
import { acingTable } from "../../rules/dice-tables.js";
import { CRITICAL } from "../../rules/rolls.js";
import { rollTrait } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import { bearsOn } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";
import { Reaction } from "./reaction.js";

/** The change `addDie`. Nothing mends a critical failure. */
export class AddDie extends Reaction {
  private readonly dice = acingTable(parseDamage(this.clause.effect.dice ?? "").dice);

  respond(self: Fighter, other: Fighter | null, attack: Attack | null): boolean {
    const { check, total, needed } = self.roll;
    if (check === null || total >= needed || total === CRITICAL || !bearsOn(this.clause, check.subjects)) return false;
    if (!this.isReady(self, other, attack, check.reserve) || !this.goesOff(self)) return false;
    const added = self.dice.roll(this.dice);
    self.roll.total += added;
    const result = self.roll.total >= needed ? ", which makes it a success" : "";
    self.battle.recorder?.tell("effort", self, `adds ${added} by ${this.clause.name}${result}`);
    return true;
  }
}

/** The change `rerollOnes`. */
export class RollAgain extends Reaction {
  respond(self: Fighter, other: Fighter | null): boolean {
    const { check, total, needed, extra, reason } = self.roll;
    if (check === null) return false;
    self.roll.total = Math.max(total, rollTrait(self, check, needed, other, extra, reason));
    return true;
  }
}
