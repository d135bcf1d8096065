import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, wilddie } from "../support/cli.js";
import { MIRROR } from "../support/scenarios.js";

test("an expectation that fails exits 1, and is printed with --json too", async () => {
  const cwd = folderWith({ "a.yaml": `${MIRROR}trials: 500\nexpect: { sides.red.win: 90%..100% }` });
  const { status, stdout, stderr } = await wilddie(["run", "a.yaml", "--json"], { cwd });
  expect([status, JSON.parse(stdout).scenarios[0].expectations[0].verdict]).toEqual([1, "failed"]);
  expect(stderr).toContain("must be at least 90%");
});

test("precision stops alike on any workers, and a report is drawn again to the byte", async () => {
  const cwd = folderWith({ "a.yaml": `${MIRROR}precision: 0.003\nvariants: { cap: { rules.woundCap: 1 } }` });
  const read = (...path) => readFileSync(join(cwd, ...path), "utf8");
  for (const workers of ["1", "3"]) await wilddie(["run", "a.yaml", "--workers", workers, "--out", workers], { cwd });
  expect(read("1", "mirror.json") === read("3", "mirror.json")).toBe(true);
  await wilddie(["report", "1/mirror.json", "--out", "again"], { cwd });
  expect(read("again", "mirror.html") === read("1", "mirror.html")).toBe(true);
});

test("a roster beside its scenario is included, and is not run", async () => {
  const cwd = folderWith({
    "a.yaml": "include: b.yaml\nsides: { a: orc, b: orc }\ntrials: 5",
    "b.yaml": "characters: { orc: {} }",
  });
  const { status, stderr } = await wilddie(["run", ".", "--json", "--set", "sides.a.orc=2"], { cwd });
  expect([status, stderr]).toEqual([0, "Skipped b.yaml, which is a roster.\n"]);
});

test.each(["{", "{}", '{ "formatVersion": 9 }'])("%s is no results file", async (text) => {
  expect((await wilddie(["report", "r.json"], { cwd: folderWith({ "r.json": text }) })).status).toBe(2);
});
