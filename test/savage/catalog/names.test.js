import { expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { study } from "../../support/study.js";
import { leastHit, leastShake, scenarioOf } from "../fight/kit.js";

const has = (...edges) => ({ edges });

test.each([
  ["a tier includes the one below", has("Block", "block (imp)"), 8],
  ["so does one with a name of its own", has("Weapon Master", "Master of Arms"), 8],
  ["Deluxe's name for Martial Warrior", { weapons: [], ...has("Improved Martial Artist") }, 6],
  ["a medium shield", { weapons: ["short sword", "medium shield"] }, 7],
])("the least roll that hits: %s", (_, foe, least) => expect(leastHit({ foe })).toBe(least));

test.each([
  ["a British spelling", { foe: { abilities: ["Armour +3"] } }, 9],
  ["another name for chain", { foe: { armor: "Chain Mail" } }, 8],
  ["chain in swade", { rules: "swade", foe: { armor: "Chain Mail" } }, 9],
  ["Deluxe's name for Tougher than Nails", { foe: has("Improved Tough as Nails") }, 8],
  ["a printed figure that already counts them", { foe: { ...has("Brawny"), armor: 2, toughness: "9 (2)" } }, 9],
  ["a home-made Edge", { edges: { Savage: { change: "damage", by: 3 } }, hero: has("savage") }, 3],
])("the least damage that Shakes: %s", (_, setup, least) => expect(leastShake({ ...setup, lowest: 2 })).toBe(least));

test("an unknown Edge is an error with a suggestion", () => {
  expect(() => readScenario(JSON.stringify(scenarioOf({ hero: has("Frenzey") })))).toThrow(/Did you mean "?Frenzy/);
});

test("an Edge with no bearing on a fight is listed as not simulated", async () => {
  const { notes } = await study(JSON.stringify(scenarioOf({ hero: has("Rich"), trials: 10 })));
  expect(notes).toContain("Not simulated, of hero: Rich.");
});

test("an Edge for two weapons says so when there is only one", async () => {
  const { notes } = await study(JSON.stringify(scenarioOf({ hero: has("Two-Fisted"), trials: 10 })));
  expect(notes).toContain("hero's Two-Fisted is for a weapon in each hand, and it has no such pair.");
});

test("an Edge is spelt one way, however often and in whatever way it is typed", () => {
  const { characters } = readScenario(JSON.stringify(scenarioOf({ hero: has("two fisted", "TWO-FISTED") })));
  expect(characters.hero.edges).toEqual(["Two-Fisted"]);
});

test.each([
  ["Two-Gun Kid", ["Glock", "Peacemaker"], "does nothing until its actions include two attacks"],
  ["Double Tap", ["flintlock pistol"], 'needs a gun with two "shots" or more'],
  ["Rapid Fire", ["flintlock pistol"], 'needs a gun with two "shots" or more'],
])("%s says so when it cannot come into play", async (edge, weapons, note) => {
  const hero = { weapons, ...has(edge), tactics: "plain" };
  const { notes } = await study(JSON.stringify(scenarioOf({ rules: "swade", distance: 10, hero, trials: 10 })));
  expect(notes.join(" ")).toContain(`hero's ${edge} ${note}`);
});

test.each([
  ["Breath", "swade", "Fatigue from a critical failure"],
  ["Ethereal", "swade", "turning invisible"],
  ["Invulnerability", "deluxe", "do not even Shake an Elemental"],
])("what is left out of %s is said", async (ability, rules, part) => {
  const setup = scenarioOf({ rules, distance: 10, hero: { abilities: [ability] }, trials: 10 });
  const { notes } = await study(JSON.stringify(setup));
  expect(notes.find((note) => note.startsWith(`Not simulated, of ${ability}:`))).toContain(part);
});
