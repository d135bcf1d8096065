import { describe, expect, test } from "vitest";
import { readStatBlocks } from "../../support/stat-blocks.js";

const ATTRIBUTES = "Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6";
const FIGURES = "Pace: 6; Parry: 5; Toughness: 5";
const BODY = `${ATTRIBUTES}\nSkills: Fighting d6\n${FIGURES}`;

const read = (rest) => readStatBlocks(`Thing\n${BODY}\n${rest}`)[0];
const withAbility = (entry) => read(`Special Abilities:\n• ${entry}`);
const namesIn = (text) => readStatBlocks(text).map(({ name }) => name);

describe("a name", () => {
  test.each([
    ["Weir Hag", "Weir Hag", false],
    ["W Weir Hag", "Weir Hag", true],
    ["Weir Hag - Wild Card", "Weir Hag", true],
    ["Weir Hag, Wildcard", "Weir Hag", true],
    ["Wild Card: Weir Hag", "Weir Hag", true],
    ["Wild Card\nWeir Hag", "Weir Hag", true],
    ["Weir Hag\nSeasoned Wild Card", "Weir Hag", true],
    ["Weir Hag\nWild Card: no", "Weir Hag", false],
    ["Weir Hag (Extra)", "Weir Hag", false],
    ["Weir Hag ♠", "Weir Hag", true],
    ["Name: Weir Hag\nRace: Hag", "Weir Hag", false],
    ["4.2. Hag, Lesser", "Hag, Lesser", false],
    ["WEIR\nHAG", "WEIR HAG", false],
    ["Weir Hag\n=====", "Weir Hag", false],
    ["[b]Weir Hag[/b]", "Weir Hag", false],
    ["FEN BESTIARY 12\nWeir Hag\nShe is no Wild Card.", "Weir Hag", false],
    ["Weir Hag She lives under the sluice.", "Weir Hag", false],
    ["The Weir hags live under the sluice.", "Creature", false],
    ["Guard 2", "Guard 2", false],
  ])("%j is %s", (title, name, wildCard) => {
    for (const above of ["", `Eel\n${BODY}\nEdges: Quick\n\n`]) {
      const creatures = readStatBlocks(`${above}${title}\n${BODY}`);
      expect(creatures.at(-1)).toMatchObject({ name, character: { wildCard } });
      if (above) expect(creatures[0].character).toMatchObject({ wildCard: false, edges: ["Quick"] });
    }
  });

  test("is found with no line break at all", () => {
    expect(namesIn(`Eel ${BODY} Gear: hook (Str+d4). Weir Hag ${BODY}`.replaceAll("\n", " "))).toEqual([
      "Eel",
      "Weir Hag",
    ]);
  });

  test("is not a heading within the creature's text, nor an ability above it", () => {
    const text = `# Eel\n## Statistics\n${BODY}\nSpecial Abilities:\nFearless\nPike\n${BODY}`;
    expect(namesIn(text)).toEqual(["Eel", "Pike"]);
  });

  test("is given only once", () => {
    expect(namesIn(["Eel", "Eel 2", "Eel", "Eel"].map((name) => `${name}\n${BODY}`).join("\n\n"))).toEqual([
      "Eel",
      "Eel 2",
      "Eel 3",
      "Eel 4",
    ]);
  });
});

describe("skills", () => {
  test.each([
    "Fighting d8,\nThe Salt Road\nNotice d6",
    "Fighting d8, The Salt Road 41 Notice d6",
    "Fighting\nThe Salt Road\nd8 Notice d6",
  ])("leave out the footer in %j", (skills) => {
    const [{ character, unmodelled }] = readStatBlocks(`${ATTRIBUTES}\nSkills: ${skills}\n${FIGURES}`);
    expect(character.skills).toEqual({ fighting: "d8", notice: "d6" });
    expect(unmodelled.join()).toContain("The Salt Road");
  });

  test("may be home-made, have their dice in brackets, or lack their label", () => {
    const skillsOf = (text) => readStatBlocks(`${ATTRIBUTES}\n${text}\n${FIGURES}`)[0].character.skills;
    expect(skillsOf("Skills: Eel Calling d8, Stealth d4 (d10 in water)")).toEqual({
      "eel calling": "d8",
      stealth: "d4",
    });
    expect(skillsOf("Skills: Fighting (d8), Notice: d 6")).toEqual({ fighting: "d8", notice: "d6" });
    expect(skillsOf("Fighting d1 0")).toEqual({ fighting: "d10" });
  });
});

