import { requireName } from "../common/names.js";
import type { Question } from "./question.js";
import { roll } from "./roll.js";
import { SAVAGE_QUESTIONS } from "./savage/odds/questions.js";

/** Every odds command loads this, so nothing that it imports may import zod or yaml. */
export const QUESTIONS: readonly Question[] = [roll, ...SAVAGE_QUESTIONS];

export function findQuestion(name: string): Question {
  const names = QUESTIONS.map((question) => question.name);
  return QUESTIONS[names.indexOf(requireName(name, names, "question"))];
}
