import { listed, plural, signed } from "../../../common/format.js";
import { Distribution } from "../../../dice/distribution.js";
import type { Dice } from "../../../dice/stream.js";
import type { Field } from "../../question.js";
import { headed, type InputOf, optional, switchField, wholeField } from "../../shared/fields.js";
import type { Rules } from "../rules/rules.js";
import { parseTraitDie, type TraitDie, UNSKILLED } from "../rules/traits.js";
import { dieName, dieSteps, refuseIf } from "./inputs.js";
import { modField, writeMod } from "./mod.js";
import { RollPlayer } from "./roll-player.js";
import { CRITICAL_FAILURE, checkOf, type Grade, gradeOdds, modified, type TraitRoll } from "./trait-roll.js";

const MOST_HELPERS = 20;

/** One die for all of some people, or a die each with / between. */
export const diceField = (help: string, most: number, who: string): Field<TraitDie[]> => ({
  help,
  kind: "option",
  placeholder: "DIE",
  parse(text) {
    const dice = text.split("/");
    refuseIf(dice.length > most, `A roll is limited to ${most} ${who}.`);
    return dice.map(parseTraitDie);
  },
  steps: dieSteps,
});

export const HELPER_FIELDS = headed("Helpers", {
  helpers: optional(wholeField("how many help", 0, MOST_HELPERS)),
  helperDie: optional(
    diceField("the helpers' die, or one each as d6/d8 (default: the leader's)", MOST_HELPERS, "helpers"),
  ),
  helperMod: modField("a modifier to the helpers' rolls"),
  helperExtra: switchField("the helpers are Extras"),
  ofStrength: switchField("a feat of Strength, where help has no cap"),
});

type HelperInput = InputOf<typeof HELPER_FIELDS> & { die: TraitDie };

/** Those who roll first, to give the leader a bonus. */
export class Helpers {
  private readonly dice: TraitDie[];
  private readonly checks: TraitRoll[];
  private readonly throwers: RollPlayer[];
  private readonly cap: number;

  /** `usual` is how many there are if the input does not say. */
  constructor(
    private readonly input: HelperInput,
    private readonly rules: Rules,
    usual: number,
  ) {
    const { helperDie, helperMod: mod, helperExtra: extra, ofStrength } = input;
    const count = input.helpers ?? helperDie?.length ?? usual;
    const dice = helperDie ?? [input.die];
    refuseIf(dice.length > 1 && dice.length !== count, `--helper-die gives ${dice.length} dice for ${count} helpers.`);
    refuseIf(
      count === 0 && input.helpers === undefined && (mod || extra || ofStrength),
      "Nobody helps. Say how many do, with --helpers.",
    );
    this.dice = Array.from({ length: count }, (_, i) => dice[i % dice.length]);
    refuseIf(
      rules.helping === "cooperative" && count > 0 && [input.die, ...this.dice].includes(UNSKILLED),
      "Everyone in a cooperative roll must have the skill. Support, the rule helping=support, needs none.",
    );
    this.checks = this.dice.map((die) => checkOf({ die, mod, extra }, rules));
    this.throwers = this.checks.map((check) => new RollPlayer(check));
    this.cap = ofStrength ? Number.POSITIVE_INFINITY : rules.helpingCap;
  }

  get count(): number {
    return this.dice.length;
  }

  /** The chances of each bonus from them all, with `modifier` added to their rolls. */
  odds(modifier = 0): Distribution {
    return this.checks
      .reduce((sum, _, helper) => sum.plus(this.oddsOfOne(helper, modifier)).withoutTail(), Distribution.constant(0))
      .map((sum) => this.capped(sum));
  }

  oddsOfOne(helper: number, modifier: number): Distribution {
    return gradeOdds(modified(this.checks[helper], modifier)).map((grade) => this.bonusFor(grade));
  }

  throw(dice: Dice): number {
    let sum = 0;
    for (let helper = 0; helper < this.throwers.length; helper++) sum += this.throwOne(dice, helper, 0);
    return this.capped(sum);
  }

  throwOne(dice: Dice, helper: number, modifier: number): number {
    return this.bonusFor(this.throwers[helper].attempt(dice, 0, modifier));
  }

  capped(bonus: number): number {
    return Math.min(bonus, this.cap);
  }

  /** Such as ", helped by 2 Wild Cards (d6),". */
  get phrase(): string {
    const { dice, input } = this;
    if (dice.length === 0) return "";
    const names = dice.map(dieName);
    const rated = listed(new Set(names).size > 1 ? names : [names[0]]);
    const at = input.helperMod ? ` at ${writeMod(input.helperMod)}` : "";
    return `, helped by ${plural(dice.length, input.helperExtra ? "Extra" : "Wild Card")} (${rated}${at}),`;
  }

  get notes(): string[] {
    if (this.dice.length === 0) return [];
    const [critical, success, raise] = this.rules.supportBonuses.map(signed);
    const each =
      this.rules.helping === "support"
        ? `Support gives ${success}, or ${raise} with a raise, or ${critical} with a critical failure`
        : "A helper gives +1 for a success and for each raise";
    return [`${each}, ${this.input.ofStrength ? "with no cap" : `up to ${signed(this.cap)} in all`}.`];
  }

  private bonusFor(grade: Grade): number {
    const { helping, supportBonuses } = this.rules;
    if (helping === "cooperative") return Math.max(grade, 0);
    if (grade === CRITICAL_FAILURE) return supportBonuses[0];
    return grade > 0 ? supportBonuses[Math.min(grade, 2)] : 0;
  }
}
