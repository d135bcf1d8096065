import { describe, expect, test } from "vitest";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { askOdds } from "../../src/study/odds/ask-odds.js";
import { BLOW_NAMES, blowOf, GLANCING, SOLID } from "../../src/systems/d6/chart.js";
import { parseCode, parsePenalty, reduced, writeCode } from "../../src/systems/d6/code.js";
import { CodeRoll } from "../../src/systems/d6/code-roll.js";
import { scripted, stage } from "../support/skirmish.js";

// The plain dice come first, and then each face of the wild die.
test.each([
  ["a plain roll", "3D+1", [2, 5, 3], 11],
  ["two successes", "2D", [4, 6, 6, 2], 18],
  ["a botch that cancels a success", "2D", [4, 6, 1, 3], 7],
  ["a botch, which drops the highest", "4D+2", [2, 6, 3, 1, 5], 7],
  ["more botches than dice", "2D+1", [4, 1, 1, 1, 2], 1],
  ["a flat number", "+2", [], 2],
  ["a glancing blow, which spares the wild die", "3D", [6, 4, 6, 2], 13, GLANCING],
  ["a glancing blow, before a botch drops any", "3D", [6, 4, 1, 2], 1, GLANCING],
  ["a solid hit", "3D", [1, 4, 2], 12, SOLID],
])("%s", (_, code, faces, total, blow) =>
  expect(new CodeRoll().roll(scripted(faces), parseCode(code), blow)).toBe(total),
);

test.each([
  ["4D", "-1D+1", "2D+2"],
  ["3D", "-1", "2D+2"],
  ["3D+1", "−2D", "1D+1"],
  ["1D", "-2D+1", "+0"],
  ["3D+4", "-1", "3D+3"],
])("%s with a penalty of %s is %s", (code, penalty, left) =>
  expect(writeCode(reduced(parseCode(code), parsePenalty(penalty)))).toBe(left),
);

test.each([
  [0, 6, 6, 36],
  [1, 6, 6, 36],
  [2, 6, 11, 50],
  [3, 6, 20, 70],
  [4, 11, 20, 70],
  [5, 11, 36, 96],
  [6, 20, 36, 96],
  [7, 20, 50, 126],
  [8, 36, 50, 126],
  [12, 36, 50, 126],
])("against %iD, a blow lands from %i, hits from %i and is solid from %i", (dice, lands, hits, solid) => {
  const margins = Array.from({ length: 150 }, (_, i) => i - 5);
  const wanted = (margin) => BLOW_NAMES[[lands, hits, solid].filter((least) => margin >= least).length];
  expect(margins.map((margin) => BLOW_NAMES[blowOf(margin, dice)])).toEqual(margins.map(wanted));
});

const character = ({ weapon, ...more } = {}) => ({
  dexterity: "1D",
  constitution: 0,
  hitPoints: 10,
  skills: { fighting: "3D" },
  weapon: { name: "sword", damage: "+4", type: "slashing", ...weapon },
  freeActions: 0,
  ...more,
});

const scenarioOf = ({ hero, foe, rules } = {}) => ({
  system: "d6",
  rules,
  characters: { hero: character(hero), foe: character(foe) },
  sides: { heroes: ["hero"], foes: ["foe"] },
});

