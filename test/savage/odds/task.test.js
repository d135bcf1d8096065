import { describe, expect, test } from "vitest";
import { TASKS } from "../../../src/systems/savage/rules/tasks.js";
import { ask, expectSimulationToAgree, near } from "./ask.js";
import { reaching, throwsOf } from "./naive.js";
import { naiveTask } from "./naive-task.js";

const written = (dice) => dice.map((sides) => `d${sides}`).join("/") || undefined;

const flagsOf = ({ dice: [leader, ...others], goal, helpers = [], cards, house: _, ...flags }) => ({
  die: `d${leader}`,
  otherDie: written(others),
  helperDie: written(helpers),
  successes: goal,
  levelHeaded: cards === 2,
  improvedLevelHeaded: cards === 3,
  ...flags,
});

const IN_ANY_EDITION = [
  { dice: [8], goal: 4, rounds: 3 },
  { dice: [6], goal: 5, rounds: 5, mod: -2, bennies: 2 },
  { dice: [4], goal: 3, rounds: 4, extra: true, bennies: 1 },
  { dice: [6], goal: 3, rounds: 3, bennies: 2, saveBennies: true },
  { dice: [8], goal: 4, rounds: 3, cards: 2, bennies: 1 },
  { dice: [8], goal: 3, rounds: 2, cards: 3 },
  { dice: [8], goal: 3, rounds: 2, quick: true },
  { dice: [6], goal: 2, rounds: 2, quick: true, cards: 2 },
  { dice: [6], goal: 3, rounds: 2, mod: -2, helpers: [8, 4] },
  { dice: [4], goal: 3, rounds: 1, helpers: [12, 12, 12], bennies: 1 },
];

test.each([
  ...["reference", "swade", "deluxe"].flatMap((rules) => IN_ANY_EDITION.map((task) => ({ rules, ...task }))),
  { rules: "reference", dice: [6], goal: 4, rounds: 3, bennies: 2, extraEffort: true },
  { rules: "swade", dice: [8], goal: 4, rounds: 4, passClubs: true, bennies: 1 },
  { rules: "swade", dice: [8, 4, 6], goal: 6, rounds: 2, bennies: 1 },
  { rules: "swade", dice: [6, 10], goal: 4, rounds: 2, helpers: [6], cards: 2, passClubs: true },
  {
    rules: "deluxe",
    dice: [4, 6],
    goal: 5,
    rounds: 3,
    bennies: 1,
    house: { loss: 2 },
    rule: ["taskTeams=on", "taskCriticalLoss=2"],
  },
])("%j is as a naive count has it, and as trials do", (task) => {
  const row = ask("task", flagsOf(task));
  expect(row).not.toHaveProperty("method");
  expect(row).toMatchObject(near(naiveTask(task)));
  expectSimulationToAgree("task", flagsOf(task));
});

test("two figures that were worked out apart from this code", () => {
  expect(ask("task", { die: "d8", successes: 4, rounds: 3, rules: "swade" }).success).toBeCloseTo(0.3663036155, 9);
  const deluxe = { die: "d6", successes: 5, rounds: 5, rules: "deluxe", mod: -2 };
  expect(ask("task", deluxe).success).toBeCloseTo(0.1073062602, 9);
});

describe("with no cards", () => {
  // An Extra's d6 gives no success half of the time, and two or more 5 times in 36.
  const given = { die: "d6", extra: true, rule: "taskCards=off" };

  test("a raise counts as a further success", () => {
    const [none, one] = [1 / 2, 13 / 36];
    expect(ask("task", { ...given, successes: 2, rounds: 2 })).toMatchObject(
      near({ success: 1 - none ** 2 - 2 * none * one, complication: 0 }),
    );
  });

  test("Bennies last for the whole task, and are not spent once it is done", () => {
    expect(ask("task", { ...given, successes: 1, rounds: 3, bennies: 2 })).toMatchObject(
      near({ success: 1 - 1 / 2 ** 5, benniesSpent: 1 / 2 + 1 / 4 }),
    );
  });
});

