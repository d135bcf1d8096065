import { describe, expect, test } from "vitest";
import { blow, has, inPresets, MISS, melee, modifiersOf, SWORD, statesOf } from "./kit.js";
import { face, sum, trait } from "./stage.js";

const gap = (fight) => Math.round(Math.abs(fight.fighter("hero").x - fight.fighter("foe").x) / 100) / 10;
const actors = (events) => events.filter(({ roll }) => roll).map(({ actor }) => actor);

describe("the inches left of 30 after a turn", () => {
  const walk = (more) => ({ actions: [{ do: "attack", move: "walk", ...more }] });
  test.each([
    ["walking", { hero: walk() }, [], 24],
    ["running, with a 4", {}, [face(4)], 20],
    ["with two Wounds", { hero: { ...walk(), as: { wounds: 2 } } }, [], 26],
    ["on difficult ground", { hero: walk(), difficultGround: true }, [], 27],
    ["crouching", { hero: walk({ posture: "crouching" }) }, [], 27],
    ["crawling", { hero: { ...walk({ posture: "prone" }), as: { posture: "prone" } } }, [], 28],
    ["getting up", { hero: { ...walk(), as: { posture: "prone" } } }, [], 26],
    ["in armour two steps too heavy", { hero: { ...walk(), armor: 3, armorMinStrength: "d12" } }, [], 26],
  ])("%s", (_, setup, hero, left) => {
    const fight = melee({ distance: 30, ...setup });
    fight.turn("hero", { hero });
    expect(gap(fight)).toBe(left);
  });
});

test("an attack at the end of a run is at -2", () => {
  expect(modifiersOf(melee({ distance: 9 }).turn("hero", { hero: [face(3), MISS] }))).toEqual([-2]);
});

test("Reach stops a fighter an inch farther off", () => {
  const fight = melee({ distance: 5, hero: { weapons: [{ ...SWORD, reach: 1 }] } });
  fight.turn("hero", { hero: [MISS] });
  expect(gap(fight)).toBe(2);
});

test.each([
  ["a foe strikes one who withdraws", false],
  ["unless it is Shaken", true],
])("%s", (_, shaken) => {
  const fight = melee({ distance: 1, hero: { actions: [{ do: "retreat", if: { round: 1 } }] } });
  if (shaken) fight.turn("hero", { hero: blow(6) });
  fight.battle.round = 1;
  const events = fight.turn("hero", { hero: [face(1)], foe: shaken ? [] : [MISS] });
  expect(actors(events)).toEqual(shaken ? [] : ["foe"]);
});

describe("cards", () => {
  test.each([
    [
      ["5 of Spades", "King of Clubs"],
      ["foe", "hero"],
    ],
    [
      ["9 of Hearts", "9 of Diamonds"],
      ["hero", "foe"],
    ],
    [
      ["Ace of Spades", "Joker"],
      ["foe", "hero"],
    ],
  ])("%j", (cards, order) => expect(actors(melee().round(cards, { hero: [MISS], foe: [MISS] }))).toEqual(order));

  test("only a Joker's holder gets +2, and only for that round", () => {
    const fight = melee();
    const dice = { hero: [MISS], foe: [MISS] };
    expect(modifiersOf(fight.round(["Joker", "2 of Clubs"], dice))).toEqual([2, 0]);
    expect(modifiersOf(fight.round(["3 of Clubs", "2 of Clubs"], dice))).toEqual([0, 0]);
  });

  test.each(
    inPresets([
      [
        "Bennies after a Joker each",
        {},
        [
          [4, 2],
          [4, 3],
          [3, 2],
        ],
      ],
    ]),
  )("%s", (_, setup, bennies) => {
    const fight = melee(setup);
    fight.round(["Joker", "Red Joker"], { hero: [MISS], foe: [MISS] });
    expect(fight.battle.fighters.map((one) => one.bennies)).toEqual(bennies);
  });

  test("a card is not dealt again before a Joker", () => {
    const fight = melee();
    const dice = { hero: [MISS], foe: [MISS] };
    fight.round(["3 of Clubs", "2 of Clubs"], dice);
    expect(() => fight.round(["3 of Clubs", "4 of Clubs"], dice)).toThrow("A d52 of the deck cannot show");
  });

  test("a group of Extras shares one, and gangs up from the first blow", () => {
    const fight = melee({ foe: { wildCard: false, as: { count: 2 } } });
    const events = fight.round(["2 of Clubs", "3 of Clubs"], { hero: [MISS], "foe 1": [MISS], "foe 2": [MISS] });
    expect(modifiersOf(events)).toEqual([1, 1, 0]);
  });
});

