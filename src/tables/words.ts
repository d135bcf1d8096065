import { capitalised } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { findName } from "../common/names.js";
import { parseSwitch } from "../common/typed-values.js";
import type { Question } from "../systems/question.js";
import type { Given } from "./input.js";
import { splitList } from "./lists.js";
import type { OddsRow } from "./odds-table.js";

/** Turns "wildAttack" into "wild attack". */
export const wordsOf = (name: string): string => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** Makes a refusal say which row of a table it is about, as in "With d8, parry 6: …". */
export function inRow(error: unknown, question: Question, params: OddsRow["params"], axes: string[]): unknown {
  if (!(error instanceof InputError) || axes.length === 0) return error;
  return new InputError(
    `With ${axes.map((name) => phrase(question, name, params[name])).join(", ")}: ${error.message}`,
  );
}

/** A table's title, such as "Hit: d4 to d12, parry 5 or 6". */
export function titleOf(question: Question, given: Given): string {
  const phrases = Object.entries(question.fields).flatMap(([name, { kind }]) => {
    const key = findName(name, Object.keys(given));
    const values = [(key && given[key]) ?? []].flat();
    if (values.length === 0) return [];
    if (kind === "repeated") return phrase(question, name, values.map(String));
    const items = values.flatMap((value) => splitList(String(value)));
    if (kind !== "switch") return phrase(question, name, items.join(" or ").replace(/ ?\.\. ?/g, " to "));
    return items.length > 1 ? `with or without ${wordsOf(name)}` : phrase(question, name, parseSwitch(items[0]));
  });
  return [capitalised(question.name), phrases.join(", ")].filter(Boolean).join(": ");
}

function phrase(question: Question, name: string, param: OddsRow["params"][string]): string {
  if (typeof param === "boolean") return param ? wordsOf(name) : `no ${wordsOf(name)}`;
  const subject = name === Object.keys(question.fields)[0] && question.fields[name].kind === "argument";
  return subject ? String(param) : `${wordsOf(name)} ${[param].flat().join(" and ")}`;
}