describe("hit points lost to one attack", () => {
  const parries = { foe: { freeActions: 1 } };
  const nimble = { dexterity: "2D" };
  test.each([
    ["a hit", {}, [2, 2, 2], [], 4],
    ["a total below 6", { hero: { skills: { fighting: "2D" } } }, [2, 3], [], 0],
    ["a botch, whatever the total", { hero: { skills: { fighting: "4D" } } }, [5, 5, 5, 1, 2], [], 0],
    ["a third of 1s", {}, [1, 5, 5], [], 0],
    ["a third of 1s and a third of 6s", { rules: { criticalDice: 1 } }, [1, 6, 5], [], 4],
    ["a critical, which adds nothing", {}, [6, 5, 5], [], 4],
    ["a critical with a die for it", { rules: { criticalDice: 1 } }, [6, 5, 5, 3], [], 7],
    ["a parry that leaves 5", parries, [4, 4, 3], [2, 2, 2], 0],
    ["a parry that leaves 6", parries, [4, 4, 4], [2, 2, 2], 4],
    ["a parry against a miss", parries, [1, 5, 5], [2, 2, 2], 0],
    ["the weapon's own skill", { hero: { skills: { fighting: "3D", Sword: "2D" } } }, [3, 3], [], 4],
    ["armour and Constitution", { foe: { armor: "leather", constitution: 1 } }, [2, 2, 2], [], 1],
    [
      "leather against a point",
      { hero: { weapon: { type: "piercing" } }, foe: { armor: "leather" } },
      [2, 2, 2],
      [],
      4,
    ],
    ["the attacker's own penalty", { hero: { armor: "banded" } }, [3, 3], [], 4],
    ["a glancing blow on armour", { foe: { ...nimble, armor: "padded" } }, [2, 2, 2], [], 3],
    [
      "one that is turned",
      { rules: { armorTurnsGlancing: true }, foe: { ...nimble, armor: "padded" } },
      [2, 2, 2],
      [],
      0,
    ],
    ["one with no armour to turn it", { rules: { armorTurnsGlancing: true }, foe: nimble }, [2, 2, 2], [], 4],
  ])("%s", (_, setup, attack, defence, lost) => {
    const fight = stage(scenarioOf(setup));
    fight.foe.freeActions = fight.foe.profile.freeActions;
    fight.turn("hero", { hero: attack, foe: defence });
    expect(10 - fight.foe.hitPoints).toBe(lost);
  });
});

describe("turns lost to a disarm", () => {
  const big = { hero: { weapon: { twoHanded: true } } };
  const botches = (count) => [3, 3, ...Array(count).fill(1), 2];
  test.each([
    ["two botches", {}, botches(2), [], 0],
    ["three botches", {}, botches(3), [], 1],
    ["three botches, at two turns", { rules: { pickUpTurns: 2 } }, botches(3), [], 2],
    ["one botch against two successes", { foe: { shield: "buckler" } }, botches(1), [3, 3, 6, 6, 2], 1],
    ["five botches with two hands", big, botches(5), [], 0],
    ["the same, at a turn to grip again", { ...big, rules: { regripTurns: 1 } }, botches(5), [], 1],
    ["six botches with two hands", big, botches(6), [], 1],
  ])("%s", (_, setup, attack, parry, turns) => {
    const fight = stage(scenarioOf(setup));
    fight.foe.shieldParries = fight.foe.profile.shieldParries;
    fight.turn("hero", { hero: attack, foe: parry });
    for (let i = 0; i < turns; i++) expect(fight.turn("hero")[0].kind).toBe("recover");
    expect(fight.turn("hero", { hero: [1, 5, 5] })[0].kind).toBe("attack");
  });
});

test("the higher initiative goes first, and a fighter is down at 0 hit points", () => {
  const fight = stage(scenarioOf({ hero: { hitPoints: 4 } }));
  fight.round({ hero: [3], foe: [4, 2, 2, 2] });
  expect([fight.score("fighters.heroes.hero.downInRoundOne"), fight.foe.hitPoints]).toEqual([1, 10]);
});

test("a large shield adds two parries a round, and they remain when the weapon is dropped", () => {
  const fight = stage(scenarioOf({ foe: { shield: "Large Shield", freeActions: 1, hitPoints: 99 } }));
  const miss = [1, 5, 5];
  const parry = [2, 2, 2];
  fight.round({ hero: [5, ...miss], foe: [2, ...parry, ...miss] });
  for (const foe of [parry, parry, []]) fight.turn("hero", { hero: [...miss], foe });
  fight.round({ hero: [2, ...miss], foe: [5, 3, 3, 1, 1, 1, 2, ...parry] });
  expect([fight.foe.freeActions, fight.foe.shieldParries]).toEqual([1, 1]);
});

test("a gap in the text is refused with its cause", () => {
  const read = (hero) => () => readScenario(JSON.stringify(scenarioOf({ hero })));
  expect(read({ armor: "ring mail" })).toThrow(/no Dexterity penalty for ring mail/);
  expect(read({ armor: "ring mail", dexPenalty: "-1D" })).not.toThrow();
  expect(read({ hitPoints: undefined })).toThrow(/hitPoints/);
  expect(read({ skills: { harp: "5D" } })).toThrow(/"fighting" to fall back on/);
  expect(() => askOdds("d6 attack", { skill: "5D", dex: "3D", armor: "splint" })).toThrow(/--dex-penalty/);
});
