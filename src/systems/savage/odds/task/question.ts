import { chance, mean, savageQuestion, throwing } from "../model.js";
import { taskSplits } from "../splits.js";
import { TASK_FIELDS, taskOf } from "./fields.js";
import { taskOdds } from "./odds.js";
import { taskPlayer } from "./player.js";
import { gainedIn, isRuinedIn, spentIn } from "./task.js";
import { taskWords } from "./words.js";

export const task = savageQuestion({
  name: "task",
  summary: "The odds of so many successes in so many rounds (a Dramatic Task)",
  example: "wilddie task d8 --successes 5 --rounds 5 --mod -2 --bennies 2 --helpers 1",
  splits: taskSplits,
  fields: TASK_FIELDS,
  model(input, rules) {
    const task = taskOf(input, rules);
    return {
      figures: {
        success: chance("Done in time", (result) => gainedIn(result) === task.successes),
        complication: chance("Failed by a Complication", isRuinedIn),
        successes: mean("Successes gathered, on average", gainedIn),
        benniesSpent: mean("Bennies spent, on average", spentIn),
      },
      details: { goal: task.successes, rounds: task.rounds },
      odds: () => taskOdds(task),
      player: () => throwing(taskPlayer(task)),
      // Each of them takes a card and a roll a round.
      work: () => 2 * task.rounds * (task.checks.length + task.helpers.count),
      words: ({ success }) => taskWords(input, task, success),
    };
  },
});
