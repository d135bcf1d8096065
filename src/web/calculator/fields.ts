import { LIMITS } from "../../common/limits.js";
import { parseWhole } from "../../common/typed-values.js";
import type { Field, Question } from "../../systems/question.js";

/** What a form holds, as it was typed. An empty box has no key. */
export type Inputs = Record<string, string>;

export type FormFields = Record<string, Field<unknown>>;

const simulationField = (help: string, min: number, max: number): Field<number> => ({
  help,
  kind: "option",
  heading: "Simulation",
  optional: true,
  parse: (text) => parseWhole(text, min, max),
});

export const SIMULATION_FIELDS = {
  trials: simulationField("also roll it this many times, beside any exact odds", 1, LIMITS.trials),
  seed: simulationField("another seed gives other rolls (default: 1)", 0, LIMITS.seed),
};

const characters: Field<string> = {
  help: "paste a fight's YAML, or a roster's, to use its characters in place of the starter roster",
  kind: "repeated",
  heading: "Characters from --file",
  optional: true,
  parse: String,
};

/** A question's own fields, and those that stand for its command's `--file`, `--trials` and `--seed`. */
export const fieldsOf = ({ fields }: Question): FormFields => ({
  ...fields,
  ...("attacker" in fields && { characters }),
  ...SIMULATION_FIELDS,
});
