import { requireName } from "../common/names.js";
import { CONDITIONS_QUESTIONS } from "./conditions/odds/questions.js";
import { D6_QUESTIONS } from "./d6/odds/questions.js";
import type { Question } from "./question.js";
import { roll } from "./roll.js";
import { SAVAGE_QUESTIONS } from "./savage/odds/questions.js";

/** Every odds command loads this, so nothing that it imports may import zod or yaml. */
export const QUESTIONS: readonly Question[] = [roll, ...SAVAGE_QUESTIONS, ...D6_QUESTIONS, ...CONDITIONS_QUESTIONS];

export function findQuestion(name: string): Question {
  const names = QUESTIONS.map((question) => question.name);
  return QUESTIONS[names.indexOf(requireName(name, names, "question"))];
}
