import { describe, expect, test } from "vitest";
import { askOdds } from "../../src/study/odds/ask-odds.js";
import { stage } from "../support/skirmish.js";
import { study } from "../support/study.js";

const SWORD = { name: "sword", roll: "d6", damage: "d12" };

/** Toughness 9 and Will 8, so the minimums are 3 and 2. Block is the best defence, then parry, then dodge. */
const character = (more) => ({
  toughness: 9,
  will: 8,
  attacks: [SWORD],
  defences: { block: 4, parry: 3, dodge: 2 },
  ...more,
});

const duel = ({ hero, foe, rules, foes = 1 } = {}, opening) =>
  stage(
    {
      system: "conditions",
      rules,
      characters: { hero: character(hero), foe: character(foe) },
      sides: { heroes: ["hero"], foes: { foe: foes } },
    },
    opening,
  );

const has = (...conditions) => ({ conditions });
const kinds = (events) => events.map(({ kind }) => kind);
const QUICK = { attacks: [{ name: "jab", roll: 0, damage: 1, seconds: 1, light: true }] };

test.each([
  ["the best defence", {}, 5],
  ["Held, which leaves a dodge at -1", { foe: has("held") }, 2],
  ["Flat-Footed, which leaves none", { foe: has("flat-footed") }, 1],
  ["the same, against a stated figure", { foe: has("flat-footed"), rules: { undefended: 3 } }, 4],
  ["Stunned, which leaves them all", { foe: has({ condition: "stunned", seconds: 6 }) }, 5],
  ["Panicked, which leaves them all", { foe: has("panicked") }, 5],
  [
    "a shot at the Helpless",
    { hero: { attacks: [{ ...SWORD, ranged: true }] }, foe: has("helpless"), rules: { undefended: 2 } },
    3,
  ],
  [
    "two mobility penalties on an acrobat's dodge",
    {
      foe: {
        defences: { dodge: { roll: 5, skill: "acrobatics" }, parry: 2 },
        ...has("mobility-penalty", "mobility-penalty"),
      },
    },
    4,
  ],
  [
    "a mobility penalty on a wrestler",
    { hero: { attacks: [{ ...SWORD, skill: "wrestle" }], ...has("mobility penalty") } },
    6,
  ],
])("the least roll that hits: %s", (_, setup, least) => {
  expect(kinds(duel(setup).turn("hero", { hero: [least, 1] }))).toEqual(["attack", "damage"]);
  if (least > 1) expect(kinds(duel(setup).turn("hero", { hero: [least - 1] }))).toEqual(["attack"]);
});

test.each([
  [[3], 9, false],
  [[4], 8, false],
  [[9], 8, false],
  [[10], 9, true],
  [[4, 3], 7, false],
  [[4, 9], 8, true],
])("hits of %j on the Helpless need no roll, and leave Toughness %i", (hits, toughness, isDying) => {
  const fight = duel({ foe: has("helpless") });
  for (const damage of hits) fight.turn("hero", { hero: [damage] });
  expect([fight.foe.toughness, fight.score("fighters.foes.foe.dying")]).toEqual([toughness, Number(isDying)]);
});

test("morale damage over the minimum costs one Will, and at 0 the fighter is Broken", () => {
  const fight = duel({ hero: { attacks: [{ roll: 9, morale: "d12-6" }] }, foe: { will: 3, ...has("morale-penalty") } });
  const willAfter = (damage) => fight.turn("hero", { hero: [damage] }) && fight.foe.will;
  expect([-4, 6, -4].map(willAfter)).toEqual([2, 1, 0]);
  expect([fight.foe.isOut, fight.score("fighters.foes.foe.broken")]).toEqual([true, 1]);
});

describe("Dying", () => {
  const felled = (hero) => {
    const fight = duel({ hero, foe: { endurance: 1, attacks: [] }, foes: 2 });
    fight.turn("hero", { hero: [5, 10] });
    return fight;
  };

  test("each failed check raises the DC, until it cannot be met", () => {
    const fight = felled();
    const deadAfter = (face) => fight.round({ "foe 1": [face], hero: [1] }) && fight.score("fighters.foes.foe.dead");
    expect([5, 4, 6, 5].map(deadAfter)).toEqual([0, 0, 0, 1]);
  });

  test("a wound kills, and a lesser hit does not", () => {
    const fight = felled({ tactics: { finish: true } });
    const deadAfter = (damage) => fight.turn("hero", { hero: [damage] }) && fight.score("sides.foes.anyDead");
    expect([3, 4].map(deadAfter)).toEqual([0, 1]);
  });

  test.each([
    ["alone", [SWORD, { roll: 0, inflict: "wound" }], []],
    ["beside damage that is too little", [{ ...SWORD, inflict: "wound" }], [1]],
  ])("so does a wound that an attack inflicts %s", (_, attacks, hero) => {
    const fight = felled({ attacks, tactics: { finish: true } });
    expect(fight.score("fighters.foes.foe.dead")).toBe(0);
    fight.turn("hero", { hero });
    expect(fight.score("fighters.foes.foe.dead")).toBe(1);
  });
});

