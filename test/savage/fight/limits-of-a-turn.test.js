// What a rule does not reach. Everyone has a d8 in everything, Parry 6 and Toughness 6.
import { describe, expect, test } from "vitest";
import { inflict } from "../../../src/systems/savage/fight/harm/conditions.js";
import { turnTo } from "../../../src/systems/savage/fight/tactics/targeting.js";
import { UPPER_HAND } from "../../../src/systems/savage/model/flags.js";
import { has, melee, modifiersOf, scenarioOf } from "./kit.js";
import { face, stage, sum, trait } from "./stage.js";

const GUN = { name: "gun", damage: "2d6", range: "12/24/48" };
const GRENADE = { ...GUN, thrown: true, template: "small", evadable: false };
const kinds = (events) => events.map(({ kind }) => kind);
const count = (events, pattern) => events.filter(({ text }) => pattern.test(text)).length;

describe("a load of 61 lb, one more than Strength d8 carries in swade", () => {
  test("takes 2 from Pace and 2 from the running die", () => {
    const fight = melee({ rules: "swade", distance: 30, hero: { load: 61 } });
    const events = fight.turn("hero", { hero: [face(5)] });
    expect(events.at(-1).text).toContain(`moves ${(6 - 2 + 5 - 2).toFixed(1)}"`);
  });

  test.each([
    ["swade", -2],
    ["reference", 0],
  ])("in %s, puts Vigor against Fatigue at %i", (preset, modifier) => {
    const rules = { preset, nauseaAllowsVigor: true };
    const scenario = scenarioOf({ rules, hero: { load: 61 }, foe: { fear: { kind: "nausea" } } });
    expect(modifiersOf(stage(scenario, { hero: [trait(3), trait(7)] }).events)).toEqual([0, modifier]);
  });
});

test.each([
  ["swade", 0, 6 + 2 + 4],
  ["swade", 1, 6 + 1 + 4],
  ["swade", 8, 6 + 4],
  ["reference", 0, 6 + 2 + 2],
  ["reference", 8, 6],
])("in %s, a blast with AP %i needs %i to Shake a prone foe in Armor 2", (rules, ap, least) => {
  const shakes = (damage) => {
    const hero = { weapons: [{ ...GRENADE, damage: "3d8", ap }] };
    const fight = melee({ rules, distance: 10, hero, foe: { armor: 2, as: { posture: "prone" } } });
    fight.turn("hero", { hero: [trait(5), sum(damage)] });
    return has(fight, "foe", "shaken");
  };
  expect([shakes(least - 1), shakes(least)]).toEqual([false, true]);
});

describe("a prone fighter", () => {
  function knockedDown(options, ...states) {
    const fight = melee(options);
    for (const state of ["prone", ...states]) inflict(fight.fighter("hero"), state);
    return fight;
  }

  test.each([
    [3, true],
    [9, false],
  ])("who is Bound and rolls %i to escape is still down: %s", (total, isDown) => {
    const fight = knockedDown({ rules: "swade" }, "bound");
    fight.turn("hero", { hero: [trait(total + 2)] });
    expect(has(fight, "hero", "prone")).toBe(isDown);
  });

  test("stays down for Full Defense, which allows no movement, and rolls at +2 -2", () => {
    const fight = knockedDown({ hero: { actions: ["full-defense"] } });
    expect([modifiersOf(fight.turn("hero", { hero: [trait(9)] })), has(fight, "hero", "prone")]).toEqual([[0], true]);
  });

  test("stays down to aim", () => {
    const fight = knockedDown({ distance: 10, hero: { weapons: [GUN], actions: ["aim", "attack"] } });
    expect(kinds(fight.turn("hero"))).toEqual(["aim"]);
  });

  test("gets up to Defend, which allows a walk", () => {
    expect(kinds(knockedDown({ hero: { actions: ["defend"] } }).turn("hero"))).toEqual(["posture", "defend"]);
  });
});

test.each([
  ["reference", ["draw"]],
  ["swade", ["draw", "aim"]],
])("in %s, one who would aim a holstered gun has time to %j", (rules, done) => {
  const hero = { weapons: [GUN], actions: ["aim", "attack"], as: { weaponReady: false } };
  expect(kinds(melee({ rules, distance: 10, hero }).turn("hero"))).toEqual(done);
});

describe("a Test of Wills that was won against one foe", () => {
  function won(options) {
    const fight = melee({ minion: {}, ...options });
    turnTo(fight.fighter("hero"), fight.fighter("foe"));
    fight.fighter("hero").set(UPPER_HAND);
    return fight;
  }
  const caster = (cast) => ({
    skills: { spellcasting: "d8" },
    powers: [cast],
    actions: [{ cast }],
  });

  test("adds 2 to a Sweep against that foe alone", () => {
    const fight = won({ hero: { edges: ["Improved Sweep"], actions: ["sweep"] } });
    const events = fight.turn("hero", { hero: [trait(5), sum(3)] });
    expect([count(events, /sweeps foe: 7 /), count(events, /sweeps minion: 5 /)]).toEqual([1, 1]);
  });

  test("adds 2 to a power against that foe alone", () => {
    const hero = { ...caster("burst") };
    const events = won({ hero }).turn("hero", { hero: [trait(6)], foe: [trait(13)], minion: [trait(13)] });
    expect([count(events, /reaches foe: .*8 against/), count(events, /reaches minion: 6 against/)]).toEqual([1, 1]);
  });

  test("is not used up by a power that is cast on a friend", () => {
    const fight = won({ hero: caster("armor") });
    fight.turn("hero", { hero: [trait(5)] });
    expect(has(fight, "hero", "upperHand")).toBe(true);
  });

  test("adds nothing to a template that is laid over others", () => {
    const hero = { weapons: [GRENADE] };
    const fight = won({ distance: 6, spacing: 1, hero, foe: { as: { behind: 4 } }, minion: { as: { count: 2 } } });
    const events = fight.turn("hero", { hero: [trait(5), sum(3), sum(3)] });
    expect(modifiersOf(events)[0]).toBe(0);
  });
});

describe("a limited action serves once a turn", () => {
  test("Rabble-Rouser Tests three foes with the Taunt, and one with the Intimidation", () => {
    const hero = {
      edges: ["Rabble-Rouser"],
      skills: { taunt: "d8", intimidation: "d8" },
      actions: [{ do: ["taunt", "intimidate"] }],
    };
    const fight = melee({ rules: "swade", hero, minion: { as: { count: 2 } } });
    turnTo(fight.fighter("hero"), fight.fighter("foe"));
    const resists = [trait(13)];
    const dice = {
      hero: [trait(7), trait(7)],
      foe: [...resists, ...resists],
      "minion 1": resists,
      "minion 2": resists,
    };
    expect([count(fight.turn("hero", dice), /to resist/), count(fight.turn("hero", dice), /to resist/)]).toEqual([
      4, 4,
    ]);
  });

  test("Work the Room gives a second die to the first Support alone", () => {
    const support = { do: "support", skill: "persuasion" };
    const hero = { edges: ["Work the Room"], skills: { persuasion: "d8" }, actions: [{ do: [support, support] }] };
    const fight = melee({ rules: "swade", hero, ally: { as: { count: 2 } } });
    expect(count(fight.turn("hero", { hero: [trait(7), trait(7), trait(7)] }), / too, /)).toBe(1);
  });
});
