import { describe, expect, test } from "vitest";
import { InputError } from "../../src/common/input-error.js";
import { importsIn } from "../../src/systems/savage/input/imports.js";
import { rosterOf } from "../../src/systems/savage/input/statblock/roster.js";
import { folderWith, wilddie, wilddieJson } from "../support/cli.js";
import { actor, adds, item, old, sheet, skill, worn } from "../support/exports.js";

const readAll = (document) => rosterOf(importsIn(JSON.stringify(document)));
const read = (document) => readAll(document).creatures[0];
const characterOf = (document) => read(document).character;
const stats = (parry, toughness, size = 0) => ({ stats: { parry, toughness, size } });
const BY_HAND = { details: { autoCalcParry: false, autoCalcToughness: false } };

describe.each([
  ["new", (document) => document],
  ["old", old],
])("a Foundry actor, %s,", (_, saved) => {
  const of = (...given) => characterOf(saved(actor(...given)));

  test("gives its dice, and no placeholder skill", () => {
    const { character, warnings, assumed, unmodelled } = read(saved(actor([skill("Shooting", 12, 2)])));
    expect(character).toMatchObject({
      wildCard: true,
      attributes: { agility: "d8", smarts: "d6" },
      parry: 6,
      toughness: 6,
    });
    expect(character.skills).toEqual({ fighting: "d8", shooting: "d12+2" });
    expect([warnings, assumed, unmodelled]).toEqual([[], [], []]);
  });

  test("is a Wild Card by its flag, whatever its Wounds and Bennies", () => {
    const npc = (wildcard) => of([], { wildcard, wounds: { max: 3 }, bennies: { max: 2 } }, { type: "npc" }).wildCard;
    expect([npc(true), npc(false)]).toEqual([true, false]);
  });

  test("has its defences worked out, unless it is set not to", () => {
    const gear = [
      item("shield", "Targe", { parry: 2, cover: -2, equipStatus: 4 }),
      worn("Mail", 3, { minStr: "d8" }),
      worn("Jerkin", 3, { locations: { torso: true } }),
      worn("Scales", 2, { isNaturalArmor: true, equipStatus: 0 }),
      worn("Spare plate", 4, { equipStatus: 1 }),
    ];
    const stored = stats({ value: 9 }, { value: "14(4)" });
    const { character, assumed, unmodelled } = read(saved(actor(gear, stored)));
    // The torso has 3, half of 3, and 2.
    expect(character).toMatchObject({
      parry: 8,
      toughness: "12 (6)",
      armorAt: { head: 5, limbs: 5 },
      armorMinStrength: "d8",
    });
    expect(character.weapons).toMatchObject([{ name: "Targe", parry: 2, effects: [{ by: -2 }] }]);
    expect(assumed.join()).toMatch(/Parry is saved as 9.* gives 8.*Toughness is saved as 14.* gives 12/);
    expect(unmodelled).toEqual(["Armour not worn: Spare plate"]);
    expect(of(gear, { ...stored, ...BY_HAND })).toMatchObject({ parry: 9, toughness: "14 (4)" });
  });

  const brawny = adds("Brawny", "system.stats.size", 1);
  test.each([
    ["its effect", [item("edge", "Brawny", {}, { effects: [brawny] })], {}, {}],
    ["its name alone", [item("edge", "Brawny")], {}, {}],
    ["a Size set by hand", [item("edge", "Brawny")], stats({}, {}, 1), {}],
    ["an effect copied to the actor", [item("edge", "Brawny", {}, { effects: [brawny] })], {}, { effects: [brawny] }],
    ["its key, under another name", [item("edge", "Costaud", { swid: "brawny" })], {}, {}],
    [
      "an effect in the newest form",
      [
        item(
          "edge",
          "Brawny",
          {},
          { effects: [{ system: { changes: [{ key: "system.stats.size", type: "add", value: 1 }] } }] },
        ),
      ],
      {},
      {},
    ],
  ])("counts Brawny once, from %s", (_, items, system, more) => {
    const document = actor(items, system, more);
    const { character, warnings } = read(JSON.stringify(items).includes('"add"') ? document : saved(document));
    expect([character.size, character.toughness, character.edges, warnings]).toEqual([1, 7, ["Brawny"], []]);
  });

  test("keeps a bonus to a roll only as far as no Edge gives it", () => {
    const reflexes = adds("Combat Reflexes", "system.attributes.spirit.unShakeBonus", 2);
    const items = [
      item("edge", "Combat Reflexes", {}, { effects: [reflexes] }),
      item("edge", "Marsh Born", {}, { effects: [adds("Firm", "system.attributes.vigor.soakBonus", 1)] }),
      item("edge", "Drilled", {}, { effects: [adds("Drill", "@Skill{Fighting}[system.die.sides]", 2)] }),
      item("edge", "Sulky", {}, { effects: [adds("Off", "system.stats.parry.modifier", 5, { disabled: true })] }),
      item("edge", "Odd", {}, { effects: [adds("Odd", "system.stats.globalMods.damage", "1d6x")] }),
    ];
    const { character, unmodelled } = read(saved(actor(items)));
    expect(character.effects).toMatchObject([{ of: ["soak"], by: 1 }]);
    expect([character.skills.fighting, character.parry]).toEqual(["d10", 7]);
    expect(unmodelled.join("\n")).toMatch(/Marsh Born.*Effect of Odd: .*damage 1d6x/s);
  });

  test.each([
    [{ damage: "@str+1d8", range: "" }, { damage: "Str+d8" }],
    [
      { damage: "@str+d8+d6", range: "1", ap: 2 },
      { damage: "Str+d8+d6", ap: 2 },
    ],
    [{ damage: "@agi+1d8" }, { damage: "Agi+d8" }],
    [
      { damage: "2d6", range: "12/24/48", rof: 3, shots: 30, actions: { dmgMod: "+d6x" } },
      { damage: "3d6", rof: 3, shots: 30 },
    ],
    [
      { damage: "1-3d6", range: "12/24/48", rof: 0 },
      { damage: "3d6/2d6/d6", range: "12/24/48" },
    ],
    [
      { damage: "Str+d6", range: "3/6/12", quantity: 3, actions: { trait: "Atheltics" }, rangeType: 1 },
      { thrown: true, melee: false, ammo: 3 },
    ],
    [
      {
        damage: "Str+d6",
        range: "3/6/12",
        actions: { skill: "Athletics", additional: { a: { skillOverride: "Fighting" } } },
      },
      { thrown: true, melee: true },
    ],
    [{ damage: "3d6", range: "Cone" }, { template: "cone" }],
    [
      { damage: "Str+d10", notes: "<p>Reach 1, two hands</p>", actions: { traitMod: "+1" } },
      { reach: 1, twoHanded: true, effects: [{ by: 1 }] },
    ],
  ])("reads the weapon %j", (system, weapon) => {
    const { character, unmodelled } = read(saved(actor([item("weapon", "Oddment", system)])));
    expect([character.weapons, unmodelled]).toMatchObject([[weapon], []]);
  });

  test("holds its readied weapon, and reports what it cannot use", () => {
    const weapon = (name, equipStatus, damage = "@str+d4") => item("weapon", name, { damage, equipStatus });
    const { character, unmodelled } = read(
      saved(
        actor([
          weapon("Dirk", 1),
          weapon("Great Axe", 5, "@str+d10"),
          weapon("Net", 1, "-"),
          weapon("Pike", 0),
          weapon("Unarmed", 1, "@str"),
        ]),
      ),
    );
    expect(character.weapons).toMatchObject([{ name: "Great Axe", base: "Great axe" }, { name: "Dirk" }]);
    expect(unmodelled).toEqual(["Weapon: Net, -", "Weapons in storage: Pike"]);
  });

  test("has the Size, hide and bite that its abilities name", () => {
    const ability = (name, description = "") => item("ability", name, { description });
    const items = [
      ability("Size +3"),
      ability("Armor +2"),
      ability("Bite", "<p>Str+d6</p>"),
      ability("Fear (-2)"),
      ability("Hardy"),
    ];
    const beast = {
      size: 3,
      toughness: "11 (2)",
      fear: -2,
      abilities: ["Hardy"],
      weapons: [{ name: "Bite", damage: "Str+d6" }],
    };
    expect(of(items, {}, { type: "npc" })).toMatchObject(beast);
    const doubled = [
      ...items,
      worn("Hide", 2, { isNaturalArmor: true }),
      item("weapon", "Bite", { damage: "@str+d6", equipStatus: 0 }),
    ];
    expect(of(doubled, stats({}, {}, 3), { type: "npc" })).toMatchObject(beast);
  });

  test("casts its powers, and starts fresh", () => {
    const items = [skill("Spellcasting", 10), item("power", "Bolt"), item("power", "Marsh Gas")];
    const system = {
      powerPoints: { general: { value: 2, max: 15 } },
      wounds: { value: 2 },
      status: { isShaken: true },
    };
    const { character, unmodelled, assumed } = read(saved(actor(items, system)));
    expect([character.powers, character.powerPoints, unmodelled]).toEqual([["bolt"], 15, ["Power: Marsh Gas"]]);
    expect(assumed).toEqual(["It starts fresh, without the sheet's Wounds and Shaken."]);
  });
});

