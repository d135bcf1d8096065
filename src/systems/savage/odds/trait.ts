import { capitalised, percent } from "../../../common/format.js";
import { argument, checkBennies, die, extra, extraEffort, mod, rerolls, skillField, tn } from "./inputs.js";
import { chance, type Model, savageQuestion, throwing } from "./model.js";
import { RollPlayer } from "./roll-player.js";
import { gradeSplits } from "./splits.js";
import { CRITICAL_FAILURE, checkOf, endingOnCritical, gradeOdds, type TraitRoll } from "./trait-roll.js";
import { bennyNotes, who } from "./words.js";

export const GRADES = {
  success: chance("Success", (grade) => grade >= 1),
  raise: chance("With a raise", (grade) => grade >= 2),
  criticalFailure: chance("Critical failure", (grade) => grade === CRITICAL_FAILURE),
};

type GradeName = keyof typeof GRADES;

export const reaches = ({ target }: TraitRoll, { success, raise }: Readonly<Record<GradeName, number>>): string =>
  `reaches ${target} or more ${percent(success)} of the time, and gets a raise ${percent(raise)} of the time`;

/** The Bennies that one attempt may take. */
export const benniesFor = (input: { rerolls: number; extraEffort: boolean }): number =>
  input.extraEffort ? 1 : input.rerolls;

function attemptModel(check: TraitRoll, bennies: number, subject: string, notes: string[]): Model<GradeName> {
  return {
    figures: GRADES,
    odds: () => gradeOdds(check, bennies),
    player() {
      const thrower = new RollPlayer(check);
      return throwing((dice) => thrower.attempt(dice, bennies));
    },
    words: (figures) => [`${subject} ${reaches(check, figures)}.`, ...notes],
  };
}

export const trait = savageQuestion({
  name: "trait",
  summary: "The odds of a Savage Worlds Trait roll",
  example: "wilddie trait d8 --tn 6 --rerolls 1",
  splits: gradeSplits,
  fields: { die, tn, mod, extra, rerolls, extraEffort },
  model(input, rules) {
    checkBennies(input, rules);
    const check = checkOf(input, endingOnCritical(rules));
    return attemptModel(check, benniesFor(input), capitalised(who(input)), bennyNotes(input));
  },
});

export const group = savageQuestion({
  name: "group",
  summary: "The odds of one roll for a whole group of Extras",
  example: "wilddie group d6 --mod -2",
  splits: gradeSplits,
  fields: { die: argument(skillField("the die that they all have, such as d6")), tn, mod, rerolls, extraEffort },
  model(input, rules) {
    checkBennies(input, rules);
    const check = checkOf(input, endingOnCritical(rules));
    const subject = `A group, each ${who({ ...input, extra: true })},`;
    const note = "Outside a fight, a group of any size rolls once and has a Wild Die.";
    return attemptModel(check, benniesFor(input), subject, [note, ...bennyNotes(input)]);
  },
});
