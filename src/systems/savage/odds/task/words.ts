import { capitalised, listed, percent, plural, signed } from "../../../../common/format.js";
import { dieName } from "../inputs.js";
import { writeMod } from "../mod.js";
import { bennies, who } from "../words.js";
import { diceOf, modifierOf, type TaskInput } from "./fields.js";
import { helpersHaveCards, type Task } from "./task.js";

type Note = string | false;

const successes = (count: number): string => plural(count, "success", "successes");

function subjectOf(input: TaskInput, { rules, helpers }: Task): string {
  const mod = modifierOf(input, rules);
  const names = diceOf(input).map(dieName);
  if (names.length === 1) return `${capitalised(who({ ...input, mod }))}${helpers.phrase}`;
  const rated = `${listed(new Set(names).size > 1 ? names : [names[0]])}${mod ? ` at ${writeMod(mod)}` : ""}`;
  return `A team of ${plural(names.length, input.extra ? "Extra" : "Wild Card")} (${rated})${helpers.phrase}`;
}

function rollNotes(input: TaskInput, { rules, checks, helpers }: Task): Note[] {
  const mayFumble = !input.extra || rules.extraCriticalFailure;
  const fumble =
    rules.taskCriticalLoss > 0 && mayFumble
      ? `A failure wastes the round, and a critical one loses ${successes(rules.taskCriticalLoss)}.`
      : "A failure, even a critical one, only wastes the round.";
  const isUnmodified = input.mod === undefined && input.successes !== undefined && rules.taskModifier !== 0;
  return [
    `Each roll needs ${checks[0].target}${rules.taskRaises ? ", and each raise is one more success" : ""}. ${fumble}`,
    isUnmodified &&
      `No modifier was given. The standard task of these rules is at ${signed(rules.taskModifier)}: for that, give --mod ${rules.taskModifier}.`,
    checks.length > 1 &&
      `The rollers go in the order given, and pool their successes.${helpers.count > 0 ? " Helpers aid the first." : ""}`,
  ];
}

function cardNotes({ rules, draw, passClubs, checks }: Task): Note[] {
  if (!rules.taskCards) return ["No cards are dealt, so there are no Jokers or Complications."];
  const leader = checks.length > 1 ? "The first roller" : "The roller";
  const ruin = rules.complicationFails ? ", and failing it fails the whole task" : "";
  const joker = `A Joker gives ${signed(rules.jokerBonus)}${rules.jokerBennies === "none" ? "" : ", and no Benny here"}.`;
  return [
    `A card is dealt each round. ${joker} A Club is a Complication: the roll is at ${signed(rules.complicationPenalty)}${ruin}.`,
    passClubs && "A roller with a Complication passes, except in the last round.",
    draw.hesitant && `${leader} keeps the lower of two cards, or a Joker.`,
    !draw.hesitant &&
      draw.cards > 1 &&
      `${leader} chooses from ${draw.cards} cards: a Joker if there is one, and a Club last.`,
    draw.quick && `${leader} redraws every card of 5 or less that it would keep.`,
  ];
}

function helperNotes(task: Task): Note[] {
  const { helpers, rules } = task;
  if (helpers.count === 0) return [];
  const [leaders, own] = rules.taskHelperClubs;
  const cards = [
    rules.taskCards && leaders !== 0 && `take ${signed(leaders)} for the leader's Club`,
    helpersHaveCards(task)
      ? `are dealt cards of their own (${signed(own)} for a Club, ${signed(rules.jokerBonus)} for a Joker)`
      : "are dealt no cards",
  ].filter((clause) => clause !== false);
  return [...helpers.notes, `Helpers ${listed(cards)}. Their failure never ends the task.`];
}

function bennyNote({ extraEffort }: TaskInput, task: Task): Note {
  const use = extraEffort ? "Extra Effort after a failure, once a round" : "rerolls of failures";
  const when = task.saveBennies ? "only with a Complication" : "as early as possible";
  const whose = task.checks.length > 1 ? "Each roller has" : "The roller has";
  return task.bennies > 0 && `${whose} ${bennies(task.bennies)} in all for ${use}, spent ${when}.`;
}

export const taskWords = (input: TaskInput, task: Task, success: number): string[] =>
  [
    `${subjectOf(input, task)} gathers ${successes(task.successes)} within ${plural(task.rounds, "round")} ${percent(success)} of the time.`,
    ...rollNotes(input, task),
    ...cardNotes(task),
    ...helperNotes(task),
    bennyNote(input, task),
  ].filter((note) => note !== false);
