// The hero and the foe each have a d8 in everything, Parry 6 and Toughness 6. A list is reference, swade and deluxe.
import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { study } from "../../support/study.js";
import { inPresets, leastHit, leastShake, melee, scenarioOf } from "../fight/kit.js";

const GUN = { name: "gun", damage: "2d6", range: "12/24/48" };
const has = (...edges) => ({ edges });
const shooting = (hero = {}, more = {}) => ({
  hero: { weapons: [GUN], skills: { shooting: "d8" }, ...hero },
  distance: 20,
  ...more,
});

describe("the least roll that hits", () => {
  test.each(
    inPresets([
      ["Block", { foe: has("Block") }, [7, 7, 7]],
      ["Improved Block", { foe: has("Block", "block (imp)") }, [8, 8, 8]],
      ["Acrobat", { foe: has("Acrobat") }, [7, 6, 7]],
      ["Combat Acrobat", { foe: has("Combat Acrobat") }, [7, 7, 7]],
      ["Master of Arms", { foe: has("Weapon Master", "Master of Arms") }, [8, 8, 8]],
      ["its own Trademark Weapon", { hero: has("Trademark Weapon (sword)") }, [5, 5, 5]],
      ["a foe's Improved Trademark Weapon", { foe: has("Improved Trademark Weapon") }, [6, 8, 6]],
      ["Martial Artist", { hero: { weapons: [], ...has("Martial Artist") } }, [6, 5, 6]],
      ["a medium shield", { foe: { weapons: ["short sword", "medium shield"] } }, [7, 8, 7]],
      ["a shot at medium range", shooting(), [6, 6, 6]],
      ["Dodge", shooting({}, { foe: has("Dodge") }), [7, 8, 7]],
      ["Dodge in light cover", shooting({}, { foe: has("Dodge"), cover: "light" }), [8, 8, 8]],
      ["Marksman", shooting(has("Marksman")), [4, 4, 4]],
      ["Bad Eyes", shooting({ hindrances: ["Bad Eyes"] }), [8, 7, 8]],
      ["Steady Hands", shooting(has("Steady Hands"), { unstable: true }), [6, 6, 6]],
      ["Low Light Vision", shooting({ abilities: ["Low Light Vision"] }, { light: "dark" }), [6, 6, 6]],
      ["Nerves of Steel", { hero: { ...has("Nerves of Steel"), as: { wounds: 2 } } }, [7, 7, 7]],
      ["Undead", { hero: { abilities: ["Undead"], as: { wounds: 3 } } }, [6, 8, 6]],
    ]),
  )("%s", (_, setup, expected) => expect(leastHit(setup)).toBe(expected));
});

describe("the least damage that Shakes", () => {
  test.each(
    inPresets([
      ["Brawny", { foe: has("Brawny") }, [7, 7, 7]],
      ["Tough as Nails", { foe: has("Tough as Nails") }, [7, 6, 7]],
      ["Undead", { foe: { abilities: ["Undead"] } }, [8, 8, 8]],
      ["Armor +3", { foe: { abilities: ["Armour +3"] } }, [9, 9, 9]],
      ["chain", { foe: { armor: "Chain Mail" } }, [8, 9, 8]],
      ["Champion", { hero: has("Champion"), foe: { tags: ["supernatural evil"] } }, [4, 4, 4]],
      ["Champion on others", { hero: has("Champion") }, [6, 6, 6]],
      [
        "a printed figure that already counts them",
        { foe: { ...has("Brawny"), armor: 2, toughness: "9 (2)" } },
        [9, 9, 9],
      ],
      ["a home-made Edge", { edges: { Savage: { change: "damage", by: 3 } }, hero: has("savage") }, 3],
    ]),
  )("%s", (_, setup, expected) => expect(leastShake({ ...setup, lowest: 2 })).toBe(expected));
});

test("Luck and Bad Luck change the three Bennies of a player", () => {
  const benniesOf = (hero) => melee({ hero }).fighter("hero").bennies;
  expect([has("Luck"), has("Luck", "Great Luck"), { hindrances: ["Bad Luck"] }].map(benniesOf)).toEqual([4, 5, 2]);
});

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
