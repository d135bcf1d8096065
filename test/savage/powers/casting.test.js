import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { Area } from "../../../src/systems/savage/fight/attack/template.js";
import { INCH } from "../../../src/systems/savage/fight/movement/geometry.js";
import { SHAKEN, STUNNED, VULNERABLE } from "../../../src/systems/savage/model/flags.js";
import { casting, face, person, STRIKES, sum, textOf, trait } from "./table.js";

const CARDS = ["Ace of Spades", "King of Spades", "Queen of Spades"];
const DELUXE = { rules: "deluxe" };
const BIG_BOLT = { cast: "bolt", modifiers: ["damage"] };
const isUnder = (fighter) => fighter.states.size > 0;

describe("the price", () => {
  test.each([
    ["a failure", {}, [trait(3, 2)], 1],
    ["a casting that works and misses Parry 5", {}, [trait(4, 2)], 3],
    ["a hit", {}, [trait(5, 2), sum(4)], 3],
    ["a failure in Deluxe", DELUXE, [trait(3, 2)], 2],
    ["a raise with Channeling", { mage: { edges: ["Channeling"] } }, [trait(15, 2), sum(4)], 2],
    ["two raises with Wizard", { ...DELUXE, mage: { edges: ["Wizard"] } }, [trait(13, 2), sum(4)], 0],
  ])("of %s", (_, scenario, rolls, points) => {
    const table = casting(BIG_BOLT, scenario);
    table.cast(rolls);
    expect([table.spent(), table.mage.powerPoints]).toEqual([points, 20 - points]);
  });

  test.each([
    ["swade", "spellcasting", [], 10],
    ["swade", "focus", [], 15],
    ["swade", "weird science", [], 15],
    ["deluxe", "weird science", [], 10],
    ["swade", "faith", ["Power Points"], 15],
  ])("in %s, one with %s and %s starts with %i", (rules, skill, edges, points) => {
    expect(
      casting("bolt", { rules, mage: { skills: { [skill]: "d6" }, powerPoints: undefined, edges } }).mage.powerPoints,
    ).toBe(points);
  });

  test.each([
    ["swade", [], 5],
    ["swade", ["Rapid Recharge"], 10],
    ["swade", ["Rapid Recharge", "Improved Rapid Recharge"], 20],
    ["deluxe", [], 1],
    ["deluxe", ["Rapid Recharge"], 2],
    ["deluxe", ["Improved Rapid Recharge"], 4],
  ])("in %s, an hour with %s gives back %i", (rules, edges, points) => {
    expect(casting("bolt", { rules, mage: { edges } }).mage.profile.recharge).toBe(points);
  });

  test("one who cannot pay does something else", () => {
    expect(textOf(casting(BIG_BOLT, { mage: { powerPoints: 2 } }).cast([]))).not.toContain("casts");
  });

  test("Shorting is -1 a point, and makes any failure a Backlash", () => {
    const table = casting({ ...BIG_BOLT, short: 2 }, { mage: { powerPoints: 1 } });
    table.cast([trait(5, 2)]);
    expect([table.spent(), table.mage.fatigue]).toEqual([1, 1]);
  });

  test.each([
    ["a Benny", { bennies: 1, tactics: { bennies: ["power-points"] } }, 0],
    ["Soul Drain", { edges: ["Soul Drain"] }, 1],
  ])("%s buys 5 points", (_, mage, fatigue) => {
    const table = casting("protection", { mage });
    table.mage.powerPoints = 0;
    table.cast([trait(6, 2)]);
    expect([table.mage.powerPoints, table.mage.fatigue, table.mage.bennies]).toEqual([4, fatigue, 0]);
  });

  test.each([
    [3, 1],
    [2, 3],
  ])("Extra Effort mends a %i for %i more", (rolled, more) => {
    const table = casting("protection", { mage: { edges: ["Extra Effort"] } });
    table.cast([trait(rolled, 2)]);
    expect([table.spent(), isUnder(table.mage)]).toEqual([1 + more, true]);
  });

  test("Power Surge gives back 10 on a Joker", () => {
    const table = casting("bolt", { mage: { edges: ["Power Surge"] } });
    table.mage.powerPoints = 3;
    table.round(["Joker", ...CARDS.slice(1)]);
    expect(table.mage.powerPoints).toBe(13);
  });

  test("Holy Warrior buys what a Soak roll lacks", () => {
    const mage = { edges: ["Holy Warrior"], bennies: 1, tactics: { bennies: ["soak"] } };
    const table = casting("bolt", { mage, foe: { tactics: { ...STRIKES, target: "mage" } } });
    table.turn("foe", { foe: [trait(5, 2), sum(9)], mage: [trait(2, 2)] });
    expect([table.mage.wounds, table.spent()]).toEqual([0, 2]);
  });
});

