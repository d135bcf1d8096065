import { describe, expect, test } from "vitest";
import { SHAKEN } from "../../../src/systems/savage/model/flags.js";
import { parseOverride, rulesOf } from "../../../src/systems/savage/rules/rules.js";
import { wilddie } from "../../support/cli.js";
import { casting, person, STRIKES, textOf } from "../powers/table.js";
import { face, stage, sum, trait } from "./stage.js";

/** Everyone has Parry 5 and Toughness 5, and no Bennies unless it is given some. */
function duel(rules, { hero, foe, guard, ...scenario } = {}) {
  const table = stage({
    rules: { preset: "swade", ...rules },
    characters: {
      hero: person({ tactics: STRIKES, ...hero }),
      foe: person({ tactics: STRIKES, ...foe }),
      guard: person({ wildCard: false, ...guard }),
    },
    sides: { party: ["hero"], foes: guard ? ["foe", "guard"] : ["foe"] },
    ...scenario,
  });
  return { ...table, hero: table.fighter("hero"), foe: table.fighter("foe"), guard: table.fighter("guard") };
}

const answer = async (command) => JSON.parse((await wilddie(`${command} --json`.split(" "))).stdout);
const SOAKS = { bennies: 1, tactics: { bennies: ["soak"], actions: ["attack"] } };

describe("Conviction", () => {
  const keeper = (bennies) => ({ hero: { bennies, tactics: { bennies: ["conviction"], actions: ["attack"] } } });
  const MISS = [sum(1), trait(2, 2)];

  test("adds a d6 to the attack and to its damage", () => {
    const { turn, foe } = duel({ conviction: true });
    turn("hero", { hero: [sum(3), trait(2, 2), sum(5), sum(4)] });
    expect(foe.wounds).toBe(1);
  });

  test("adds to a Soak roll before its next turn, and is gone in that turn", () => {
    const { turn, hero } = duel({ conviction: true }, { hero: SOAKS });
    turn("hero", { hero: MISS });
    turn("foe", { foe: [trait(5, 2), sum(9)], hero: [sum(2), trait(2, 2)] });
    expect(hero.wounds).toBe(0);
    expect(textOf(turn("hero", { hero: [trait(2, 2)] }))).toContain("lets its Conviction go");
  });

  test("lasts a round more for each Benny but the last", () => {
    const { turn, hero } = duel({ conviction: true }, keeper(2));
    for (const rolls of [MISS, MISS, [trait(2, 2)]]) turn("hero", { hero: rolls });
    expect([hero.bennies, hero.conviction]).toEqual([1, 0]);
  });

  test("is the players' alone, unless convictionTokens says otherwise", () => {
    expect(duel({ conviction: true }).foe.conviction).toBe(0);
    expect(duel({ conviction: true, convictionTokens: [2, 1] }).foe.conviction).toBe(1);
  });

  test("is kept until a foe is near enough to strike", () => {
    const { turn, hero } = duel({ conviction: true }, { distance: 30 });
    turn("hero", { hero: [face(1)] });
    expect(hero.conviction).toBe(1);
  });
});

describe("Gritty Damage", () => {
  const VIGOR_INJURY = [face(3), face(4), face(3)];

  test("injures once for a hit of two Wounds, and the injury counts at once", () => {
    const { turn, foe } = duel({ grittyDamage: true });
    turn("hero", { hero: [trait(5, 2), sum(13)], foe: VIGOR_INJURY });
    expect([foe.wounds, foe.profile.baseToughness]).toEqual([2, 4]);
  });

  test("does not injure for being Shaken twice", () => {
    const { turn, foe } = duel({ grittyDamage: true });
    for (let i = 0; i < 2; i++) turn("hero", { hero: [trait(5, 2), sum(5)] });
    expect([foe.wounds, foe.injuries]).toEqual([1, 0]);
  });

  test("the injury heals with its Wound", () => {
    const table = casting(
      { cast: "healing", on: "ally" },
      { rules: { preset: "swade", grittyDamage: true }, foe: { tactics: { ...STRIKES, target: "friend" } } },
    );
    table.turn("foe", { foe: [trait(5, 2), sum(9)], friend: VIGOR_INJURY });
    expect(table.friend.profile.baseToughness).toBe(4);
    table.cast([trait(4, 2)]);
    expect([table.friend.wounds, table.friend.profile.baseToughness]).toEqual([0, 5]);
  });
});

