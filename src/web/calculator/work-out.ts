import { simulateOdds } from "../../study/odds/simulate-odds.js";
import { BlockRunner } from "../../study/runner/block-runner.js";
import { playTask } from "../../study/runner/play-task.js";
import type { Question } from "../../systems/question.js";
import { findQuestion } from "../../systems/questions.js";
import { exactOdds } from "../../tables/exact-odds.js";
import { FieldError, type Given } from "../../tables/input.js";
import type { OddsTable } from "../../tables/odds-table.js";
import { TIME_LIMITS } from "../../tables/time-limit.js";
import { withCharacters } from "./characters.js";
import { fieldsOf, type Inputs, SIMULATION_FIELDS } from "./fields.js";
import { inPageWords } from "./words.js";

export interface Progress {
  done: number;
  total: number;
  unit: "answers" | "trials";
}

const givenOf = ({ fields }: Question, inputs: Inputs): Given =>
  Object.fromEntries(
    Object.entries(inputs).map(([name, text]) => [
      name,
      fields[name].kind === "repeated" ? text.split("\n").flatMap((line) => line.trim() || []) : text.trim(),
    ]),
  );

function wholeIn(name: keyof typeof SIMULATION_FIELDS, text?: string): number | undefined {
  try {
    return text === undefined ? undefined : SIMULATION_FIELDS[name].parse(text);
  } catch (error) {
    throw new FieldError(name, (error as Error).message);
  }
}

/** An attack that says nothing of its damage or its target's Toughness is asking for the chance to hit. */
const isOnlyToHit = (ask: string, given: Given): boolean =>
  ask === "attack" && !given.attacker && Object.keys(given).every((name) => name in findQuestion("hit").fields);

/** The table that the question's command would give for a form's inputs, with its notes in the page's words. */
export async function workOut(
  ask: string,
  inputs: Inputs,
  onProgress?: (progress: Progress) => void,
): Promise<OddsTable> {
  const question = findQuestion(ask);
  const filled = Object.fromEntries(Object.entries(inputs).filter(([, text]) => text.trim()));
  const { trials: typedTrials, seed: typedSeed, characters: pasted, ...own } = filled;
  const [trials, seed] = [wholeIn("trials", typedTrials), wholeIn("seed", typedSeed)];
  const typed = givenOf(question, own);
  const named = own.attacker || own.target || pasted ? withCharacters(typed, pasted) : undefined;
  const { given = typed, characters, notes = [] } = named ?? {};

  const exact = exactOdds(isOnlyToHit(ask, given) ? "hit" : ask, given, {
    trials,
    characters,
    timeLimit: TIME_LIMITS.watched,
    onProgress: (done, total) => onProgress?.({ done, total, unit: "answers" }),
  });
  if (seed !== undefined && !exact.trials && !trials)
    throw new FieldError("seed", "It needs --trials, since exact odds throw no dice.");
  const runner = new BlockRunner(async (block, timeLimit) => playTask(block, timeLimit), 1);
  const table = await simulateOdds(exact, { trials, seed, characters }, runner, (done, total) =>
    onProgress?.({ done, total, unit: "trials" }),
  );

  const fields = fieldsOf(question);
  const rows = table.rows.map((row) => ({
    ...row,
    summary: [...row.summary, ...notes].map((text) => inPageWords(text, fields)),
    ...(row.reason && { reason: inPageWords(row.reason, fields) }),
  }));
  return { ...table, rows };
}