describe("an ambush", () => {
  const ambush = () => melee({ heroes: { surprised: true }, hero: { skills: { notice: "d8" } } });
  test("leaves one who fails Notice with no card", () => {
    expect(actors(ambush().round([], { hero: [trait(3)], foe: [MISS] }))).toEqual(["hero", "foe"]);
  });
  test("comes before the Ace of one who noticed", () => {
    const events = ambush().round(["Ace of Spades"], { hero: [trait(4), MISS], foe: [MISS] });
    expect(actors(events)).toEqual(["hero", "foe", "hero"]);
  });
});

describe("Hold", () => {
  const holding = () => {
    const fight = melee({ hero: { actions: ["hold"] } });
    fight.turn("hero");
    return fight;
  };
  test("interrupts by an opposed roll, and a Shaken foe loses its attack", () => {
    const fight = holding();
    fight.turn("foe", { hero: [trait(5), ...blow(6)], foe: [trait(4)] });
    expect(has(fight, "foe", "shaken")).toBe(true);
  });
  test("acts afterwards if that roll is lost", () => {
    const events = holding().turn("foe", { hero: [trait(3), MISS], foe: [trait(4), MISS] });
    expect(actors(events)).toEqual(["hero", "foe", "foe", "hero"]);
  });
  test("is lost on being Shaken", () => {
    const fight = holding();
    fight.turn("foe", { hero: [trait(3)], foe: [trait(4), ...blow(6)] });
    expect(fight.battle.holders).toBe(0);
  });
});

test("the Drop is +4 to one attack and its damage", () => {
  const fight = melee({ heroes: { drop: true } });
  expect(modifiersOf(fight.turn("hero", { hero: [trait(3), sum(2)] }))).toEqual([4, 4]);
  expect(modifiersOf(fight.turn("hero", { hero: [MISS] }))).toEqual([0]);
});

describe("targets", () => {
  const hurt = { as: { wounds: 1 } };
  test.each([
    ["focus", { minion: hurt }, "minion"],
    ["weakest", { foe: hurt, minion: { wildCard: false } }, "minion"],
    ["nearest", { distance: 20, foe: { as: { behind: 5, wounds: 1 } }, minion: {} }, "minion"],
    ["foe", { minion: hurt }, "foe"],
  ])("%s", (target, setup, chosen) => {
    expect(melee({ ...setup, hero: { tactics: { target } } }).fighter("hero").target.name).toBe(chosen);
  });
  test("spread", () => {
    const { battle } = melee({ hero: { tactics: { target: "spread" }, as: { count: 4 } }, foe: hurt, minion: {} });
    expect(battle.teams[1].fighters.map(({ attackerCount }) => attackerCount)).toEqual([2, 2]);
  });
  test("no more than maxAttackers engage one foe", () => {
    expect(melee({ hero: { as: { count: 20 } } }).fighter("foe").attackerCount).toBe(8);
  });
});

test("the first action whose condition holds is taken", () => {
  const actions = [{ do: "defend", if: { wounds: ">= 2" } }, "wild-attack"];
  const after = (wounds, hero) => {
    const fight = melee({ hero: { actions, as: { wounds } } });
    fight.turn("hero", { hero });
    return statesOf(fight, "hero");
  };
  expect([after(1, [MISS]), after(2, [])]).toEqual([["exposed"], ["defending"]]);
});