test.each([
  [{ rules: "swade" }, { successes: 4, rounds: 3, mod: 0 }],
  [{ rules: "deluxe" }, { successes: 5, rounds: 5, mod: -2 }],
  [{ mod: -1 }, { successes: 5, rounds: 5, mod: -1 }],
  [
    { rules: "swade", difficulty: "difficult" },
    { successes: 6, rounds: 4 },
  ],
  [
    { rules: "swade", difficulty: "complex" },
    { successes: 8, rounds: 5 },
  ],
  [
    { rules: "swade", rollers: 3, rounds: 4 },
    { successes: 12, rounds: 4, rollers: 3 },
  ],
  [
    { successes: 3, rounds: 2 },
    { successes: 3, rounds: 2, mod: 0 },
  ],
  [{ helpers: 1 }, { successes: 5, rounds: 5, mod: -2, helpers: 1, helperMod: -2 }],
])("%j is short for %j", (short, long) => {
  const { success } = ask("task", { die: "d8", rules: short.rules, ...long });
  expect(ask("task", { die: "d8", ...short })).toMatchObject({ success, goal: long.successes, rounds: long.rounds });
});

test("a task that is given no modifier names the edition's", () => {
  expect(ask("task", { die: "d8", successes: 5, rules: "deluxe" }).summary.join(" ")).toContain("give --mod -2");
});

const CHANGED = {
  taskSuccesses: 3,
  taskRounds: 2,
  taskModifier: -1,
  taskRaises: "off",
  taskCards: "off",
  complicationPenalty: -4,
  complicationFails: "off",
  taskCriticalLoss: 0,
  taskHelperModifier: "on",
  taskHelperCards: "off",
  taskHelperClubs: "0/-2",
};

test.each(Object.keys(TASKS))("the rule %s has an effect, the same in trials", (name) => {
  const given = { die: "d6", rules: "swade", helpers: 1, ...(name === "taskHelperModifier" && { mod: -1 }) };
  const needing = { taskTeams: { rollers: 2 }, complicationPassing: { passClubs: true } }[name];
  if (needing) return expect(() => ask("task", { ...given, ...needing, rule: `${name}=off` })).toThrow(name);
  const changed = { ...given, rule: `${name}=${CHANGED[name]}` };
  expect(ask("task", changed).success).not.toBeCloseTo(ask("task", given).success, 4);
  expectSimulationToAgree("task", changed);
});

test("Hesitant is simulated, and agrees with a count of every pair of cards", () => {
  const cards = Array.from({ length: 54 }, (_, card) => card);
  const kept = cards.flatMap((one) =>
    cards.filter((other) => other !== one).map((other) => (Math.max(one, other) >= 52 ? 52 : Math.min(one, other))),
  );
  const failures = kept.map((card) => (card < 52 && card % 4 === 0 ? 1 - reaching(throwsOf(4), 6) : 0));
  const complication = failures.reduce((sum, p) => sum + p) / kept.length;
  const row = ask("task", { die: "d4", successes: 1, rounds: 1, rules: "swade", hesitant: true });
  expect(row.method).toBe("simulated");
  // The standard error is about 0.001.
  expect(Math.abs(row.complication - complication)).toBeLessThan(0.003);
  const wins = [2, 6, 4].map((total) => reaching(throwsOf(4), total));
  const success = kept.reduce((sum, card) => sum + wins[card >= 52 ? 0 : card % 4 === 0 ? 1 : 2], 0) / kept.length;
  expect(Math.abs(row.success - success)).toBeLessThan(0.004);
});

test.each([
  [{ rollers: 10, bennies: 10 }, /too many ways/],
  [{ rollers: 4, rounds: 20 }, /use up the deck/],
])("%j is simulated", (given, reason) => {
  expect(ask("task", { die: "d12", rules: "swade", ...given })).toMatchObject({
    method: "simulated",
    reason: expect.stringMatching(reason),
    success: expect.any(Number),
  });
});

test("acing dice leave no goal out of reach", () => {
  expect(ask("task", { die: "d4", extra: true, successes: 50, rounds: 1 }).summary[0]).toContain("<0.1%");
});

test.each([
  [{ helperExtra: true }, /Nobody helps/],
  [{ helperMod: 1 }, /Nobody helps/],
  [{ extraEffort: true }, /needs Bennies/],
  [{ saveBennies: true }, /needs Bennies/],
  [{ rollers: 2, rules: "deluxe" }, /taskTeams/],
  [{ passClubs: true }, /complicationPassing/],
  [{ hesitant: true, rules: "deluxe" }, /not part of these rules/],
  [{ hesitant: true, quick: true, rules: "swade" }, /cannot be combined/],
  [{ quick: true, rule: "taskCards=off" }, /taskCards/],
  [{ difficulty: "complex", rounds: 2 }, /Give it, or them/],
  [{ rollers: 2, otherDie: "d6/d8", rules: "swade" }, /2 dice/],
])("%j is refused", (given, cause) => expect(() => ask("task", { die: "d6", ...given })).toThrow(cause));