describe("one roll, two totals", () => {
  const far = { distance: 10 };
  const behind = (cover) => ({ ...far, sides: { party: ["mage", "friend"], foes: { members: ["foe"], cover } } });

  test("cover spoils a bolt's hit, but it is still paid for", () => {
    const table = casting(BIG_BOLT, behind("light"));
    table.cast([trait(5, 2)]);
    expect(table.spent()).toBe(3);
  });

  test("cover does nothing against a power that is no missile", () => {
    const table = casting("entangle", { ...behind("heavy"), distance: 6 });
    expect(textOf(table.cast([trait(4, 2)]))).toContain("foe is Entangled");
  });

  test.each([
    ["darkness", { light: "dim" }],
    ["Arcane Resistance", { foe: { edges: ["Arcane Resistance"] } }],
  ])("%s takes 2 from any hostile power", (_, scenario) => {
    expect(textOf(casting("entangle", scenario).cast([trait(5, 2)]))).toContain("= 3 against 4, a miss");
  });

  test("Marksman does nothing for a bolt", () => {
    const table = casting("bolt", { ...behind("light"), mage: { edges: ["Marksman"] } });
    expect(textOf(table.cast([trait(5, 2)]))).toContain("= 3 against 4");
  });

  test("a bolt past a foe in melee leaves its caster Vulnerable", () => {
    const table = casting("bolt", { ...far, foes: 2 });
    table.mage.attackerCount = 1;
    table.cast([trait(2, 2)]);
    expect(table.mage.is(VULNERABLE)).toBe(true);
  });

  test("Mentalist adds 2 to an opposed roll alone", () => {
    const mage = { skills: { psionics: "d8" }, edges: ["Mentalist"] };
    const table = casting("puppet", { mage });
    table.cast([trait(4, 2)], { foe: [trait(5, 2)] });
    expect(table.foe.profile.isHelpless).toBe(true);
    expect(textOf(casting("bolt", { mage }).cast([trait(4, 2)]))).toContain("4 against 5, a miss");
  });

  test("Iron Will adds 2 to resist", () => {
    const table = casting("stun", { foe: { edges: ["Iron Will"] } });
    table.cast([trait(4, 2)], { foe: [trait(2, 2)] });
    expect(table.foe.is(STUNNED)).toBe(false);
  });
});

describe("Backlash", () => {
  test("a critical failure costs Fatigue, and ends the caster's powers", () => {
    const table = casting("protection", {
      mage: { powers: ["protection", "bolt"], tactics: { actions: [{ cast: "protection" }, { cast: "bolt" }] } },
    });
    table.cast([trait(5, 2)]);
    table.cast([trait(1, 1)]);
    expect([table.mage.fatigue, isUnder(table.mage), table.spent()]).toEqual([1, false, 2]);
  });

  test.each([
    // One who is Shaken rolls Smarts to keep its powers.
    ["spellcasting", [trait(4)], true, 0],
    ["psionics", [trait(4)], true, 0],
    ["faith", [], false, 0],
    ["weird science", [sum(9), trait(10, 2)], true, 1],
  ])("in Deluxe, a 1 on %s", (skill, more, isShaken, wounds) => {
    const table = casting("smite", { ...DELUXE, mage: { skills: { [skill]: "d8" } } });
    table.cast([trait(1, 5), ...more]);
    expect([table.mage.is(SHAKEN), table.mage.wounds, isUnder(table.mage)]).toEqual([isShaken, wounds, true]);
  });

  const dynamic = { rules: { preset: "swade", backlash: "dynamic" } };
  test.each([
    [[1, 1], [sum(9)], ({ mage }) => mage.wounds, 1],
    [[1, 2], [], ({ foe }) => foe.states.size, 1],
    [[2, 2], [face(4)], (table) => table.spent(), 6],
    [[3, 4], [], ({ mage }) => [mage.is(STUNNED), mage.castingPenalty], [true, -2]],
    [[4, 5], [sum(7)], ({ mage }) => mage.wounds, 1],
    [[5, 6], [], ({ mage }) => mage.fatigue, 1],
    [[6, 6], [], (table) => [table.spent(), table.mage.states.size], [0, 1]],
  ])("Dynamic Backlash on %s", (faces, more, read, expected) => {
    const table = casting("smite", dynamic);
    table.cast([trait(1, 1), ...faces.map(face), ...more]);
    expect(read(table)).toEqual(expected);
  });

  test.each([
    ["in Deluxe, where a failure costs it all", "smite", { preset: "deluxe" }, [face(4)], 2 + 4],
    ["shorted by 1", { cast: "smite", short: 1 }, {}, [face(4)], 2 + 4],
    ["shorted to nothing", { cast: "smite", short: 2 }, {}, [face(4)], 2 + 4],
    ["with No Power Points", "smite", { noPowerPoints: true }, [], 0],
  ])("a 4 on that table takes the full cost and a d6: %s", (_, order, rules, more, points) => {
    const table = casting(order, { rules: { ...dynamic.rules, ...rules } });
    table.cast([trait(1, 1), face(2), face(2), ...more]);
    expect(table.spent()).toBe(points);
  });

  test.each([
    [true, 6, true],
    [true, 5, false],
    [false, 5, true],
  ])("with No Power Points (rounding up: %s), a power of 3 on a %i", (halfCostRoundsUp, rolled, works) => {
    const rules = { preset: "swade", noPowerPoints: true, halfCostRoundsUp };
    const table = casting("boost trait", { rules, mage: { powerPoints: 0 } });
    table.cast([trait(rolled, 2)]);
    expect([isUnder(table.mage), table.mage.is(SHAKEN), table.spent()]).toEqual([works, !works, 0]);
  });
});

