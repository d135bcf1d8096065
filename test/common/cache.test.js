import { expect, test } from "vitest";
import { Cache, cachedByContent } from "../../src/common/cache.js";

/** Asks a cache for each key in turn, and gives the keys that it had to compute. */
function missesOf(cache, keys) {
  const misses = [];
  for (const key of keys) cache.get(key, () => void misses.push(key));
  return misses;
}

test("a full cache drops the entry that has gone unused the longest", () => {
  expect(missesOf(new Cache(2), "abacab").join("")).toBe("abcb");
});

test("long keys fill a cache, however few they are", () => {
  const [one, other] = ["a", "b"].map((letter) => letter.repeat(600_000));
  expect(missesOf(new Cache(), [one, one, other, other, one]).map((key) => key[0])).toEqual(["a", "b", "a"]);
});

test("equal data shares a result, which a later change to the data does not reach", () => {
  const wrapped = cachedByContent((data) => ({ data }));
  const given = { dice: [6] };
  const first = wrapped(given);
  given.dice[0] = 8;
  expect(wrapped({ dice: [6] })).toBe(first);
  expect([first, wrapped(given)]).toEqual([{ data: { dice: [6] } }, { data: { dice: [8] } }]);
});
