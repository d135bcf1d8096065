import { expect, test } from "vitest";
import { readStatBlocks } from "../../support/stat-blocks.js";

const withAbility = (entry) =>
  readStatBlocks(`Thing
Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6
Skills: Athletics d6, Fighting d6
Pace: 6; Parry: 5; Toughness: 5
Special Abilities:
• Claws: Str+d6.
• ${entry}`)[0];

test.each([
  ["Poison (-2): Anyone Shaken or Wounded by her claws must make a Vigor roll or be paralysed.", "Paralysis (-2)"],
  ["Poison: Victims roll Vigor, and on a failure are paralyzed.", "Paralysis"],
  ["Poison (Paralyzing, -4)", "Paralysis (-4)"],
])("%s is read as %s", (entry, name) => {
  const { character, assumed } = withAbility(entry);
  expect(character.abilities).toEqual([name]);
  expect(character.unmodelled).toBeUndefined();
  expect(assumed).toEqual([expect.stringContaining(`is read as ${name}.`)]);
});

test.each([
  ["Poison: Roll Vigor or be paralysed for 1d4 hours.", "Paralysis", "1d4 hours"],
  ["Poison: Roll Vigor at -2 or be paralysed.", "Paralysis", "at -2"],
  ["Poison: Roll Vigor or be paralysed, and death follows.", "Poison", "death follows"],
  ["Poison: It does not paralyse.", "Poison", "does not paralyse"],
  ["Poison (-2): The victim turns to stone.", "Poison (-2)", "turns to stone"],
  ["Stun: The victim falls unconscious.", "Stun", "unconscious"],
])("%s is %s, and the wording that is dropped is listed", (entry, name, words) => {
  expect(withAbility(entry).character).toMatchObject({
    abilities: [name],
    unmodelled: [expect.stringContaining(words)],
  });
});
