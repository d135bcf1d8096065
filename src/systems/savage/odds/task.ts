import { capitalised, percent, plural } from "../../../common/format.js";
import { Distribution } from "../../../dice/distribution.js";
import { switchField, wholeField } from "../../fields.js";
import { type Check, checkOf, endingsOf, modified } from "./check.js";
import { HELPER_FIELDS, Helpers } from "./helpers.js";
import { benniesField, checkBennies, die, extra, mod, refuseIf, tn } from "./inputs.js";
import { chance, mean, savageQuestion, throwing } from "./model.js";
import { Thrower } from "./thrower.js";
import { bennies, who } from "./words.js";

interface Goal {
  readonly successes: number;
  readonly rounds: number;
  readonly bennies: number;
}

// Progress is the successes so far and the Bennies spent, packed so that the progress of two rounds can be added.
const SPENT_BITS = 4;
const progressOf = (gained: number, spent: number): number => (gained << SPENT_BITS) | spent;
const gainedIn = (progress: number): number => progress >> SPENT_BITS;
const spentIn = (progress: number): number => progress & ((1 << SPENT_BITS) - 1);

function taskOdds(check: Check, bonuses: Distribution, goal: Goal): Distribution {
  const capped = (progress: number): number =>
    progressOf(Math.min(gainedIn(progress), goal.successes), spentIn(progress));
  const roundWith = (left: number): Distribution =>
    bonuses.flatMap((bonus) =>
      Distribution.of(
        endingsOf(modified(check, bonus), left).map(({ grade, spent, p }) => [
          capped(progressOf(Math.max(grade, 0), spent)),
          p,
        ]),
      ),
    );
  const roundAfter = Array.from({ length: goal.bennies + 1 }, (_, spent) => roundWith(goal.bennies - spent));
  let odds = Distribution.constant(0);
  for (let round = 0; round < goal.rounds; round++) {
    odds = odds
      .flatMap((progress) =>
        gainedIn(progress) < goal.successes
          ? roundAfter[spentIn(progress)].shift(progress)
          : Distribution.constant(progress),
      )
      .map(capped);
  }
  return odds;
}

export const task = savageQuestion({
  name: "task",
  summary: "The odds of so many successes in so many rounds (a Dramatic Task)",
  example: "wilddie task d8 --successes 5 --rounds 5 --mod -2 --bennies 2 --helpers 1",
  fields: {
    die,
    successes: wholeField("the successes needed, where each raise is one more", 1, 50),
    rounds: wholeField("the rounds allowed, with one roll in each", 1, 50),
    tn,
    mod,
    extra,
    bennies: benniesField("Bennies for the whole task, which reroll failures"),
    extraEffort: switchField("spend those Bennies on Extra Effort instead"),
    ...HELPER_FIELDS,
  },
  model(input, rules) {
    checkBennies(input, rules);
    refuseIf(input.extraEffort && input.bennies === 0, "--extra-effort needs Bennies to spend. Give --bennies.");
    const check = checkOf(input, rules);
    const helpers = new Helpers(input, rules, 0);
    const use = input.extraEffort ? "Extra Effort after a failure, once a round" : "rerolls of failures";
    return {
      figures: {
        success: chance("Done in time", (progress) => gainedIn(progress) >= input.successes),
        successes: mean("Successes gathered, on average", (progress) => Math.min(gainedIn(progress), input.successes)),
        benniesSpent: mean("Bennies spent, on average", spentIn),
      },
      odds: () => taskOdds(check, helpers.odds(), input),
      player() {
        const leader = new Thrower(check);
        return throwing((dice) => {
          let gained = 0;
          let spent = 0;
          for (let round = 0; round < input.rounds && gained < input.successes; round++) {
            gained += Math.max(0, leader.attempt(dice, input.bennies - spent, helpers.throw(dice)));
            spent += leader.spent;
          }
          return progressOf(gained, spent);
        });
      },
      words: ({ success }) => [
        `${capitalised(who(input))}${helpers.phrase} gathers ${plural(input.successes, "success", "successes")} within ${plural(input.rounds, "round")} ${percent(success)} of the time.`,
        `Each round's roll needs ${check.target}, and each raise is one more success. A failure, even a critical one, only wastes the round.`,
        ...helpers.notes,
        ...(input.bennies > 0 ? [`Up to ${bennies(input.bennies)} in all go on ${use}, as early as they can.`] : []),
      ],
    };
  },
});