describe("a savaged.us export", () => {
  test("gives its totals, and no placeholders", () => {
    const armor = [{ name: "Jack", armor: 1, equipped: true, coversTorso: true, coversArms: true }];
    const { character, warnings } = read(sheet({ armor, toughnessTotal: 7, armorValue: 1 }));
    expect(character).toMatchObject({ parry: 6, toughness: "7 (1)", armorAt: { head: 0, limbs: 0 }, weapons: [] });
    expect([character.skills, warnings]).toEqual([{ fighting: "d8" }, []]);
  });

  test("has a penalty once, whether the sheet or a Hindrance gives it", () => {
    const attributes = sheet().attributes.map((one) => ({ ...one, mod: { agility: -2, vigor: -1 }[one.name] ?? 0 }));
    const skills = [{ name: "Fighting", value: "d4-1", dieValue: 4, mod: 0 }];
    expect(characterOf(sheet({ attributes, skills }))).toMatchObject({
      attributes: { agility: "d8-2", vigor: "d8-1" },
      skills: { fighting: "d4-1" },
    });
    const elderly = characterOf(sheet({ attributes, paceTotal: 5, hindrances: [{ name: "Elderly (major)" }] }));
    expect(elderly).toMatchObject({
      attributes: { agility: "d8-1", vigor: "d8" },
      pace: 5,
      printed: true,
      hindrances: ["Elderly"],
    });
  });

  test("takes a damaging power for no weapon, and finds what is in a bag", () => {
    const bolt = { name: "Bolt", damage: "2d6", range: "Smarts x2", equipped: true, notes: "Power, Power Points: 1" };
    const character = characterOf(
      sheet({
        skills: [{ name: "Faith", value: "d8" }],
        parryTotal: 0,
        weapons: [bolt, { name: "Staff (ash, carved", damage: "Str+d4", range: "Melee", rof: 0, reach: 1 }],
        gear: [{ name: "Pack", contains: { weapons: [{ name: "Sling", damage: "Str+d4", range: "4/8/16", rof: 1 }] } }],
        abs: [{ arcaneSkill: "Faith", powerPointsMax: 10, powers: [{ name: "Bolt" }] }],
      }),
    );
    expect(character).toMatchObject({
      powers: ["bolt"],
      powerPoints: 10,
      weapons: [{ reach: 1 }, { range: "4/8/16" }],
    });
    expect(character.parry).toBeUndefined();
  });

  test("brings its allies and its edition", () => {
    const ally = sheet({ name: "Hound", wildcard: false, playerCharacter: false, swade: false });
    const { creatures, rules } = readAll(sheet({ swade: false, alliedExtras: [ally] }));
    expect(creatures.map(({ name, character }) => [name, character.wildCard])).toEqual([
      ["Tam Reed", true],
      ["Hound", false],
    ]);
    expect(rules.preset).toBe("deluxe");
  });
});

