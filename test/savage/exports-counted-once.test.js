import { expect, test } from "vitest";
import { importsIn } from "../../src/systems/savage/input/imports.js";
import { rosterOf } from "../../src/systems/savage/input/statblock/roster.js";
import { scenarioOf } from "../../src/systems/savage/input/statblock/scenario.js";
import { actor, adds, item, old, sheet, skill, worn } from "../support/exports.js";

const readAll = (document) => rosterOf(importsIn(JSON.stringify(document))).creatures;
const read = (document) => readAll(document)[0];
const characterOf = (document) => read(document).character;
const weapon = (name, system, more) => item("weapon", name, { damage: "@str+d4", equipStatus: 4, ...system }, more);
const weaponOf = (...given) => characterOf(actor([weapon(...given)])).weapons[0];
const changesOf = (document) =>
  Object.fromEntries((characterOf(document).effects ?? []).map((one) => [one.change, one.by]));

test("a Hindrance is major by its flag", () => {
  const hindrance = (name, system) => item("hindrance", name, system);
  const items = [
    hindrance("Slow", { major: true }),
    hindrance("Bad Eyes", { severity: "major" }),
    hindrance("Young", { major: false }),
    hindrance("Yellow", { major: true }),
  ];
  const names = ["Slow (Major)", "Bad Eyes (Major)", "Young", "Yellow"];
  expect(characterOf(actor(items)).hindrances).toEqual(names);
  expect(characterOf(old(actor(items)))).toMatchObject({ hindrances: names, pace: 4 });
  expect(characterOf(sheet({ hindrances: [{ name: "Slow", major: true }] })).hindrances).toEqual(["Slow (Major)"]);
});

