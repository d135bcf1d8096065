import { describe, expect, test } from "vitest";
import { countRunning, endPowersOf, settlePowers } from "../../../src/systems/savage/fight/powers/running.js";
import { SHAKEN } from "../../../src/systems/savage/model/flags.js";
import { casting, face, sum, textOf, trait } from "./table.js";

const SUCCESS = trait(5, 2);
const labelsOn = ({ states }) => Array.from({ length: states.size }, (_, i) => states.at(i).state.label);

describe("two castings of one power", () => {
  function castTwice(cast, ...choices) {
    const [first, second] = choices.map((choice, i) => ({ cast, choice, on: "self", if: { round: i } }));
    const table = casting(cast, { mage: { tactics: { actions: [first, second, "wait"] } } });
    table.cast([SUCCESS]);
    table.battle.round = 1;
    table.mage.dice.fallback = SUCCESS;
    table.cast([]);
    return labelsOn(table.mage);
  }

  test.each([
    ["deflection", "melee", "ranged", 1],
    ["growth", "size +1", "size +2", 1],
    ["boost trait", "fighting", "vigor", 2],
  ])("%s (%s), then (%s)", (cast, first, second, states) => {
    expect(castTwice(cast, first, second)).toHaveLength(states);
  });
});

describe("one casting is one power", () => {
  const WARD = { cast: "protection", modifiers: ["shroud", "hurry"], targets: 2 };

  function warded(scenario) {
    const table = casting(WARD, scenario);
    table.cast([SUCCESS]);
    expect([table.mage, table.friend].map(labelsOn)).toEqual(Array(2).fill(["protection", "shroud", "hurry"]));
    return table;
  }

  function runOut({ battle, mage, friend }) {
    for (const { states } of [mage, friend]) for (let i = 0; i < states.size; i++) states.at(i).left = 0;
    settlePowers(battle, mage);
  }

  test("it counts once, and is dispelled whole", () => {
    const { mage, friend } = warded();
    expect(countRunning(mage)).toBe(1);
    endPowersOf(mage, 1);
    expect([mage, friend].map(labelsOn)).toEqual([[], []]);
  });

  test("it is maintained for a point a bearer, with its modifiers", () => {
    const table = warded();
    const before = table.spent();
    runOut(table);
    expect([table.spent() - before, labelsOn(table.friend).length]).toEqual([2, 3]);
  });

  test("its modifiers end when it lapses", () => {
    const table = warded({ mage: { tactics: { maintain: false } } });
    runOut(table);
    expect(labelsOn(table.friend)).toEqual([]);
  });
});

describe("several missiles", () => {
  const THREE = { cast: "bolt", modifiers: ["three"] };
  const MISSES = [trait(3), trait(3), trait(2), trait(2)];

  test("that all fail Shake a caster with No Power Points", () => {
    const table = casting(THREE, { distance: 10, rules: { preset: "deluxe", noPowerPoints: true } });
    expect(textOf(table.cast(MISSES))).toContain("-1 casting");
    expect(table.mage.is(SHAKEN)).toBe(true);
  });

  test("cost a Wizard a point less for a raise on the best", () => {
    const table = casting(THREE, { distance: 10, rules: "deluxe", mage: { edges: ["Wizard"] } });
    table.cast([trait(9), ...MISSES.slice(1), sum(3)]);
    expect(table.spent()).toBe(2);
  });
});

test("in Deluxe, a caster who is Shaken by Backlash loses its powers on a failed Smarts roll", () => {
  const table = casting("smite", { rules: "deluxe" });
  table.cast([trait(1, 5), trait(3, 2)]);
  expect(labelsOn(table.mage)).toEqual([]);
});

describe.each([
  [3, []],
  [4, ["smite"]],
])("a caster who then rolls %i on Smarts keeps %j", (smarts, kept) => {
  const SMG = { name: "smg", damage: "2d6", range: "12/24/48", rof: 3 };
  const FEAR = { skills: { faith: "d8" }, powers: ["fear"] };
  const FAILS = trait(2, 2);

  // A 13 on the Adventure Edition's Fright Table Stuns, and the Stunned are Distracted.
  test.each([
    ["a grapple with a raise", {}, {}, "grapple", trait(9, 2), [FAILS], 0],
    [
      "suppressive fire",
      { distance: 10, sides: { party: ["mage"], foes: ["foe"] } },
      { weapons: [SMG], skills: { shooting: "d8" } },
      "suppress",
      trait(7, 2),
      [FAILS],
      0,
    ],
    [
      "a fright that Stuns",
      { rules: { preset: "swade", disruption: "smarts" } },
      FEAR,
      { cast: "fear" },
      SUCCESS,
      [FAILS, face(13)],
      2,
    ],
  ])("after %s", (_, scenario, foe, action, roll, resists, penalty) => {
    const table = casting("smite", {
      rules: "deluxe",
      ...scenario,
      foe: { ...foe, tactics: { target: "mage", actions: [action] } },
    });
    table.cast([SUCCESS]);
    table.turn("foe", { foe: [roll], mage: [...resists, trait(smarts + penalty, 2)] });
    expect(labelsOn(table.mage)).toEqual(kept);
  });
});

test.each([
  ["swade", 5],
  ["deluxe", 7],
])("in %s, one in medium cover meets a blast with Toughness %i", (rules, toughness) => {
  const table = casting("blast", {
    rules,
    sides: { party: ["mage", "friend"], foes: { members: ["foe"], cover: "medium" } },
  });
  table.mage.dice.fallback = sum(3);
  expect(textOf(table.cast([trait(7, 2)]))).toContain(`against Toughness ${toughness}`);
});
