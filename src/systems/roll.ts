import { percent } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { possibleBounds, practicalBounds } from "../dice/bounds.js";
import type { Distribution } from "../dice/distribution.js";
import { distributionOf } from "../dice/exact.js";
import { type Expression, parseDice } from "../dice/notation.js";
import { rollerOf } from "../dice/roller.js";
import { Stream } from "../dice/stream.js";
import { type InputOf, inclusive, optional, wholeField } from "./fields.js";
import type { Field, Question } from "./question.js";
import { Scoreboard } from "./scoreboard.js";
import type { Metric, Simulation } from "./simulation.js";

interface RollAnswer {
  mean: number;
  sd: number;
  atLeast?: number;
  distribution: { value: number; p: number }[];
}

/** An expression whose odds are worked out when first needed, and then serve every row that it is in. */
class Roll {
  readonly expression: Expression;
  private known?: Distribution;

  constructor(readonly text: string) {
    this.expression = parseDice(text);
  }

  get odds(): Distribution {
    this.known ??= distributionOf(this.expression);
    return this.known;
  }
}

const DIE_SIZES = [4, 6, 8, 10, 12, 20, 100];

/** The ends of a range differ in one number. Sides go by the usual dice, and any other number by ones. */
export function diceSteps(from: string, to: string): string[] {
  const [first, last] = [from, to].map((text) =>
    text
      .toLowerCase()
      .replace(/\s+d|d\s+/g, "d")
      .split(/(\d+)/),
  );
  const differing = first.flatMap((part, i) => (part === last[i] ? [] : [i]));
  const [at = 1] = differing;
  if (first.length !== last.length || differing.length > 1 || at % 2 === 0 || at >= first.length) {
    throw new InputError("The ends of a range of dice must differ in one number, as in d4..d12 or 1d6..4d6.");
  }
  const ends = [Number(first[at]), Number(last[at])];
  const withNumber = (number: number): string => first.with(at, String(number)).join("");
  if (!first[at - 1].endsWith("d")) {
    if (!(Math.abs(ends[1] - ends[0]) < LIMITS.cells)) throw new InputError("A range is limited to 10,000 values.");
    return inclusive(ends[0], ends[1], withNumber);
  }
  const [start, stop] = ends.map((sides) => DIE_SIZES.indexOf(sides));
  if (start < 0 || stop < 0) throw new InputError(`A range of sizes must end on d${DIE_SIZES.join(", d")}.`);
  return inclusive(start, stop, (index) => withNumber(DIE_SIZES[index]));
}

const dice: Field<Roll> = {
  help: "the dice, such as 3d6, '2d6!+1', 4d6kh3 or 'max(d8!,d6!)'",
  kind: "argument",
  parse: (text) => new Roll(text),
  steps: diceSteps,
};

const fields = { dice, atLeast: optional(wholeField("also give the chance of this total or more", -1e9, 1e9)) };

type RollInput = InputOf<typeof fields>;

const REACHED: Metric = { path: ["atLeast"], label: "Reaches the total", kind: "chance" };
const MEAN: Metric = { path: ["mean"], label: "Average", kind: "mean" };

/** Neither rounding nor a cut-off tail may make the possible impossible, or the likely certain. */
function chanceOfAtLeast({ expression, odds }: Roll, total: number): number {
  const { min, max } = possibleBounds(expression);
  if (total <= min) return 1;
  if (total > max) return 0;
  return Math.min(Math.max(odds.atLeast(total), Number.MIN_VALUE), 1 - Number.EPSILON);
}

function simulate({ dice: { expression }, atLeast }: RollInput): Simulation {
  const board = new Scoreboard();
  const reached = atLeast === undefined ? 0 : board.measure(REACHED);
  const mean = board.measure(MEAN);
  const outcome = new Int32Array(board.measures.length);
  const { min, max } = practicalBounds(expression);
  const counts = new Float64Array(max - min + 1);
  const stream = new Stream("roll");
  const throwDice = rollerOf(expression);
  return {
    measures: board.measures,
    outcome,
    histograms: [{ path: ["distribution"], min, counts }],
    play(key) {
      stream.rekey(key);
      const total = throwDice(stream);
      outcome[mean] = total;
      if (atLeast !== undefined) outcome[reached] = total >= atLeast ? 1 : 0;
      if (total >= min && total <= max) counts[total - min]++;
    },
  };
}

export const roll: Question<RollInput, RollAnswer> = {
  name: "roll",
  summary: "The odds of any dice",
  example: "wilddie roll '2d6!+1' --at-least 12",
  fields,
  answer: ({ dice, atLeast }) => ({
    mean: dice.odds.mean,
    sd: dice.odds.sd,
    ...(atLeast !== undefined && { atLeast: chanceOfAtLeast(dice, atLeast) }),
    distribution: dice.odds.entries().map(([value, p]) => ({ value, p })),
  }),
  describe({ dice: { text }, atLeast }, answer) {
    const [mean, sd] = [answer.mean, answer.sd].map((figure) => Number(figure.toFixed(2)));
    const average = `averages ${mean}, with a standard deviation of ${sd}`;
    if (answer.atLeast === undefined) return [`${text} ${average}.`];
    return [`${text} comes to ${atLeast} or more ${percent(answer.atLeast)} of the time. It ${average}.`];
  },
  metrics: ({ atLeast }) => (atLeast === undefined ? [MEAN] : [REACHED, MEAN]),
  simulate,
};
