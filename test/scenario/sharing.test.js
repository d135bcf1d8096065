import { describe, expect, test } from "vitest";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { figuresOf } from "../../src/systems/savage/compile/offsets.js";
import { sheetOf } from "../../src/systems/savage/effects/sheet.js";
import { rulesOf } from "../../src/systems/savage/rules/rules.js";

const SIDES = "sides: { a: orc, b: orc }\n";
const reading = (text, files = {}) =>
  readScenario(SIDES + text, { file: "main", load: (file) => ({ file, text: files[file] }) });

describe("include", () => {
  test("brings characters, by two ways at once too, and a file's own come first", () => {
    const files = { one: "include: base", two: "include: base", base: "characters: { orc: { armor: 1 }, imp: {} }" };
    const { characters } = reading("include: [one, two]\ncharacters: { imp: { armor: 3 } }", files);
    expect([characters.orc.armor, characters.imp.armor]).toEqual([1, 3]);
  });
  test.each([
    [{ one: "characters:\n  orc: { armr: 1 }" }, "one:2:10: characters.orc.armr"],
    [{ one: "include: two", two: "include: one" }, "include each other: main → one → two → one"],
    [
      { one: "include: [two, three]", two: "characters: { orc: {} }", three: "characters: { orc: {} }" },
      "in both two and three",
    ],
    [{ one: "characters: { orc: {} }\ntrials: 5" }, "one:2:1: trials: An included file holds only"],
  ])("%j is refused", (files, message) => expect(() => reading("include: one", files)).toThrow(message));
});

describe("extends", () => {
  const family = (child) =>
    reading(
      `characters:\n  chief: { extends: Orc, ${child} }\n  orc: { toughness: 9 (2), skills: { fighting: d6, notice: d4 }, tags: [a] }`,
    ).characters.chief;
  test("merges maps, replaces lists, and appends with +", () => {
    expect(family("skills: { Fighting: d10 }").skills).toEqual({ fighting: "d10", notice: "d4" });
    expect([family("tags: [b]").tags, family("tags+: [b]").tags]).toEqual([["b"], ["a", "b"]]);
  });
  test("moves the parent's printed Toughness", () => {
    expect(figuresOf(sheetOf(family("attributes: { vigor: d10 }"), rulesOf({ preset: "reference" }))).toughness).toBe(
      11,
    );
  });
  test("refuses a cycle", () => {
    expect(() => reading("characters: { orc: { extends: imp }, imp: { extends: orc } }")).toThrow("orc → imp → orc");
  });
});
