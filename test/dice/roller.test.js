import fc from "fast-check";
import { expect, test } from "vitest";
import { distributionOf } from "../../src/dice/exact.js";
import { parseDice } from "../../src/dice/notation.js";
import { rollerOf } from "../../src/dice/roller.js";
import { Stream } from "../../src/dice/stream.js";
import { TrialKey } from "../../src/dice/trial-key.js";
import { expressions } from "./expressions.js";
import { expectFit, expectSameShape } from "./fit.js";

test.each([
  ["2d6!kh1", [6, 4, 5], 10],
  ["2d6!kl1", [6, 4, 5], 5],
  ["2d6", [6, 4], 10],
  ["4d6kh3", [2, 5, 1, 6], 13],
  ["3d20kl1", [10, 9, 20], 9],
  ["d1!", [1], 1],
  ["d4!-(d6+2)", [4, 4, 1, 3], 4],
  ["max(d8,d6,4)+min(d4,3)", [2, 3, 4], 7],
  ["2d6ro<=2", [1, 2, 3], 5],
  ["d6rr1!", [1, 1, 6, 1, 3], 9],
  ["2d10!>=9cs>=8df=1", [9, 10, 1, 8], 2],
  ["2d6!!cs>=9", [6, 3, 6, 2], 1],
  ["3dF", [1, 1, 2], -2],
  ["{d4,d6,d8}dl1dh1*3/2", [4, 1, 3], 4],
])("%s showing %j comes to %i", (text, faces, total) => {
  const left = [...faces];
  expect(rollerOf(parseDice(text))({ below: () => left.shift() - 1 })).toBe(total);
  expect(left).toEqual([]);
});

test.each([
  "d20",
  "2d6!+1",
  "20d10!kh5",
  "5d4!kl2",
  "max(d8!,d6!)-min(2d4,d10)",
  "30d10ro1!>=9cs>=7df=1",
  "{s8,e10,3d4,d12}k2/d3",
])("%s fits its exact odds", (text) => {
  const roll = rollerOf(parseDice(text));
  const stream = new Stream("roll");
  const key = new TrialKey(1, 0);
  expectFit(distributionOf(parseDice(text)).entries(), () => {
    key.advance();
    stream.rekey(key);
    return roll(stream);
  });
});

test("generated expressions roll as their naive odds say", () => {
  const [stream, trials] = [new Stream("roll"), 4000];
  stream.rekey(new TrialKey(1, 0));
  const fits = ({ text, odds }) => {
    const roll = rollerOf(parseDice(text));
    expectSameShape(
      [...odds],
      Array.from({ length: trials }, () => roll(stream)),
    );
  };
  fc.assert(fc.property(expressions, fits), { seed: 4, numRuns: 150, endOnFailure: true });
});