test("a rage that was switched on is not kept beside the Edge", () => {
  const effects = [
    adds("Berserk", "system.attributes.strength.die.sides", 2),
    adds("Berserk", "system.stats.toughness.value", 2),
  ];
  for (const document of [
    actor([item("edge", "Berserk", {}, { effects })]),
    actor([item("edge", "Berserk")], {}, { effects }),
  ]) {
    const { character, assumed } = read(document);
    expect(character).toMatchObject({ attributes: { strength: "d8" }, toughness: 6, edges: ["Berserk"] });
    expect(assumed.join()).toMatch(/without the sheet's Berserk/);
  }
});

test("a shotgun has its +2 once", () => {
  const gun = (traitMod) => weaponOf("Pump Shotgun", { damage: "1-3d6", range: "12/24/48", actions: { traitMod } });
  expect([gun("+2").effects, gun("+3").effects]).toMatchObject([undefined, [{ by: 1 }]]);
});

test("savaged.us has the penalty for heavy armour in its figures", () => {
  const armor = [{ name: "Shell", armor: 4, equipped: true, coversTorso: true, minStr: "d10" }];
  const withAgility = (mod) => {
    const attributes = sheet().attributes.map((one) => (one.name === "agility" ? { ...one, mod } : one));
    return characterOf(sheet({ armor, attributes, armorValue: 4, toughnessTotal: 10, paceTotal: 6 + mod }));
  };
  expect(withAgility(-1)).toMatchObject({ attributes: { agility: "d8-1" }, pace: 5 });
  expect([withAgility(-1).armorMinStrength, withAgility(0).armorMinStrength]).toEqual([undefined, "d10"]);
});

const targe = item("shield", "Targe", { parry: 2, equipStatus: 3 });
test.each([
  [7, actor([weapon("Rapier", { parry: 1, equipStatus: 1 })])],
  [7, actor([weapon("Rapier", { parry: 1 })])],
  [6, actor([weapon("Rapier", { parry: 1, equipStatus: 1 }), weapon("Dirk")])],
  [5, actor([weapon("Great Axe", { parry: -1, equipStatus: 1 }), targe])],
  [8, actor([weapon("Spear", { parry: 1, range: "3/6/12", equipStatus: 1 }), targe])],
  [6, actor([weapon("Staff", { parry: 0 })])],
  [7, sheet({ weapons: [{ name: "Staff", damage: "Str+d4", range: "Melee", profiles: [{ parry_modifier: 1 }] }] })],
])("Parry is %i with the weapon that it fights with, readied or not: %#", (parry, document) => {
  const { character, warnings } = read(document);
  expect([character.parry, warnings]).toEqual([parry, []]);
});

test("what is added to the sheet's figure is not said to be the sheet's", () => {
  expect(read(actor([item("ability", "Undead")])).assumed).toEqual([
    "Toughness is 6 on the sheet, and 8 with all its Edges and abilities.",
  ]);
});

test("Bennies, Wounds and running are the sheet's, less what Edges and Size give", () => {
  const tracks = { wounds: { max: 5 }, bennies: { max: 2 }, pace: { ground: 6, running: { die: 10, mod: 2 } } };
  expect(changesOf(actor([], tracks))).toEqual({ woundLimit: 2, bennies: -1, runningDie: 2, running: 2 });
  const named = [item("edge", "Tough as Nails"), item("edge", "Fleet-Footed"), item("hindrance", "Bad Luck")];
  expect(changesOf(actor(named, { ...tracks, stats: { size: 4 } }))).toEqual({ runningDie: 1, running: 2 });
  const boss = { wildcard: true, bennies: { max: 5 }, pace: {}, stats: { speed: { value: 6, sprintDie: 4 } } };
  expect(changesOf(old(actor([], boss, { type: "npc" })))).toEqual({ bennies: 3, runningDie: -1 });
  expect(changesOf(sheet({ woundsMax: 4, runningDie: "d8+1" }))).toEqual({ woundLimit: 1, runningDie: 1, running: 1 });
});

test("a weapon has its raise die, and a bow takes no action to load", () => {
  expect(weaponOf("Dirk", { bonusDamageDie: 10 }).effects).toMatchObject([{ change: "raiseDie", by: 2 }]);
  const shots = (name) => weaponOf(name, { damage: "2d6", range: "12/24/48", shots: 1 }).shots;
  expect(["Bow", "Elven Longbow", "Crossbow", "Musket"].map(shots)).toEqual([undefined, undefined, 1, 1]);
  expect(["Claw Hammer", "Tail Lash"].map((name) => weaponOf(name).natural)).toEqual([undefined, true]);
});

test("a vest still stops bullets, or is said not to", () => {
  expect(characterOf(actor([worn("Kevlar Vest", 2)]))).toMatchObject({ armor: "Kevlar vest", toughness: "8 (2)" });
  expect(read(actor([worn("Kevlar Vest", 3)])).unmodelled).toEqual(["Kevlar Vest: all but its points of armour"]);
});

test("what is not simulated is listed, and a ray gun is no club", () => {
  const actions = { traitMod: "+d4", additional: { a: { name: "Overhead", modifier: "+1" } } };
  const items = [
    weapon("Maul", { actions, bonusDamageDice: 2, equipStatus: 1 }, { effects: [adds("Hot", "system.stats.size", 1)] }),
    weapon("Zap", { damage: "2d6", range: "12", actions: { trait: "Shooting" } }),
    weapon("Flamer", { damage: "3d6", range: "Cone", actions: { trait: "Shooting" } }),
    skill("Shooting", 6),
  ];
  const { character, unmodelled } = read(
    actor(items, { fatigue: { max: 3, ignored: 1 }, pace: { ground: 6, swim: 8 } }),
  );
  expect(character.weapons.map(({ name }) => name)).toEqual(["Flamer", "Maul"]);
  expect(unmodelled).toEqual([
    "Weapon: Zap, 2d6, 12",
    "Maul: +d4 to hit, 2 dice for a raise, the mode Overhead",
    "Pace to swim: 8",
    "Levels of Fatigue that it can take: 3",
    "Fatigue penalty ignored: 1",
    "Effect of Maul: Hot",
  ]);
});

test("a savaged.us weapon is thrown by its second profile, and its other profiles are listed", () => {
  const profile = (range, name) => ({ name, range, damage: "Str+d6" });
  const profiles = [profile("Melee"), profile("3/6/12"), profile("Melee", "Two hands")];
  const { character, unmodelled } = read(sheet({ weapons: [{ ...profile("Melee", "Harpoon"), profiles }] }));
  expect(character.weapons).toMatchObject([{ range: "3/6/12", thrown: true, melee: true }]);
  expect(unmodelled).toEqual(["Harpoon: the mode Two hands"]);
});

test("allied Extras fight beside their owner", () => {
  const hound = sheet({ name: "Hound", wildcard: false, playerCharacter: false });
  expect(scenarioOf(readAll(sheet({ alliedExtras: [hound] }))).sides.party).toEqual(["Tam Reed", "Hound"]);
});
