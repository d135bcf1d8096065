import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/common/input-error.js";
import { parseDice } from "../../src/dice/notation.js";

test("an expression becomes a plain tree", () => {
  expect(parseDice("4d6!kl3-2")).toEqual({
    kind: "sum",
    terms: [
      { kind: "dice", count: 4, sides: 6, explodes: true, keep: 3, end: "lowest" },
      { kind: "constant", value: -2 },
    ],
  });
});

test.each([
  ["2D6X", "2d6!"],
  ["2d6!!", "2d6!"],
  [" 2 d 6 ! KH 1 ", "2d6!kh1"],
  ["2d20kh", "2d20kh1"],
  ["d20\u22122", "1d20-2"],
  ["d20\u20132", "1d20-2"],
  ["d20+-2", "1d20-2"],
  ["MAX( d8x,\u00a0d6x )", "max(d8!,d6!)"],
  ["((d6))", "d6"],
  ["d1!", "d1"],
])("%s reads as %s", (typed, plain) => {
  expect(parseDice(typed)).toEqual(parseDice(plain));
});

const nested = (levels) => `${"(".repeat(levels)}d6${")".repeat(levels)}`;

test.each([
  ["", /expected a number or dice/],
  ["2d", /number of sides after "2d"/],
  ["2d6 3", /expected \+ or - after "2d6", but found "3"/],
  ["2d6x2", /found "2"/],
  ["2d6*2", /found "\*"/],
  ["d6+1.5", /found "\."/],
  ["(d6", /expected "\)"/],
  ["max(2d6)", /two or more/],
  ["0d6", /at least one die/],
  ["d0", /at least one side/],
  ["2d6kh3", /from 1 to the 2 thrown/],
  ["2d6kh0", /from 1 to the 2 thrown/],
  ["1000000d1000000!", /limited to 100 dice/],
  ["60d6+41d4", /limited to 100 dice/],
  ["d1001", /limited to 1,000 sides/],
  ["d6+1000001", /limited to 1,000,000/],
  [nested(21), /limited to 20 levels/],
  [nested(501), /limited to 1,000 characters/],
])("bad dice %# are refused with their cause", (text, cause) => {
  expect(() => parseDice(text)).toThrow(InputError);
  expect(() => parseDice(text)).toThrow(cause);
});

test("the limits themselves are allowed", () => {
  expect(parseDice("100d1000")).toMatchObject({ count: 100, sides: 1000 });
  expect(parseDice(nested(20))).toEqual(parseDice("d6"));
});

test("any text gives a tree or an InputError", () => {
  const piece = fc.constantFrom(..."d d6 2 0 99 ! x kh kl + - ( ) , max( min(".split(" "), " ");
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: piece }));
  const read = (typed) => {
    try {
      return typeof parseDice(typed).kind === "string";
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(text, read), { seed: 1, numRuns: 5000 });
});