test.each([
  "Edges: Quick, Level Headed\nMorale: High, Block",
  "Edges: Quick, Level Headed Morale: High, Block",
  "Edges:\nQuick\nLevel\nHeaded\n\nMorale: High, Block",
  "Edges\n- Quick: Never slow.\n- Level Headed - Calm, always.\nMorale: High, Block",
])("an unknown label ends the Edges of %j", (text) => {
  const { character } = read(text);
  expect([character.edges, character.unmodelled]).toEqual([["Quick", "Level Headed"], ["Morale: High, Block"]]);
});

test("an unknown Edge is not taken for the known one that it begins with", () => {
  expect(read("Edges: Quick Wits, Block").character).toMatchObject({
    edges: ["Block"],
    unmodelled: ["Edge: Quick Wits"],
  });
});

describe("gear", () => {
  const MAUL = { name: "Maul", damage: "Str+d10", ap: 1 };
  const SLING = { name: "Sling", damage: "Str+d4", range: "4/8/16" };

  test.each([
    "Gear: Maul Str+d10, AP 1, Sling 4/8/16, Str+d4",
    "Gear: Maul: Str+d10, AP 1; Sling: Range: 4/8/16, Damage: Str+d4",
    "Gear:\nMaul - Str+d10, AP 1\nSling - 4/8/16, Str+d4",
    "Weapons:\n„ Maul (Str+d10; AP 1)\n„ Sling (Str+d4, 4/8/16)",
    "Melee: Maul (Str+d10, AP 1)\nRanged: Sling (4/8/16, Str+d4)",
    "| Weapon | Range | Damage | AP |\n|-|-|-|-|\n| Maul | - | Str+d10 | 1 |\n| Sling | 4/8/16 | Str+d4 | |",
  ])("is read from %j", (text) => {
    const { character } = read(text);
    expect([character.weapons, character.unmodelled]).toEqual([[MAUL, SLING], undefined]);
  });

  test("is not made from prose", () => {
    const { character } = read("Gear: salve (heals 2d6), lamp (burns 2d4 hours)\nHabits: Hides a club, bow and rope.");
    expect([character.weapons, character.unmodelled.length]).toEqual([[], 3]);
  });

  test.each([
    ["hatchet (Str+d6, 3/6/12)", true],
    ["kris (Str+d4, 3/6/12)", true],
    ["rock (3/6/12, Str+d4)", undefined],
    ["barrel (Athletics, 3/6/12, Str+d6)", undefined],
  ])("%s is thrown, and its use in melee is %s", (item, melee) => {
    const [{ thrown, melee: found }] = read(`Gear: ${item}`).character.weapons;
    expect([thrown, found]).toEqual([true, melee]);
  });
});

describe("an ability", () => {
  test.each([
    "Tail Lash: Str+d4. It makes a free attack on two foes behind it.",
    "Tail Lash: Str+d4, as a free action.",
    "Stomp: Str+d10, under a Medium Blast Template.",
    "Stomp (LBT): Str+d6.",
    "Spines: Anyone who grapples it takes 2d6 damage.",
    "Running Die: d10.",
    "Sleep Song: Listeners doze for 2d6 rounds.",
    "Grip: Strength roll to escape.",
    "Sharp Edges: It cuts ropes.",
    "Otter Form: Pace 10; Parry 6; Toughness 8.",
  ])("%j is reported, and is no weapon", (entry) => {
    const { character } = withAbility(entry);
    expect([character.weapons, character.edges, character.pace]).toEqual([[], [], 6]);
    expect(character.unmodelled).toEqual([`Ability: ${entry.slice(0, -1)}`]);
  });

  test.each([
    ["Bite: Its jaws do Str+d6 damage.", { damage: "Str+d6" }],
    ["Bite (Str+d6, AP 2)", { damage: "Str+d6", ap: 2 }],
    ["Bite Str+d6", { damage: "Str+d6" }],
    ["Bite — Str+d6. On a raise it makes a free attack.", { damage: "Str+d6" }],
    ["Bite: Str-2", { damage: "Str-2" }],
    ["Spit (Range 3/6/12, 2d4)", { damage: "2d4", range: "3/6/12" }],
    ["Spit: Athletics, 3/6/12, 2d4, once per day.", { damage: "2d4", range: "3/6/12", skill: "athletics", uses: 1 }],
    ["Spit: Range 6/12/24, 2d6, Small Blast Template.", { damage: "2d6", range: "6/12/24", template: "small" }],
  ])("%j is a natural weapon", (entry, figures) => {
    expect(withAbility(entry).character.weapons).toEqual([{ name: entry.slice(0, 4), natural: true, ...figures }]);
  });

  test.each([
    ["Fast Regeneration: It heals each round, unless hurt by fire.", "Fast Regeneration (fire)"],
    ["Regeneration (Fast): Wounds from acid or flame stay open.", "Fast Regeneration (fire or acid)"],
    ["Invulnerability: Fire does nothing, and only cold iron wounds it.", "Invulnerability (cold iron)"],
    ["Invulnerability: Silver alone can wound it.", "Invulnerability (silver)"],
    ["Invulnerable: It can only be hurt by magic.", "Invulnerability (magic)"],
    ["Immunity: Frost, but not fire.", "Immunity (cold)"],
    ["Weakness: Sunlight.", "Weakness (sunlight)"],
  ])("%j is %s, and says so", (entry, ability) => {
    const { character, assumed } = withAbility(entry);
    expect([character.abilities, assumed]).toEqual([[ability], [expect.stringContaining(`is read as ${ability}`)]]);
  });

  test.each([
    "Fast Regeneration: It heals, except at dawn",
    "Hardy: It also soaks at +3",
    "Invulnerability: Jade wounds it",
  ])("%j says more than the catalogue, which is reported", (entry) => {
    expect(withAbility(entry).character.unmodelled).toEqual([expect.stringContaining(entry.split(": ")[1])]);
  });

  test.each([
    "Special Abilities: Hardy, Size +2, Bite (Str+d6), Armor +1",
    "Special Abilities\nHardy\nSize 2\nBite Str+d6\nArmor +1",
    "Special Abilities: Hardy: Tough. Size +2: Big. Bite: Str+d6. Armor +1: Hide.",
    "Special Abilities:\n1. Hardy\n2. Size: 2\n3. Bite: Str+d6\n4. Natural Armour (+1)",
    "• Hardy\n• Size +2\n• Bite: Str+d6\n• Armor +1 Thick hide",
    "Special Abilities:\n• Hardy\n• Gear: none\n• Size +2\n• Bite: Str+d6\n• Armor: +1",
  ])("is parted from the next in %j", (text) => {
    const { character } = read(text);
    expect(character).toMatchObject({ abilities: ["Hardy"], size: 2, armor: 1, weapons: [{ name: "Bite" }] });
    expect(character.unmodelled).toBeUndefined();
  });
});

