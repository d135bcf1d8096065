import { expect, test } from "vitest";
import { parse } from "yaml";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { savage } from "../../src/systems/savage/system.js";
import { folderWith, wilddie, wilddieJson } from "../support/cli.js";
import { readStatBlocks } from "../support/stat-blocks.js";
import { study } from "../support/study.js";

const fight = (mage, rest = "") => `
rules: swade
trials: 100
characters:
  mage: { wildCard: true, ${mage} }
  orc: { skills: { fighting: d6 }, weapons: [club] }
sides: { party: [mage], foes: { orc: 2 } }
${rest}`;
const caster = (powers, more = "") => `skills: { spellcasting: d10 }, powers: [${powers}], ${more}`;
const notesOn = (...parts) => savage.notes(readScenario(fight(...parts))).join("\n");
const offered = (mage, rank, rest) => savage.upgrades(readScenario(fight(mage, rest)), "mage", rank);
const labels = (...given) => offered(...given).map(({ label }) => label);

test("show gives a power as each edition has it", async () => {
  const { bolt } = (await wilddieJson(["show", "bolt"])).powers;
  expect(bolt).toMatchObject({ cost: 1, range: "smarts x2", modifiers: { damage: { cost: 2 }, ap: { cost: 1 } } });
  expect(bolt.modifiers.selective).toBeUndefined();
  expect(bolt.deluxe).toMatchObject({ range: "12/24/48", modifiers: { three: { cost: 2 } } });
  expect((await wilddie(["show", "summon", "ally"])).stdout).toContain("# Choices: bodyguard (3 PP), attendant (1 PP)");
  expect(Object.keys(await wilddieJson(["show", "fear"]))).toEqual(expect.arrayContaining(["abilities", "powers"]));
  expect((await wilddie(["show", "havoc", "--rules", "deluxe"])).stderr).toContain("only the swade rules do");
});

test.each(["swade", "deluxe"])("a copy of the %s powers plays as the catalogue's do", async (rules) => {
  const { stdout } = await wilddie(["list", "powers", "--rules", rules]);
  const { powers } = parse(stdout);
  expect("havoc" in powers).toBe(rules === "swade");
  const sheetOf = (rest) =>
    savage.sheet(readScenario(fight(caster(Object.keys(powers)), rest).replace("swade", rules)), "mage");
  expect(sheetOf(stdout)).toEqual(sheetOf(""));
});

test("a sheet has the arcane skill, Power Points and powers, and nothing of their workings", () => {
  const powers = "protection, barrier, { base: burst, name: frost fan }";
  const more = "edges: [Power Points], tactics: { actions: [{ cast: protection }] }";
  const sheet = Object.fromEntries(savage.sheet(readScenario(fight(caster(powers, more))), "mage"));
  expect(sheet).toMatchObject({
    "Arcane skill": "Spellcasting d10",
    "Power Points": "15",
    Powers: "protection (1 PP), frost fan (burst, 2 PP)",
    "Not simulated": "barrier",
    Tactics: "cast protection",
  });
  expect(sheet.Effects).toBeUndefined();
});

test("notes say what a caster leaves out", () => {
  expect(notesOn(caster("barrier"))).toContain("Not simulated, of barrier: all of it");
  expect(notesOn(caster("blast"))).toContain("small 2, medium 3, large 4, cone or stream 3");
  expect(notesOn(caster("blast"), "distance: 12") + notesOn(caster("bolt"))).not.toContain("template");
  expect(notesOn(caster("teleport"), "distance: 12")).toContain("teleport is cast only when its actions say so");
  expect(notesOn(caster("bolt", "tactics: plain"))).toContain("never casts");
  expect(notesOn(caster("bolt", "tactics: { style: plain, actions: [{ cast: bolt }] }"))).not.toContain("never casts");
  expect(notesOn("skills: { faith: d8 }, powerPoints: 10")).toContain('has Faith and Power Points but no "powers"');
  expect(notesOn("skills: { faith: d8 }, weapons: [{ name: ray, damage: 2d6, skill: faith }]")).not.toContain("powers");
});

test("results say that casters cast, and never name a power's inner state", async () => {
  const results = JSON.stringify(await study(fight(caster("bolt, protection, darksight, slumber"))));
  expect(results).toContain("casting when it pays");
  expect(results).not.toContain('[\\"');
});

test("only a caster is offered powers and a caster's Edges", () => {
  const ofCaster = labels(caster("bolt"), undefined, "powers: { spark: { cost: 1, damage: 2d4 } }");
  expect(ofCaster).toEqual(
    expect.arrayContaining(["New power: blast", "New power: spark", "Power Points", "Spellcasting d12", "Channeling"]),
  );
  expect(ofCaster.filter((label) => /: (bolt|barrier|teleport)/.test(label))).toEqual([]);
  const ofFighter = labels("skills: { fighting: d8 }");
  expect(ofFighter.filter((label) => /power|Channeling|Recharge/i.test(label))).toEqual([]);
  expect(ofFighter).toContain("Healer");
});

