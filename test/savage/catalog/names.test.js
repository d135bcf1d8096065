import { expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { savage } from "../../../src/systems/savage/system.js";
import { study } from "../../support/study.js";
import { DAGGER, leastHit, leastShake, melee, SWORD, scenarioOf } from "../fight/kit.js";

const has = (...edges) => ({ edges });

test.each([
  ["a tier includes the one below", has("Block", "block (imp)"), 8],
  ["so does one with a name of its own", has("Weapon Master", "Master of Arms"), 8],
  ["Deluxe's name for Martial Warrior", { weapons: [], ...has("Improved Martial Artist") }, 6],
  ["a medium shield", { weapons: ["short sword", "medium shield"] }, 7],
])("the least roll that hits: %s", (_, foe, least) => expect(leastHit({ foe })).toBe(least));

test.each([
  ["a British spelling", { foe: { abilities: ["Armour +3"] } }, 9],
  ["Size 0, which adds nothing", { foe: { abilities: ["Size 0"] } }, 6],
  ["another name for chain", { foe: { armor: "Chain Mail" } }, 8],
  ["chain in swade", { rules: "swade", foe: { armor: "Chain Mail" } }, 9],
  ["Deluxe's name for Tougher than Nails", { foe: has("Improved Tough as Nails") }, 8],
  ["a printed figure that already counts them", { foe: { ...has("Brawny"), armor: 2, toughness: "9 (2)" } }, 9],
  ["a home-made Edge", { edges: { Savage: { change: "damage", by: 3 } }, hero: has("savage") }, 3],
])("the least damage that Shakes: %s", (_, setup, least) => expect(leastShake({ ...setup, lowest: 2 })).toBe(least));

test("an unknown Edge is an error with a suggestion", () => {
  expect(() => readScenario(JSON.stringify(scenarioOf({ hero: has("Frenzey") })))).toThrow(/Did you mean "?Frenzy/);
});

test("an Edge with no bearing on a fight is accepted quietly, and an ability that is left out is not", async () => {
  const hero = { ...has("Rich", "Wizard"), hindrances: ["Loyal"], abilities: ["Burrow"] };
  const { notes } = await study(JSON.stringify(scenarioOf({ rules: "swade", hero, trials: 10 })));
  expect(notes.filter((note) => /Rich|Wizard|Loyal|Burrow/.test(note))).toEqual(["Not simulated, of hero: Burrow."]);
});

test("a scenario's own entries and weapons hide those of the catalogue", () => {
  const own = { edges: { Pounce: { change: "damage", by: 3 } }, gear: { Bazooka: { damage: "2d6+1" } } };
  expect(leastShake({ ...own, hero: { ...has("Pounce"), weapons: ["Bazooka"] }, lowest: 2 })).toBe(2);
  const hero = { abilities: ["Breath"], weapons: [{ name: "breath", damage: "2d6+2" }] };
  expect(
    melee({ hero })
      .fighter("hero")
      .profile.gear.map(({ name }) => name),
  ).toEqual(["breath", "fists"]);
});

test("the brackets after Flight may hold anything", () => {
  const paceWith = (ability) => melee({ hero: { abilities: [ability] } }).fighter("hero").profile.sheet.pace;
  expect(["Flight", "Flight (Pace 24, Climb 2)", "Flight (Climb 0)"].map(paceWith)).toEqual([6, 24, 6]);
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
  const hero = { weapons, ...has(edge) };
  const { notes } = await study(
    JSON.stringify(scenarioOf({ rules: "swade", tactics: "plain", distance: 10, hero, trials: 10 })),
  );
  expect(notes.join(" ")).toContain(`hero's ${edge} ${note}`);
});

test.each([
  ["Flight", "swade", "falling"],
  ["Ethereal", "swade", "turning invisible"],
  ["Swarm", "deluxe", "splitting"],
])("what is left out of %s is said", async (ability, rules, part) => {
  const setup = scenarioOf({ rules, distance: 10, hero: { abilities: [ability] }, trials: 10 });
  const { notes } = await study(JSON.stringify(setup));
  expect(notes.find((note) => note.startsWith(`Not simulated, of ${ability}:`))).toContain(part);
});

test.each(["Channeling", "Concentration", "Extra Effort", "Iron Will", "Iron Jaw", "Master Tactician"])(
  "Deluxe says that it borrows %s",
  async (edge) => {
    const { notes } = await study(JSON.stringify(scenarioOf({ rules: "deluxe", hero: has(edge), trials: 10 })));
    expect(notes).toContain(`Deluxe has no ${edge}, so hero has the Adventure Edition's.`);
  },
);

test.each([
  ["swade", true],
  ["deluxe", false],
  ["reference", false],
])("Double Tap costs an Advance in %s: %s", (rules, isEdge) => {
  const setup = readScenario(JSON.stringify(scenarioOf({ rules, hero: { skills: { shooting: "d8" } } })));
  expect(savage.upgrades(setup, "hero", "seasoned").some(({ label }) => label === "Double Tap")).toBe(isEdge);
});

// Against Parry 6, a Trademark Weapon hits on a 5 and an Improved one on a 4.
test.each([
  [["Trademark Weapon (dagger)", "Improved Trademark Weapon"], { sword: 6, dagger: 4 }],
  [["Trademark Weapon (dagger)", "Improved Trademark Weapon (sword)"], { sword: 4, dagger: 5 }],
  [["Trademark Weapon", "Improved Trademark Weapon (sword)"], { sword: 4, dagger: 6 }],
])("each tier of %j goes to its own weapon", (edges, wanted) => {
  const leastWith = (weapon) =>
    leastHit({ hero: { edges, weapons: [SWORD, DAGGER], actions: [{ do: "attack", with: weapon }] } });
  expect({ sword: leastWith("sword"), dagger: leastWith("dagger") }).toEqual(wanted);
});

test("Expert with nothing in brackets is for the Trait of Professional", () => {
  const foe = { attributes: { vigor: "d12" }, ...has("Professional (Vigor)", "Expert") };
  // Vigor d12+2 gives Toughness 9, and Fighting stays at d8.
  expect([leastShake({ foe }), leastHit({ foe })]).toEqual([9, 6]);
});
