import fc from "fast-check";
import { expect, test } from "vitest";
import { Distribution } from "../../src/dice/distribution.js";
import { Stream } from "../../src/dice/stream.js";
import { DRAW_RANGE, Table } from "../../src/dice/table.js";
import { TrialKey } from "../../src/dice/trial-key.js";
import { expectFit } from "./fit.js";

const ROLLS = [
  ["d6", Distribution.die(6)],
  ["d1000", Distribution.die(1000)],
  ["d4!", Distribution.exploding(4)],
  ["a Wild Card's d8 at -2", Distribution.exploding(8).higher(Distribution.exploding(6)).shift(-2)],
];

const draw = fc.integer({ min: 0, max: DRAW_RANGE - 1 });

test.each(ROLLS)("the table of %s fits its odds", (name, odds) => {
  const table = Table.of(odds);
  const stream = new Stream(name);
  stream.rekey(new TrialKey(1, 0));
  expectFit(odds.entries(), () => stream.roll(table));
});

test.each(ROLLS)("in the table of %s, a higher draw never rolls lower", (_, odds) => {
  const table = Table.of(odds);
  fc.assert(
    fc.property(draw, draw, (a, b) => table.at(Math.min(a, b)) <= table.at(Math.max(a, b))),
    { seed: 1, numRuns: 2000 },
  );
  expect(table.at(0)).toBe(odds.min);
});

test("each face of a d4 has exactly a quarter of the draws", () => {
  const table = Table.of(Distribution.die(4));
  for (const face of [1, 2, 3, 4]) {
    expect([table.at(((face - 1) * DRAW_RANGE) / 4), table.at((face * DRAW_RANGE) / 4 - 1)]).toEqual([face, face]);
  }
});

test("values of any size come back as they went in", () => {
  const values = [-100_000, -32_768, 0, 32_767, 32_768, 100_000];
  const table = new Table(() => values.map((value) => [value, 1 / values.length]));
  const middles = values.map((_, i) => Math.floor(((i + 0.5) / values.length) * DRAW_RANGE));
  expect([...middles, ...middles].map((draw) => table.at(draw))).toEqual([...values, ...values]);
});
