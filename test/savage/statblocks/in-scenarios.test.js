import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith, wilddieJson, wilddieProcess } from "../../support/cli.js";
import { readStatBlocks } from "../../support/stat-blocks.js";
import { study } from "../../support/study.js";
import { modifiersOf } from "../fight/kit.js";
import { stage, trait } from "../fight/stage.js";

const FILES = [
  ...["clean", "one-line-deluxe"].map((name) => `test/acceptance/statblocks/${name}.txt`),
  "test/acceptance/statblocks/pdf-column.txt",
  "scenarios/statblocks/marsh.txt",
];
const WARDEN = readFileSync(FILES[0], "utf8");

const figuresOf = (text) => JSON.stringify(readStatBlocks(text).map(({ character }) => character)).toLowerCase();

test.each(FILES)("%s reads the same however it is wrapped, cased and spaced", (file) => {
  const text = readFileSync(file, "utf8");
  // The line break before a name is all that marks it off, so only what follows a creature's first label is rewrapped.
  const creatures = text.split("\n\n").map((creature) => creature.split(/(?=Attributes:)/));
  const gaps = fc.infiniteStream(fc.constantFrom(" ", " ", "  ", "\n", " \r\n", "\u00a0", "\t"));
  const cases = fc.constantFrom(
    (same) => same,
    (all) => all.toUpperCase(),
    (all) => all.toLowerCase(),
  );
  fc.assert(
    fc.property(gaps, cases, (gap, recase) => {
      const pasted = creatures.map(([title, body]) => title + recase(body.replace(/\s+/g, () => gap.next().value)));
      expect(figuresOf(pasted.join("\n\n"))).toBe(figuresOf(text));
    }),
    { seed: 5, numRuns: 150 },
  );
});

test.each(FILES)("what import prints for %s runs as it stands", async (file) => {
  const cwd = folderWith({ "pasted.yaml": wilddieProcess(["import"], { input: readFileSync(file) }).stdout });
  expect((await wilddieJson(["run", "pasted.yaml", "--trials", "50"], { cwd })).scenarios[0].cells[0].trials).toBe(50);
});

test("text that is no stat block is told what it lacks", () => {
  const { status, stderr } = wilddieProcess(["import"], { input: "A troll lives under the bridge." });
  expect([status, stderr]).toEqual([2, expect.stringContaining("Attributes")]);
});

test("armour, Vigor and Block are still worth something to a pasted character", async () => {
  const characters = { warden: { statblock: WARDEN }, rival: { statblock: WARDEN } };
  const sides = { one: ["warden"], other: ["rival"] };
  const variants = {
    armour: { "characters.warden.armor": 3 },
    vigor: { "characters.warden.attributes.vigor": "d12" },
    block: { "characters.warden.edges+": "Block" },
  };
  const { cells } = await study(JSON.stringify({ characters, sides, variants, trials: 4000 }));
  expect(cells.slice(1).map(({ sides }) => sides.one.delta.low > 0)).toEqual([true, true, true]);
});

test.each([
  ["Fear (-2)", -2],
  ["Fear (+2)", 2],
])("a pasted %s is tested at %i", (ability, modifier) => {
  const statblock = `Attributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6
    Skills: Fighting d6 Pace: 6; Parry: 5; Toughness: 5 Special Abilities: • ${ability}: It moans.`;
  const characters = { hero: { wildCard: true }, ghost: { statblock } };
  const { events } = stage({ characters, sides: { heroes: ["hero"], foes: ["ghost"] } }, { hero: [trait(7)] });
  expect(modifiersOf(events)).toEqual([modifier]);
});
