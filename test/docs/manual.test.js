import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { ATTACK_KINDS } from "../../src/systems/savage/model/attack-kinds.js";
import { CHANGES } from "../../src/systems/savage/model/changes.js";
import { ON } from "../../src/systems/savage/model/events.js";
import { ACTIONS, BENNY_USES } from "../../src/systems/savage/model/tactics.js";
import { RULES, writeRule } from "../../src/systems/savage/rules/rules.js";
import { PAGES } from "./pages.js";

const read = (page) => readFileSync(page, "utf8").replace(/ +\|/g, " |");

test("the tables of rules give each rule's meaning, values and marks", () => {
  const page = read("docs/savage-rules.md");
  for (const [name, { meaning, values, marks }] of Object.entries(RULES)) {
    const cell = (preset, mark, sign) => writeRule(values[preset]) + (marks.includes(mark) ? ` ${sign}` : "");
    const cells = [cell("reference", "borrowed", "‡"), cell("swade", "swade?", "†"), cell("deluxe", "deluxe?", "†")];
    expect(page).toContain(`| \`${name}\` | ${meaning} | ${cells.join(" | ")} |`);
  }
});

test("every action and use of a Benny is in the manual", () => {
  const page = read("docs/tactics.md");
  for (const name of [...ACTIONS, ...BENNY_USES]) expect(page).toContain(`\`${name}\``);
});

test("the page on effects gives each change's meaning, and every event and kind of attack", () => {
  const page = read("docs/effects.md");
  for (const [name, { meaning }] of Object.entries(CHANGES)) expect(page).toContain(`| \`${name}\` | ${meaning} |`);
  for (const name of [...Object.keys(ON), ...ATTACK_KINDS]) expect(page).toContain(`\`${name}\``);
});

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const links = read(page).match(/(?<=\]\()(?!http)[^)#]+/g) ?? [];
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
});

test("the README names the versions of Node that package.json does", () => {
  const versions = (text) => text.match(/\d+\.\d+/g).sort();
  expect(versions(read("README.md").match(/With Node [^)]+\)/)[0])).toEqual(
    versions(JSON.parse(read("package.json")).engines.node),
  );
});

test("every recipe for an effect is accepted", () => {
  const recipes = read("docs/effects.md").match(/(?<=\| `)\{ name: .*\}(?=` \|)/g);
  expect(recipes.length).toBeGreaterThan(10);
  const text = `characters: { hero: { effects: [${recipes}] } }\nsides: { a: hero, b: hero }`;
  expect(readScenario(text).characters.hero.effects).toHaveLength(recipes.length);
});
