import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import type { OnProgress } from "../common/progress.js";
import { requireTableWork, TooMuchWork } from "../dice/exact.js";
import type { Question } from "../systems/question.js";
import { findQuestion } from "../systems/questions.js";
import type { Metric } from "../systems/simulation.js";
import { type Choice, defaultsOf, FieldError, type Given, type Input, readChoices } from "./input.js";
import { isSimulated, type OddsRow, type OddsTable } from "./odds-table.js";
import { TIME_LIMITS, withinTime } from "./time-limit.js";
import { TrialBudget, workOfTrial } from "./trial-budget.js";
import { inRow, titleOf } from "./words.js";

/** Bounds the memory that a table's distributions take together. */
const MAX_TOTALS = 2_000_000;

interface Case {
  params: OddsRow["params"];
  input: Input;
}

export interface TableOptions {
  /** The trials that every row is going to get, if they were asked for. */
  trials?: number;
  /** The characters that the question may name, in the form that its game takes them. */
  characters?: object;
  /** How long the table may take, in seconds. */
  timeLimit?: number;
  /** Called after each row that `exactOdds` finishes. */
  onProgress?: OnProgress;
}

/**
 * The exact answers to a question, one row for each combination of the values given. A row that has none holds only
 * its `reason`, and waits for `simulateOdds` to play the table's `trials`.
 */
export function exactOdds(ask: string, given: Given, options: TableOptions = {}): OddsTable {
  const steps = exactOddsInSteps(ask, given, options);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    options.onProgress?.(...value);
  }
}

/** Like `exactOdds`, but yields after each row to say how many are done. */
export function* exactOddsInSteps(
  ask: string,
  given: Given,
  { trials, characters, timeLimit = TIME_LIMITS.silent }: TableOptions,
): Generator<[done: number, total: number], OddsTable> {
  const question = questionFor(ask);
  const choices = readChoices(question, given);
  requireTableWork(
    [...choices].flatMap(([name, values]) => values.map(({ value }) => question.fields[name].work?.(value) ?? 0)),
  );
  const axes = [...choices].filter(([, values]) => values.length > 1).map(([name]) => name);
  const cases = combinations(question, choices, characters);
  const budget = new TrialBudget();
  const counted = totalsCounter();
  const rows: OddsRow[] = [];
  for (const one of withinTime(cases, "row", timeLimit)) {
    const { row, work } = answerOrExplain(question, one, axes);
    if (trials === undefined) budget.add(work);
    rows.push(counted(row));
    yield [rows.length, cases.length];
  }
  const heading = { title: titleOf(question, given), ask: question.name, axes, metrics: metricsOf(question, cases) };
  return { ...heading, ...(rows.some(isSimulated) && { trials: trials ?? budget.trials }), rows };
}

/**
 * Makes a function to pass each row through. It throws an InputError once the rows' distributions are too long
 * together.
 */
export function totalsCounter(): (row: OddsRow) => OddsRow {
  let totals = 0;
  return (row) => {
    totals += Array.isArray(row.distribution) ? row.distribution.length : 0;
    if (totals <= MAX_TOTALS) return row;
    throw new InputError(`A table's distributions are limited to ${grouped(MAX_TOTALS)} values. Ask for fewer rows.`);
  };
}

function questionFor(ask: string): Question {
  try {
    if (typeof ask !== "string") throw new InputError('Expected the name of a question, such as "hit".');
    return findQuestion(ask);
  } catch (error) {
    throw error instanceof InputError ? new FieldError("ask", error.message) : error;
  }
}

function combinations(question: Question, choices: Map<string, Choice[]>, characters?: object): Case[] {
  let cases: Case[] = [{ params: {}, input: defaultsOf(question, characters) }];
  for (const [name, values] of choices) {
    cases = cases.flatMap(({ params, input }) =>
      values.map(({ param, value }) => ({ params: { ...params, [name]: param }, input: { ...input, [name]: value } })),
    );
  }
  return cases;
}

/** Answers one row exactly, or marks it to be simulated. `work` is then the cost of one trial, and otherwise 0. */
function answerOrExplain(question: Question, { params, input }: Case, axes: string[]): { row: OddsRow; work: number } {
  try {
    const heading = { params, ...(question.rules && { rules: question.rules(input) }) };
    const answer = exactAnswer(question, input);
    if (!(answer instanceof TooMuchWork)) {
      return { row: { ...heading, summary: question.describe(input, answer), ...answer }, work: 0 };
    }
    const simulation = question.simulate(input);
    const row: OddsRow = { ...heading, summary: [], method: "simulated", reason: answer.message };
    // A chart is checked before the trials, and must know that there will be a distribution.
    if (simulation.histograms.length > 0) row.distribution = [];
    return { row, work: workOfTrial(simulation) };
  } catch (error) {
    throw inRow(error, question, params, axes);
  }
}

function exactAnswer(question: Question, input: Input): object | TooMuchWork {
  try {
    return question.answer(input);
  } catch (error) {
    if (error instanceof TooMuchWork && question.estimate) return error;
    throw error;
  }
}

/** Rows may differ in their metrics, as when the rate of fire is a range. */
function metricsOf(question: Question, cases: Case[]): Metric[] {
  const metrics = cases.flatMap(({ input }) => question.metrics(input));
  return [...new Map(metrics.map((metric) => [metric.path.join("."), metric])).values()];
}
