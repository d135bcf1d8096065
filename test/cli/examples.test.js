import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { wilddie } from "../support/cli.js";

const run = (workers) => wilddie(["run", "scenarios", "--json", "--trials", "1000", "--workers", workers]);

test("every example is played, to the same bytes on 1, 2 and 5 workers", () => {
  const [one, ...others] = ["1", "2", "5"].map(run);
  expect(one.status, one.stderr).toBe(0);
  const { scenarios } = JSON.parse(one.stdout);
  expect(scenarios).toHaveLength(readdirSync("scenarios").filter((name) => name.endsWith(".yaml")).length);
  for (const { sides, draw, timeout } of scenarios.flatMap(({ cells }) => cells)) {
    const wins = Object.values(sides).reduce((sum, { win }) => sum + win.value, 0);
    expect(wins + draw.value + timeout.value).toBeCloseTo(1, 9);
  }
  for (const other of others) expect(other.stdout === one.stdout).toBe(true);
});
