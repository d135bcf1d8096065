import { choiceField, headed, type InputOf, optional, switchField, wholeField } from "../../../shared/fields.js";
import type { Rules } from "../../rules/rules.js";
import type { TraitDie } from "../../rules/traits.js";
import { diceField, HELPER_FIELDS, Helpers } from "../helpers.js";
import { benniesField, checkBennies, die, extra, refuseIf, requireRule, tn } from "../inputs.js";
import type { Mod } from "../mod.js";
import { modField } from "../mod.js";
import { checkOf } from "../trait-roll.js";
import type { Draw } from "./cards.js";
import type { Task } from "./task.js";

const MOST_ROLLERS = 10;

const DIFFICULTIES = {
  challenging: { successes: 4, rounds: 3 },
  difficult: { successes: 6, rounds: 4 },
  complex: { successes: 8, rounds: 5 },
};

export const TASK_FIELDS = {
  die,
  successes: optional(wholeField("the successes needed (default: the edition's standard task)", 1, 50)),
  rounds: optional(wholeField("the rounds allowed, with one roll each in each", 1, 50)),
  difficulty: optional(
    choiceField("in place of those: 4 successes in 3 rounds, 6 in 4, or 8 in 5", [
      "challenging",
      "difficult",
      "complex",
    ]),
  ),
  tn,
  mod: optional({
    ...modField("the task's modifier (default: 0 with --successes, or else the standard task's)"),
    default: undefined,
  }),
  extra,
  bennies: benniesField("each roller's Bennies for the whole task, which reroll failures"),
  extraEffort: switchField("spend those Bennies on Extra Effort instead"),
  ...headed("Cards", {
    saveBennies: switchField("spend Bennies only on Complications"),
    passClubs: switchField("pass the round on a Complication, unless it is the last"),
    levelHeaded: switchField("the leader chooses from two cards"),
    improvedLevelHeaded: switchField("the leader chooses from three cards"),
    quick: switchField("the leader redraws cards of 5 or less"),
    hesitant: switchField("the leader keeps the lower of two cards, or a Joker"),
  }),
  ...headed("Several rollers", {
    rollers: optional(wholeField("how many roll for successes, the leader included", 1, MOST_ROLLERS)),
    otherDie: optional(
      diceField("the others' die, or one each as d6/d8 (default: the leader's)", MOST_ROLLERS - 1, "other rollers"),
    ),
  }),
  ...HELPER_FIELDS,
  helperMod: optional({
    ...HELPER_FIELDS.helperMod,
    help: "the helpers' modifier (default: 0 in swade, or else the task's)",
    default: undefined,
  }),
};

export type TaskInput = InputOf<typeof TASK_FIELDS>;

/** Every roller's die, the leader's first. */
export function diceOf({ die, rollers, otherDie }: TaskInput): TraitDie[] {
  const others = rollers === undefined ? (otherDie?.length ?? 0) : rollers - 1;
  const dice = otherDie ?? [die];
  refuseIf(
    dice.length > 1 && dice.length !== others,
    `--other-die gives ${dice.length} dice, but --rollers counts the leader and ${others} more.`,
  );
  return [die, ...Array.from({ length: others }, (_, i) => dice[i % dice.length])];
}

/** The edition's modifier belongs to its standard task. One who sets the goal sets the modifier too. */
export const modifierOf = ({ mod, successes }: TaskInput, rules: Rules): Mod =>
  mod ?? (successes === undefined ? rules.taskModifier : 0);

function sizeOf(
  { successes, rounds, difficulty }: TaskInput,
  rollers: number,
  rules: Rules,
): Pick<Task, "successes" | "rounds"> {
  refuseIf(difficulty && (successes ?? rounds), "--difficulty sets the successes and the rounds. Give it, or them.");
  const usual = difficulty ? DIFFICULTIES[difficulty] : { successes: rules.taskSuccesses, rounds: rules.taskRounds };
  const allowed = rounds ?? usual.rounds;
  return { successes: successes ?? (rollers > 1 ? rollers * allowed : usual.successes), rounds: allowed };
}

function drawOf({ levelHeaded, improvedLevelHeaded, quick, hesitant }: TaskInput, rules: Rules): Draw {
  const hasEdge = levelHeaded || improvedLevelHeaded || quick;
  requireRule(hasEdge || hesitant, "Drawing cards", rules, "taskCards");
  requireRule(hesitant, "--hesitant", rules, "catalog", rules.catalog === "swade");
  refuseIf(hesitant && hasEdge, "--hesitant cannot be combined with Level Headed or Quick.");
  return { cards: improvedLevelHeaded ? 3 : levelHeaded || hesitant ? 2 : 1, quick, hesitant };
}

function helpersOf(input: TaskInput, rules: Rules): Helpers {
  const isHelped = (input.helpers ?? input.helperDie) !== undefined;
  const usual = isHelped && rules.taskHelperModifier ? modifierOf(input, rules) : 0;
  return new Helpers({ ...input, helperMod: input.helperMod ?? usual }, rules, 0);
}

/** Throws an InputError if the inputs do not fit together, or do not fit the rules. */
export function taskOf(input: TaskInput, rules: Rules): Task {
  const { bennies, saveBennies, passClubs } = input;
  const dice = diceOf(input);
  checkBennies(input, rules);
  refuseIf(input.extraEffort && bennies === 0, "--extra-effort needs Bennies to spend. Give --bennies.");
  refuseIf(saveBennies && bennies === 0, "--save-bennies needs Bennies to save. Give --bennies.");
  requireRule(saveBennies, "--save-bennies", rules, "taskCards");
  requireRule(passClubs, "--pass-clubs", rules, "taskCards");
  requireRule(passClubs, "--pass-clubs", rules, "complicationPassing");
  requireRule(dice.length > 1, "More than one roller", rules, "taskTeams");
  return {
    rules,
    ...sizeOf(input, dice.length, rules),
    checks: dice.map((die) => checkOf({ ...input, die, mod: modifierOf(input, rules) }, rules)),
    helpers: helpersOf(input, rules),
    draw: drawOf(input, rules),
    bennies,
    saveBennies,
    passClubs,
  };
}
