import { describe, expect, test } from "vitest";
import { gridOf } from "../../src/scenario/grid.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { fightOf } from "../support/scenarios.js";
import { study } from "../support/study.js";

const ORCS = fightOf(["heroes: [knight]", "foes: { orc: 2 }"]);
const setupsOf = (text, options) =>
  gridOf(readScenario(text, options)).flatMap(({ cases }) => cases.map(({ setup }) => setup));

describe.each([
  [
    ["sides.foes.orc", "Sides.Foes.Orc", "sides.foes.orc.count", "sides.foes.members[0].count", 'sides."foes".orc'],
    (setup) => setup.sides.foes.members[0].count,
  ],
  [["sides.foes.knight", "sides.foes.Knight.count"], (setup) => setup.sides.foes.members[1].count],
  [
    ["characters.knight.weapons.0.ap", "characters.Knight.weapons.Blade.AP"],
    (setup) => setup.characters.knight.weapons[0].ap,
  ],
  [["rules.woundCap", "rules.wound-cap"], (setup) => setup.rules.woundCap],
  [["rules.maxRounds", "maxRounds"], (setup) => setup.rules.maxRounds],
])("%j are one path", (spellings, read) => {
  const pairs = spellings.flatMap((one) => spellings.flatMap((other) => (one === other ? [] : [[one, other]])));
  const each = (name, check) => test(name, () => pairs.map(([one, other]) => check(one, other)));
  const asking = (asked) => ORCS + Object.entries(asked).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);

  each("setting one ends a sweep of another", (one, other) => {
    expect(setupsOf(asking({ sweep: { [one]: [1, 2] } }), { set: { [other]: 5 } }).map(read)).toEqual([5]);
  });

  each("the last to be set counts", (one, other) => {
    const set = [one, other, one].map((path, i) => [path, i + 3]);
    expect([2, 3].map((many) => read(readScenario(ORCS, { set: set.slice(0, many) })))).toEqual([4, 5]);
  });

  each("a sweep or a variant cannot name both", (one, other) => {
    for (const asked of [{ sweep: { [one]: [1], [other]: [3] } }, { variants: { a: { [one]: 1, [other]: 3 } } }]) {
      expect(() => readScenario(asking(asked))).toThrow(`replaces the value that ${one} gives`);
    }
  });

  each("what is solved for cannot be set", (one, other) => {
    const options = { set: { [other]: 5 }, study: { solve: { vary: one, from: 1, to: 2, win: 0.5 } } };
    expect(() => readScenario(ORCS, options)).toThrow('"solve" varies');
  });
});

test.each([
  ["rules.preset: [swade, deluxe]", { rules: "swade" }],
  ["rules: [swade, deluxe]", { "rules.preset": "swade" }],
  ["sides.foes.orc: [1, 2]", { "sides.foes": { orc: 5 } }],
])("a sweep of %s is ended by %j", (axis, set) => {
  expect(setupsOf(`${ORCS}sweep: { ${axis} }`, { set })).toEqual(setupsOf(ORCS, { set }));
});

test("a part of something that is swept whole cannot be set, or swept before it", () => {
  const whole = "rules: [swade, deluxe]";
  expect(() => readScenario(`${ORCS}sweep: { ${whole} }`, { set: { "rules.woundCap": 1 } })).toThrow("all of rules");
  expect(() => readScenario(`${ORCS}sweep: { rules.woundCap: [1], ${whole} }`)).toThrow("wider path first");
});

test.each([
  "rules: [swade, deluxe], rules.woundCap: [1, 2]",
  "sides.foes.orc: [1, 2], sides.foes.orc.cover: [light, heavy]",
  "sides.foes.orc: [1, 2], sides.foes.Orc: [1, 2]",
  "characters.orc.armor: [1, 2], characters.Orc.armor: [1, 2]",
  "characters.knight.edges+: [Block, Brawny], characters.Knight.edges+: [Dodge, Quick]",
])("%s are two paths, where Orc is another character", (axes) => {
  const setups = setupsOf(`${ORCS.replace("sides:", "  Orc: {}\nsides:")}sweep: { ${axes} }`);
  expect(new Set(setups.map((setup) => JSON.stringify(setup))).size).toBe(4);
});

test("an item that moves up a list is not the one that was taken out", () => {
  const text = ORCS.replace("weapons: [", "weapons: [dagger, spear, ");
  const [, { characters }] = setupsOf(
    `${text}variants: { a: { characters.knight.weapons.dagger: , characters.knight.weapons.spear: } }`,
  );
  expect(characters.knight.weapons.map(({ name }) => name)).toEqual(["blade"]);
});

test("a variant that replaces a swept value is noted", async () => {
  const asked = "sweep: { sides.foes.orc: [1, 2] }\nvariants: { mob: { sides.foes.Orc.count: 9 }, b: { spacing: 2 } }";
  const { notes } = await study(ORCS + asked, { trials: 1 });
  expect(notes).toContain(`With "mob", the orc count has the variant's own value, and not the swept one.`);
});

test("a metric and an expectation take any spelling, and the results have one", async () => {
  const asked = `metric: Fighters."foes".ORC.down
variants: { Big Mob: { sides.foes.orc: 9 } }
expect: [{ metric: Sides.Heroes.Delta, max: 0, variant: big-mob }]`;
  const { metric, expectations } = await study(ORCS + asked, { trials: 200 });
  expect(metric).toBe("fighters.foes.orc.down");
  expect(expectations).toMatchObject([{ metric: "deltas.sides.heroes.win", variant: "Big Mob", verdict: "met" }]);
});

test("a side that is set to a list with a null in it is told which member is missing", () => {
  expect(() => readScenario(ORCS, { set: { "sides.foes": ["orc", null] } })).toThrow(
    "sides.foes.1.character: This is required.",
  );
});
