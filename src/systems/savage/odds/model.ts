import { InputError } from "../../../common/input-error.js";
import type { Distribution } from "../../../dice/distribution.js";
import { type Share, sharesOf } from "../../../dice/shares.js";
import { type Dice, Stream } from "../../../dice/stream.js";
import type { TrialKey } from "../../../dice/trial-key.js";
import type { Field, Question, Sample } from "../../question.js";
import { choiceField, headed, type InputOf } from "../../shared/fields.js";
import { type Metric, type Simulation, valueAt } from "../../simulation.js";
import { PRESETS } from "../rules/rule.js";
import { describeRules, parseOverride, type RuleChoice, type Rules, rulesOf } from "../rules/rules.js";
import { isDieMod, MOD_DIE_NOTE } from "./mod.js";

/** A figure of an answer: the average of `of` over the results. */
export interface AnswerFigure extends Omit<Metric, "path"> {
  of(result: number): number;
  /** It only repeats another, and so is left out of tables and charts. */
  readonly redundant?: boolean;
}

export const chance = (label: string, holds: (result: number) => boolean): AnswerFigure => ({
  label,
  kind: "chance",
  of: (result) => (holds(result) ? 1 : 0),
});

export const mean = (label: string, of: (result: number) => number): AnswerFigure => ({ label, kind: "mean", of });

/** A question as it was asked: a trial ends in one whole number, its result, from which every figure is read. */
export interface Model<Key extends string = string> {
  /** By their dotted paths in the answer, the main one first. */
  readonly figures: Readonly<Record<Key, AnswerFigure>>;
  /** If given, the answer has the distribution of the figure `mean`, which counts these. */
  readonly unit?: string;
  /** Further fields of the answer. */
  readonly details?: object;
  /** The most that `mean` can be in a trial. Only a model whose `odds` may throw needs it. */
  readonly most?: number;
  /** Throws a TooMuchWork if the model can only be simulated. */
  odds(): Distribution;
  /** Plays trials without the help of `odds`, so that each is a check on the other. */
  player(): (key: TrialKey) => number;
  /** What a trial with that result cost, in plain dice thrown. */
  work?(result: number): number;
  /** From exact figures or simulated ones alike. `distribution` is empty without a `unit`. */
  words(figures: Readonly<Record<NoInfer<Key>, number>>, distribution: readonly Share[]): string[];
}

export function throwing(play: (dice: Dice) => number): (key: TrialKey) => number {
  const stream = new Stream("odds");
  return (key) => {
    stream.rekey(key);
    return play(stream);
  };
}

const rule: Field<Partial<Rules>> = {
  help: "a house rule, such as wildDie=d4; may be repeated (see: wilddie rules)",
  kind: "repeated",
  placeholder: "NAME=VALUE",
  default: "",
  parse(text) {
    const overrides: Partial<Rules> = {};
    for (const line of text ? text.split("\n") : []) {
      const [, name, value] = /^([^=]+)=(.+)$/.exec(line) ?? [];
      if (!name) throw new InputError(`Expected a rule's name and value, such as wildDie=d4, not "${line}".`);
      Object.assign(overrides, parseOverride(name, value));
    }
    return overrides;
  },
};

const RULE_FIELDS = headed("Rules", { rules: choiceField("the edition", PRESETS, "reference"), rule });

const choiceOf = ({ rules, rule }: InputOf<typeof RULE_FIELDS>): RuleChoice => ({ preset: rules, ...rule });

/** Without the noise of its last digits, 13/16 is 0.8125 in JSON however it was summed. */
const tidy = (figure: number): number => Number(figure.toPrecision(13));

/** Neither rounding nor a cut-off tail may make the likely certain, or the certain merely likely. */
function average(odds: Distribution, { kind, of }: AnswerFigure): number {
  const figure = tidy(odds.expect(of) / odds.expect(() => 1));
  const mayFail = kind === "chance" && odds.expect((result) => 1 - of(result)) > 0;
  return mayFail ? Math.min(figure, 1 - Number.EPSILON) : figure;
}

function nested(figures: Readonly<Record<string, number>>): object {
  const answer: Record<string, number | Record<string, number>> = {};
  for (const [path, figure] of Object.entries(figures)) {
    const [key, inner] = path.split(".");
    if (inner === undefined) answer[key] = figure;
    else answer[key] = Object.assign(answer[key] ?? (inner === "0" ? [] : {}), { [inner]: figure });
  }
  return answer;
}

