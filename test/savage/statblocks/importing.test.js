import { expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { rosterOf } from "../../../src/systems/savage/input/statblock/roster.js";
import { folderWith, wilddie, wilddieJson } from "../../support/cli.js";
import { study } from "../../support/study.js";

const ATTRIBUTES = "Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6";

/** Fighting d6 gives Parry 2 + 3, and Vigor d6 Toughness 2 + 3. */
const block = (name, { skills = "", figures = "Parry: 5; Toughness: 5", rest = "" } = {}) =>
  `${name}\nAttributes: ${ATTRIBUTES}\nSkills: Fighting d6${skills}\nPace: 6; ${figures}\n${rest}\n`;

const run = (command, text, ...flags) =>
  command(["import", "in.txt", ...flags], { cwd: folderWith({ "in.txt": text }) });
const imported = (...args) => run(wilddieJson, ...args);

test.each([
  [{}, [], "reference"],
  [{ skills: ", Athletics d6" }, [], "swade"],
  [{ skills: ", Throwing d6" }, [], "deluxe"],
  [{ rest: "Charisma: -" }, [], "deluxe"],
  [{ skills: ", Athletics d6" }, ["--rules", "deluxe"], "deluxe"],
])("%j with %j has the %s rules", async (parts, flags, rules) => {
  expect((await imported(block("Eel", parts), ...flags)).rules).toBe(rules);
  expect(readScenario((await run(wilddie, block("Eel", parts), ...flags)).stdout).rules.preset).toBe(rules);
});

test("most blocks decide the rules, and the others are named and keep the powers that those have", async () => {
  const caster = { skills: ", Athletics d6, Faith d6", rest: "Powers: havoc, bolt" };
  const old = { skills: ", Guts d6" };
  const { rules, assumed, characters } = await imported(
    [block("Hag", caster), block("Eel", old), block("Pike", old)].join("\n"),
  );
  expect([rules, characters[0].powers]).toEqual(["deluxe", ["bolt"]]);
  expect(characters[0].unmodelled.join()).toContain("havoc");
  expect(assumed.join()).toMatch(/Hag will play under the deluxe rules.*--rules swade/);
});

test("a block that does not say which edition it is takes its powers from that of the others", async () => {
  const text =
    block("Hag", { skills: ", Faith d6", rest: "Powers: havoc\n" }) + block("Eel", { skills: ", Athletics d6" });
  expect((await imported(text)).characters[0].powers).toEqual(["havoc"]);
});

test("only an unmarked creature is said to be taken for an Extra", async () => {
  const text = ["Eel", "Pike (Extra)", "Hag (WC)"].map((name) => block(name)).join("\n");
  expect((await run(wilddie, text)).stderr).toMatch(/ Eel is an Extra.*--wild-card/);
  for (const flag of ["--extra", "--wild-card"]) expect((await run(wilddie, text, flag)).stderr).not.toContain("Extra");
});

test("a printed figure is kept, and reported where the rest of the block gives another", async () => {
  const rest = "Edges: Block\nSpecial Abilities: Size +2, Armor +1";
  const sound = await imported(block("Eel", { figures: "Parry: 6; Toughness: 8 (1)", rest }));
  expect(sound.warnings).toEqual([]);
  const { warnings, characters } = await imported(block("Eel", { figures: "Parry: 8; Toughness: 6 (1)", rest }));
  expect(warnings).toEqual([
    expect.stringMatching(/^Parry.* 8,.* 6\./),
    expect.stringMatching(/^Toughness.* 6,.* 8\./),
  ]);
  expect(characters[0]).toMatchObject({ parry: 8, toughness: "6 (1)" });
});

const BAD_BLOCKS = [
  "Smudge\nAttributes: torn off\nSkills: Fighting d12\n",
  "Smudge\nSkills: Fighting d12\nPace: 9; Parry: 9; Toughness: 9\n",
  `${block("Smudge")}${"It goes on. ".repeat(2_000)}\n`,
];

test.each([0, 1, 2].flatMap((at) => BAD_BLOCKS.map((_, kind) => [kind, at])))(
  "bad block %i in place %i does not touch the others",
  async (kind, at) => {
    const sound = [block("Eel"), block("Pike")];
    const { characters, skipped } = await imported(sound.toSpliced(at, 0, BAD_BLOCKS[kind]).join("\n"));
    expect(characters).toEqual((await imported(sound.join("\n"))).characters);
    expect(skipped).toEqual([{ name: "Smudge", why: expect.any(String) }]);
  },
);

test("more creatures than a fight can hold still make a scenario", async () => {
  const { stdout } = await run(wilddie, Array(600).fill(block("Eel")).join("\n"));
  expect(Object.keys(readScenario(stdout).characters)).toHaveLength(600);
});

test("what import prints can be included in a file with rules of its own", async () => {
  const { stdout } = await run(wilddie, block("Eel", { skills: ", Athletics d6" }));
  const load = (file) => ({ file, text: stdout });
  const { rules } = readScenario("rules: deluxe\ninclude: eel.yaml\nsides: { a: [Eel], b: [Eel] }", { load });
  expect(rules.preset).toBe("deluxe");
});

test("a draft from any source loses only what a scenario would refuse", () => {
  const weapons = [
    { name: "gaff", damage: "Str+d6" },
    { name: "pop gun", damage: "2d4", shots: 3 },
  ];
  const character = { attributes: {}, pace: 600, edges: ["Quick", "Slippery"], weapons };
  const [creature] = rosterOf([{ name: "Eel", character }]).creatures;
  expect(creature.character).toMatchObject({ edges: ["Quick"], weapons: [weapons[0]] });
  expect(creature.character.pace).toBeUndefined();
  expect(creature.unmodelled.join()).toMatch(/600.*Slippery.*pop gun/);
});

const duel = (eel, more) =>
  JSON.stringify({ characters: { eel, post: {} }, sides: { a: "eel", b: "post" }, trials: 10, ...more });
const notesOf = async (...args) => (await study(duel(...args))).notes.join("\n");

test("a block in a scenario may name the scenario's own Edges, abilities and gear", async () => {
  const statblock = block("Eel", { rest: "Edges: Slippery\nGear: gaff\nSpecial Abilities:\n• Slime: It drips." });
  const effects = [{ change: "damage", by: 1 }];
  const book = { edges: { Slippery: effects }, abilities: { Slime: effects }, gear: { Gaff: { damage: "Str+d6" } } };
  const { eel } = readScenario(duel({ statblock }, book)).characters;
  expect(eel).toMatchObject({ edges: ["Slippery"], abilities: ["Slime"], weapons: [{ base: "Gaff" }] });
  expect(await notesOf({ statblock }, book)).not.toContain("Not simulated");
});

test("a fight's notes say what was assumed of a block, until the scenario settles it", async () => {
  const statblock = block("Eel", { skills: ", Athletics d6", figures: "Parry: 7; Toughness: 5" });
  const notes = await notesOf({ statblock });
  for (const words of ['"wildCard: true"', '"rules: swade"', "Parry is printed as 7"]) expect(notes).toContain(words);
  expect(await notesOf({ statblock, wildCard: false, parry: 7 }, { rules: "swade" })).not.toContain("Assumed");
});

test("a bestiary's block needs no Attributes label", async () => {
  const foes = `${block("Eel")}\n${block("Pike").replace("Attributes: ", "")}`;
  const { rate } = await study(
    JSON.stringify({ include: "starter", sides: { party: "knight" }, rate: { foes }, trials: 20 }),
  );
  expect(rate.ratings.map(({ name }) => name).sort()).toEqual(["Eel", "Pike"]);
});
