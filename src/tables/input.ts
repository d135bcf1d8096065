import { InputError } from "../common/input-error.js";
import { findName } from "../common/names.js";
import { suggest } from "../common/suggest.js";
import { plainMinus } from "../common/typed-values.js";
import type { Field, Question } from "../systems/question.js";
import { expandLists, isList, requireRowsWithinLimit } from "./lists.js";
import type { OddsRow, Param } from "./odds-table.js";

/** What was asked, by the camel-case names of a question's fields. Any value may be a list or a range. */
export type Given = Record<string, Param | readonly Param[]>;

export type Input = Record<string, unknown>;

/**
 * A mistake in one field. The message does not name the field, so that the caller can show it as a flag or as a key.
 */
export class FieldError extends InputError {
  /** Any further mistakes in the same question, so that all can be shown at once. */
  others: FieldError[] = [];

  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** One value of a field. Results show `param`, and the question is given `value`. */
export interface Choice {
  param: OddsRow["params"][string];
  value: unknown;
}

/** The values of each field that was given, in the question's order of fields. */
export function readChoices(question: Question, given: Given): Map<string, Choice[]> {
  if (!isPlainObject(given)) {
    throw new InputError(`Expected the inputs of ${question.name} as an object, with its flags in camel case as keys.`);
  }
  const names = Object.keys(question.fields);
  const found = new Map<string, Choice[]>();
  const mistakes: FieldError[] = [];
  let rows = 1;

  for (const [key, typed] of Object.entries(given)) {
    if (typed === undefined || typed === null) continue;
    const name = findName(key, names);
    try {
      if (!name) throw new InputError(`"${key}" is not a known input of ${question.name}.${suggest(key, names)}`);
      if (found.has(name)) throw new InputError(`"${name}" is given twice.`);
      found.set(name, []);
      const choices = choicesOf(question.fields[name], [typed].flat().map(textOf));
      found.set(name, choices);
      requireRowsWithinLimit(rows * choices.length);
      rows *= choices.length;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistakes.push(new FieldError(key, error.message));
    }
  }
  for (const [name, field] of Object.entries(question.fields)) {
    if (isRequired(field) && !found.has(name)) {
      mistakes.push(new FieldError(name, `${question.name} needs "${name}": ${field.help}.`));
    }
  }
  if (mistakes.length > 0) throw Object.assign(mistakes[0], { others: mistakes.slice(1) });
  return new Map([...found].sort(([one], [other]) => names.indexOf(one) - names.indexOf(other)));
}

/** A question's input with every field at its default. `characters` are those that the question may name. */
export function defaultsOf({ fields }: Question, characters?: object): Input {
  const defaults = Object.entries(fields).map(([name, field]) => [
    name,
    field.default === undefined ? undefined : field.parse(field.default),
  ]);
  return { ...Object.fromEntries(defaults), cast: characters };
}

/** The input that one row's `params` stand for. */
export function parseInput(question: Question, params: OddsRow["params"], characters?: object): Input {
  const input = defaultsOf(question, characters);
  for (const [name, [{ value }]] of readChoices(question, params)) input[name] = value;
  return input;
}

export const isRequired = (field: Field<unknown>): boolean => field.default === undefined && !field.optional;

export const isPlainObject = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object Object]";

function textOf(value: unknown): string {
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  throw new InputError("Expected text, a number, true or false, or a list of those.");
}

function choicesOf(field: Field<unknown>, texts: string[]): Choice[] {
  if (field.kind === "repeated") return [{ param: texts, value: field.parse(texts.join("\n")) }];
  if (field.noList && (texts.length > 1 || texts.some(isList))) throw new InputError(field.noList);
  const choices = expandLists(field, texts).map((text): Choice => {
    const value = field.parse(text);
    return { param: paramOf(text, value), value };
  });
  return [...new Map(choices.map((choice) => [choice.param, choice])).values()];
}

/** Switches, numbers and names take their plain form, however they were typed. */
function paramOf(text: string, value: unknown): Param {
  if (typeof value === "boolean") return value;
  if (typeof value === "number" && Number(plainMinus(text)) === value) return value;
  if (typeof value === "string" && findName(text, [value])) return value;
  return plainMinus(text).replace(/D(?=\d)/g, "d");
}
