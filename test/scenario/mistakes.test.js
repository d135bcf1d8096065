import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, readScenario } from "../../src/index.js";
import { fightOf, MIRROR } from "../support/scenarios.js";

function linesOf(text) {
  try {
    readScenario(text, { file: "f.yaml" });
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.split("\n");
  }
}

const against = (side) => fightOf(["heroes: knight", `foes: ${side}`]);

test("every mistake is shown at once, in order, with its place", () => {
  const text = `trails: 100
seed: -1
characters:
  old guard:
    Skills: { Fighting: sharp }
    armr: 2
    weapons:
      - { name: blade, damage: Str+d8, ap: lots }
sides:
  heroes: { old gaurd: 1 }
  foes: { old guard: many }
players: heros
`;
  expect(linesOf(text)).toEqual([
    'f.yaml:1:1: trails: "trails" is not a known key. Did you mean "trials"?',
    "f.yaml:2:1: seed: Expected a whole number from 0 to 4,294,967,295, not -1.",
    expect.stringMatching(/^f.yaml:5:15: characters."old guard".skills.fighting: .*"sharp"/i),
    'f.yaml:6:5: characters."old guard".armr: "armr" is not a known key. Did you mean "armor"?',
    expect.stringMatching(/^f.yaml:8:40: characters."old guard".weapons.0.ap: Expected a whole number/),
    'f.yaml:10:13: sides.heroes."old gaurd": "old gaurd" is not one of the characters. Did you mean "old guard"?',
    expect.stringMatching(/^f.yaml:11:11: sides.foes."old guard": Expected a whole number/),
    'f.yaml:12:1: players: "heros" is not one of the sides. Did you mean "heroes"?',
  ]);
});

test("mistakes in odds are placed at their fields", () => {
  const text = `odds:
  - { ask: rol, dice: d6 }
  - { ask: roll, dice: 2x, atLest: 3 }
  - { ask: roll }
  - { ask: roll, dice: d6, chart: heatmap }
  - { ask: roll, dice: { d: 6 } }
`;
  expect(linesOf(text)).toEqual([
    'f.yaml:2:7: odds.0.ask: "rol" is not a known question. Did you mean "roll"?',
    expect.stringMatching(/^f.yaml:3:18: odds.1.dice: /),
    'f.yaml:3:28: odds.1.atLest: "atLest" is not a known key. Did you mean "atLeast"?',
    expect.stringMatching(/^f.yaml:4:5: odds.2.dice: roll needs "dice"/),
    expect.stringMatching(/^f.yaml:5:28: odds.3.chart: The chart "heatmap" needs two inputs/),
    expect.stringMatching(/^f.yaml:6:18: odds.4.dice: Expected a value/),
  ]);
});

const bomb = (wrap) =>
  Array.from({ length: 12 }, (_, i) => `a${i}: &a${i} ${wrap(i ? Array(9).fill(`*a${i - 1}`) : ["{ x: 1 }"])}`).join(
    "\n",
  );

