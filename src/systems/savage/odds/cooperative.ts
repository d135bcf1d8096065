import { capitalised } from "../../../common/format.js";
import { HELPER_FIELDS, Helpers } from "./helpers.js";
import { checkBennies, die, extra, extraEffort, mod, rerolls, tn } from "./inputs.js";
import { savageQuestion, throwing } from "./model.js";
import { RollPlayer } from "./roll-player.js";
import { gradeSplits } from "./splits.js";
import { benniesFor, GRADES, reaches } from "./trait.js";
import { checkOf, endingOnCritical, gradeOdds, modified } from "./trait-roll.js";
import { bennyNotes, who } from "./words.js";

export const cooperative = savageQuestion({
  name: "cooperative",
  summary: "The odds of a Trait roll with helpers, or with Support",
  example: "wilddie cooperative d8 --tn 8 --helpers 2 --helper-die d6",
  splits: gradeSplits,
  fields: { die, tn, mod, extra, rerolls, extraEffort, ...HELPER_FIELDS },
  model(input, rules) {
    checkBennies(input, rules);
    const check = checkOf(input, endingOnCritical(rules));
    const helpers = new Helpers(input, rules, 1);
    const bennies = benniesFor(input);
    return {
      figures: GRADES,
      odds: () => helpers.odds().flatMap((bonus) => gradeOdds(modified(check, bonus), bennies)),
      player() {
        const leader = new RollPlayer(check);
        return throwing((dice) => leader.attempt(dice, bennies, helpers.throw(dice)));
      },
      words: (figures) => [
        `${capitalised(who(input))}${helpers.phrase} ${reaches(check, figures)}.`,
        ...helpers.notes,
        ...bennyNotes(input),
      ],
    };
  },
});