test("under Hard Choices the GM spends only what the players have", () => {
  const { turn, foe, battle } = duel({ hardChoices: true }, { hero: SOAKS, foe: { ...SOAKS, bennies: undefined } });
  expect(foe.bennies).toBe(0);
  turn("foe", { foe: [trait(5, 2), sum(9)], hero: [trait(4, 2)] });
  expect(battle.teams[1].pool).toBe(1);
  turn("hero", { hero: [trait(5, 2), sum(9)], foe: [trait(4, 2)] });
  expect([foe.wounds, battle.teams[1].pool]).toEqual([0, 0]);
});

describe("Heroes Never Die", () => {
  test.each([true, false])("%s: a critical failure on the Incapacitation roll", (heroesNeverDie) => {
    const { turn, foe } = duel({ heroesNeverDie });
    turn("hero", { hero: [trait(5, 2), sum(21)], foe: [trait(1, 1)] });
    expect([foe.isStanding, foe.isDead]).toEqual([false, !heroesNeverDie]);
  });

  test("the exact odds count the dead as maimed", async () => {
    const usual = await answer("incapacitation d8 --rules swade");
    const spared = await answer("incapacitation d8 --rules swade --rule heroesNeverDie=on");
    expect(spared.dead).toBe(0);
    expect(spared.maimed).toBeCloseTo(usual.dead + usual.maimed, 10);
  });
});

test.each([
  ["no armour", {}, 0],
  ["a shield", { weapons: ["long sword", "small shield"] }, 0],
  ["armour", { armor: 1 }, 1],
  ["printed armour", { toughness: "6 (1)" }, 1],
])("an Unarmored Hero with %s Soaks on a 2", (_, gear, wounds) => {
  const { turn, foe } = duel({ unarmoredHero: true }, { foe: { ...SOAKS, ...gear } });
  turn("hero", { hero: [trait(7, 2), sum(10)], foe: [trait(2, 2)] });
  expect(foe.wounds).toBe(wounds);
});

describe("Dumb Luck", () => {
  const LUCKY = { bennies: 3, tactics: { bennies: ["reroll"], actions: ["attack"] } };

  test("buys one reroll of a critical failure, and no second", () => {
    const { turn, hero, foe } = duel({ dumbLuck: true }, { hero: LUCKY });
    turn("hero", { hero: [trait(1, 1), trait(2, 2)] });
    turn("hero", { hero: [trait(1, 1), trait(5, 2), sum(9)] });
    expect([hero.bennies, foe.wounds]).toEqual([1, 1]);
  });

  test.each([true, false])("with dumbLuckBacklash %s, a rerolled bolt", (dumbLuckBacklash) => {
    const rules = { preset: "swade", dumbLuck: true, dumbLuckBacklash };
    const table = casting("bolt", { rules, mage: { bennies: 1, tactics: { bennies: ["reroll"] } } });
    table.cast([trait(1, 1), trait(5, 2), sum(9)]);
    expect([table.foe.wounds, table.mage.fatigue]).toEqual([1, dumbLuckBacklash ? 1 : 0]);
  });

  test("with one Benny, a d6 that fails a quarter of the time fails a sixteenth", async () => {
    const { success } = await answer("trait d6 --rules swade --rerolls 1 --rule dumbLuck=on");
    expect(success).toBeCloseTo(15 / 16, 10);
  });
});

describe("Fanatics", () => {
  const atFoe = { hero: { tactics: { ...STRIKES, target: "foe" } }, guard: {} };

  test("an Extra takes its master's hit, until it is Shaken", () => {
    const { turn, foe, guard } = duel({ fanatics: true }, atFoe);
    turn("hero", { hero: [trait(5, 2), sum(5)] });
    turn("hero", { hero: [trait(5, 2), sum(9)] });
    expect([guard.isStanding, guard.is(SHAKEN), foe.wounds]).toEqual([true, true, 1]);
  });

  test("nobody does so for the players", () => {
    const { turn, foe } = duel({ fanatics: true }, { ...atFoe, players: "foes" });
    turn("hero", { hero: [trait(5, 2), sum(9)] });
    expect(foe.wounds).toBe(1);
  });
});