test.each([
  ["an empty file", "", "1:1: Expected a scenario"],
  ["bad YAML", "name: [a\nseed: 1", "2:1: Check the indentation here, and that every [ or { above has its ] or }."],
  ["two documents", `${MIRROR}---\n${MIRROR}`, "A file holds one scenario"],
  ["an unknown system", `${MIRROR}system: savag`, 'Did you mean "savage"'],
  ["an unknown key left empty", `${MIRROR}sed:`, '"sed" is not a known key'],
  ["a key twice", `${MIRROR}name: Again`, '14:1: name: "name" is given twice'],
  ["a key twice, in two cases", `${MIRROR}Name: Again`, '14:1: Name: "name" is given twice'],
  ["no space after a colon", MIRROR.replace("fighting: d8", "fighting:d8"), "space after the colon"],
  ["a bare comparison", "a:\n  wounds: >= 2", 'needs quotes, as in ">= 2"'],
  ["a bare attribute", "a:\n  damage: @str+d6", "Dice that start with @ or { need quotes"],
  ["a bare group of dice", "a:\n  dice: {d8!,d6!}kh", "Dice that start with @ or { need quotes"],
  ["a bare comparison in braces", "a: { wounds: >= 2 }", 'needs quotes, as in ">= 2"'],
  ["no sides", "characters: { orc: {} }", "sides: This is required"],
  ["one side", fightOf(["a: orc"]), "A fight needs from 2"],
  ["an empty side", against("{ orc: 0 }"), "sides.foes: A side needs at least one fighter"],
  ["a member twice", against("[orc, orc]"), '6:15: sides.foes.1: This side has two members called "orc"'],
  ["a side's key in the short form", against("{ orc: 3, surprised: true }"), '"surprised" needs a side\'s long form'],
  ["a side called none", fightOf(["none: orc", "b: orc"]), 'cannot be called "none"'],
  ["an inherited name", against("constructor"), '"constructor" is not one of the characters'],
  ["__proto__ as a key", fightOf(["a: orc", "b: orc", "__proto__: orc"]), '"__proto__" cannot be a name'],
  ["__proto__ as a value", against("[{ character: orc, name: __proto__ }]"), '"__proto__" cannot be a name'],
  ["odds beside a fight", "odds: { ask: roll, dice: d6 }\nsides: {}", '"sides" is not a known key'],
  ["no questions", "odds: []", "at least one question"],
  ["501 fighters", against("{ orc: 500 }"), "limited to 500 fighters, and this has 501"],
  ["too many trials", `${MIRROR}trials: 1e11`, "from 1 to 10,000,000,000"],
  ["too many trials in all", "trials: 1e10\nodds: { ask: roll, dice: d4..d6 }", "limited to 10,000,000,000 trials"],
  ["a large file", `${MIRROR}#${"é".repeat(500_000)}`, "limited to 1,000,000 bytes"],
  ["an alias bomb", bomb((items) => `[${items}]`), "limited to 200,000 values"],
  ["a merge bomb", bomb((items) => `{ <<: [${items}] }`), "limited to 200,000 values"],
  ["a list that holds itself", "odds: &a [*a]", "limited to 40 levels"],
  ["deep brackets", `odds: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, "limited to 40 levels"],
  ["an alias to nothing", "odds: *a", "No &a"],
])("%s is refused, with its cause alone", (_, text, cause) => {
  expect(linesOf(text)).toEqual([expect.stringContaining(cause)]);
});

test("a damaged scenario is read or refused, and never crashes", () => {
  const scraps = [
    "",
    "[]",
    "{}",
    "~",
    "[~]",
    "[[]]",
    "0",
    "true",
    "*a",
    "&a",
    "?",
    ":",
    "-",
    "\n",
    "!!set",
    "<<",
    "{ <<: }",
    "constructor",
  ];
  const texts = [
    MIRROR,
    against("{ members: [{ character: orc, count: 2 }] }"),
    "rules: swade\nodds: [{ ask: hit, die: d8, parry: 5 }]",
  ];
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...scraps)), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(fc.constantFrom(...texts), damage, (text, changes) => {
      const words = text.split(/(\{[^{}]*\}|[\w+]+)/);
      for (const [at, scrap] of changes) words[at % words.length] = scrap;
      for (const line of linesOf(words.join(""))) expect(line).toMatch(/^f\.yaml:\d+:\d+: /);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test.each([
  ["powers: { hail: { cost: lots, damage: 2d6 } }", "powers: [hail]"],
  ["edges: { Wary: { change: parry, by: lots } }", "edges: [Wary]"],
  ["gear: { flail2: { damage: Str+d6, ap: lots } }", "weapons: [{ base: flail2 }]"],
  ["states: { numb: { lasts: lots } }", "effects: [{ change: inflict, state: numb, on: hit }]"],
])("a mistake in %s is not also told as an unknown name", (entry, use) => {
  const text = `characters: { a: { skills: { faith: d8 }, ${use} } }\nsides: { x: a, y: a }\n${entry}`;
  expect(linesOf(text)).toEqual([expect.stringMatching(/^f.yaml:3:.*"lots"/)]);
});

test("a scenario that was copied with its Markdown fence is told which lines to delete", () => {
  const lines = linesOf(`\`\`\`yaml\n${MIRROR.trim()}\n\`\`\`\n`);
  expect(lines).toEqual(Array(2).fill(expect.stringContaining("Delete this line")));
});

test.each([
  [`${MIRROR}rate: { limits: { deaths: 15% } }`, 'a bound such as "< 10%"'],
  [`${MIRROR}rate: { foes: knight }`, 'use "among"'],
  [`${MIRROR}rate: { foes: '{ "type": "npc" }' }`, '"wilddie import" first'],
  [MIRROR.replace("armor: 2", "tactics: [wild-attack]"), 'goes under "actions"'],
])("a likely slip is told what to write instead (%#)", (text, advice) => {
  expect(linesOf(text)).toEqual([expect.stringContaining(advice)]);
});