describe("duration", () => {
  /** The rounds after that of the casting in which the power is still there at the end. */
  function outlasts(table, rounds) {
    table.cast([trait(5, 2)]);
    return Array.from({ length: rounds }, (_, round) => {
      table.round(["Spades", "Hearts", "Diamonds"].map((suit) => `${2 + round} of ${suit}`));
      return isUnder(table.mage);
    }).filter(Boolean).length;
  }
  const unmaintained = (edges) => ({ mage: { edges, tactics: { maintain: false } } });

  test.each([
    ["swade", [], 5],
    ["swade", ["Concentration"], 10],
    ["deluxe", [], 3],
  ])("in %s with %s, a power ends in its round %i", (rules, edges, last) => {
    expect(outlasts(casting("smite", { rules, ...unmaintained(edges) }), 9)).toBe(last - 2);
  });

  test.each([
    ["swade", "smite", 2 + 2],
    ["deluxe", "smite", 2 + 8],
    ["deluxe", "damage field", 4 + 16],
  ])("in %s, keeping %s up past round 10 costs %i", (rules, power, points) => {
    const table = casting(power, { rules });
    expect([outlasts(table, 9), table.spent()]).toEqual([9, points]);
  });

  test("in Deluxe each running power is -1 to cast", () => {
    const table = casting("smite", {
      ...DELUXE,
      mage: { powers: ["smite", "bolt"], tactics: { actions: [{ cast: "smite" }, { cast: "bolt" }] } },
    });
    table.cast([trait(5, 2)]);
    expect(textOf(table.cast([trait(4, 2)]))).toContain("= 3 against 4, a failure");
  });

  test.each([
    [6, false],
    [7, true],
  ])("in Deluxe a caster who takes 7 damage and rolls %i", (rolled, keeps) => {
    const table = casting("smite", { ...DELUXE, foe: { tactics: { ...STRIKES, target: "mage" } } });
    table.cast([trait(5, 2)]);
    table.turn("foe", { foe: [trait(5, 2), sum(7)], mage: [trait(rolled, 2)] });
    expect(isUnder(table.mage)).toBe(keeps);
  });
});

