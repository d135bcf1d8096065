import { InputError } from "../../../common/input-error.js";
import type { Attack } from "../fight/state/attack.js";
import type { Fighter } from "../fight/state/fighter.js";
import { ALWAYS } from "../model/states.js";
import type { Clause } from "./clause.js";
import { entered, type Ledger } from "./ledger.js";

/** Stands for the kinds of an attack among bits of state, one of which might be taken for ALWAYS. */
const ANY_KIND = 1;
const MOST_GROUPS = 32;

/** A clause that has to be asked whether it applies. */
interface ConditionalClause {
  readonly clause: Clause;
  /** The states that its owner must be in. */
  readonly needs: number;
  /** One bit that stands for its `exclusive` word, or 0. */
  readonly group: number;
}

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
  private readonly conditional: ConditionalClause[] = [];
  /** Those among them that wait for no bit. */
  private readonly ungated: ConditionalClause[] = [];

  /** `ofOneAttack`: the clauses were chosen for one attack, so their weapon and kind are already known to suit. */
  constructor(clauses: readonly Clause[], ofOneAttack = false) {
    const words = [...new Set(clauses.flatMap(({ exclusive }) => exclusive ?? []))];
    if (words.length > MOST_GROUPS)
      throw new InputError(`The effects on one number are limited to ${MOST_GROUPS} "exclusive" words.`);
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
      const group = clause.exclusive === null ? 0 : 1 << words.indexOf(clause.exclusive);
      const entry = { clause, needs: condition.own.needs, group };
      this.conditional.push(entry);
      if (condition.own.needs) this.ownGate |= condition.own.needs;
      else if (condition.other?.needs) this.otherGate |= condition.other.needs;
      else if (condition.kinds && !ofOneAttack) this.kindGate |= condition.kinds;
      else this.ungated.push(entry);
    }
    if (this.ungated.length > 0) this.ownGate |= ALWAYS;
  }

  /** Outside an attack, it is 0 unless its owner is in one of these states. */
  get activeStates(): number {
    return this.base === 0 ? this.ownGate : ALWAYS;
  }

  /** Its value outside any attack. */
  of(self: Fighter, other: Fighter | null, ledger: Ledger | null): number {
    const openGates = (self.state & this.ownGate) | (other === null ? 0 : other.state & this.otherGate);
    return openGates === 0 && ledger === null ? this.base : this.sum(openGates, self, other, null, ledger);
  }

  in(attack: Attack, self: Fighter, other: Fighter, ledger: Ledger | null): number {
    const openGates =
      (self.state & this.ownGate) | (other.state & this.otherGate) | (attack.kinds & this.kindGate ? ANY_KIND : 0);
    return openGates === 0 && ledger === null ? this.base : this.sum(openGates, self, other, attack, ledger);
  }

  /** Its value outside any attack, for a fighter who is only weighing what to do: no use of an effect is spent. */
  peek(self: Fighter, other: Fighter | null): number {
    return this.sum(0, self, other, null, null, false);
  }

  private sum(
    openGates: number,
    self: Fighter,
    other: Fighter | null,
    attack: Attack | null,
    ledger: Ledger | null,
    spends = true,
  ): number {
    if (ledger !== null) this.itemise(ledger);
    const conditional = openGates === ALWAYS ? this.ungated : this.conditional;
    let total = this.base;
    let groupsCounted = 0;
    for (let i = 0; i < conditional.length; i++) {
      const { clause, needs, group } = conditional[i];
      if ((self.state & needs) !== needs || (groupsCounted & group) !== 0) continue;
      if (!(spends ? clause.applies(self, other, attack) : clause.holds(self, other, attack))) continue;
      groupsCounted |= group;
      total += entered(ledger, clause.name, clause.by);
    }
    return total;
  }

  private itemise(ledger: Ledger): void {
    const { constant } = this;
    for (let i = 0; i < constant.length; i++) ledger.enter(constant[i].name, constant[i].by);
  }
}
