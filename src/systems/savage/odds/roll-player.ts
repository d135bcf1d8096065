import type { Dice } from "../../../dice/stream.js";
import type { Table } from "../../../dice/table.js";
import { acingTable, traitTable } from "../rules/dice-tables.js";
import { SKILL_ONE, totalOf } from "../rules/rolls.js";
import { sidesOf } from "../rules/rule.js";
import { modDieThrower } from "./mod.js";
import { type Grade, gradeOf, isMendable, keptGrade, type TraitRoll, triesDumbLuck } from "./trait-roll.js";

/** Makes a check with the dice that fights use, allocating nothing. */
export class RollPlayer {
  /** The Bennies that the last attempt took. */
  spent = 0;
  private naturalOne = false;
  private readonly rolls: Table;
  private readonly effort: Table;
  private readonly modDie: (dice: Dice) => number;

  constructor(private readonly check: TraitRoll) {
    this.modDie = modDieThrower(check.modDie);
    this.rolls = traitTable(check.dice);
    this.effort = acingTable([sidesOf(check.rules.extraEffortDie)]);
  }

  total(dice: Dice, bonus = this.modDie(dice)): number {
    const roll = dice.roll(this.rolls);
    this.naturalOne = (roll & SKILL_ONE) !== 0;
    return totalOf(roll, this.check.modifier + bonus);
  }

  attempt(dice: Dice, bennies = 0, flat = 0): Grade {
    const { check } = this;
    const bonus = flat + this.modDie(dice);
    const total = this.total(dice, bonus);
    let last = gradeOf(check, total, this.naturalOne);
    let kept = last;
    for (this.spent = 0; this.spent < bennies && isMendable(last); ) {
      this.spent++;
      if (check.extraEffort) return gradeOf(check, total + dice.roll(this.effort), this.naturalOne);
      last = gradeOf(check, this.total(dice, bonus), this.naturalOne);
      kept = keptGrade(kept, last, check.rules);
    }
    if (check.extraEffort || this.spent === bennies || !triesDumbLuck(last, check.rules)) return kept;
    this.spent++;
    return Math.max(kept, gradeOf(check, this.total(dice, bonus), this.naturalOne));
  }
}