test.each(["dying", "broken", "unconscious", "soul-coma"])("%s puts a fighter out", (inflict) => {
  const fight = duel({ hero: { attacks: [{ roll: 9, inflict }] } });
  fight.turn("hero");
  expect(fight.score("fighters.foes.foe.down")).toBe(1);
});

test.each([
  ["nothing", QUICK, [[], []], [6, 6]],
  ["Stunned for 8 seconds", { ...QUICK, ...has({ condition: "stunned", seconds: 8 }) }, [[], [], []], [0, 4, 6]],
  ["Staggered for 2 rounds", { ...QUICK, ...has({ condition: "staggered", rounds: 2 }) }, [[2], [5], []], [4, 1, 6]],
  ["Helpless for a round", { ...QUICK, ...has({ condition: "helpless", rounds: 1 }) }, [[], []], [0, 6]],
  ["Held", { ...QUICK, ...has("held") }, [[]], [6]],
  ["Disabled", { ...QUICK, ...has("disabled") }, [[]], [3]],
  [
    "Disabled, with a heavier weapon",
    { attacks: [{ ...QUICK.attacks[0], light: false }], ...has("disabled") },
    [[]],
    [0],
  ],
  ["Disabled, with a combo", { attacks: [{ ...QUICK.attacks[0], combo: true }], ...has("disabled") }, [[]], [0]],
  ["four uses", { attacks: [{ ...QUICK.attacks[0], uses: 4 }] }, [[], []], [4, 0]],
])("one-second attacks in each turn, with %s", (_, hero, dice, attacks) => {
  const fight = duel({ hero });
  expect(
    dice.map((faces) => kinds(fight.turn("hero", { hero: faces })).filter((kind) => kind === "attack").length),
  ).toEqual(attacks);
});

test("Staggered lasts 1d6 rounds unless a time is given", () => {
  const fight = duel({ hero: { attacks: [], ...has("staggered") } }, { hero: [1] });
  expect([[3], []].map((hero) => kinds(fight.turn("hero", { hero })))).toEqual([["stunned"], []]);
});

test("an attack that only inflicts a condition waits while its target has it", () => {
  const grab = { name: "grab", roll: 9, seconds: 2, inflict: { condition: "held", rounds: 1 } };
  const fight = duel({ hero: { attacks: [grab, SWORD] } });
  expect(kinds(fight.turn("hero", { hero: [2, 1] }))).toEqual(["attack", "condition", "attack", "damage"]);
});

test.each([
  ["at speed 6", {}, 2],
  ["with a mobility penalty", has("panicked", "mobility-penalty"), 3],
  ["crawling", has("panicked", "disabled"), 16],
])("a Panicked fighter covers 12 squares %s", (_, more, turns) => {
  const fight = duel({ hero: { ...has("panicked"), ...more } });
  const fled = Array.from({ length: turns }, () => fight.turn("hero") && fight.score("fighters.heroes.hero.fled"));
  expect([fled.indexOf(1), fight.score("sides.heroes.anyDown")]).toEqual([turns - 1, 0]);
});

describe("a sleeper is Helpless, and is Flat-Footed for a round on waking", () => {
  const asleep = (rounds) => ({ attacks: [], ...has({ condition: "sleeping", rounds }) });
  test.each([
    ["when its time is up", { foe: asleep(1) }, ["foe", {}]],
    ["when it is hit", { foe: asleep() }, ["hero", { hero: [1] }]],
    ["at a loud noise", { foe: asleep(), rules: { noise: -6 } }, ["foe", { foe: [1] }]],
  ])("%s", (_, setup, waking) => {
    const fight = duel(setup);
    fight.turn(...waking);
    expect(kinds(fight.turn("hero", { hero: [1, 1] }))).toEqual(["attack", "damage"]);
    fight.turn("foe");
    expect(kinds(fight.turn("hero", { hero: [4] }))).toEqual(["attack"]);
  });

  test("but a noise of DC -5 does not wake it", () =>
    expect(kinds(duel({ foe: asleep(), rules: { noise: -5 } }).turn("foe"))).toEqual(["helpless"]));

  test.each([
    [-5, true],
    [-6, false],
  ])("a note says whether a noise of DC %i is too quiet", async (noise, isTooQuiet) => {
    const characters = { hero: character(), foe: character(asleep()) };
    const scenario = { system: "conditions", rules: { noise }, trials: 10, characters, sides: { a: "hero", b: "foe" } };
    const { notes } = await study(JSON.stringify(scenario));
    expect(notes.find((note) => note.includes(`DC ${noise}`)).includes("wakes nobody")).toBe(isTooQuiet);
  });
});

