import { InputError } from "../../../common/input-error.js";
import { Distribution } from "../../../dice/distribution.js";
import { waitingOdds } from "../../../dice/waiting.js";
import { type InputOf, optional, wholeField } from "../../shared/fields.js";
import { chanceToFail, DYING_DC, d6, isHopeless, passes } from "../checks.js";
import { spanQuestion } from "./spans.js";

const CHECKS = "A check is taken to be 1d6 + bonus, which succeeds at or over the DC.";
const FAILED = -1;

/** The distribution of the DC after one check. */
function afterCheck(bonus: number, dc: number, onFailure: number, onSuccess: number): Distribution {
  const fails = chanceToFail(bonus, dc);
  return Distribution.of([
    [onFailure, fails],
    [onSuccess, 1 - fails],
  ]);
}

const dyingFields = {
  endurance: wholeField("its bonus to Endurance checks", -20, 100),
  rounds: optional(wholeField("also give the chance that it is alive after this many rounds", 0, 10_000)),
};

export const dying = spanQuestion<InputOf<typeof dyingFields>>({
  name: "dying",
  summary: "How long a Dying character lasts",
  example: "wilddie conditions dying --endurance 3 --rounds 5",
  fields: dyingFields,
  unit: "rounds",
  deadline: ({ rounds }) => rounds,
  odds({ endurance }) {
    if (chanceToFail(endurance, DYING_DC) === 0) return null;
    if (isHopeless(endurance, DYING_DC)) return Distribution.constant(0);
    const next = (dc: number): Distribution => afterCheck(endurance, dc, dc + 1, dc);
    return waitingOdds(
      { start: DYING_DC, steps: "rounds", next, isOver: (dc) => isHopeless(endurance, dc) },
      (_, checks) => checks,
    );
  },
  roller:
    ({ endurance }) =>
    (dice) => {
      let checks = 0;
      for (let dc = DYING_DC; !isHopeless(endurance, dc); checks++) if (!passes(d6(dice), endurance, dc)) dc++;
      return checks;
    },
  words: ({ endurance }, average) =>
    `A Dying character with Endurance ${endurance} ${average ? `dies after ${average} on average` : "never dies: it cannot fail the first DC"}.`,
  assumes: () => [`One check is made a round, and the last is counted. ${CHECKS}`],
});

const comaFields = {
  fortitude: optional(wholeField("the body's bonus to Fortitude checks", -20, 100)),
  care: optional(wholeField("a carer's bonus to Treat Injury, which is checked instead", -20, 100)),
  dc: wholeField("the first hour's DC, which is higher if hours have passed", 1, 200, 1),
};

type Coma = InputOf<typeof comaFields>;

/** The bonus to the coma check, and how much its DC rises each hour. */
function comaCheckOf({ fortitude, care }: Coma): { bonus: number; rise: number } {
  if (care !== undefined) return { bonus: care, rise: 0 };
  if (fortitude !== undefined) return { bonus: fortitude, rise: 1 };
  throw new InputError("Give --fortitude, or a carer's Treat Injury with --care.");
}

export const coma = spanQuestion<Coma>({
  name: "coma",
  summary: "How long a body lasts in a Soul Coma",
  example: "wilddie conditions coma --fortitude 2",
  fields: comaFields,
  unit: "hours",
  odds(input) {
    const { bonus, rise } = comaCheckOf(input);
    if (rise === 0 && chanceToFail(bonus, input.dc) === 0) return null;
    const next = (dc: number): Distribution => afterCheck(bonus, dc, FAILED, dc + rise);
    return waitingOdds({ start: input.dc, steps: "hours", next, isOver: (dc) => dc === FAILED }, (_, hours) => hours);
  },
  roller(input) {
    const { bonus, rise } = comaCheckOf(input);
    return (dice) => {
      let hours = 1;
      while (passes(d6(dice), bonus, input.dc + rise * (hours - 1))) hours++;
      return hours;
    };
  },
  words: ({ fortitude, care }, average) =>
    `A body in a Soul Coma, with ${care === undefined ? `Fortitude ${fortitude}` : `a carer's Treat Injury of ${care}`}, ${average ? `starts Dying after ${average} on average` : "never starts Dying"}.`,
  assumes: ({ fortitude, care }) => [
    `The hour of the failed check is counted. ${CHECKS}`,
    ...(care !== undefined && fortitude !== undefined ? ["Under care, its Fortitude is not checked."] : []),
  ],
});
