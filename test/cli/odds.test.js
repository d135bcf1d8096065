import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, wilddie, wilddieJson } from "../support/cli.js";

const argsOf = (line) => line.split(" ").map((word) => word.replaceAll("'", ""));
const textOf = async (line) => (await wilddie(argsOf(line))).stdout;
const jsonOf = (line, options) => wilddieJson(argsOf(line), options);

test.each([
  ["d4!", 13, 10 / 3, 1 / 64],
  ["2d6!+1", 12, 9.4, 1 / 4],
  ["4d6kh3", 15, 15869 / 1296, 300 / 1296],
  ["2d6!kh1", 10, 5.8, 23 / 144],
  ["1d20\u22122", 10, 8.5, 9 / 20],
])("roll %s --at-least %i", async (dice, total, mean, chance) => {
  expect(await jsonOf(`roll ${dice} --at-least ${total}`)).toMatchObject({
    formatVersion: 1,
    method: "exact",
    params: { atLeast: total },
    mean: expect.closeTo(mean, 11),
    atLeast: expect.closeTo(chance, 11),
  });
});

test("a roll is told in words and bars, as exact", async () => {
  const text = await textOf("roll 2d6 --at-least 10");
  expect(text).toMatch(/^2d6 comes to 10 or more 16\.7% of the time\./);
  expect(text).toMatch(/^ +7 +16\.7% +58\.3% +█{30}$/m);
  expect(text).toMatch(/^ +4 +8\.3% +91\.7% +█{15}$/m);
  expect(text).toContain("exact");
});

test("a long distribution is grouped, and its tails are kept", async () => {
  expect(await textOf("roll d100")).toMatch(/^96 to 100 +5\.0% +5\.0%/m);
  expect(await textOf("roll 100d6!")).toMatch(/or less[\s\S]+or more/);
});

test("a Savage Worlds answer names its rules", async () => {
  expect(await textOf("hit d8 --parry 6")).toMatch(/47\.9%[\s\S]+18\.4%[\s\S]+exact.+reference/i);
  expect((await jsonOf("hit d8 --parry 6 --rules swade")).rules).toMatch(/swade|adventure/i);
});

test("two ranges make a grid, and a range of one value still gives rows", async () => {
  expect(await textOf("roll d4..d8 --at-least 4..5")).toMatch(/^d8 +62\.5% +50\.0%$/m);
  expect((await jsonOf("roll d4 --at-least 3..3")).rows).toMatchObject([{ params: { atLeast: 3 }, atLeast: 0.5 }]);
});

test("a flag's value may be negative", async () => {
  expect((await jsonOf("roll d4-4 --at-least -2..-1")).rows.map(({ atLeast }) => atLeast)).toEqual([0.75, 0.5]);
});

test("--trials puts an estimate beside the exact figure, the same on any workers", async () => {
  const line = "roll 2d6 --at-least 10 --trials 200000";
  const answer = await jsonOf(`${line} --workers 1`);
  expect(answer).toMatchObject({ method: "exact", trials: 200_000, seed: 1, atLeast: expect.closeTo(1 / 6, 12) });
  expect(answer.simulated.atLeast.value).toBeCloseTo(1 / 6, 2);
  expect(await jsonOf(`${line} --workers 2`)).toEqual(answer);
  expect((await jsonOf(`${line} --seed 2`)).simulated).not.toEqual(answer.simulated);
  expect(await textOf(line)).toMatch(/16\.67% +16\.\d\d% +16\.\d\d% to 1[67]\.\d\d%/);
});

test("a roll past the work budget is simulated by itself, the same on any workers", async () => {
  const answer = await jsonOf("roll 100d1000 --workers 1");
  expect(answer).toMatchObject({ method: "simulated", trials: 200_000, seed: 1, mean: answer.simulated.mean.value });
  expect(await jsonOf("roll 100d1000 --workers 2")).toEqual(answer);
  expect((await jsonOf("roll 100d1000 --seed 2")).mean).not.toBe(answer.mean);
});

test("--trials sets its trials", async () => {
  const line = "roll 100d1000 --trials 20000";
  const answer = await jsonOf(line);
  expect(answer).toMatchObject({ method: "simulated", trials: 20_000 });
  // The standard error is 2887 / sqrt(20000), or about 20.
  expect(Math.abs(answer.simulated.mean.value - 100 * 500.5)).toBeLessThan(90);
  expect(await textOf(line)).toContain("None is exact");
});

test("--chart writes the kind of file that it names, and nothing else is written", async () => {
  const cwd = folderWith();
  await jsonOf("roll 2d6", { cwd });
  await jsonOf("roll 2d6 --chart spec.json", { cwd });
  await jsonOf("roll 100d1000 --trials 1000 --chart picture.SVG", { cwd });
  expect(readdirSync(cwd).sort()).toEqual(["picture.SVG", "spec.json"]);
  expect(JSON.parse(readFileSync(join(cwd, "spec.json"), "utf8")).$schema).toContain("vega-lite");
  expect(readFileSync(join(cwd, "picture.SVG"), "utf8")).toMatch(/^<svg/);
});

test.each([
  ["rol d6", /Did you mean roll/],
  ["roll", /missing required argument/],
  ["roll 2d6 + 1", /too many arguments/],
  ["roll 2d", /number of sides/],
  ["roll d6 --at-lest 3", /Did you mean --at-least/],
  ["roll d6 --at-least high", /--at-least: Expected a whole number/],
  ["roll d6 --at-least 3 --at-least 4", /given twice/],
  ["roll d6 --trials 1e11", /10,000,000,000/],
  ["roll d6 --at-least 1..2 --trials 1e10", /10,000,000,000/],
  ["roll d6 --seed 3", /needs --trials/],
  ["roll d6 --chart c.png", /\.html, \.svg or \.json/],
])("%s is bad input", async (line, cause) => {
  const { status, stdout, stderr } = await wilddie(argsOf(line), { cwd: folderWith() });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("the commands in the manual work", async () => {
  const shown = readFileSync("docs/commands.md", "utf8").match(/(?<=(^|`)wilddie )[a-z][^`\n]+/gm);
  expect(shown.length).toBeGreaterThan(5);
  for (const line of shown) expect((await wilddie(argsOf(line))).status, line).toBe(0);
});

test("--version is the package's", async () => {
  expect((await textOf("--version")).trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

test("a closed pipe is quiet", async () => {
  const child = spawn(process.execPath, ["dist/wilddie.js", ...argsOf("roll 20d1000 --json")]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect({ stderr, status }).toEqual({ stderr: [], status: 0 });
});

test("a casting is asked of a file's characters, or in a scenario's odds", async () => {
  const cwd = folderWith({
    "duel.yaml": `rules: swade
characters:
  witch: { wildCard: true, skills: { spellcasting: d10 }, powers: [{ base: stun, name: evil eye }] }
  guard: { attributes: { vigor: d6 } }
`,
    "odds.yaml": "rules: swade\nodds: [{ ask: cast, die: d10, power: stun, resist: d6, targetExtra: true }]",
  });
  // A raise takes 8 on the d10, or an ace and a 2 on the d6. The guard then fails 5 times in 6, and otherwise half the time.
  const raise = 1 - (7 / 10) * (1 - 5 / 36);
  const figures = { activates: 0.85, affected: expect.closeTo((0.85 - raise) / 2 + (raise * 5) / 6, 10) };
  expect(await jsonOf("cast witch --file duel.yaml --power stun --target guard", { cwd })).toMatchObject(figures);
  expect((await jsonOf("run odds.yaml", { cwd })).scenarios[0].odds[0].rows).toMatchObject([figures]);
});
