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
  [
    "Poison (-2): Anyone Shaken or Wounded by her claws must make a Vigor roll or be paralysed.",
    "Paralysing Poison (-2)",
  ],
  ["Poison: Victims roll Vigor, and on a failure are paralyzed.", "Paralysing Poison"],
  ["Poison (Paralyzing, -4)", "Paralysing Poison (-4)"],
  ["Poison: Roll Vigor at -2 or be paralysed.", "Paralysing Poison (-2)"],
  ["Poison (Paralysis): Anyone who is bitten must roll Vigor at -4.", "Paralysing Poison (-4)"],
  ["Poison (2d6 rounds): Vigor or be paralyzed.", "Paralysing Poison"],
])("%s is read as %s", (entry, name) => {
  const { character, assumed } = withAbility(entry);
  expect(character.abilities).toEqual([name]);
  expect(character.unmodelled).toBeUndefined();
  expect(assumed).toEqual([expect.stringContaining(`is read as ${name}.`)]);
});

test.each([
  ["Poison: Roll Vigor or be paralysed for 1d4 hours.", "Paralysing Poison", "1d4 hours"],
  ["Poison: Roll Vigor or be paralysed for one round.", "Paralysing Poison", "one round"],
  ["Paralysis: Roll Vigor at -2 or be frozen for an hour.", "Paralysis (-2)", "an hour"],
  ["Poison: Roll Vigor at -4 or go blind.", "Poison (-4)", "go blind"],
  ["Poison: Roll Vigor or be paralysed in the bitten arm.", "Poison", "bitten arm"],
  ["Poison (-1): The victim is sick, and on a Critical Failure, is paralyzed.", "Poison (-1)", "Critical"],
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
