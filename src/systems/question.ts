import type { Share } from "../dice/shares.js";
import type { Metric, Simulation } from "./simulation.js";
import type { Splitter } from "./splits.js";

/** One input of a question: a flag on the command line, a key under `odds:` and an option in the library. */
export interface Field<Value> {
  readonly help: string;
  /**
   * An `argument` is given by position, and an `option` by name; both take lists and ranges. A `switch` is on or
   * off. A `repeated` option may be given many times, and all of its texts go to `parse` together, one a line.
   */
  readonly kind: "argument" | "option" | "switch" | "repeated";
  /** The heading under which help lists it. */
  readonly heading?: string;
  /** What stands for the value in help, such as "N". */
  readonly placeholder?: string;
  /** The text that is parsed when none is given. A field with no default is required, unless it is `optional`. */
  readonly default?: string;
  readonly optional?: boolean;
  /** For a field that takes one value only, the refusal of a list. */
  readonly noList?: string;
  /** Throws an InputError if the text is not a value of this field. */
  parse(text: string): Value;
  /** Expands an inclusive range, such as d4..d12, into its values. Absent if the field takes no ranges. */
  steps?(from: string, to: string): string[];
  /** How many multiplications a value's exact odds take. They are paid once, however many rows use the value. */
  work?(value: Value): number;
}

export type Fields<Input> = { readonly [Key in keyof Input]-?: Field<Input[Key]> };

/** The results of a question's trials. */
export interface Sample {
  /** The average of each measure, by its dotted path. */
  readonly figures: Readonly<Record<string, number>>;
  /** Empty if the simulation has no histogram. */
  readonly distribution: Share[];
}

/** Something that a designer can ask about one roll or attack. */
export interface Question<Input = Record<string, unknown>, Answer extends object = object> {
  /** The words of its command, such as "hit" or "d6 attack". */
  readonly name: string;
  readonly summary: string;
  /** A command line that asks it. */
  readonly example: string;
  /** The inputs, by camel-case name. In a table, an earlier field changes more slowly than a later one. */
  readonly fields: Fields<Input>;
  /**
   * The JSON fields of the exact answer. Throws an InputError if the inputs do not fit together, or
   * a TooMuchWork if they can only be simulated.
   */
  answer(input: Input): Answer;
  /** Builds the same fields as `answer` from trials. Only a question that can throw a TooMuchWork needs it. */
  estimate?(input: Input, sample: Sample): Answer;
  /** The answer in words: a sentence that answers the question, then any that qualify it. */
  describe(input: Input, answer: Answer): string[];
  /** The figures of the answer that tables and charts show, the main one first. */
  metrics(input: Input): Metric[];
  /** How those figures come apart into outcomes that add up to 100%, which is how one answer is drawn. */
  readonly splits?: Splitter;
  /** The rules that the answer assumes, in a few words. Absent for plain dice. */
  rules?(input: Input): string;
  /** Builds a simulation of the same question. It has a measure for each of the `metrics`. */
  simulate(input: Input): Simulation;
}
