import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { writeWhole } from "../../src/cli/files/write-file.js";
import { bin, folderWith, wilddie, wilddieJson } from "../support/cli.js";
import { MIRROR } from "../support/scenarios.js";

const named = (name, trials = 200) => `${MIRROR.replace("Mirror", JSON.stringify(name))}trials: ${trials}\n`;
const filesIn = (...path) => readdirSync(join(...path)).sort();
const read = (...path) => readFileSync(join(...path), "utf8");

test("a folder gives a summary, a report and a document for each scenario, and an index", async () => {
  const cwd = folderWith({ "a.yaml": named("Duel at dawn"), "b.yml": "odds: { ask: roll, dice: 2d6 }", "c.txt": "?" });
  const { status, stdout, stderr } = await wilddie(["run", ".", "a.yaml"], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^Duel at dawn\n.*The (red|blue) wins.*Simulated: 200 trials.*\nb\n.*2d6 averages 7/s);
  expect(filesIn(cwd, "reports")).toEqual(["b.html", "b.json", "duel-at-dawn.html", "duel-at-dawn.json", "index.html"]);
  expect(read(cwd, "reports/index.html")).toContain('href="duel-at-dawn.html"');
  expect(read(cwd, "reports/duel-at-dawn.json")).toBe((await wilddie(["run", "a.yaml", "--json"], { cwd })).stdout);
});

test("--json writes no file unless --out is given, and flags come before the file", async () => {
  const cwd = folderWith({ "a.yaml": named("a") });
  const results = await wilddieJson(["run", "a.yaml", "--trials", "1,000", "--seed", "9"], { cwd });
  expect(results).toMatchObject({
    formatVersion: 1,
    version: JSON.parse(read("package.json")).version,
    scenarios: [{ seed: 9, cells: [{ trials: 1000 }] }],
  });
  expect(filesIn(cwd)).toEqual(["a.yaml"]);
  await wilddieJson(["run", "a.yaml", "--out", "x/y"], { cwd });
  expect(filesIn(cwd, "x/y")).toEqual(["a.html", "a.json", "index.html"]);
});

test("no name leaves the folder or takes another's file", async () => {
  const names = ["../../Up", "up", "UP-2", "Index", "..", "Дуэль"];
  const cwd = folderWith(Object.fromEntries(names.map((name, i) => [`${i}.yaml`, named(name)])));
  expect((await wilddie(["run", "."], { cwd })).status).toBe(0);
  const stems = ["up", "up-2", "up-2-2", "index-2", "scenario", "дуэль"];
  expect(stems.map((stem) => JSON.parse(read(cwd, "reports", `${stem}.json`)).scenarios[0].name)).toEqual(names);
});

test("results never replace the scenario that they came from", async () => {
  const scenario = JSON.stringify({ odds: { ask: "roll", dice: "d6" } });
  const cwd = folderWith({ "dice.json": scenario });
  expect((await wilddie(["run", "dice.json", "--out", "."], { cwd })).status).toBe(0);
  expect(read(cwd, "dice.json")).toBe(scenario);
  expect(filesIn(cwd)).toEqual(["dice-2.html", "dice-2.json", "dice.json", "index.html"]);
});

test("bad files do not stop a good one, and the exit status tells", async () => {
  const cwd = folderWith({
    "a.yaml": `${MIRROR}seeed: 1`,
    "b.yaml": named("good"),
    "c.yaml": Buffer.from(named("Épée"), "latin1"),
    "d.yaml": "#".repeat(1_000_001),
  });
  const { status, stderr } = await wilddie(["run", ".", "gone.yaml"], { cwd });
  expect(status).toBe(2);
  expect(stderr.trimEnd().split("\n")).toEqual([
    "Cannot read gone.yaml: no such file or directory.",
    'a.yaml:14:1: seeed: "seeed" is not a known key. Did you mean "seed"?',
    expect.stringContaining("c.yaml is not UTF-8"),
    "d.yaml: A file is limited to 1,000,000 bytes.",
    "error: 4 of 5 scenarios gave no result.",
  ]);
  expect(filesIn(cwd, "reports")).toEqual(["good.html", "good.json", "index.html"]);
});

test("the limit on trials counts the whole batch", async () => {
  const cwd = folderWith({ "a.yaml": named("a", 6e9), "b.yaml": named("b", 6e9) });
  expect(await wilddie(["run", "."], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("12,000,000,000"),
  });
});

test("a folder for reports that cannot be made fails before any trial", async () => {
  const cwd = folderWith({ "a.yaml": named("a", 1e10) });
  const { status, stderr } = await wilddie(["run", "a.yaml", "--out", "a.yaml/reports"], { cwd });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("not a directory") });
});

