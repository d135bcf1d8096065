import { all, amount, between, modifier, row, swadeHas, toggle } from "./rule.js";

/** The reference text has no Dramatic Tasks, and nobody has confirmed Deluxe's. */
const UNSURE = ["borrowed", "deluxe?"] as const;

export const TASKS = {
  taskSuccesses: between(1, 50)("The successes that the standard task needs.", swadeHas(4, 5), "borrowed"),
  taskRounds: between(1, 50)("The rounds that the standard task allows.", swadeHas(3, 5), "borrowed"),
  taskModifier: modifier("Added to the rolls of the standard task.", swadeHas(0, -2), "swade?", ...UNSURE),
  taskRaises: toggle("Each raise is one more success.", all(true), ...UNSURE),
  taskTeams: toggle("Several rollers may add their successes together.", swadeHas(true, false), ...UNSURE),
  taskCards: toggle("Each roller is dealt a card a round, and a Club is a Complication.", all(true), ...UNSURE),
  complicationPenalty: modifier("Added to a roll with a Complication.", all(-2), ...UNSURE),
  complicationFails: toggle("Failing a roll with a Complication fails the whole task.", all(true), ...UNSURE),
  complicationPassing: toggle("A roller with a Complication may pass the round.", swadeHas(true, false), ...UNSURE),
  taskCriticalLoss: amount("The successes that a critical failure loses.", swadeHas(1, 0), ...UNSURE),
  taskHelperModifier: toggle("Helpers take the task's modifier too.", swadeHas(false, true), ...UNSURE),
  taskHelperCards: toggle("Helpers are dealt cards too.", swadeHas(true, false), ...UNSURE),
  taskHelperClubs: row(2)(
    "Added to a helper's roll for the leader's Club / its own Club.",
    swadeHas([-2, -2], [0, -2]),
    ...UNSURE,
  ),
};