test("an Advance buys a power, or an arcane Edge whose requirements are met", () => {
  expect(labels(caster("bolt"), "novice")).toEqual(expect.arrayContaining(["New power: blast", "Power Points"]));
  expect(labels(caster("bolt"), "novice")).not.toContain("Channeling");
  expect(labels(caster("bolt"), "seasoned")).toContain("Channeling");
  const paladin = (skills) =>
    `attributes: { spirit: d8, vigor: d8, strength: d8 }, skills: { fighting: d8, ${skills} }, powers: [smite]`;
  const inDeluxe = (skills) =>
    savage
      .upgrades(readScenario(fight(paladin(skills)).replace("swade", "deluxe")), "mage", "novice")
      .map(({ label }) => label);
  expect(inDeluxe("faith: d8")).toContain("Champion");
  expect(inDeluxe("faith: d6, spellcasting: d8")).not.toContain("Champion");
  const again = offered(caster("bolt", "edges: [Power Points]"), "novice").find(
    ({ label }) => label === "Power Points",
  );
  expect(again).toMatchObject({ needs: "once a Rank", changes: { "edges+": "Power Points" } });
});

test("weights plays a caster's further powers and Power Points", async () => {
  const mage = caster("protection", "powerPoints: 0, edges: [Power Points]");
  const { ranking } = (await study(fight(mage, "weights: { for: mage, rank: novice }"))).weights;
  expect(ranking.map(({ name }) => name)).toContain("Power Points");
  expect(ranking.find(({ name }) => name === "New power: burst").delta.value).toBeGreaterThan(0);
}, 60_000);

test("studies change powers and Power Points, and included powers are known", async () => {
  const variants = `include: book.yaml
variants:
  drained: { characters.mage.powerPoints: 0, characters.mage.tactics.bennies: [soak] }
  dear: { powers.spark.cost: 100 }
  dearToIt: { characters.mage.powers.spark.cost: 100 }
  swapped: { characters.mage.powers: [barrier] }
  added: { characters.mage.powers: [barrier], characters.mage.powers+: bolt }`;
  const load = () => ({ file: "book.yaml", text: "powers: { spark: { cost: 1, damage: 3d6 } }" });
  const { cells } = await study(fight(caster("spark"), variants), { load });
  const casts = cells.map(({ fighters }) => fighters.party.mage.powerPointsSpent?.value > 0);
  expect(casts).toEqual([true, false, false, false, false, true]);
});

const block = (rest, skills = "Fighting d6, Spellcasting d8") => `Hedge Witch
Attributes: Agility d6, Smarts d8, Spirit d8, Strength d4, Vigor d6
Skills: ${skills}
Pace: 6; Parry: 5; Toughness: 5
${rest}`;

test.each([
  "Powers: Bolt, fear, and smite. Power Points: 15",
  "Power Points: 15\nPowers: bolt; fear; smite",
  "Powers (15 PP): bolt, fear, smite",
  "Powers: bolt, fear, smite (15 Power Points)",
  "Powers: bolt, fear, smite. PP: 15",
  "Powers:\n• Bolt\n• Fear\n• Smite\nPower Points: 15",
  "Special Abilities:\n• Powers: bolt, fear, smite. Power Points: 15\n• Fearless: Always.",
  "Special Abilities:\n• Powers: bolt, fear, smite\n• Power Points: 15\n• Fearless: Always.",
  "Special Abilities:\nPowers: bolt, fear, smite (15 PP)\nFearless: Always.",
  "Special Abilities:\n• Spells: She has 15 Power Points and knows bolt, fear and smite.\n• Fearless: Always.",
  "Special Abilities:\n• Arcane Background (Magic): She has 15 PP and knows these powers: bolt, fear, smite.\n• Fearless",
])("a stat block gives its powers: %j", (text) => {
  const [{ character }] = readStatBlocks(block(text));
  expect(character).toMatchObject({ powers: ["bolt", "fear", "smite"], powerPoints: 15 });
  expect(character.unmodelled).toBeUndefined();
  expect(character.abilities).toEqual(text.includes("Fearless") ? ["Fearless"] : undefined);
});

test("pairs, trappings and powers that the rules lack", () => {
  const text = block("Powers: boost/lower Trait, bolt (green fire), Hailstorm (blast), havoc, detect/conceal arcana");
  const [{ character }] = readStatBlocks(text);
  expect(character.powers).toEqual(["boost trait", "lower trait", "bolt", { base: "blast", name: "Hailstorm" }]);
  expect(character.unmodelled).toEqual([
    "Trappings of bolt: green fire",
    'Power (only in the swade rules: use --rules swade, or "rules: swade" in a scenario): havoc',
    "Power: detect/conceal arcana",
  ]);
  expect(readStatBlocks(block("Powers: bolt (1 PP), blast (3 PP)"))[0].character.powerPoints).toBeUndefined();
});

test("powers with no arcane skill are reported, and the block still plays", () => {
  const statblock = block("Powers: bolt, fear. Power Points: 10", "Fighting d6");
  const { mage } = readScenario(fight(`statblock: ${JSON.stringify(statblock)}`)).characters;
  expect(mage.powers).toBeUndefined();
  expect(mage.unmodelled).toContain("Powers, since it has no arcane skill to cast them with: bolt, fear");
});

test("a block is read under the scenario's rules, and its Power Points are finished", async () => {
  const statblock = block("Edges: Arcane Background (Magic), Power Points\nPowers: havoc\nPower Points: 20");
  const cwd = folderWith({ "witch.txt": statblock });
  const imported = (await wilddie(["import", "witch.txt", "--rules", "swade"], { cwd })).stdout;
  for (const [text, name] of [
    [imported, "Hedge Witch"],
    [fight(`statblock: ${JSON.stringify(statblock)}`), "mage"],
  ]) {
    const sheet = Object.fromEntries(savage.sheet(readScenario(text), name));
    expect(sheet).toMatchObject({ "Power Points": "20", Powers: "havoc (2 PP)" });
  }
});
