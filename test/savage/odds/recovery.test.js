import { describe, expect, test } from "vitest";
import { ask, near } from "./ask.js";
import { chanceOf, reaching, throwsOf } from "./naive.js";

const [D4, D6, D8] = [4, 6, 8].map((sides) => throwsOf(sides));

describe("healing", () => {
  test("a success removes one Wound, and a raise two if there are two", () => {
    expect(ask("healing", { die: "d8" })).toMatchObject(near({ success: 13 / 16, twoWounds: 71 / 288, worse: 0 }));
    expect(ask("healing", { die: "d8", targetWounds: 1 }).twoWounds).toBe(0);
  });

  test("deluxe counts the patient's Wounds, and supplies", () => {
    const given = { die: "d8", targetWounds: 3, withoutKit: true, rules: "deluxe" };
    expect(ask("healing", given)).toMatchObject(near({ success: reaching(D8, 4 + 3 + 2) }));
  });

  test("an Incapacitated patient takes two rolls, but one in swade", () => {
    const given = { die: "d8", targetIncapacitated: true };
    expect(ask("healing", given)).toMatchObject(near({ revived: 13 / 16, success: (13 / 16) ** 2 }));
    expect(ask("healing", { ...given, rules: "swade" })).toMatchObject(
      near({ revived: 13 / 16, success: 13 / 16, worse: 1 / 48 }),
    );
  });

  test("a critical failure on a reroll hurts only where it replaces the earlier roll", () => {
    const given = { die: "d8", rerolls: 1, rules: "swade" };
    expect(ask("healing", given)).toMatchObject(near({ worse: (1 + 1 / 6) / 48 }));
    expect(ask("healing", { ...given, rule: "criticalRerollReplaces=no" })).toMatchObject(near({ worse: 1 / 48 }));
  });
});

describe("natural healing", () => {
  test("an Extra dies on a 1, and recovers on a 4", () => {
    expect(ask("natural-healing", { die: "d6", extra: true, within: 9 })).toMatchObject(
      near({ dead: 1 / 4, mean: 7.5, within: 1 / 2 }),
    );
  });

  test.each([
    [{ care: "basic" }, 0],
    [{ care: "modern", roughTravel: true, harshClimate: true }, -2],
    [{ care: "none", mod: 1 }, -1],
    [{ care: "1941" }, 1],
  ])("the mean wait solves its own equations, with %j", (given, mod) => {
    // rolls[n] is the mean number of rolls from n steps, of which the fourth is Incapacitation.
    const steps = [1, 2, 3, 4].map((n) => [n, ...[4, 8].map((total) => reaching(D6, total + Math.min(n, 3) - mod))]);
    const rolls = [0, 0, 0, 0, 0];
    for (let pass = 0; pass < 2000; pass++) {
      for (const [n, success, raise] of steps) {
        const healed = raise * rolls[Math.max(0, n - 2)] + (success - raise) * rolls[n - 1];
        rolls[n] = 1 + healed + rolls[Math.min(4, n + 1)] / 36 + (1 - success - 1 / 36) * rolls[n];
      }
    }
    expect(ask("natural-healing", { die: "d6", wounds: 2, ...given }).mean).toBeCloseTo(5 * rolls[2], 8);
    expect(ask("natural-healing", { die: "d6", incapacitated: true, ...given }).mean).toBeCloseTo(5 * rolls[4], 8);
  });
});