describe("Creative Combat", () => {
  function taunted(total, { rules, member, next = [] } = {}) {
    const hero = {
      skills: { taunt: "d8", fighting: "d6" },
      tactics: { bennies: [], actions: [{ if: { target: { distracted: false } }, do: "taunt" }, "attack"] },
    };
    const sides = { party: [{ character: "hero", ...member }], foes: ["foe"] };
    const table = duel({ creativeCombat: true, ...rules }, { hero, sides });
    const dice = [face(Math.ceil(total / 2)), face(Math.floor(total / 2))];
    return {
      ...table,
      said: textOf(table.turn("hero", { hero: [trait(11, 2), ...dice, ...next], foe: [trait(2, 2)] })),
    };
  }

  test("2 sheds a Wound or Fatigue, or else Shakes", () => {
    expect(taunted(2, { member: { wounds: 2 } }).hero.wounds).toBe(1);
    expect(taunted(2, { member: { fatigue: 1 } }).hero.fatigue).toBe(0);
    expect(taunted(2).said).toContain("foe is Shaken");
  });

  test("3 gives a Benny", () => expect(taunted(3).hero.bennies).toBe(1));

  test.each([4, 5])("%i leaves the foe Vulnerable too", (total) => {
    expect(taunted(total).said).toMatch(/foe is Vulnerable\.$/);
  });

  test.each([6, 8])("%i Shakes", (total) => expect(taunted(total).said).toContain("foe is Shaken"));

  test.each([9, 10])("%i costs the foe one turn", (total) => {
    const { turn } = taunted(total);
    expect(textOf(turn("foe"))).toContain("can do nothing");
    expect(textOf(turn("foe", { foe: [trait(2, 2)] }))).toContain("attacks hero");
    expect(taunted(total, { rules: { creativeSetback: "shaken" } }).said).toContain("foe is Shaken");
  });

  test("11 adds a d6 to one roll", () => {
    const { turn, foe } = taunted(11);
    turn("hero", { hero: [sum(3), trait(2, 2), sum(9)] });
    turn("hero", { hero: [trait(2, 2)] });
    expect(foe.wounds).toBe(1);
  });

  test("12 gives another turn at once", () => {
    expect(taunted(12, { next: [trait(5, 2), sum(9)] }).foe.wounds).toBe(1);
  });
});

test.each([
  [{ bloodAndGuts: true }, { damageRerolls: true }],
  [{ fastHealing: true }, { naturalHealingDays: 1 }],
  [{ dynamicBacklash: true }, { backlash: "dynamic" }],
  [{ fastHealing: true, naturalHealingDays: 2 }, { naturalHealingDays: 2 }],
])("%o means %o", (choice, rules) => {
  expect(rulesOf({ preset: "deluxe", ...choice })).toMatchObject(rules);
});

describe("a multi-action ladder", () => {
  test.each([
    [1, 0],
    [2, -1],
    [3, -4],
    [4, -7],
  ])("0/-1/-4 puts %i actions at %i", async (actions, mod) => {
    const laddered = await answer(`hit d10 --parry 5 --actions ${actions} --rule multiActionPenalty=0/-1/-4`);
    expect(laddered.hit).toBe((await answer(`hit d10 --parry 5 --mod ${mod}`)).hit);
  });

  test("is a list in a scenario", () => {
    const hero = { tactics: { bennies: [], actions: [{ do: ["attack", "attack"] }] } };
    const { turn, foe } = duel({ multiActionPenalty: [0, -1, -4] }, { hero });
    turn("hero", { hero: [trait(5, 2), trait(7, 2), sum(9)] });
    expect(foe.wounds).toBe(1);
  });

  test("must begin with the 0 of one action", () => {
    expect(() => parseOverride("multiActionPenalty", "-1/-3")).toThrow("begins with 0");
  });
});

test("the change rollDice adds to each die of a volley", () => {
  const effects = [{ change: "rollDice", dice: "d4", of: "attack" }];
  const { turn, foe } = duel({}, { hero: { edges: ["Frenzy"], effects } });
  turn("hero", { hero: [sum(2), trait(3), trait(3), trait(2), sum(9), sum(9)] });
  expect(foe.wounds).toBe(2);
});