const metricOf = ([path, { label, kind }]: [string, AnswerFigure]): Metric => ({ path: path.split("."), label, kind });

const metricsOf = ({ figures }: Model): Metric[] =>
  Object.entries(figures)
    .filter(([, { redundant }]) => !redundant)
    .map(metricOf);

/** What endless trials would come to. */
function solve(model: Model): Sample {
  const { figures, unit } = model;
  const odds = model.odds();
  const shares = unit ? sharesOf(odds.map(figures.mean.of)) : [];
  return {
    figures: Object.fromEntries(Object.entries(figures).map(([path, figure]) => [path, average(odds, figure)])),
    distribution: shares.map(({ value, p }) => ({ value, p: tidy(p) })),
  };
}

const answerOf = ({ unit, details }: Model, { figures, distribution }: Sample): object => ({
  ...nested(figures),
  ...details,
  ...(unit && { unit, distribution }),
});

function wordsOf(model: Model, answer: { distribution?: Share[] }): string[] {
  const figures = Object.keys(model.figures).map((path) => [path, valueAt(answer, path.split("."))]);
  return model.words(Object.fromEntries(figures), answer.distribution ?? []);
}

/** The results from which figures are worked out beforehand, since asking each figure costs more than the roll. */
const [LEAST_LISTED, LISTED] = [-8, 64];

function simulationOf(model: Model): Simulation {
  const figures = Object.values(model.figures);
  const outcome = new Int32Array(figures.length);
  const counted = figures.indexOf(model.figures.mean);
  const counts = new Float64Array(model.unit ? (model.most ?? model.odds().map(figures[counted].of).max) + 1 : 0);
  const play = model.player();
  const listed = Int32Array.from({ length: LISTED * figures.length }, (_, i) =>
    figures[i % figures.length].of(LEAST_LISTED + Math.floor(i / figures.length)),
  );
  let result = 0;
  return {
    measures: Object.entries(model.figures).map((entry) => ({ ...metricOf(entry), per: 1 })),
    outcome,
    histograms: model.unit ? [{ path: ["distribution"], min: 0, counts }] : [],
    play(key) {
      result = play(key);
      const row = (result - LEAST_LISTED) * outcome.length;
      const isListed = row >= 0 && row < listed.length;
      for (let i = 0; i < outcome.length; i++) outcome[i] = isListed ? listed[row + i] : figures[i].of(result);
      if (counts.length > 0 && outcome[counted] < counts.length) counts[outcome[counted]]++;
    },
    work: () => model.work?.(result) ?? 0,
  };
}

function perInput<Value>(make: (input: object) => Value): (input: object) => Value {
  const made = new WeakMap<object, Value>();
  return (input) => {
    const value = made.get(input) ?? make(input);
    made.set(input, value);
    return value;
  };
}

interface Definition<Set, Key extends string> extends Pick<Question, "name" | "summary" | "example" | "splits"> {
  readonly fields: Set;
  /** Throws an InputError if the inputs do not fit together, or do not fit the rules. */
  model(input: InputOf<Set>, rules: Rules, choice: RuleChoice): Model<Key>;
}

/** A question that takes `--rules` and `--rule`. */
export function savageQuestion<Set extends Record<string, Field<unknown>>, Key extends string>({
  model,
  fields,
  ...heading
}: Definition<Set, Key>): Question {
  const choiceIn = (input: object): RuleChoice => choiceOf(input as InputOf<typeof RULE_FIELDS>);
  const modelOf = perInput((input): Model => model(input as InputOf<Set>, rulesOf(choiceIn(input)), choiceIn(input)));
  return {
    ...heading,
    fields: { ...fields, ...RULE_FIELDS },
    answer: (input) => answerOf(modelOf(input), solve(modelOf(input))),
    estimate: (input, sample) => answerOf(modelOf(input), sample),
    describe: (input, answer) => [
      ...wordsOf(modelOf(input), answer),
      ...(Object.values(input).some(isDieMod) ? [MOD_DIE_NOTE] : []),
    ],
    metrics: (input) => metricsOf(modelOf(input)),
    rules: (input) => describeRules(choiceIn(input)),
    simulate: (input) => simulationOf(modelOf(input)),
  };
}
