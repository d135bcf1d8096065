import { describe, expect, test } from "vitest";
import { readStatBlocks } from "../../support/stat-blocks.js";

const ATTRIBUTES = "Attributes: Agility d10, Smarts d4, Spirit d6, Strength d8, Vigor d12";
const SKILLS = "Skills: Fighting d6, Notice d8";
const FIGURES = "Pace: 7; Parry: 5; Toughness: 8";
const BODY = `${ATTRIBUTES}\n${SKILLS}\n${FIGURES}`;

const characterWith = (rest) => readStatBlocks(`Newt\n${BODY}\n${rest}`)[0].character;

test.each([
  [
    "dice first",
    `Newt\nAttributes: d10 Agility, d4 Smarts, d6 Spirit, d8 Strength, d12 Vigor\nSkills: d6 Fighting d8 Notice\n${FIGURES}`,
  ],
  ["short names", `Newt\nAg d10, Sm d4, Sp d6, St d8, Vi d12\n${SKILLS}\nPace: 7; Parry: 5; Tough: 8`],
  ["a heading for the figures", `Newt\n${ATTRIBUTES}\n${SKILLS}\nDerived Attributes: ${FIGURES}`],
  [
    "a wiki's template",
    "{{Beast\n| name = Newt\n| agility = d10\n| smarts = d4\n| spirit = d6\n| strength = d8\n| vigor = d12\n| skills = Fighting d6, Notice d8\n| pace = 7\n| parry = 5\n| toughness = 8\n}}",
  ],
  [
    "lists side by side",
    `# Newt\n| Attribute | Die | Skill | Die |\n|-|-|-|-|\n| Agility | d10 | Fighting | d6 |\n| Smarts | d4 | Notice | d8 |\n| Spirit | d6 | | |\n| Strength | d8 | | |\n| Vigor | d12 | | |\n\n${FIGURES}`,
  ],
])("a block with %s reads as a plain one", (_, text) => {
  expect(readStatBlocks(text)).toEqual(readStatBlocks(`Newt\n${BODY}`));
  expect(readStatBlocks(`Eel\n${BODY}\n\n${text}`)).toEqual(readStatBlocks(`Eel\n${BODY}\n\nNewt\n${BODY}`));
});

test("a flying Pace is not the Pace", () => {
  const [{ character }] = readStatBlocks(`Newt\n${ATTRIBUTES}\n${SKILLS}\nFlying Pace: 12; ${FIGURES}`);
  expect(character).toMatchObject({ pace: 7, unmodelled: ["Flying Pace: 12"] });
});

test.each(["Newt (Wild Card, Veteran)", "Newt [Heroic WC]", "Newt\nAmphibian, Veteran Wild Card"])(
  "%j is a Wild Card called Newt",
  (title) => {
    expect(
      readStatBlocks(`Eel\n${BODY}\n\n${title}\n${BODY}`).map((one) => [one.name, one.character.wildCard]),
    ).toEqual([
      ["Eel", false],
      ["Newt", true],
    ]);
  },
);

describe("a weapon", () => {
  test.each([
    ["Gear: foil (Agi+d6, AP 1)", { name: "foil", damage: "Agi+d6", ap: 1 }],
    ["Gear: flail d8 + Strength", { name: "flail", damage: "Str+d8" }],
    ["Gear: dart (3/6/12, Agility+d4)", { damage: "Agi+d4", thrown: true }],
    ["Gear: spear (3/6/12, d8+d6)", { thrown: true, melee: true }],
    ["Gear: cudgel [Str+d4, AP 1]", { name: "cudgel", damage: "Str+d4", ap: 1 }],
    ["Gear: stunner (Rng 5-10-20, Dmg 2d4)", { damage: "2d4", range: "5/10/20" }],
    ["Gear: Mark 45 - 12/24/48, 2d6", { name: "Mark 45", range: "12/24/48" }],
    ["Gear: .45 pistol (12/24/48, 2d6)", { name: ".45 pistol" }],
    ["Gear: 12 gauge (12/24/48, 2d6)", { name: "12 gauge" }],
    ["Gear: bow (2d8)", { base: "Bow", damage: "2d8" }],
    ["Gear: flamer (Cone, 2d10)", { template: "cone" }],
    ["| Weapon | Range | Dmg |\n|-|-|-|\n| Hook | Melee | Str+d6 |", { name: "Hook", damage: "Str+d6" }],
    ["Special Abilities: • Chill: Spirit+d6 damage.", { name: "Chill", damage: "Spi+d6" }],
    ["[b]Special Abilities:[/b]\n[list]\n[*]Claws: Str+d6\n[/list]", { name: "Claws", damage: "Str+d6" }],
  ])("is read from %j", (text, weapon) => {
    const { weapons, unmodelled } = characterWith(text);
    expect(weapons).toMatchObject([weapon]);
    expect(unmodelled).toBeUndefined();
  });

  test.each(["Gear: pike (Str+d6, Range 6)", "Special Abilities: • Bite: Str+d6. Its spittle has Range 6."])(
    "still serves in melee in %j",
    (text) => {
      const { weapons, unmodelled } = characterWith(text);
      expect(weapons).toMatchObject([{ damage: "Str+d6" }]);
      expect(unmodelled).toEqual([expect.stringContaining("Range 6")]);
    },
  );

  test("that a mind casts is not thrown", () => {
    const [spike] = characterWith("Special Abilities: • Spike: Range 6/12/24, Smarts+d6.").weapons;
    expect([spike.damage, spike.thrown]).toEqual(["Sma+d6", undefined]);
  });

  test.each([
    "Gear: ray (Range 30, Damage 2d6)",
    "Gear: wheel pistol (2d8)",
    "Gear: satchel (4d6, LBT)",
    'Special Abilities: • Spit: Range 6", 2d6 damage',
    "Special Abilities: • Embers: 2d6 damage to adjacent creatures",
    "Special Abilities: • Chill: 2d4 damage at the end of its turn",
    "Special Abilities: • Reek: Vigor-2",
  ])("for melee is not made from %j", (text) => {
    const { weapons, unmodelled } = characterWith(text);
    expect(weapons).toEqual([]);
    expect(unmodelled).toEqual([text.replace("Special Abilities: •", "Ability:")]);
  });
});

test.each([
  ["Gear: hauberk (+3), pot helm (+4)", 3],
  ["Gear: jerkin (+1), plates (+3, legs only)", 1],
  ["Gear: cuirass and helm (+4)", 4],
  ["Armor: ring shirt (+2)", 2],
  ["Special Abilities: • +2 Armor: Plates.", 2],
  ["Special Abilities: • Armor: Its scales give it +2 Armor.", 2],
])("%j is armour %i", (text, armor) => {
  expect(characterWith(text).armor).toBe(armor);
});

test.each([
  ["Immunity: Takes no damage from non-magical attacks.", undefined],
  ["Invulnerability: Only non-magical iron harms it.", ["Invulnerability (iron)"]],
  ["Invulnerability: Immune to non-magical attacks.", ["Invulnerability (magic)"]],
  ["Fearless\n\ntags: swamp", ["Fearless"]],
])("%j gives %j", (entry, abilities) => {
  expect(characterWith(`Special Abilities:\n• ${entry}`).abilities).toEqual(abilities);
});

test("Edges and Hindrances may share a label", () => {
  const { edges, hindrances, unmodelled } = characterWith("Edges & Hindrances: Quick, Yellow");
  expect([edges, hindrances, unmodelled]).toEqual([["Quick"], ["Yellow"], undefined]);
});