test.each([
  [{ attribute_assignments: {}, edges: [{ id: 4 }] }, /save file.*generic/],
  [actor([], {}, { type: "vehicle" }), /vehicle.*crew/],
  [actor([], {}, { type: "group" }), /each of them/],
  [actor([], {}, { _stats: { systemId: "other" } }), /other system/],
  [item("weapon", "Dirk"), /no character/],
  [actor(Array(2001).fill(item("gear", "Pebble"))), /limited to 2,000/],
])("what is no character is refused with what to do: %#", (document, message) => {
  expect(() => readAll(document)).toThrow(message);
});

test("a damaged export gives a character or a clear error", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const junk = [
    null,
    "",
    "d",
    -3,
    1e21,
    0.5,
    true,
    [],
    {},
    [[]],
    "__proto__",
    "@str+",
    "9/9/9",
    "x".repeat(300),
    "(",
    7,
    13,
  ];
  const gear = [worn("Mail", 3), item("weapon", "Bow", { damage: "2d6", range: "12/24/48", rof: 1, ap: 1 })];
  const edge = item("edge", "Trademark Weapon (Bow)", {}, { effects: [adds("Brawny", "system.stats.size", 1)] });
  const whole = [
    actor([...gear, edge, item("ability", "Size 2"), item("power", "Bolt")]),
    sheet({ edges: [{ name: "Block" }] }),
  ];
  let read = 0;
  for (let i = 0; i < 1500; i++) {
    const text = JSON.stringify(whole[i % 2], (key, value) =>
      key && random(25) === 0 ? structuredClone(junk[random(junk.length)]) : value,
    );
    try {
      read += rosterOf(importsIn(i % 10 === 0 ? text.slice(0, -random(200) - 1) : text)).creatures.length;
    } catch (error) {
      expect(error, text).toBeInstanceOf(InputError);
    }
  }
  expect(read).toBeGreaterThan(750);
});

