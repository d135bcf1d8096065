import fc from "fast-check";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { sampleCorrelation } from "simple-statistics";
import { expect, test } from "vitest";
import { Distribution } from "../../src/dice/distribution.js";
import { Stream } from "../../src/dice/stream.js";
import { TrialKey } from "../../src/dice/trial-key.js";
import { expectFit } from "./fit.js";

function streamOf(seed, trial, name = "dice") {
  const stream = new Stream(name);
  stream.rekey(new TrialKey(seed, trial));
  return stream;
}

test("a stream is pure-rand's xoroshiro128+, bit for bit", () => {
  fc.assert(
    fc.property(fc.nat(2 ** 32 - 1), fc.nat(1e10), fc.string(), (seed, trial, name) => {
      const stream = streamOf(seed, trial, name);
      const reference = xoroshiro128plusFromState(stream.state);
      const draws = Array.from({ length: 200 }, () => stream.draw());
      expect(draws).toEqual(draws.map(() => reference.next() >>> 1));
      expect(stream.state).toEqual([...reference.getState()]);
    }),
    { seed: 1 },
  );
});

test("a trial's dice owe nothing to what was drawn before", () => {
  const stream = streamOf(1, 0);
  stream.draw();
  stream.rekey(new TrialKey(7, 9));
  expect(stream.state).toEqual(streamOf(7, 9).state);
});

test.each([0, 2 ** 31 - 2, 2 ** 32 - 2, 2 ** 33 - 2, 1e10 - 4])("advancing from trial %i meets each key", (first) => {
  const key = new TrialKey(5, first);
  for (let trial = first + 1; trial < first + 5; trial++) {
    key.advance();
    expect(key.words).toEqual(new TrialKey(5, trial).words);
  }
});

test("below gives each number alike", () => {
  const stream = streamOf(1, 0);
  expectFit(Distribution.die(54).shift(-1).entries(), () => stream.below(54));
});

const PAIRS = 5000;

test.each([
  ["neighbouring seeds", (i) => [streamOf(i, 0), streamOf(i + 1, 0)]],
  ["seeds 1 and 2", (i) => [streamOf(1, i), streamOf(2, i)]],
  ["neighbouring trials", (i) => [streamOf(1, i), streamOf(1, i + 1)]],
  ["trials 2^32 apart", (i) => [streamOf(1, i), streamOf(1, i + 2 ** 32)]],
  ["neighbouring names", (i) => [streamOf(1, i, "orc 1"), streamOf(1, i, "orc 2")]],
])("the streams of %s are uncorrelated", (_, pairAt) => {
  const pairs = Array.from({ length: PAIRS }, (_, i) => pairAt(i));
  for (let draw = 0; draw < 3; draw++) {
    const [ours, theirs] = [0, 1].map((side) => pairs.map((pair) => pair[side].draw()));
    // Four standard errors.
    expect(Math.abs(sampleCorrelation(ours, theirs))).toBeLessThan(4 / Math.sqrt(PAIRS));
  }
});