describe("incapacitation", () => {
  const survivesBleeding = (throws, aid = 0) => {
    const [holds, raise] = [7, 11].map((total) => reaching(throws, total));
    return (raise + (holds - raise) * aid) / (1 - (holds - raise) * (1 - aid));
  };
  const bleeds = 1 - reaching(D8, 7);

  test("a failure bleeds, and whoever lives through that is maimed", () => {
    const lives = survivesBleeding(D8);
    expect(ask("incapacitation", { die: "d8", rule: "injuryLowersVigor=no" })).toMatchObject(
      near({ bleeding: bleeds, dead: bleeds * (1 - lives), maimed: bleeds * lives, recovers: 1 - bleeds }),
    );
  });

  test("a third of injuries to the guts lower Vigor, and an ally rolls after the victim", () => {
    const battered = 24 / 36 / 3;
    const aid = reaching(D4, 6);
    const lives = battered * survivesBleeding(D6, aid) + (1 - battered) * survivesBleeding(D8, aid);
    expect(ask("incapacitation", { die: "d8", aid: "unskilled" })).toMatchObject(near({ maimed: bleeds * lives }));
  });

  test.each([
    ["swade", ({ critical }) => critical],
    ["deluxe", ({ total }) => total - 3 <= 1],
  ])("in %s the first roll can kill", (rules, kills) => {
    expect(ask("incapacitation", { die: "d8", rules })).toMatchObject(near({ bleeding: bleeds - chanceOf(D8, kills) }));
  });

  test("someone who is already Bleeding Out skips the first roll", () => {
    expect(ask("incapacitation", { die: "d8", bleeding: true })).toMatchObject(near({ maimed: survivesBleeding(D8) }));
  });

  test("a Benny rerolls a failure", () => {
    const bleeding = 1 / 48 + (bleeds - 1 / 48) * bleeds;
    expect(ask("incapacitation", { die: "d8", bennies: 1 })).toMatchObject(near({ bleeding }));
  });

  test("a downed Extra rolls with no penalty, and walks after a raise or a second success", () => {
    expect(ask("incapacitation", { die: "d6", extra: true })).toMatchObject(
      near({ dead: 1 / 2, walks: 5 / 36 + 13 / 36 / 2 }),
    );
  });
});

describe("fear", () => {
  test("nausea Shakes, may tire, and on a natural 1 frightens", () => {
    const frightTable = chanceOf(D6, ({ own, total }) => own === 1 && total < 4);
    expect(ask("fear", { die: "d6", vigor: "d8" })).toMatchObject(
      near({ success: 3 / 4, shaken: 1 / 4, fatigued: 3 / 16 / 4, frightTable, fright: { panicked: frightTable / 5 } }),
    );
  });

  test("in swade nausea always tires, and only a critical failure frightens", () => {
    expect(ask("fear", { die: "d6", rules: "swade" })).toMatchObject(near({ fatigued: 1 / 4, frightTable: 1 / 36 }));
  });

  test("terror's penalty is added to the Fright Table", () => {
    const fails = 25 / 36;
    expect(ask("fear", { die: "d6", terror: true, penalty: -2 })).toMatchObject(
      near({
        frightTable: fails,
        fright: { adrenaline: fails / 10, marked: fails / 10, heartAttack: fails / 10 },
        dying: (fails / 10) * (25 / 36),
      }),
    );
  });

  test("in swade a critical failure against terror is 2 worse", () => {
    const given = { die: "d6", terror: true, rules: "swade" };
    expect(ask("fear", given)).toMatchObject(near({ fright: { heartAttack: 1 / 36 / 20, frightened: 1 / 4 / 10 } }));
  });

  test("terror panics an Extra", () => {
    expect(ask("fear", { die: "d6", terror: true, extra: true })).toMatchObject(
      near({ frightTable: 0, fright: { panicked: 1 / 2 } }),
    );
  });
});

test("running adds a die that does not ace, and is halved by crouching", () => {
  expect(ask("running", { pace: 8, wounds: 2, atLeast: 11 })).toMatchObject(near({ mean: 9.5, atLeast: 1 / 3 }));
  expect(ask("running", { die: "d4", crouching: true }).mean).toBe((3 + 4 + 4 + 5) / 4);
});

test("a jump gains an inch by Strength", () => {
  expect(ask("jump", { die: "d8", runUp: true })).toMatchObject(near({ success: 13 / 16, mean: 2 + 13 / 16 }));
  expect(ask("jump", { die: "d6", extra: true }).mean).toBe(1.5);
});

test.each([
  ["healing", { die: "d6", targetWounds: 4 }, /--target-incapacitated/],
  ["natural-healing", { die: "d6" }, /just one of/],
  ["natural-healing", { die: "unskilled", wounds: 1 }, /never unskilled/],
  ["natural-healing", { die: "d6", wounds: 1, roughTravel: true, rules: "swade" }, /not part of these rules/],
  ["natural-healing", { die: "d4", wounds: 3, mod: -20 }, /20,000 rolls/],
  ["incapacitation", { die: "d6", extra: true, aid: "d6" }, /does not bleed/],
  ["incapacitation", { die: "d6", aidExtra: true }, /--aid/],
  ["running", { wounds: 4 }, /Incapacitated/],
])("%s %j is refused", (name, given, cause) => expect(() => ask(name, given)).toThrow(cause));