test("several files make one party, which fights, and one bad file does not stop it", async () => {
  const cwd = folderWith({
    "odile.json": `\uFEFF${JSON.stringify(actor([item("edge", "Luck")], { bennies: { max: 5 } }), null, 2)}`,
    "tam.json": JSON.stringify(sheet()),
    "cart.json": JSON.stringify(actor([], {}, { type: "vehicle" })),
    "newt.txt": "Newt\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d6, Vigor d6\nSkills: Fighting d6",
  });
  const files = ["odile.json", "cart.json", "tam.json", "newt.txt"];
  const { characters, rules, skipped } = await wilddieJson(["import", ...files, "--json"], { cwd });
  expect(characters.map(({ name }) => name)).toEqual(["Odile Marsh", "Tam Reed", "Newt"]);
  // Of five Bennies, three are anyone's and one is from Luck.
  expect([rules, skipped, characters[0].effects]).toMatchObject([
    "swade",
    [{ name: "cart.json" }],
    [{ change: "bennies", by: 1 }],
  ]);
  const { stdout } = await wilddie(["import", ...files], { cwd });
  const { scenarios } = await wilddieJson(["run", "a.yaml", "--trials", "50", "--json"], {
    cwd: folderWith({ "a.yaml": stdout }),
  });
  expect(Object.keys(scenarios[0].cells[0].fighters.party)).toEqual(["Odile Marsh", "Tam Reed"]);
});

test("an export that was copied with its Markdown fence is read", () => {
  const text = JSON.stringify(actor(), null, 2);
  expect(importsIn(`\`\`\`json\r\n${text}\r\n\`\`\`\r\n`)).toEqual(importsIn(text));
});

test("an item of an unknown kind is listed", () => {
  expect(read(actor([item("cyberware", "Steel Arm")])).unmodelled).toEqual(["Items of an unknown kind: Steel Arm"]);
});

test("the effects of items count towards an export's limit", () => {
  const effects = Array(2001).fill(adds("Luck", "system.bennies.max", 1));
  expect(() => read(actor([item("gear", "Charm", {}, { effects })]))).toThrow(/limited to 2,000/);
});

test("a list of exports has the limit of a text of stat blocks", () => {
  expect(() => readAll(Array(10_001).fill({}))).toThrow(/limited to 10,000 characters/);
});

test("what import wrote is not misread as a stat block", async () => {
  const { stdout } = await wilddie(["import", "a.json"], { cwd: folderWith({ "a.json": JSON.stringify(actor()) }) });
  for (const text of [stdout, stdout.replaceAll("\n", "\r\n")])
    expect(() => importsIn(text)).toThrow(/scenario already/);
});
