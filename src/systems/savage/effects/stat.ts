import type { Attack } from "../fight/attack.js";
import type { Fighter } from "../fight/fighter.js";
import type { Clause } from "./clause.js";
import type { Ledger } from "./ledger.js";
import { ALWAYS } from "./states.js";

/**
 * A number that effects change. Those that always apply are summed beforehand, and each of the rest waits for a bit
 * in one of three masks, so a rule that is not in play costs one test for all such rules together.
 */
export class Stat {
  readonly base: number = 0;
  private readonly ownGate: number = 0;
  private readonly otherGate: number = 0;
  private readonly kindGate: number = 0;
  private readonly constant: Clause[] = [];
  private readonly conditional: Clause[] = [];
  /** For each conditional clause, one bit that stands for its `exclusive` word, or 0. */
  private readonly groups: number[];

  /** `ofOneAttack`: the clauses were chosen for one attack, so their weapon and kind are already known to suit. */
  constructor(clauses: readonly Clause[], ofOneAttack = false) {
    for (const clause of clauses.toSorted((a, b) => Math.abs(b.by) - Math.abs(a.by))) {
      const { condition } = clause;
      const settled = ofOneAttack || (!condition.asksOfAttack && (clause.gear === null || clause.gear.natural));
      if (
        settled &&
        !condition.asksOfFighters &&
        clause.times === 0 &&
        clause.exclusive === null &&
        clause.from === null
      ) {
        this.constant.push(clause);
        this.base += clause.by;
        continue;
      }
      this.conditional.push(clause);
      if (condition.own.needs) this.ownGate |= condition.own.needs;
      else if (condition.other?.needs) this.otherGate |= condition.other.needs;
      else if (condition.kinds && !ofOneAttack) this.kindGate |= condition.kinds;
      else this.ownGate |= ALWAYS;
    }
    const words = [...new Set(this.conditional.map(({ exclusive }) => exclusive))];
    this.groups = this.conditional.map(({ exclusive }) => (exclusive === null ? 0 : 1 << words.indexOf(exclusive)));
  }

  /** Outside an attack, it is 0 unless its owner is in one of these states. */
  get wakers(): number {
    return this.base === 0 ? this.ownGate : ALWAYS;
  }

  /** Its value outside any attack. */
  of(self: Fighter, other: Fighter | null, ledger: Ledger | null): number {
    const gated = (self.state & this.ownGate) | (other === null ? 0 : other.state & this.otherGate);
    return gated === 0 && ledger === null ? this.base : this.sum(self, other, null, ledger);
  }

  in(attack: Attack, self: Fighter, other: Fighter, ledger: Ledger | null): number {
    const gated = (self.state & this.ownGate) | (other.state & this.otherGate) | (attack.kinds & this.kindGate);
    return gated === 0 && ledger === null ? this.base : this.sum(self, other, attack, ledger);
  }

  private sum(self: Fighter, other: Fighter | null, attack: Attack | null, ledger: Ledger | null): number {
    const { constant, conditional, groups } = this;
    if (ledger !== null) for (let i = 0; i < constant.length; i++) ledger.enter(constant[i].name, constant[i].by);
    let total = this.base;
    let groupsCounted = 0;
    for (let i = 0; i < conditional.length; i++) {
      const clause = conditional[i];
      const { needs } = clause.condition.own;
      if ((self.state & needs) !== needs || (groupsCounted & groups[i]) !== 0) continue;
      if (!clause.applies(self, other, attack)) continue;
      groupsCounted |= groups[i];
      total += clause.by;
      ledger?.enter(clause.name, clause.by);
    }
    return total;
  }
}