test.each(["1", "2"])("a long run on %s workers says how long, and Ctrl-C keeps what is finished", async (workers) => {
  const cwd = folderWith({ "a.yaml": named("short"), "b.yaml": named("long", 9e9) });
  const child = spawn(process.execPath, [bin, "run", ".", "--workers", workers], { cwd });
  onTestFinished(() => child.kill("SIGKILL"));
  const [, [forecast]] = await Promise.all([once(child.stdout, "data"), once(child.stderr, "data")]);
  expect(String(forecast)).toMatch(/9,000,000,200 trials will take about \d+ (minute|hour)s/);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(filesIn(cwd, "reports")).toEqual(["index.html", "short.html", "short.json"]);
});

test("Ctrl-C keeps a scenario that finished out of turn, in the CSV and the JSON too", async () => {
  const cwd = folderWith({ "a.yaml": named("long", 9e9), "b.yaml": "odds: { ask: roll, dice: 2d6 }" });
  const child = spawn(process.execPath, [bin, "run", ".", "--json", "--out", "out", "--csv", "all.csv"], { cwd });
  onTestFinished(() => child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stdout)]);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  const [exit, printed] = await ended;
  expect([exit, JSON.parse(printed).scenarios.map(({ name }) => name)]).toEqual([[130, null], ["b"]]);
  expect(filesIn(cwd, "out")).toEqual(["b.html", "b.json", "index.html"]);
  expect(read(cwd, "all.csv")).toContain("\nb,");
});

test("a run that is killed leaves its finished reports in the index", async () => {
  const cwd = folderWith({ "a.yaml": named("short"), "b.yaml": named("long", 9e9) });
  const child = spawn(process.execPath, [bin, "run", "."], { cwd });
  await once(child.stdout, "data");
  child.kill("SIGKILL");
  expect(read(cwd, "reports/index.html")).toContain('href="short.html"');
});

test.each([[["stdout"]], [["stderr"]], [["stdout", "stderr"]]])("a run goes on when %s is closed", async (streams) => {
  // The roster and the name that is taken each put a line on standard error.
  const roll = "name: a\nodds: { ask: roll, dice: d6 }";
  const cwd = folderWith({ "a.yaml": roll, "b.yaml": roll, "c.yaml": "characters: { orc: {} }" });
  const child = spawn(process.execPath, [bin, "run", ".", "--csv", "all.csv"], { cwd });
  for (const name of streams) child[name].destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(filesIn(cwd, "reports")).toEqual(["a-2.html", "a-2.json", "a.html", "a.json", "index.html"]);
  expect(read(cwd, "all.csv").match(/^a,/gm)).toHaveLength(2);
});

test.runIf(existsSync("/dev/full"))("an output on a full disk fails alone", async () => {
  const cwd = folderWith({ "a.yaml": named("a") });
  const csv = await wilddie(["run", "a.yaml", "--json", "--out", "one", "--csv", "/dev/full"], { cwd });
  expect(csv).toMatchObject({ status: 3, stderr: expect.stringContaining("no space left") });
  expect(csv.stdout).toBe(read(cwd, "one/a.json"));
  const line = `"${process.execPath}" "${bin}" run a.yaml --out two --csv a.csv >/dev/full`;
  expect(spawnSync("bash", ["-c", line], { cwd }).status).toBe(3);
  expect([read(cwd, "two/a.json"), read(cwd, "a.csv")]).toEqual([csv.stdout, expect.stringContaining("\na,")]);
});

test("a report that cannot be written loses neither its results nor the other outputs", () => {
  const cwd = folderWith({ "a.yaml": "odds: { ask: roll, dice: d6 }" });
  // Files are limited to 8 kB, which holds these results and not their page.
  const line = `ulimit -f 8; "${process.execPath}" "${bin}" run a.yaml --csv a.csv`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", line], { cwd, encoding: "utf8" });
  expect([status, stderr]).toEqual([3, expect.stringContaining("Cannot write reports/a.html")]);
  expect(stdout).toContain("d6 averages 3.5");
  expect([filesIn(cwd, "reports"), read(cwd, "a.csv")]).toEqual([["a.json"], expect.stringContaining("\na,")]);
});

test("a write that fails leaves nothing behind", () => {
  const folder = folderWith();
  mkdirSync(join(folder, "taken"));
  expect(() => writeWhole(join(folder, "taken"), "text")).toThrow("Cannot write");
  expect(filesIn(folder)).toEqual(["taken"]);
});
