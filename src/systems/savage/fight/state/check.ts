import type { Table } from "../../../../dice/table.js";
import { bennyHabitsOf } from "../../effects/bennies.js";
import type { Clause } from "../../effects/clause.js";
import { isGeneral, type Sheet } from "../../effects/sheet.js";
import { Stat } from "../../effects/stat.js";
import { type Change, eventOf } from "../../model/changes.js";
import type { Purpose } from "../../model/effect.js";
import type { BennyUse } from "../../model/tactics.js";
import { parseDamage } from "../../rules/damage.js";
import { acingTable, loneDieTable, traitTable } from "../../rules/dice-tables.js";
import { type TraitDice, traitDice } from "../../rules/rolls.js";
import type { TraitDie } from "../../rules/traits.js";
import type { Attack } from "./attack.js";

/** The Benny use that buys a reroll of each kind of roll, where it is not `reroll`. */
const REROLLED_BY: Partial<Record<Purpose, BennyUse | null>> = {
  soak: "reroll-soak",
  incapacitation: "survive",
  bleeding: "survive",
  // A Benny ends being Shaken outright, so nobody would spend one on a reroll.
  unshake: null,
};

/** Whether an effect is for a roll with these subjects. One that names none is for every roll. */
export function bearsOn({ of }: Clause, subjects: readonly string[]): boolean {
  for (let i = 0; i < of.length; i++) if (subjects.includes(of[i])) return true;
  return of.length === 0;
}

/** One kind of Trait roll, as one character makes it. */
export class Check {
  /** Its Trait and purposes, any of which an effect may name under `of`. */
  readonly subjects: readonly string[];
  readonly skilled: boolean;
  readonly bonus: number;
  readonly dice: TraitDice;
  readonly table: Table;
  /** Its die with no Wild Die, for a volley. */
  readonly loneDie: Table;
  readonly isAction: boolean;
  readonly modifiers: Stat;
  readonly addedDice: readonly { readonly clause: Clause; readonly table: Table }[];
  /** Whether any dice may be added to it. */
  readonly addsDice: boolean;
  /** Points of Wound penalty that it ignores, beyond those that every roll does. */
  readonly relief: Stat | null;
  readonly freeRerolls: Stat;
  readonly rerollBonus: Stat;
  readonly buysRerolls: boolean;
  /** It buys a reroll only where its judge finds that worth a Benny. */
  readonly weighsRerolls: boolean;
  readonly buysEffort: boolean;
  /** The Bennies that are not spent on it. */
  readonly reserve: number;
  /** Whether a failure can be tried again in any way. */
  readonly retried: boolean;
  /** The attack that it is the roll of, if any. */
  attack: Attack | null = null;

  constructor(
    readonly trait: string,
    readonly purposes: readonly Purpose[],
    sheet: Sheet,
    clauses: readonly Clause[],
    die: TraitDie | undefined = sheet.dieOf(trait),
  ) {
    const { character, rules } = sheet;
    const subjects: readonly string[] = [trait, ...purposes];
    const bearing = clauses.filter((clause) => bearsOn(clause, subjects));
    const changing = (change: Change): Clause[] => bearing.filter((clause) => clause.change === change);
    const statOf = (change: Change): Stat => new Stat(changing(change), purposes.includes("attack"));
    const use = purposes.map((purpose) => REROLLED_BY[purpose]).find((special) => special !== undefined);
    const { uses: bennies, weighed, reserve, lifeline } = bennyHabitsOf(sheet);

    this.subjects = subjects;
    this.skilled = die !== undefined;
    this.bonus = die?.bonus ?? rules.unskilledPenalty;
    const wild = character.wildCard || purposes.includes("group");
    this.dice = traitDice(die?.sides ?? 4, wild, rules, rules.soakWildDie || !purposes.includes("soak"));
    this.table = traitTable(this.dice);
    this.loneDie = loneDieTable(this.dice.sides);
    this.isAction = purposes.includes("action");
    this.modifiers = statOf("roll");
    this.addedDice = changing("rollDice").map((clause) => ({
      clause,
      table: acingTable(parseDamage(clause.effect.dice ?? "").dice),
    }));
    this.addsDice = this.addedDice.length > 0 || rules.creativeCombat;
    const reliefs = changing("woundPenalty").filter(({ effect, gear }) => gear !== null || !isGeneral(effect));
    this.relief = reliefs.length > 0 ? new Stat(reliefs) : null;
    this.freeRerolls = statOf("reroll");
    this.rerollBonus = statOf("bennyReroll");
    this.weighsRerolls = use === undefined && weighed.includes("reroll");
    this.buysRerolls = this.weighsRerolls
      ? purposes.includes("attack")
      : use !== null && bennies.includes(use ?? "reroll");
    this.buysEffort = use === undefined && rules.extraEffort && bennies.includes("extra-effort");
    this.reserve = use === "survive" ? 0 : use ? lifeline : reserve;
    const reacts = bearing.some(({ effect }) => eventOf(effect) === "fail");
    this.retried = this.buysRerolls || this.buysEffort || reacts || changing("reroll").length > 0;
  }
}