describe("Confused for 3 rounds", () => {
  const attacks = [
    { name: "usual", roll: 0, damage: 5, seconds: 3 },
    { name: "deadly", roll: 0, damage: 9, seconds: 3 },
    { name: "weak", roll: 0, damage: 1, seconds: 3 },
  ];
  const confused = (rules) => duel({ hero: { attacks, ...has({ condition: "confused", rounds: 3 }) }, rules });
  const deeds = (events) =>
    events
      .slice(1)
      .map(({ kind, text }) => /uses (\w+)/.exec(text)?.[1] ?? kind)
      .join(" ");

  test.each([
    [[2], "deadly deadly", 2],
    [[3], "deadly deadly", 2],
    [[4], "deadly deadly", 2],
    [[5], "flee", 2],
    [[8], "weak", 2],
    ...[7, 9, 10, 11, 12, 13, 14, 15, 16, 17].map((row) => [[row], "", 2]),
    [[18], "usual usual", 2],
    [[1, 4, 1, 8], "weak", 6],
    [[6, 5, 6, 8], "weak", 2],
  ])("rolls of %j", (hero, done, left) => {
    const fight = confused();
    expect([deeds(fight.turn("hero", { hero })), fight.hero.confusion.roundsLeft]).toEqual([done, left]);
  });

  test("a lucid spell needs no rolls", () => {
    const fight = confused();
    expect([[19, 2], [], [10]].map((hero) => deeds(fight.turn("hero", { hero })))).toEqual([
      "usual usual",
      "usual usual",
      "",
    ]);
  });

  test("a scenario may fill a blank row", () =>
    expect(deeds(confused({ confusionTable: { 16: "panics" } }).turn("hero", { hero: [16] }))).toBe("flee"));

  test("a screamer ignores row 5 alone, and not a row that the scenario makes a panic", () =>
    expect(deeds(confused({ confusionTable: { 16: "panics" } }).turn("hero", { hero: [6, 5, 16] }))).toBe("flee"));
});

test("Tired is refused with its cause", () => expect(() => duel({ hero: has("Tired") })).toThrow(/gives it no rule/));

const ask = (name, given) => askOdds(`conditions ${name}`, given).rows[0];

test.each([
  ["dying", { endurance: 5 }],
  ["coma", { care: 0 }],
  ["attrition", { toughness: 12, damage: "d6" }],
  ["attrition", { will: 12, damage: "d6" }],
])("%s with %j never ends", (name, given) => expect(ask(name, given)).toMatchObject({ mean: null, never: true }));

test.each([
  ["dying", { endurance: 0, rounds: 2 }, "lasts", 1 / 36],
  ["dying", { endurance: 4 }, "mean", 6 + 3 + 2 + 1.5 + 1.2],
  ["coma", { care: 1, dc: 4 }, "mean", 3],
  ["attrition", { will: 9, damage: "d6" }, "mean", 2 + 1.5 + 1.2 + 6],
  ["staggered", { rounds: 2 }, "mean", 7],
  // With no lucid spells and no screaming, each round adds 3.5 / 20 more.
  ["confusion", { rounds: 4, confusionTable: ["6=stares", "19=lucid", "20=lucid"] }, "mean", 4 / (1 - 3.5 / 20)],
])("%s with %j", (name, given, key, value) => expect(ask(name, given)[key]).toBeCloseTo(value, 9));

test("the shares of confusion come to 1, and a screamer never panics", () => {
  const { shares } = ask("confusion", { rounds: 1, confusionTable: ["1=stares"] });
  expect(Object.values(shares).reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
  expect(shares.panics).toBeCloseTo(1 / 20, 12);
  expect(shares.sits).toBeCloseTo(1 / 20 + 1 / 20 / 18, 12);
});

test("confusion lasts its rounds when every row but the scream is a panic", () => {
  const confusionTable = Array.from({ length: 20 }, (_, i) => `${i + 1}=panics`).toSpliced(5, 1);
  const { mean, rounds } = ask("confusion", { rounds: 3, confusionTable });
  expect(mean).toBeCloseTo(3, 9);
  expect(rounds.panics).toBeCloseTo(3, 9);
});
