import { listed } from "../../common/format.js";
import { findName } from "../../common/names.js";
import type { Question } from "../../systems/question.js";
import { findQuestion, QUESTIONS } from "../../systems/questions.js";
import { fieldsOf, type Inputs } from "./fields.js";

export interface Asked {
  ask: string;
  /** Undefined for the question's opening inputs. */
  inputs?: Inputs;
}

const NAMES = QUESTIONS.map(({ name }) => name);

/** Takes what it can from a link, which may be damaged. `problem` says what was left out. */
export function readAsked(asked: Asked): { question: Question; inputs?: Inputs; problem?: string } {
  const ask = findName(asked.ask, NAMES);
  if (!ask) {
    const problem = `The link asks "${asked.ask}", which is not a question that this page knows. Choose one below.`;
    return { question: findQuestion("attack"), problem };
  }
  const question = findQuestion(ask);
  if (!asked.inputs) return { question };
  const names = Object.keys(fieldsOf(question));
  const inputs: Inputs = {};
  const strays: string[] = [];
  for (const [key, text] of Object.entries(asked.inputs)) {
    const name = findName(key, names);
    if (!name || name in inputs) strays.push(`"${key}=${text}"`);
    else if (text !== "") inputs[name] = text;
  }
  if (strays.length === 0) return { question, inputs };
  return {
    question,
    inputs,
    problem: `The answer leaves out the link's ${listed(strays)}, which this question has no place for.`,
  };
}
