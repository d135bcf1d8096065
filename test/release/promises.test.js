// What the release made still opens, and what programs rely on is still there. No figure is pinned: rules get corrected.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.js";
import { csvOf } from "../../src/report/csv.js";
import { html } from "../../src/report/page/html.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { readResults } from "../../src/study/results/read-results.js";
import { readLink } from "../../src/web/link.js";
import { folderWith, onOneThread, wilddie } from "../support/cli.js";
import { readStatBlocks } from "../support/stat-blocks.js";
import { study } from "../support/study.js";
import { fieldsOf, printed, RUNS, usageIn } from "./interface.js";

const RELEASE = "test/release/0.1.0";
const read = (path) => readFileSync(join(RELEASE, path), "utf8");
const unzipped = (path) => String(gunzipSync(readFileSync(join(RELEASE, `${path}.gz`))));
const lacking = (wanted, found) => wanted.filter((one) => !found.includes(one));
const cellsOf = ({ cells }) => cells.map(({ params, variant }) => ({ params, variant }));

describe.each(Object.keys(RUNS))("the results of %s", (name) => {
  const saved = () => readResults(unzipped(`results/${name}.json`)).scenarios[0];

  test("make a whole report", async () => {
    const results = saved();
    const page = await library.renderReport(results);
    const texts = [
      results.name,
      ...results.notes,
      ...Object.keys(results.sheets ?? {}),
      ...results.cells.flatMap(({ variant }) => variant ?? []),
      ...results.odds.map(({ title }) => title),
      ...(results.sampleFight?.events.map(({ text }) => text) ?? []),
    ];
    expect(texts.filter((text) => !page.includes(html`${text}`.markup))).toEqual([]);
    expect(page).toContain("<svg");
    expect(page).not.toMatch(/NaN|undefined|\[object/);
  });

  test("make every column of the release's CSV", () => {
    const [then, now] = [unzipped(`results/${name}.csv`), csvOf([saved()])].map(
      (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data,
    );
    expect(now).toMatchObject(then);
  });

  test("hold a scenario that plays the same cells again", async () => {
    const then = saved();
    const now = await library.runScenario({ ...then.source, trials: 2 }, { workers: 1 });
    expect(cellsOf(now)).toEqual(expect.arrayContaining(cellsOf(then)));
    expect(now.odds.map(({ rows }) => rows.length)).toEqual(then.odds.map(({ rows }) => rows.length));
    const paths = ({ metrics }) => metrics.map(({ path }) => path.join("."));
    expect(lacking(paths(then), paths(now))).toEqual([]);
  });
});

test.each(readdirSync(join(RELEASE, "scenarios")).filter((name) => name.endsWith(".yaml")))(
  "%s plays",
  async (name) => {
    const file = join(RELEASE, "scenarios", name);
    const scenario = library.readScenario(readFileSync(file, "utf8"), { file, trials: 2 });
    const { cells, odds } = await library.runScenario(scenario, { workers: 1 });
    expect(new Set([...cells, ...odds].map(({ trials }) => trials))).toEqual(new Set([2]));
  },
);

test.each(JSON.parse(read("links.json")))("link %# opens", async ({ link, state }) => {
  expect(readLink(link)).toEqual(state);
  const { ask, inputs, scenario, paste, trial = 0, cell = 0 } = state;
  if (ask) {
    const given = { ...inputs, ...(inputs.rule && { rule: inputs.rule.split("\n") }) };
    expect(Object.keys(library.askOdds(ask, given).rows[0].params).sort()).toEqual(Object.keys(inputs).sort());
    return;
  }
  // The page includes from today's examples, so those that a link may name must stay.
  const options = { load: (file) => ({ file, text: readFileSync(join("scenarios", file), "utf8") }), trials: 2 };
  expect((await study(scenario, options)).cells[cell].trials).toBe(2);
  expect(library.replay(readScenario(scenario, options), trial, cell).events).not.toEqual([]);
  if (paste) expect(readStatBlocks(paste)).toHaveLength(2);
});

describe("a program that was written for the release", () => {
  const { commands, fields, exports, types } = JSON.parse(unzipped("interface.json"));
  const cwd = folderWith();
  cpSync(join(RELEASE, "scenarios"), join(cwd, "scenarios"), { recursive: true });
  mkdirSync(join(cwd, "results"));
  writeFileSync(join(cwd, "results/d6.json"), unzipped("results/d6.json"));
  const output = (command) => printed((words) => wilddie(onOneThread(words), { cwd }), command);

  test.each(Object.entries(commands))("has wilddie %s, with its arguments and flags", async (words, then) => {
    const help = await output(`${words} --help`);
    const now = usageIn(help);
    expect(help).toContain(`Usage: wilddie ${words}`);
    expect(lacking(then.flags, now.flags)).toEqual([]);
    const required = (list) => list.filter((one) => one.startsWith("<")).length;
    expect(now.arguments.length).toBeGreaterThanOrEqual(then.arguments.length);
    expect(required(now.arguments)).toBeLessThanOrEqual(required(then.arguments));
  });

  test.each(Object.entries(fields))("has every JSON field of wilddie %s", async (command, then) => {
    expect(lacking(then, fieldsOf(JSON.parse(await output(`${command} --json`))))).toEqual([]);
  });

  test("has every export and type of the library", () => {
    const functions = Object.entries(library).flatMap(([name, value]) => (typeof value === "function" ? name : []));
    expect(lacking(exports, functions)).toEqual([]);
    const exported = readFileSync("src/index.ts", "utf8").match(/^export (type )?(\{[^}]+\}|interface \w+)/gm);
    expect(lacking(types, [...functions, ...exported.join(" ").match(/\w+/g)])).toEqual([]);
  });
});