test.each([
  "| Agility | Smarts | Spirit | Strength | Vigor |\n|-|-|-|-|-|\n| d8 | d4 | d6 | d10 | d12 |\n\nPace | Parry | Toughness\n-|-|-\n7 | 2 | 9 (1)",
  "Agility\tSmarts\tSpirit\tStrength\tVigor\nd8\td4\td6\td10\td12\nPace\tParry\tToughness\n7\t2\t9 (1)",
  "<table><tr><th>Agi<td>d8<tr><th>Sma<td>d4<tr><th>Spi<td>d6<tr><th>Str<td>d10<tr><th>Vig<td>d12</table>Pace 7 Parry 2 Toughness 9 (1)",
  "Agility: d8\nSmarts: d4\nSpirit: d6\nStrength: d10\nVigour: d12\nPace: 7 | Parry: 2 | Toughness: 9 (1)",
])("the table %j is read", (table) => {
  const [{ name, character }] = readStatBlocks(`Thing\n${table}`);
  expect([name, ...Object.values(character.attributes)]).toEqual(["Thing", "d8", "d4", "d6", "d10", "d12"]);
  expect(character).toMatchObject({ pace: 7, parry: 2, toughness: "9 (1)" });
});

test.each([
  "## Young\nEdges: Quick\nSpecial Abilities:\n• Size -1",
  "## Young\n• Size -1",
  "Young (template)\nSpecial Abilities:\n• Size -1",
  "Heron Chick\nAs above, but with:\nEdges: Quick",
])("%j adds nothing to the creatures around it", (template) => {
  const [heron, stork] = ["Heron", "Stork"].map((name) => `## ${name}\n${BODY}\nSpecial Abilities:\n• Hardy`);
  const charactersIn = (...texts) => readStatBlocks(texts.join("\n\n")).map(({ name, character }) => [name, character]);
  expect(charactersIn(heron, template, stork)).toEqual(charactersIn(heron, stork));
});

test("a lesser heading does not end a creature", () => {
  const [{ name, character }] = readStatBlocks(
    `## Heron\n**Large bird**\n${BODY}\n### Moods\nCross.\n### Edges\nQuick`,
  );
  expect([name, character.edges]).toEqual(["Heron", ["Quick"]]);
});

test("names may be joined by and, or have their detail after a colon", () => {
  const { character } = read("Edges: Trademark Weapon: club, Block and Dodge\nGear: dagger and club");
  expect(character.edges).toEqual(["Trademark Weapon (club)", "Block", "Dodge"]);
  expect(character.weapons.map(({ base }) => base)).toEqual(["Dagger", "Club"]);
});

test("two attacks may share an entry", () => {
  expect(withAbility("Bite/Claws: Str+d6/Str+d4").character.weapons).toEqual([
    { name: "Bite", damage: "Str+d6", natural: true },
    { name: "Claws", damage: "Str+d4", natural: true },
  ]);
});