describe("whom a casting goes on", () => {
  test("`if.target` is the ally of a helpful power", () => {
    const table = casting({ cast: "healing", on: "ally", if: { target: { wounds: ">= 2" } } });
    table.friend.wounds = 1;
    expect(textOf(table.cast([]))).not.toContain("casts");
    table.friend.wounds = 2;
    table.cast([trait(4, 2)]);
    expect(table.friend.wounds).toBe(1);
  });

  test("a further target costs more", () => {
    const table = casting({ cast: "boost trait", targets: 2 });
    table.cast([trait(4, 2)]);
    expect([table.spent(), isUnder(table.mage), isUnder(table.friend)]).toEqual([5, true, true]);
  });

  test.each([0, 10])("at distance %i, a power that is for its caster alone goes on no friend", (distance) => {
    const order = { cast: "protection", modifiers: ["self only"] };
    expect(textOf(casting({ ...order, on: "friend" }, { distance }).cast([]))).not.toContain("casts");
    const table = casting({ ...order, on: "ally", targets: 2 }, { distance });
    table.friend.wounds = 1;
    table.cast([trait(4, 2)]);
    expect([table.mage, table.friend].map(isUnder)).toEqual([true, false]);
  });

  const caught = (table) =>
    table
      .cast([trait(2, 2)])
      .find(({ kind }) => kind === "cast")
      .text.match(/foe \d/g).length;

  test.each([
    ["blast", ["small"], 2],
    ["blast", [], 3],
    ["blast", ["large"], 4],
    ["burst", [], 3],
    ["burst", ["stream"], 3],
  ])("with no distance, %s %s catches %i", (cast, modifiers, foes) => {
    expect(caught(casting({ cast, modifiers }, { foes: 9 }))).toBe(foes);
  });

  // A fighter is 1" wide. A cone is 3" wide at 7.5", with a round end, and a stream is 1" by 12".
  test.each([
    ["cone", 2.5, 0.9, 1.1],
    ["cone", 7.5, 1.9, 2.1],
    ["cone", 9.4, 0, 1],
    ["stream", 12, 0.9, 1.1],
  ])("a %s, at %d inches, covers a fighter %d to the side and not one %d", (shape, along, inside, outside) => {
    const { mage, foe, friend, battle } = casting("burst", { distance: 6 });
    const area = new Area(shape, battle.rules, true);
    foe.y = mage.y;
    area.layOverMost(mage, { reach: 9 * INCH });
    const coversAt = (aside) =>
      area.covers(Object.assign(friend, { x: mage.x + along * INCH, y: mage.y + aside * INCH }));
    expect([inside, outside].map(coversAt)).toEqual([true, false]);
  });

  test("a blast is not put over a friend unless it is selective", () => {
    const melee = {
      distance: 1,
      mage: { tactics: { actions: [{ cast: "blast" }, { cast: "blast", modifiers: ["selective"] }] } },
    };
    expect(textOf(casting("blast", melee).cast([trait(2, 2)]))).toContain("casts blast (selective) over foe.");
  });
});

describe("mistakes", () => {
  const read =
    (mage, more = "") =>
    () =>
      readScenario(
        `rules: deluxe\ncharacters:\n  foe: ${JSON.stringify(person())}\n  mage:\n    ${mage.join("\n    ")}\nsides: { a: mage, b: foe }\n${more}`,
      );
  const SKILL = "skills: { faith: d8 }";

  test.each([
    [[SKILL, "powers: [puppet]"], /:6:.*no power "puppet": only the swade rules do/],
    [[SKILL, "powers: [boltt]"], /"boltt" is not a known power. Did you mean "bolt"/],
    [["powers: [bolt]"], /:5:.*needs an arcane skill/],
    [[SKILL, "arcaneSkill: psionics", "powers: [bolt]"], /lacks the skill "psionics"/],
    [[SKILL, "powers: [bolt]", "tactics: { actions: [{ cast: blast }] }"], /no power "blast"/],
    [[SKILL, "powers: [bolt]", "tactics: { actions: [{ cast: bolt, short: 1 }] }"], /Shorting is not in these rules/],
    [[SKILL, "powers: [bolt]", "tactics: { actions: [{ cast: bolt, modifiers: [damage, two] }] }"], /cannot be joined/],
    [[SKILL, "powers: [bolt]", "tactics: { actions: [{ cast: bolt, on: ally }] }"], /takes no "on"/],
    [[SKILL, "powers: [bolt]", "tactics: { actions: [{ do: [{ cast: bolt }, { cast: bolt }] }] }"], /once in a turn/],
    [[SKILL, "powers: [{ base: smite, ap: 2 }]"], /"ap" needs "damage"/],
  ])("%s", (mage, message) => {
    expect(read(mage)).toThrow(message);
  });

  test("a power of one's own needs a cost", () => {
    expect(read([SKILL, "powers: [zap]"], "powers: { zap: { damage: 2d4 } }")).toThrow(/needs a "cost"/);
  });
});

test.each([
  [true, [], 1, 3],
  [false, [], 2, 0],
  [false, ["older wounds"], 1, 13],
])(
  "with startingWoundsFresh %s, healing with %o leaves %i of 2 Wounds for %i points",
  (fresh, modifiers, wounds, points) => {
    const table = casting(
      { cast: "healing", on: "ally", modifiers },
      {
        rules: { preset: "swade", startingWoundsFresh: fresh },
        sides: { party: ["mage", { character: "friend", wounds: 2 }], foes: ["foe"] },
      },
    );
    table.cast(points > 0 ? [trait(4, 2)] : []);
    expect([table.friend.wounds, table.spent()]).toEqual([wounds, points]);
  },
);
