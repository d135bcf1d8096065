import type { Question } from "../systems/question.js";
import type { Choice } from "./odds-input.js";
import type { OddsRow } from "./results.js";

const LISTED_AT_MOST = 3;

/** "wildAttack" as "wild attack". */
export const wordsOf = (name: string): string => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "d8, parry 6, wild attack". */
export const describeParams = (question: Question, params: OddsRow["params"], names: readonly string[]): string =>
  names.map((name) => phrase(question, name, params[name])).join(", ");

/** Names what differs between rows, then what does not: "Hit by die: parry 6". */
export function titleOf(question: Question, choices: Map<string, Choice[]>): string {
  const fixed: string[] = [];
  const varied: string[] = [];
  for (const [name, values] of choices) {
    const params = values.map(({ param }) => param);
    const listable = question.fields[name].kind === "argument" && params.length <= LISTED_AT_MOST;
    if (params.length === 1) fixed.push(phrase(question, name, params[0]));
    else if (listable) fixed.push(params.join(" or "));
    else varied.push(wordsOf(name));
  }
  const by = varied.length > 0 ? ` by ${varied.join(" and ")}` : "";
  return `${capitalised(question.name)}${by}${fixed.length > 0 ? `: ${fixed.join(", ")}` : ""}`;
}

function phrase(question: Question, name: string, param: Choice["param"]): string {
  if (typeof param === "boolean") return param ? wordsOf(name) : `no ${wordsOf(name)}`;
  const subject = name === Object.keys(question.fields)[0] && question.fields[name].kind === "argument";
  return subject ? String(param) : `${wordsOf(name)} ${[param].flat().join(" and ")}`;
}
