import { describe, expect, test } from "vitest";
import { blow, has, MISS, melee, modifiersOf, scenarioOf, statesOf } from "./kit.js";
import { face, stage, sum, trait } from "./stage.js";

const opposed = (own, other) => ({ hero: [trait(own)], foe: [trait(other)] });

describe("what an opposed roll leaves the foe", () => {
  const skills = { taunt: "d8", intimidation: "d8" };
  test.each([
    ["reference", "grapple", 5, 5, []],
    ["reference", "grapple", 6, 5, ["entangled"]],
    ["reference", "grapple", 9, 5, ["shaken", "entangled"]],
    ["swade", "grapple", 5, 5, []],
    ["swade", "grapple", 6, 5, ["vulnerable", "entangled"]],
    ["swade", "grapple", 9, 5, ["distracted", "vulnerable", "bound"]],
    ["reference", "intimidate", 9, 5, ["shaken"]],
    ["deluxe", "trick", 6, 5, ["tricked"]],
    ["swade", { do: "test", skill: "athletics", makes: "distracted" }, 6, 5, ["distracted"]],
    ["swade", "taunt", 9, 5, ["shaken", "vulnerable"]],
  ])("%s: %j, %i against %i", (rules, action, own, other, states) => {
    const fight = melee({ rules, hero: { skills, actions: [action] } });
    fight.turn("hero", opposed(own, other));
    expect(statesOf(fight, "foe")).toEqual(states);
  });

  test("a Test of Wills is +2 to the next action alone", () => {
    const fight = melee({ hero: { skills, actions: ["taunt", "attack"] } });
    fight.turn("hero", opposed(6, 5));
    expect(modifiersOf(fight.turn("hero", { hero: [MISS] }))).toEqual([2]);
    expect(modifiersOf(fight.turn("hero", opposed(3, 5)))).toEqual([0, 0]);
  });
});

describe("a grapple", () => {
  const held = (foe) => {
    const fight = melee({ hero: { actions: ["grapple"] }, foe });
    fight.turn("hero", opposed(6, 5));
    return fight;
  };
  test("deals Strength in damage on a later opposed roll", () => {
    const fight = held();
    fight.turn("hero", { hero: [trait(6), sum(6)], foe: [trait(5)] });
    expect(has(fight, "foe", "shaken")).toBe(true);
  });
  test.each([
    [5, [], true],
    [6, [], false],
    [9, [MISS], false],
  ])("is struggled against with %i against 5", (total, more, stillHeld) => {
    const fight = held();
    fight.turn("foe", { foe: [trait(total), ...more], hero: [trait(5)] });
    expect(has(fight, "foe", "entangled")).toBe(stillHeld);
  });
  test("puts other actions at -4", () => {
    expect(modifiersOf(held({ tactics: { escape: false } }).turn("foe", { foe: [MISS] }))).toEqual([-4]);
  });
});

test.each([
  [trait(4), 1],
  [trait(9), 2],
  [trait(1, 1), -2],
])("Support %# adds to the ally's next turn", (roll, bonus) => {
  const fight = melee({ rules: "swade", ally: { actions: ["support"] } });
  fight.turn("ally", { ally: [roll] });
  const gangUp = 1;
  expect(modifiersOf(fight.turn("hero", { hero: [trait(2)] }))).toEqual([gangUp + bonus]);
});

describe("Fear", () => {
  const facing = (fear, hero, more) => stage(scenarioOf({ foe: { fear, as: { count: 2 } }, ...more }), { hero });
  test("is tested once for each kind of creature, at its penalty", () => {
    expect(modifiersOf(facing(-2, [trait(6)]).events)).toEqual([-2]);
  });
  test.each([
    [4, 0],
    [3, 1],
  ])("nausea Shakes, and Vigor %i leaves Fatigue %i", (vigor, fatigue) => {
    const fight = facing({ kind: "nausea" }, [trait(3), trait(vigor)]);
    expect([has(fight, "hero", "shaken"), fight.fighter("hero").fatigue]).toEqual([true, fatigue]);
  });
  test.each([
    [false, 0],
    [true, 1],
  ])("terror panics an Extra, who under panicRouts=%s has fled %i times", (panicRouts, fled) => {
    const fight = facing(0, [trait(3)], { hero: { wildCard: false }, rules: { panicRouts } });
    expect([fight.score("hero", "fled"), has(fight, "hero", "shaken")]).toEqual([fled, !panicRouts]);
  });
  test.each([
    ["reference", 2, ["adrenaline"]],
    ["reference", 3, ["shaken"]],
    ["swade", 2, ["distracted"]],
    ["swade", 11, ["prone", "distracted", "vulnerable", "stunned"]],
  ])("in %s, %i and 2 for the penalty on the Fright Table", (rules, shown, states) => {
    expect(statesOf(facing(-2, [trait(3), face(shown)], { rules }), "hero")).toEqual(states);
  });
});

describe("Bennies", () => {
  const left = (fight) => fight.fighter("hero").bennies;
  test.each([
    ["reroll until a hit", ["reroll"], [MISS, MISS, ...blow(2)], 1],
    ["never on a critical failure", ["reroll"], [trait(1, 1)], 3],
    ["Extra Effort, once and with no reroll", ["extra-effort", "reroll"], [MISS, sum(2)], 2],
    ["reroll damage that falls short", ["reroll-damage"], [...blow(5), sum(6)], 2],
    ["not on an unlisted use", ["soak"], [MISS], 3],
  ])("%s", (_, spends, hero, bennies) => {
    const fight = melee({ hero: { spends } });
    fight.turn("hero", { hero });
    expect(left(fight)).toBe(bennies);
  });
  test("a reserve is kept", () => {
    const fight = melee({ hero: { spends: ["reroll"], tactics: { reserve: 2 } } });
    fight.turn("hero", { hero: [MISS, MISS] });
    expect(left(fight)).toBe(2);
  });
  test("a Soak roll is bought again", () => {
    const fight = melee({ hero: { spends: ["soak", "reroll-soak"] } });
    fight.turn("foe", { foe: blow(10), hero: [trait(3), trait(4)] });
    expect([left(fight), fight.fighter("hero").wounds]).toEqual([1, 0]);
  });
  test.each([true, false])("the side's pool, with pool: %s", (pool) => {
    const fight = melee({ foes: { bennies: 1 }, foe: { bennies: 0, spends: ["soak"], tactics: { pool } } });
    fight.turn("hero", { hero: blow(10), foe: pool ? [trait(4)] : [] });
    expect(fight.fighter("foe").wounds).toBe(pool ? 0 : 1);
  });
  test("a poor card is drawn again", () => {
    const fight = melee({ rules: "swade", hero: { spends: ["redraw"] } });
    fight.round(["5 of Clubs", "6 of Clubs", "2 of Clubs"], { hero: [MISS], foe: [MISS] });
    expect(left(fight)).toBe(2);
  });
});
