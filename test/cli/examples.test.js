import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { folderWith, wilddie } from "../support/cli.js";

const EXAMPLES = readdirSync("scenarios").filter((name) => name.endsWith(".yaml"));
const [, , ...SCRIPT] = JSON.parse(readFileSync("package.json", "utf8")).scripts.examples.split(" ");

const out = folderWith();
const runs = [];

// `npm run examples` three times, of which the first two write reports.
beforeAll(async () => {
  for (const flags of [["1", "--out", out], ["2", "--out", out], ["5"]])
    runs.push(await wilddie([...SCRIPT, "--json", "--trials", "1000", "--workers", ...flags]));
}, 300_000);

test("every example is played, to the same bytes on 1, 2 and 5 workers", () => {
  const [one, ...others] = runs;
  const { scenarios } = JSON.parse(one.stdout);
  expect(scenarios).toHaveLength(EXAMPLES.length);
  for (const { sides, draw, timeout } of scenarios.flatMap(({ cells }) => cells)) {
    const wins = Object.values(sides).reduce((sum, { win }) => sum + win.value, 0);
    expect(wins + draw.value + timeout.value).toBeCloseTo(1, 9);
  }
  for (const other of others) expect(other.stdout === one.stdout).toBe(true);
});

test("npm run examples, twice over, leaves one report an example", () => {
  for (const { status, stderr } of runs) {
    expect(status, stderr).toBe(0);
    expect(stderr).not.toContain("error");
  }
  expect(readdirSync(out)).toHaveLength(2 * EXAMPLES.length + 1);
});

describeInBrowser("the examples", (open) => {
  test("every example's report draws its charts", async () => {
    const reports = readdirSync(out).filter((file) => file.endsWith(".html") && file !== "index.html");
    expect(reports).toHaveLength(EXAMPLES.length);
    for (const file of reports) {
      const { page, problems } = await open(readFileSync(join(out, file), "utf8"), { javaScriptEnabled: false });
      const [figures, drawn] = await Promise.all(
        ["figure", "figure svg:visible:has(title)"].map((one) => page.locator(one).count()),
      );
      expect([figures > 0, drawn, problems], file).toEqual([true, figures, []]);
      await page.close();
    }
  });
});
