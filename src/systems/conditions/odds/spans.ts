import { percent, toHundredths } from "../../../common/format.js";
import type { Distribution } from "../../../dice/distribution.js";
import type { Roller } from "../../../dice/roller.js";
import { type Share, sharesOf } from "../../../dice/shares.js";
import type { Fields, Question } from "../../question.js";
import type { Metric } from "../../simulation.js";
import { chanceOfAtLeast } from "../../totals.js";
import { chance, mean, trialsOf } from "../../trials.js";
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
  /** Null for what never happens. */
  odds(input: Input): Distribution | null;
  roller(input: Input): Roller;
  /** The answer in words. `average` is such as "7.7 checks", or null for never. */
  words(input: Input, average: string | null): string;
  assumes(input: Input): string[];
  deadline?(input: Input): number | undefined;
}

/** A wait whose length is left to chance has no longest, though its odds are cut off. */
const chanceToOutlast = (odds: Distribution, deadline: number): number =>
  chanceOfAtLeast(odds, { min: odds.min, max: odds.max > odds.min ? Infinity : odds.max }, deadline + 1);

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
      const [odds, roll, deadline] = [span.odds(input), span.roller(input), span.deadline?.(input)];
      // What never happens cannot be waited for.
      if (!odds) return trialsOf([], () => {});
      return trialsOf(
        metrics(input),
        (dice, outcome) => {
          const taken = roll(dice);
          if (deadline !== undefined && taken > deadline) outcome[0] = 1;
          outcome[outcome.length - 1] = taken;
        },
        odds,
      );
    },
  };
}
