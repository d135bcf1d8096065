import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { TooMuchWork } from "../dice/exact.js";
import type { Question } from "../systems/question.js";
import { findQuestion } from "../systems/questions.js";
import type { Metric } from "../systems/simulation.js";
import { type Choice, defaultsOf, FieldError, type Given, type Input, readChoices } from "./odds-input.js";
import { describeParams, titleOf } from "./odds-words.js";
import type { OddsRow, OddsTable } from "./results.js";

export { FieldError, type Given, parseInput } from "./odds-input.js";

/** Bounds the memory that a table's distributions take together. */
const MAX_TOTALS = 2_000_000;

interface Case {
  params: OddsRow["params"];
  input: Input;
}

export interface OddsOptions {
  /** The table will be simulated, so a row that is too much work is left without exact figures, and not refused. */
  simulated?: boolean;
  /** The characters that the question may name, in the form that its game takes them. */
  cast?: object;
}

/** The exact answers to a question, one row for each combination of the values given. */
export function askOdds(ask: string, given: Given, options: OddsOptions = {}): OddsTable {
  const question = questionFor(ask);
  const choices = readChoices(question, given);
  const axes = [...choices].filter(([, values]) => values.length > 1).map(([name]) => name);
  const cases = combinations(question, choices, options.cast);
  let totals = 0;
  const rows = cases.map((one) => {
    const row = answerOrExplain(question, one, axes, options);
    totals += Array.isArray(row.distribution) ? row.distribution.length : 0;
    if (totals > MAX_TOTALS) {
      throw new InputError(`A table's distributions are limited to ${grouped(MAX_TOTALS)} values. Ask for fewer rows.`);
    }
    return row;
  });
  return { title: titleOf(question, given), ask: question.name, axes, metrics: metricsOf(question, cases), rows };
}

function questionFor(ask: string): Question {
  try {
    return findQuestion(ask);
  } catch (error) {
    throw error instanceof InputError ? new FieldError("ask", error.message) : error;
  }
}

function combinations(question: Question, choices: Map<string, Choice[]>, cast?: object): Case[] {
  let cases: Case[] = [{ params: {}, input: { ...defaultsOf(question), cast } }];
  for (const [name, values] of choices) {
    cases = cases.flatMap(({ params, input }) =>
      values.map(({ param, value }) => ({ params: { ...params, [name]: param }, input: { ...input, [name]: value } })),
    );
  }
  return cases;
}

function answerOrExplain(question: Question, { params, input }: Case, axes: string[], options: OddsOptions): OddsRow {
  const rulesOf = (): Pick<OddsRow, "rules"> => (question.rules ? { rules: question.rules(input) } : {});
  try {
    const answer = question.answer(input);
    return { params, ...rulesOf(), summary: question.describe(input, answer), ...answer };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error instanceof TooMuchWork) {
      if (options.simulated) return { params, ...rulesOf(), method: "simulated", summary: [error.message] };
      error.message += " Simulate it instead, with --trials 1000000.";
    }
    if (axes.length > 0) error.message = `With ${describeParams(question, params, axes)}: ${error.message}`;
    throw error;
  }
}

/** Rows may differ in their metrics, as when the rate of fire is a range. */
function metricsOf(question: Question, cases: Case[]): Metric[] {
  const metrics = cases.flatMap(({ input }) => question.metrics(input));
  return [...new Map(metrics.map((metric) => [metric.path.join("."), metric])).values()];
}
