import { expect, test } from "vitest";
import { Forecast } from "../../src/common/forecast.js";

/** The outlook after each tenth of a second, by its time, for a run whose speed at each time is given. */
function outlooksOf(speedAt, seconds, total, more) {
  const forecast = new Forecast();
  const outlooks = new Map();
  let done = 0;
  for (let tenth = 1; tenth <= seconds * 10; tenth++) {
    done += speedAt(tenth / 10) / 10;
    const outlook = forecast.update(tenth / 10, { done, left: total - done, ...more });
    if (outlook) outlooks.set(tenth / 10, outlook);
  }
  return outlooks;
}

test("a steady run is forecast exactly, from its second second to its second hour", () => {
  const outlooks = outlooksOf(() => 1000, 7200, 10_000_000);
  expect([...outlooks.keys()][0]).toBe(2);
  for (const at of [2, 60, 7200]) expect(outlooks.get(at).secondsLeft).toBeCloseTo(10_000 - at, 3);
});

test("a change of speed is followed", () => {
  const outlooks = outlooksOf((at) => (at <= 10 ? 1000 : 250), 42, 30_000);
  expect(outlooks.get(22).secondsLeft).toBeGreaterThan((30_000 - 10_000 - 12 * 250) / 250 / 2);
  expect(outlooks.get(42).secondsLeft).toBeCloseTo((30_000 - 10_000 - 32 * 250) / 250);
});

test("a stall, as when the next fight warms up, does not throw the forecast", () => {
  const outlooks = outlooksOf((at) => (at > 6 && at <= 10 ? 50 : 1000), 30, 100_000);
  for (const { secondsLeft } of outlooks.values()) expect(secondsLeft).toBeLessThan(2 * 100);
});

test("a slow start, however steady, is never taken for the run's speed", () => {
  const total = 12 * 3000 + 20 * 300_000;
  const outlooks = outlooksOf((at) => (at <= 12 ? 3000 : 300_000), 30, total, { warmUp: 100_000 });
  expect([...outlooks.keys()][0]).toBeLessThan(16);
  for (const [at, { secondsLeft }] of outlooks) expect(secondsLeft).toBeCloseTo(32 - at);
});

test("a ceiling is held back at first, and then given as one", () => {
  const [first] = outlooksOf(() => 1000, 10, 100_000, { isCeiling: true });
  expect(first).toEqual([5, { secondsLeft: expect.closeTo(95), isCeiling: true }]);
});

test("a run too slow ever to warm up is given a ceiling in the end", () => {
  const [first] = outlooksOf(() => 10, 70, 100_000, { warmUp: 100_000 });
  expect(first).toEqual([60, { secondsLeft: expect.closeTo(9940), isCeiling: true }]);
});

test("a run that stands still has no forecast", () => {
  expect(outlooksOf(() => 0, 70, 100).size).toBe(0);
});
