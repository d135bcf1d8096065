import fc from "fast-check";
import { expect, test } from "vitest";
import { MomentCounter } from "../../src/stats/moments.js";
import { Tallier } from "../../src/stats/tallier.js";
import { mergeTallies } from "../../src/stats/tally.js";

const measure = (name, per = 1) => ({ path: [name], label: name, kind: "mean", per });

const simulationOf = (...measures) => ({
  measures,
  outcome: new Int32Array(measures.length),
  histograms: [{ path: ["odd"], min: 0, counts: new Float64Array(2) }],
});

function tallyOf(simulation, values) {
  const tallier = new Tallier(simulation);
  for (const value of values) {
    simulation.outcome[0] = value;
    simulation.histograms[0].counts[value & 1]++;
    tallier.count();
  }
  return tallier.tally();
}

test("moments equal those of big-integer arithmetic, far past 2^53", () => {
  fc.assert(
    fc.property(fc.array(fc.integer(), { size: "medium" }), (values) => {
      const counter = new MomentCounter(1);
      for (const value of values) counter.add(Int32Array.of(value));
      const sumOf = (power) => values.reduce((sum, value) => sum + BigInt(value) ** power, 0n);
      expect(counter.totals()).toEqual([{ sum: sumOf(1n), squares: sumOf(2n) }]);
    }),
    { seed: 1 },
  );
});

test("blocks merge to the tally of the whole, in either order", () => {
  const simulation = simulationOf(measure("x"));
  fc.assert(
    fc.property(fc.array(fc.array(fc.integer()), { minLength: 1 }), (blocks) => {
      const tallies = blocks.map((block) => tallyOf(simulation, block));
      const whole = tallyOf(simulation, blocks.flat());
      expect(tallies.reduce(mergeTallies)).toEqual(whole);
      expect(tallies.reduceRight(mergeTallies)).toEqual(whole);
    }),
    { seed: 2 },
  );
});

test("counts pass 2^32", () => {
  let tally = tallyOf(simulationOf(measure("x")), [99_999]);
  for (let doubling = 0; doubling < 34; doubling++) tally = mergeTallies(tally, tally);
  expect(tally.trials).toBe(2 ** 34);
  expect(tally.totals[0].moments.squares).toBe(99_999n ** 2n * 2n ** 34n);
  expect([...tally.histograms[0].counts]).toEqual([0, 2 ** 34]);
});

test("a variant is paired with its base by path, and for one fighter where groups differ in size", () => {
  const base = simulationOf(measure("gone"), measure("wins"), measure("down", 2));
  const variant = simulationOf(measure("down", 3), measure("new"), measure("wins"));
  const tallier = new Tallier(variant, base);
  base.outcome.set([9, 1, 1]);
  variant.outcome.set([3, 9, 0]);
  tallier.count();
  // 3 of 3 less 1 of 2 is 3 sixths.
  expect(tallier.tally().differences).toEqual([
    { measure: measure("down", 6), moments: { sum: 3n, squares: 9n } },
    { measure: measure("wins"), moments: { sum: -1n, squares: 1n } },
  ]);
});
