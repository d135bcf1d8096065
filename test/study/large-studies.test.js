import { describe, expect, test } from "vitest";
import { fightLog } from "../../src/report/page/evidence.js";
import { gridOf } from "../../src/scenario/grid.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { replay } from "../../src/study/fights/replay.js";
import { runScenario, runScenarios } from "../../src/study/run-scenario.js";
import { playTask } from "../../src/study/runner/play-task.js";
import { folderWith, wilddieProcess } from "../support/cli.js";
import { fightOf } from "../support/scenarios.js";
import { direct, study } from "../support/study.js";

const MEGABYTE = 2 ** 20;
const lines = (count, line) => Array.from({ length: count }, (_, i) => `  ${line(i)}\n`).join("");
const variants = (count) => `variants:\n${lines(count, (i) => `v${i}: { characters.knight.armor: ${i % 9} }`)}`;
const ARMIES = fightOf(["heroes: { knight: 100 }", "foes: { orc: 400 }"]);
const STALEMATE = "characters: { a: { heavyArmor: true } }\nsides: { x: { a: 50 }, y: { a: 50 } }\nmaxRounds: 10000\n";

describe("the log of a long fight", () => {
  test.each([
    ["savage", "{ heavyArmor: true }"],
    ["conditions", "{ toughness: 900, will: 7, endurance: 2, attacks: [{ roll: d6, damage: 1 }] }"],
  ])("in %s keeps its first rounds whole, says that it is cut, and ends as the fight did", (system, character) => {
    const scenario = readScenario(`system: ${system}\ncharacters: { a: ${character} }\nsides: { x: a, y: a }`);
    const [whole, short] = [undefined, 30].map((most) => replay(scenario, 0, 0, most).events);
    const cut = short.findIndex(({ kind }) => kind === "cut");
    expect(whole.some(({ kind }) => kind === "cut")).toBe(false);
    expect(short.slice(0, cut)).toEqual(whole.filter(({ round }) => round <= whole[29].round));
    expect(short.slice(cut + 1)).toEqual(whole.slice(whole.findIndex(({ kind }) => kind === "end")));
  });

  test("is not given a length that is only its cap", () => {
    const { events } = replay(readScenario(STALEMATE, { set: { maxRounds: 50 } }), 0, 0, 2500);
    expect(fightLog({ trial: 0, events }).markup).toContain("the first 2,000 of more than");
  });
});

test.each([
  ["a fight that nobody can win", STALEMATE, "run a.yaml --trials 1"],
  ["its replay", STALEMATE, "replay a.yaml --trial 0 --json"],
  ["400 variants of 500 fighters", `${ARMIES}maxRounds: 1\n${variants(400)}`, "run a.yaml --trials 1 --workers 1"],
])("%s fits in a small heap", (_, text, command) => {
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=200" };
  const { status, stderr } = wilddieProcess(command.split(" "), { env, cwd: folderWith({ "a.yaml": text }) });
  expect(status, stderr).toBe(0);
});

test("variants that take several tasks give what each gives alone, and count once as progress", async () => {
  const text = `${ARMIES}maxRounds: 2\ntrials: 3\n`;
  const [sizes, progress] = [[], []];
  const runner = {
    async play(task, onPlayed) {
      sizes.push(task.jobs.length);
      onPlayed(task.trials);
      return direct.play(task);
    },
  };
  const { cells } = await runScenario(readScenario(text + variants(40)), runner, (...told) => progress.push(told));
  expect(Math.max(...sizes)).toBeLessThan(25);
  expect(progress.at(-1).slice(0, 2)).toEqual([123, 123]);
  const alone = await study(`${text}variants: { v39: { characters.knight.armor: 3 } }`);
  expect([cells.length, cells[0], cells[40]]).toEqual([41, ...alone.cells]);
});

test("a tally has no room for rounds that were never reached", () => {
  const [{ cases }] = gridOf(readScenario(`${fightOf(["x: knight", "y: orc"])}maxRounds: 10000`));
  const [tally] = playTask({
    jobs: [{ system: "savage", setup: cases[0].setup }],
    seed: 1,
    first: 0,
    trials: 9,
  }).tallies;
  const arrays = [tally.examples.endings, ...tally.histograms.map(({ counts }) => counts)];
  expect(Math.max(...arrays.map(({ length }) => length))).toBeLessThan(200);
});

const crowd = (count) => `characters:\n${lines(count, (i) => `c${i}: {}`)}`;
const names = (from, to) => `[${Array.from({ length: to - from }, (_, i) => `c${from + i}`)}]`;
const CROWD = `${crowd(400)}sides: { x: ${names(0, 200)}, y: ${names(200, 400)} }\n`;

describe("results that cannot fit in memory are refused", () => {
  test.each([
    ["sweep", `${CROWD}sweep: { maxRounds: 1..10000 }`, undefined],
    ["variants", `${CROWD}variants:\n${lines(1500, (i) => `v${i}: {}`)}`, 512],
    ["weights", `${CROWD}weights: c0`, 256],
    ["tournament", `${crowd(100)}tournament: all`, 200],
  ])("for %s", (key, text, megabytes) => {
    const heapBytes = megabytes && megabytes * MEGABYTE;
    expect(() => readScenario(text, { heapBytes })).toThrow(new RegExp(`${key}: The results .* MB of memory`));
  });

  test("for a batch whose scenarios fit only one at a time", () => {
    const heapBytes = 140 * MEGABYTE;
    const scenario = readScenario(`${CROWD}sweep: { maxRounds: 1..2 }`, { heapBytes });
    expect(() => runScenarios(Array(9).fill(scenario), { ...direct, heapBytes })).toThrow("Run fewer at a time");
  });
});

test("a study's cells hold only those of a bestiary whom it names", () => {
  const asked =
    "sweep: { sides.y: [c1, { C2: 2 }] }\nvariants: { a: { sides.x.c3: 1, characters.c0: { extends: c4 } } }";
  const [, { cases }] = gridOf(readScenario(`${crowd(300)}sides: { x: c0, y: c1 }\n${asked}`));
  expect(Object.keys(cases[1].setup.characters)).toEqual(["c0", "c1", "c2", "c3", "c4"]);
});
