import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, wilddie } from "../support/cli.js";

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

test("npm run examples, twice over, leaves one report an example", () => {
  const out = folderWith();
  const [, , ...args] = JSON.parse(readFileSync("package.json", "utf8")).scripts.examples.split(" ");
  for (const time of ["first", "second"]) {
    const { status, stderr } = wilddie([...args, "--trials", "1000", "--out", out]);
    expect(status, `${time}: ${stderr}`).toBe(0);
  }
  const examples = readdirSync("scenarios").filter((name) => name.endsWith(".yaml"));
  expect(readdirSync(out)).toHaveLength(2 * examples.length + 1);
});
