import { InputError } from "../../../common/input-error.js";
import type { AttackFacts } from "../model/attack-kinds.js";
import type { Bill } from "./bill.js";
import type { Clause } from "./clause.js";
import { entered, type Ledger } from "./ledger.js";
import type { Party } from "./party.js";

const MOST_GROUPS = 32;

/** A clause that has to be asked whether it applies. */
interface ConditionalClause {
  readonly clause: Clause;
  /** The flags that its owner must have. */
  readonly needs: number;
  /** One bit that stands for its `exclusive` word, or 0. */
  readonly group: number;
}

/**
 * A number that effects change. Those that always apply are summed beforehand. Most of the rest need a flag, such as
 * having a Joker, so one test of the flags rules them all out together.
 */
export class Stat {
  /** The sum of the effects that always apply. */
  readonly base: number = 0;
  private readonly constant: Clause[] = [];
  private readonly conditional: ConditionalClause[] = [];
  /** The flags that the conditional clauses need, of the owner and of the other party. */
  readonly ownGate: number = 0;
  private readonly otherGate: number = 0;
  /** The conditional clauses that need no flag, and so are asked every time. */
  private readonly ungated: ConditionalClause[] = [];

  /** `ofOneAttack`: the clauses were chosen for one attack, so their weapon and kind are already known to suit. */
  constructor(clauses: readonly Clause[], ofOneAttack = false) {
    const words = [...new Set(clauses.flatMap(({ exclusive }) => exclusive ?? []))];
    if (words.length > MOST_GROUPS)
      throw new InputError(`The effects on one number are limited to ${MOST_GROUPS} "exclusive" words.`);
    // Largest first, so that the first of an exclusive group to apply is the one that counts.
    for (const clause of clauses.toSorted((a, b) => Math.abs(b.by) - Math.abs(a.by))) {
      const { condition, exclusive, gear } = clause;
      const suits = ofOneAttack || (!condition.asksOfAttack && (gear === null || gear.natural));
      if (suits && !condition.asksOfFighters && clause.times === 0 && exclusive === null && clause.from === null) {
        this.constant.push(clause);
        this.base += clause.by;
        continue;
      }
      const entry = {
        clause,
        needs: condition.own.needs,
        group: exclusive === null ? 0 : 1 << words.indexOf(exclusive),
      };
      this.conditional.push(entry);
      if (condition.own.needs) this.ownGate |= condition.own.needs;
      else if (condition.other?.needs) this.otherGate |= condition.other.needs;
      else this.ungated.push(entry);
    }
  }

  /** The clauses that apply only at times. */
  get conditionals(): Clause[] {
    return this.conditional.map(({ clause }) => clause);
  }

  /** False if it is 0 unless its owner has one of the flags in `ownGate`. */
  get mayAlwaysCount(): boolean {
    return this.base !== 0 || this.ungated.length > 0;
  }

  /** Its value now. What it is made of goes in the ledger, and any limited effect on the bill. */
  read(
    self: Party,
    other: Party | null = null,
    attack: AttackFacts | null = null,
    bill: Bill | null = null,
    ledger: Ledger | null = null,
  ): number {
    const isOpen = ((self.flags & this.ownGate) | (other === null ? 0 : other.flags & this.otherGate)) !== 0;
    const asked = isOpen ? this.conditional : this.ungated;
    return asked.length === 0 && ledger === null ? this.base : this.sum(asked, self, other, attack, bill, ledger);
  }

  private sum(
    asked: readonly ConditionalClause[],
    self: Party,
    other: Party | null,
    attack: AttackFacts | null,
    bill: Bill | null,
    ledger: Ledger | null,
  ): number {
    const { constant } = this;
    for (let i = 0; ledger !== null && i < constant.length; i++) ledger.enter(constant[i].name, constant[i].by);
    let total = this.base;
    let groupsCounted = 0;
    for (let i = 0; i < asked.length; i++) {
      const { clause, needs, group } = asked[i];
      if ((self.flags & needs) !== needs || (groupsCounted & group) !== 0) continue;
      if (!clause.applies(self, other, attack, bill)) continue;
      groupsCounted |= group;
      total += entered(ledger, clause.name, clause.by);
    }
    return total;
  }
}
