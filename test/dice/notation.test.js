import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/common/input-error.js";
import { parseDice } from "../../src/dice/notation.js";

test("an expression becomes a plain tree", () => {
  expect(parseDice("4d6!kl3-2")).toEqual({
    kind: "sum",
    terms: [
      {
        kind: "dice",
        count: 4,
        faces: { min: 1, max: 6 },
        explodesOn: { min: 6, max: 6 },
        drop: { lowest: 0, highest: 1 },
      },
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
  ["4d6k3", "4d6kh3"],
  ["4d6dl", "4d6kh3"],
  ["4d6d1", "4d6kh3"],
  ["5d8dh2", "5d8kl3"],
  ["d%", "d100"],
  ["4DF", "4df"],
  ["3d6rr<3", "3d6rr<=2"],
  ["4d6k3ro1", "4d6ro=1k3"],
  ["d10!10", "d10!"],
  ["d10x>8", "d10!>=9"],
  ["1d8x=-1", "d8!-1"],
  ["5d6x=cs>=9", "5d6!!cs>=9"],
  ["5d6x=6cs>=5", "5d6!cs>=5"],
  ["5d10 cs ≥ 6 f1", "5d10cs>=6df=1"],
  ["{1d8x=,1d6x=}kh", "max(d8!,d6!)"],
  ["{2d6,d12}kl", "min(2d6,d12)"],
  ["{d6,d8}", "d6+d8"],
  ["s8", "max(d8!,d6!)"],
  ["SW10+1", "max(d10!,d6!)+1"],
  ["e6", "d6!"],
  ["2d6×3÷2", "2d6*3/2"],
])("%s reads as %s", (typed, plain) => {
  expect(parseDice(typed)).toEqual(parseDice(plain));
});

const nested = (levels) => `${"(".repeat(levels)}d6${")".repeat(levels)}`;

test.each([
  ["", /expected a number or dice/],
  ["2d", /number of sides after "2d"/],
  ["2d6 3", /after "2d6", but found "3"/],
  ["2d6*", /expected a number or dice such as 2d6 after "2d6\*"/],
  ["8d6 d4", /found "d"/],
  ["{d6,d8", /expected "}"/],
  ["{4d6}kh3", /no comma in the braces/],
  ["{d6,d8}kh3", /from 1 to the 2 thrown/],
  ["4d6dl2dh2", /less than the 4 thrown/],
  ["4d6kh3dl1", /one keep/],
  ["d6ro1rr2", /only one reroll/],
  ["d6ro7", /no face is rerolled/],
  ["d6!>=7", /no face explodes/],
  ["d6rr<=6", /every face is rerolled/],
  ["d2rr1!", /every face explodes/],
  ["d6rr6!", /rerolled first/],
  ["d6xo", /explode only once/],
  ["floor(d6/2)", /leave out floor/],
  ["4dF!", /Fate dice cannot explode/],
  ["2d6khx", /write the x first/],
  ["5d10!k3cs>=7", /Write !! to keep and count/],
  ["5d10df=1", /write both/],
  ["5d10cs", /expected a face or a test/],
  ["d6/(d4-1)", /divide by 0/],
  ["d20+5>=15", /give --at-least 15/],
  ["@str+d6", /only Savage Worlds damage/],
  ["1000000*1000000", /total is limited/],
  ["d6*1000000", /2,000,000 apart/],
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

test.each([
  ["2d6r1+3", "2d6ro1+3", "2d6rr1+3"],
  ["8d10>7", "8d10cs>=7", "8d10cs>=8"],
  ["2d6ro<2", "2d6ro<=2", "2d6ro<=1"],
  ["{d10!>8,d6}kh", "{d10!>=8,d6}kh", "{d10!>=9,d6}kh"],
  ["3d6x2", "3d6*2", "3d6x=2"],
  ["d6!5", "d6!>=5", "d6!=5"],
])("%s is quoted whole, and refused with two ways to write it", (text, ...ways) => {
  for (const part of [`"${text}"`, ...ways]) expect(() => parseDice(text)).toThrow(part);
  expect(parseDice(ways[0])).not.toEqual(parseDice(ways[1]));
});

test("the limits themselves are allowed", () => {
  expect(parseDice("100d1000")).toMatchObject({ count: 100, faces: { max: 1000 } });
  expect(parseDice(nested(20))).toEqual(parseDice("d6"));
});

test("any text gives a tree or an InputError", () => {
  const piece = fc.constantFrom(
    ..."d d6 2 0 99 ! x x= kh kl dl ro rr cs df f >= < = s e % * / { } + - ( ) , max( min(".split(" "),
    " ",
  );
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
