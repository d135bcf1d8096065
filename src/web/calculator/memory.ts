import type { Question } from "../../systems/question.js";
import { keep, recall } from "../parts/tab-memory.js";
import type { Inputs } from "./fields.js";
import { openingOf } from "./openings.js";
import { readAsked } from "./read-asked.js";

/** A browser may refuse to store anything, and changing the question must lose nothing even then. */
const inThisVisit = new Map<string, Inputs>();

const keyOf = ({ name }: Question): string => `calculator.1.${name}`;

const isInputs = (value: unknown): value is Inputs =>
  value instanceof Object && Object.values(value).every((text) => typeof text === "string");

export function keepInputs(question: Question, inputs: Inputs): void {
  inThisVisit.set(question.name, inputs);
  keep(keyOf(question), inputs);
}

/** What the question's form last held in this tab, or else its opening inputs. */
export const lastInputsOf = (question: Question): Inputs =>
  inThisVisit.get(question.name) ??
  readAsked({ ask: question.name, inputs: recall(keyOf(question), isInputs) }).inputs ??
  openingOf(question);
