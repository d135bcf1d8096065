// The manual's scenarios and programs. Its commands, and the files that they use, are run by commands.test.js.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readScenario, runScenario } from "../../src/index.js";
import { BLOCKS } from "./pages.js";

const ofKind = (wanted) => BLOCKS.filter(({ kind }) => kind === wanted);

test("every block is of a kind that is run, or is plain text", () => {
  expect(new Set(BLOCKS.map(({ kind }) => kind))).toEqual(new Set(["console", "sh", "yaml", "js", "text"]));
  const lines = ofKind("sh").flatMap(({ text }) => text.trim().split("\n"));
  expect(lines.filter((line) => !/^(wilddie|npm) /.test(line))).toEqual([]);
  expect(ofKind("console").filter(({ text }) => !/^\$ .+\n(?:(?!\$ )[^`\n]*\n)+$/.test(text))).toEqual([]);
});

test("every file that the reader is told to save is then used", () => {
  const isUsed = ({ page, file }) =>
    readFileSync(page, "utf8")
      .match(/wilddie [^`\n]+/g)
      .some((command) => command.includes(file));
  expect(BLOCKS.filter((block) => block.file && !isUsed(block))).toEqual([]);
});

const FIGHT = { include: "starter", sides: { heroes: ["knight"], foes: { orc: 2 } } };
const withHero = (hero) => ({ ...FIGHT, characters: { hero }, sides: { ...FIGHT.sides, heroes: ["hero"] } });

/** By a part's page and first key, the scenario that holds it. Any other joins the whole scenario above it. */
const HOLDERS = {
  "docs/effects.md when": (part) => withHero({ effects: [{ change: "damage", by: 2, ...part }] }),
  "docs/savage-fights.md weapons": withHero,
  "docs/tactics.md tactics": (part) => withHero({ weapons: ["dagger"], ...part }),
  "docs/powers.md tactics": (part, whole) => ({
    ...whole,
    characters: { "frost mage": { ...whole.characters["frost mage"], ...part } },
  }),
  "docs/powers.md powers": (part) => ({
    ...withHero({ extends: "mage", powers: Object.keys(part.powers) }),
    ...{ rules: "swade", ...part },
  }),
  "docs/scenarios.md include": (part) => ({ ...part, sides: { heroes: ["knight"], foes: ["veteran"] } }),
  "docs/studies.md expect": (part) => ({ ...FIGHT, variants: { plate: { "characters.knight.armor": 4 } }, ...part }),
  "docs/guides/pricing-an-edge.md powers": (part) => ({
    ...parse(readFileSync("scenarios/what-is-my-new-power-worth.yaml", "utf8")),
    ...part,
  }),
};

const scenarios = ofKind("yaml").flatMap(({ page, text, file }, i, all) => {
  if (file) return [];
  const [opening] = text.split("\n");
  if (text.startsWith("name:")) return [[page, opening, text]];
  const above = all.slice(0, i).findLast((block) => block.page === page && block.text.startsWith("name:"));
  const hold = HOLDERS[`${page} ${opening.split(":")[0]}`] ?? ((part, whole) => ({ ...whole, ...part }));
  return [[page, opening, JSON.stringify(hold(parse(text), above ? parse(above.text) : FIGHT))]];
});

test.each(scenarios)("%s: the YAML that begins %j plays", async (_, __, text) => {
  const scenario = readScenario(text, { file: "scenarios/example.yaml", trials: 20 });
  const { cells, odds } = await runScenario(scenario, { workers: 1 });
  expect(cells.length + odds.length).toBeGreaterThan(0);
});

// A comment after a `console.log` gives a line that it prints.
test.each(ofKind("js"))("$page: program %# prints what it says", ({ text: input }) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(stdout).not.toMatch(/^$|undefined|NaN/);
  for (const [, line] of input.matchAll(/console\.log.*; \/\/ (.+)/g)) expect(stdout.split("\n")).toContain(line);
});
