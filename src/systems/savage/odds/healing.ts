import { capitalised, percent, plural, signed } from "../../../common/format.js";
import { Distribution } from "../../../dice/distribution.js";
import { optional, switchField, wholeField } from "../../shared/fields.js";
import type { Rules } from "../rules/rules.js";
import { MOST_HEALED, woundPenaltyOf, woundsHealed } from "../rules/wounds.js";
import { argument, benniesField, checkBennies, extra, mod, refuseIf, skillField } from "./inputs.js";
import { chance, savageQuestion, throwing } from "./model.js";
import { RollPlayer } from "./roll-player.js";
import { healingSplits } from "./splits.js";
import { CRITICAL_FAILURE, checkOf, endingsOf, type Grade, gradeOdds, modified } from "./trait-roll.js";
import { bennies, who } from "./words.js";

const MINUTES = 10;

// A result is one of these, or the Wounds removed.
const WORSE = -2;
const NO_CHANGE = -1;
const ONLY_REVIVED = 0;

const failed = (grade: Grade, rules: Rules): number =>
  grade === CRITICAL_FAILURE && rules.healingCriticalWounds ? WORSE : NO_CHANGE;

export const healing = savageQuestion({
  name: "healing",
  summary: "What the Healing skill does for a patient",
  example: "wilddie healing d8 --target-wounds 2",
  splits: healingSplits,
  fields: {
    die: argument(skillField("the healer's Healing die, or unskilled")),
    targetWounds: optional(wholeField("the patient's Wounds (default: 2)", 1, 10)),
    targetIncapacitated: switchField("the patient is an Incapacitated Wild Card"),
    withoutKit: switchField("the healer has no supplies"),
    mod,
    extra,
    rerolls: benniesField("Bennies in all for rerolls, one after each failure"),
    extraEffort: switchField("a Benny adds an acing d6 to the first failure"),
  },
  model(input, rules) {
    checkBennies(input, rules);
    const { targetWounds, targetIncapacitated: down } = input;
    const most = rules.wildCardWounds;
    refuseIf(down && targetWounds, `An Incapacitated patient has ${most} Wounds, so leave out --target-wounds.`);
    refuseIf((targetWounds ?? 0) > most, `A patient stands with ${most} Wounds at most. Use --target-incapacitated.`);
    const wounds = down ? most : (targetWounds ?? Math.min(MOST_HEALED, most));
    const forKit = input.withoutKit ? rules.healingWithoutKit : 0;
    const forWounds = rules.healingCountsPatientWounds ? woundPenaltyOf(wounds, most, rules.woundPenaltyCap) : 0;
    const check = modified(checkOf(input, rules), forKit + forWounds);
    const purse = input.extraEffort ? 1 : input.rerolls;
    const revivesFirst = down && rules.healingRevivesFirst;
    const treated = (grade: Grade): number => {
      if (grade > 0) return woundsHealed(grade, wounds);
      return revivesFirst && failed(grade, rules) === NO_CHANGE ? ONLY_REVIVED : failed(grade, rules);
    };
    const minutes = MINUTES * (rules.healingMinutesPerWound ? wounds : 1);
    return {
      figures: {
        ...(down && { revived: chance("Revived", (result) => result >= ONLY_REVIVED) }),
        success: chance("Removes a Wound or two", (result) => result >= 1),
        twoWounds: chance("Removes two", (result) => result >= 2),
        worse: chance("Adds a Wound", (result) => result === WORSE),
      },
      odds() {
        const treatment = (left: number): Distribution => gradeOdds(check, left).map(treated);
        if (!revivesFirst) return treatment(purse);
        return Distribution.mixture(
          endingsOf(check, purse).map(({ grade, spent, p }) => [
            grade > 0 ? treatment(purse - spent) : Distribution.constant(failed(grade, rules)),
            p,
          ]),
        );
      },
      player() {
        const healer = new RollPlayer(check);
        return throwing((dice) => {
          const first = healer.attempt(dice, purse);
          if (!revivesFirst) return treated(first);
          return first > 0 ? treated(healer.attempt(dice, purse - healer.spent)) : failed(first, rules);
        });
      },
      words: ({ revived, success }) => [
        down
          ? `${capitalised(who(input, "Healing"))} revives an Incapacitated patient ${percent(revived)} of the time, and removes a Wound ${percent(success)} of the time.`
          : `For a patient with ${plural(wounds, "Wound")}, ${who(input, "Healing")} removes at least one ${percent(success)} of the time.`,
        `Each healer has one try, within an hour of the injury. A roll takes ${plural(minutes, "minute")}.`,
        ...(revivesFirst ? ["One roll revives the patient, and only then does a second treat the Wounds."] : []),
        ...(forKit ? [`With no supplies, the roll is at ${signed(forKit)}.`] : []),
        ...(forWounds ? [`The patient's Wounds put the roll at ${signed(forWounds)}.`] : []),
        ...(purse > 0 ? [`The healer spends up to ${bennies(purse)} on failures.`] : []),
      ],
    };
  },
});
