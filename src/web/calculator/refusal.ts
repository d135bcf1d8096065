import { FieldError } from "../../tables/input.js";
import type { FormFields } from "./fields.js";
import { fieldsIn, inPageWords, labelOf } from "./words.js";

export interface Refusal {
  message: string;
  /** The fields that it is about. */
  names: string[];
}

/** Why there is no answer, in the page's words. */
export function refusalOf(error: Error, fields: FormFields): Refusal {
  if (!(error instanceof FieldError))
    return { message: inPageWords(error.message, fields), names: fieldsIn(error.message, fields) };
  const mistakes = [error, ...error.others];
  const lines = mistakes.map(({ field, message }) =>
    message.includes(` needs "${field}": `)
      ? `Fill in “${labelOf(field)}”.`
      : `${labelOf(field)}: ${inPageWords(message, fields)}`,
  );
  return { message: lines.join("\n"), names: mistakes.map(({ field }) => field) };
}
