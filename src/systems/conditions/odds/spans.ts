import { percent, toHundredths } from "../../../common/format.js";
import type { Bounds } from "../../../dice/bounds.js";
import type { Distribution } from "../../../dice/distribution.js";
import { TooMuchWork } from "../../../dice/exact.js";
import type { Roller } from "../../../dice/roller.js";
import { type Share, sharesOf } from "../../../dice/shares.js";
import type { Dice } from "../../../dice/stream.js";
import { MOST_STEPS } from "../../../dice/waiting.js";
import type { Fields, Question } from "../../question.js";
import { chanceOfAtLeast } from "../../shared/totals.js";
import { chance, mean, trialsOf } from "../../shared/trials.js";
import type { Metric } from "../../simulation.js";
import { RULES } from "../rules.js";

export interface SpanAnswer {
  mean: number | null;
  never?: true;
  /** The chance that it takes more than the deadline. */
  lasts?: number;
  unit: string;
  distribution: Share[];
}

/** A question whose answer is how long something takes. */
export interface Span<Input> extends Pick<Question, "name" | "summary" | "example"> {
  fields: Fields<Input>;
  unit: string;
  /** The exact distribution of the time taken, or null if the thing never happens. */
  odds(input: Input): Distribution | null;
  roller(input: Input): Roller;
  /** How many dice are thrown for each unit of time. By default, one. */
  throws?(input: Input): number;
  /** The answer in words. `average` is such as "7.7 checks", or null for never. */
  words(input: Input, average: string | null): string;
  assumes(input: Input): string[];
  deadline?(input: Input): number | undefined;
}

/**
 * The chance of lasting past the deadline. A random wait has no upper limit, so this is never 0 for one, even beyond
 * where its odds are cut off.
 */
const chanceToOutlast = (odds: Distribution, deadline: number): number =>
  chanceOfAtLeast(odds, { min: odds.min, max: odds.max > odds.min ? Infinity : odds.max }, deadline + 1);

/** The range of lengths that the trials' histogram covers. */
function rangeOf<Input>(span: Span<Input>, input: Input): Bounds | null {
  try {
    return span.odds(input);
  } catch (error) {
    if (error instanceof TooMuchWork) return { min: 0, max: MOST_STEPS };
    throw error;
  }
}

export function spanQuestion<Input>(span: Span<Input>): Question<Input, SpanAnswer> {
  const { name, summary, example, fields, unit } = span;
  const metrics = (input: Input): Metric[] => [
    ...(span.deadline?.(input) === undefined ? [] : [chance("lasts", "Lasts until help comes")]),
    mean("mean", `Average ${unit}`),
  ];
  return {
    name: `conditions ${name}`,
    summary,
    example,
    fields,
    metrics,
    rules: () => RULES.describe({}),
    answer(input) {
      const [odds, deadline] = [span.odds(input), span.deadline?.(input)];
      return {
        ...(odds ? { mean: odds.mean } : { mean: null, never: true }),
        ...(deadline !== undefined && { lasts: odds ? chanceToOutlast(odds, deadline) : 1 }),
        unit,
        distribution: odds ? sharesOf(odds) : [],
      };
    },
    estimate: (_, { figures, distribution }) => ({ ...figures, mean: figures.mean, unit, distribution }),
    describe(input, { mean, lasts }) {
      const main = span.words(input, mean === null ? null : `${toHundredths(mean)} ${unit}`);
      const help =
        lasts === undefined
          ? ""
          : ` It is alive after ${span.deadline?.(input)} ${unit} ${percent(lasts)} of the time.`;
      return [
        main + help,
        ...(mean === null ? ["It never happens, so there is no average."] : []),
        ...span.assumes(input),
      ];
    },
    simulate(input) {
      const [range, roll, deadline] = [rangeOf(span, input), span.roller(input), span.deadline?.(input)];
      // If the thing never happens, there is nothing to simulate.
      if (!range) return trialsOf([], () => {});
      let taken = 0;
      const play = (dice: Dice, outcome: Int32Array): void => {
        taken = roll(dice);
        if (deadline !== undefined && taken > deadline) outcome[0] = 1;
        outcome[outcome.length - 1] = taken;
      };
      return { ...trialsOf(metrics(input), play, range), work: () => taken * (span.throws?.(input) ?? 1) };
    },
  };
}
