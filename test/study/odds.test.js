import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/common/input-error.js";
import { askOdds } from "../../src/study/odds/ask-odds.js";
import { findQuestion } from "../../src/systems/questions.js";
import { FieldError, parseInput } from "../../src/tables/input.js";

const paramsOf = (ask, given) => askOdds(ask, given).rows.map(({ params }) => Object.values(params).join(" "));

function mistakeIn(ask, given) {
  try {
    askOdds(ask, given);
  } catch (error) {
    return error;
  }
}

test("the earlier field changes slowest, in whatever order they are given", () => {
  const { axes, rows, title } = askOdds("roll", { atLeast: "3..4", dice: ["d4", "d8"] });
  expect(axes).toEqual(["dice", "atLeast"]);
  expect(rows.map(({ atLeast }) => atLeast)).toEqual([2 / 4, 1 / 4, 6 / 8, 5 / 8]);
  expect(rows[1].params).toEqual({ dice: "d4", atLeast: 4 });
  expect(title).toBe("Roll: d4 or d8, at least 3 to 4");
});

test.each([
  [{ dice: "max(d8,d6), d4" }, ["max(d8,d6)", "d4"]],
  [{ dice: "D8!..d20!" }, ["d8!", "d10!", "d12!", "d20!"]],
  [{ dice: "3d6 .. 1d6" }, ["3d6", "2d6", "1d6"]],
  [{ dice: ["d4..d8", "D6,d10"] }, ["d4", "d6", "d8", "d10"]],
  [{ dice: "d6", "At-Least": "\u22121..1, +5" }, ["d6 -1", "d6 0", "d6 1", "d6 5"]],
  [{ dice: "d6", atLeast: null }, ["d6"]],
])("%j makes the rows %j", (given, rows) => {
  expect(paramsOf("roll", given)).toEqual(rows);
});

test.each([
  ["rol", { dice: "d6" }, "ask", /Did you mean "roll"/],
  ["roll", { dice: "d6", atLest: 3 }, "atLest", /Did you mean "atLeast"/],
  ["roll", JSON.parse('{ "dice": "d6", "__proto__": 1 }'), "__proto__", /not a known input/],
  ["roll", { dice: "d6", atLeast: 1, "at-least": 2 }, "at-least", /twice/],
  ["roll", {}, "dice", /needs "dice"/],
  ["roll", { dice: [] }, "dice", /empty/],
  ["roll", { dice: "d4..2d6" }, "dice", /differ in one number/],
  ["roll", { dice: "d4..d7" }, "dice", /must end on d4, d6/],
  ["roll", { dice: "d6", atLeast: "high" }, "atLeast", /whole number/],
  ["roll", { dice: "d6", atLeast: "1,000" }, "atLeast", /Commas make a list/],
  ["roll", { dice: "d6", atLeast: "1...3" }, "atLeast", /two dots/],
  ["roll", { dice: "d6", atLeast: "1.." }, "atLeast", /two ends/],
  ["roll", { dice: "d6", atLeast: "1..1e9" }, "atLeast", /limited to 10,000/],
  ["roll", { dice: "d4..d12", atLeast: "1..2001" }, "atLeast", /limited to 10,000 rows, and this makes 10,005/],
])("%s %j is a mistake in %s", (ask, given, field, message) => {
  const mistake = mistakeIn(ask, given);
  expect(mistake).toBeInstanceOf(FieldError);
  expect(mistake.field).toBe(field);
  expect(mistake.message).toMatch(message);
});

test("all mistakes in a question are found at once", () => {
  const mistake = mistakeIn("roll", { atLeast: "x", colour: "red" });
  expect([mistake, ...mistake.others].map(({ field }) => field)).toEqual(["atLeast", "colour", "dice"]);
});

test("a table's distributions are limited", () => {
  expect(mistakeIn("roll", { dice: "d1000", atLeast: "1..2001" }).message).toMatch(/limited to 2,000,000 values/);
});

test("only what cannot fail is certain, and only what cannot happen has no chance", () => {
  const chance = (dice, atLeast) => askOdds("roll", { dice, atLeast }).rows[0].atLeast;
  expect([chance("3d6", 3), chance("3d6", 19)]).toEqual([1, 0]);
  expect(chance("d6!", 500)).toBeGreaterThan(0);
  expect(chance("100d6", 101)).toBeLessThan(1);
});

test("a row's params give its input back", () => {
  const roll = findQuestion("roll");
  for (const row of askOdds("roll", { dice: "max(d4,d6),2d6!", atLeast: "-1,5" }).rows) {
    expect(row).toMatchObject(roll.answer(parseInput(roll, row.params)));
  }
});

test("any list gives a table or an InputError", () => {
  const text = fc.string({ unit: fc.constantFrom(..."d4 d6 d 1 2 .. . , ( ) - + ! kh max(".split(" "), " ") });
  const answered = (dice, atLeast) =>
    [{ dice }, { dice: "d6", atLeast }].every((given) => {
      const mistake = mistakeIn("roll", given);
      return mistake === undefined || mistake instanceof InputError;
    });
  fc.assert(fc.property(text, text, answered), { seed: 1, numRuns: 2000 });
});
