import { expect, test } from "vitest";
import { stage, sum, trait } from "./stage.js";

const duel = {
  characters: {
    hero: { wildCard: true, skills: { fighting: "d8" }, weapons: [{ name: "sword", damage: "Str+d6" }] },
    orc: { skills: { fighting: "d6" }, weapons: [{ name: "axe", damage: "Str+d6" }] },
  },
  sides: { heroes: { hero: 1 }, foes: { orc: 1 } },
};

test("the higher card acts first, and the fight ends when an Extra takes a Wound", () => {
  const fight = stage(duel);
  // Parry 5 and Toughness 5, so 5 hits and 9 wounds.
  fight.round(["Ace of Spades", "2 of Clubs"], { hero: [trait(5, 2), sum(9)] });
  expect(fight.score("orc", "down")).toBe(1);
  expect(fight.battle.isOver).toBe(true);
});

test("a script refuses a roll that the dice cannot give, and rolls that go unused", () => {
  expect(() => stage(duel).turn("orc", { orc: [trait(6)] })).toThrow("cannot give");
  expect(() => stage(duel).turn("orc", { orc: [trait(2), sum(5)] })).toThrow("unused");
});
