// What a designer can write with events, timed effects, named states and counters. Every fighter has Parry 6 and Toughness 6.
import { describe, expect, test } from "vitest";
import { blow, has, INJURY, MISS, melee, modifiersOf, SWORD } from "./kit.js";
import { face, sum, trait } from "./stage.js";

const EXTRA = { wildCard: false };
const RAISE = trait(10);
const SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"];
const HERO_FIRST = ["Ace of Spades", "2 of Clubs"];

const hero = (...effects) => ({ hero: { effects } });
const woundsOf = (fight, name) => fight.fighter(name).wounds;
const isIn = (fight, name, state) => fight.fighter(name).hasState(state);
const texts = (events) => events.map(({ text }) => text);

/** The modifier of a fighter's attack in a turn of its own, which misses. */
const toHit = (fight, name) => modifiersOf(fight.turn(name, { [name]: [MISS] }))[0];

describe("after felling a foe", () => {
  const twoExtras = (effect) => melee({ ...hero(effect), foe: { ...EXTRA, as: { count: 2 } } });
  const standing = (fight) => fight.battle.teams[1].standing;

  test("a further d6 of damage, for one attack", () => {
    const fight = twoExtras({ change: "damageDice", dice: "d6", on: "fell", lasts: "1 attack" });
    fight.turn("hero", { hero: blow(10) });
    // 2 + 3 falls short of Toughness, and the attack after it has no further die to roll.
    fight.turn("hero", { hero: [...blow(2), sum(3)] });
    fight.turn("hero", { hero: blow(5) });
    expect(standing(fight)).toBe(1);
  });

  test("a further d6 of damage, for the rest of the fight", () => {
    const fight = twoExtras({ change: "damageDice", dice: "d6", on: "fell", lasts: "fight" });
    fight.turn("hero", { hero: blow(10) });
    fight.turn("hero", { hero: [MISS] });
    fight.turn("hero", { hero: [...blow(5), sum(5)] });
    expect(standing(fight)).toBe(0);
  });

  test("a free attack on the next foe, at its penalty", () => {
    const fight = twoExtras({ change: "freeAttack", on: "fell", by: -2 });
    const events = fight.turn("hero", { hero: [...blow(10), trait(9), sum(10)] });
    expect([modifiersOf(events), standing(fight)]).toEqual([[0, 0, -2, 0], 0]);
  });

  test("a kill by harm counts once, and earns the free attack", () => {
    const fight = melee({
      ...hero(
        { change: "harm", dice: "2d6", on: "hit" },
        { change: "count", counter: "kills", by: 1, on: "fell" },
        { change: "freeAttack", on: "fell" },
      ),
      foe: { ...EXTRA, as: { count: 2 } },
    });
    fight.turn("hero", { hero: [...blow(2), sum(10), MISS] });
    expect(fight.fighter("hero").counter("kills")).toBe(1);
  });

  test("a free attack sets off no other", () => {
    const fight = melee({ ...hero({ change: "freeAttack", on: "fell" }), foe: { ...EXTRA, as: { count: 3 } } });
    fight.turn("hero", { hero: [...blow(10), ...blow(10)] });
    expect(standing(fight)).toBe(1);
  });

  test("a free attack in the middle of an attack with two dice leaves the second die as it fell", () => {
    const fight = melee({
      hero: {
        effects: [
          { change: "attackDice", by: 1 },
          { change: "freeAttack", on: "fell", per: "round" },
        ],
        actions: [{ do: "attack", split: true }],
      },
      foe: { ...EXTRA, as: { count: 3 } },
    });
    // Two skill dice and the Wild Die, the first hit, a free attack that misses, and the second hit.
    fight.turn("hero", { hero: [trait(7), trait(6), trait(3), sum(10), MISS, sum(10)] });
    expect(standing(fight)).toBe(1);
  });
});

describe("on a raise", () => {
  const bonus = hero({ change: "damage", by: 4, when: { raise: true } });

  test.each([
    ["a raise adds the bonus", [RAISE, sum(6)], 1],
    ["a plain hit does not", blow(6), 0],
  ])("%s", (_, dice, wounds) => {
    const fight = melee(bonus);
    fight.turn("hero", { hero: dice });
    expect(woundsOf(fight, "foe")).toBe(wounds);
  });

  test("a bonus to the next attack alone", () => {
    const fight = melee(hero({ change: "roll", of: "attack", by: 2, on: "raise", to: "self", lasts: "1 attack" }));
    fight.turn("hero", { hero: blow(2) });
    expect(toHit(fight, "hero")).toBe(0);
    fight.turn("hero", { hero: [RAISE, sum(3)] });
    expect([toHit(fight, "hero"), toHit(fight, "hero")]).toEqual([2, 0]);
  });
});

describe("a timed effect", () => {
  const hex = (lasts) => hero({ name: "hex", change: "roll", by: -2, on: "hit", to: "target", lasts });
  const foesModifier = (fight, dice) => {
    const cards = ["Ace", "2"].map((rank) => `${rank} of ${SUITS[fight.battle.round]}`);
    return modifiersOf(fight.round(cards, { hero: dice, foe: [MISS] })).at(-1);
  };

  test("two rounds are this one and the next", () => {
    const fight = melee(hex("2 rounds"));
    expect([blow(2), [MISS], [MISS]].map((dice) => foesModifier(fight, dice))).toEqual([-2, -2, 0]);
    expect(texts(fight.events).filter((text) => text.includes("affected"))).toEqual([
      "foe is affected by hex for 2 rounds.",
      "foe is no longer affected by hex.",
    ]);
  });

  test("a second hit starts it afresh, and does not double it", () => {
    const fight = melee(hex("2 rounds"));
    expect([blow(2), blow(2), [MISS], [MISS]].map((dice) => foesModifier(fight, dice))).toEqual([-2, -2, -2, 0]);
  });

  test("turns are those of whoever has it", () => {
    const fight = melee(hex("2 turns"));
    fight.turn("hero", { hero: blow(2) });
    expect([toHit(fight, "hero"), toHit(fight, "foe"), toHit(fight, "foe"), toHit(fight, "foe")]).toEqual([
      0, -2, -2, 0,
    ]);
  });

  test.each([
    [25, true],
    [26, false],
  ])("with a chance of 25, a percentile roll of %i", (shown, goesOff) => {
    const fight = melee(hero({ change: "roll", by: -2, on: "hit", to: "target", lasts: "fight", chance: 25 }));
    fight.turn("hero", { hero: [...blow(2), face(shown)] });
    expect(toHit(fight, "foe")).toBe(goesOff ? -2 : 0);
  });
});

describe("a state of the scenario's own", () => {
  const states = {
    burning: { effects: { change: "harm", dice: "2d6", on: "turn-start", tags: "fire" }, shakeOff: "agility" },
  };
  const torch = { ...SWORD, effects: { change: "inflict", state: "Burning" } };
  const alight = (foe) => {
    const fight = melee({ states, hero: { weapons: [torch] }, foe });
    fight.turn("hero", { hero: blow(2) });
    return fight;
  };

  test("burns in each turn until a roll ends it", () => {
    const fight = alight();
    // Whoever lit the fire rolls its damage.
    fight.turn("foe", { hero: [sum(5)], foe: [MISS, trait(3)] });
    expect(isIn(fight, "foe", "burning")).toBe(true);
    fight.turn("foe", { hero: [sum(10)], foe: [trait(5), MISS, trait(5)] });
    expect([woundsOf(fight, "foe"), isIn(fight, "foe", "burning"), fight.score("hero", "woundsDealt")]).toEqual([
      1,
      false,
      1,
    ]);
    fight.turn("foe", { foe: [MISS] });
  });

  test("a fighter whom it fells takes no turn", () => {
    const fight = alight(EXTRA);
    fight.turn("foe", { hero: [sum(10)] });
    expect([fight.fighter("foe").isStanding, isIn(fight, "foe", "burning")]).toEqual([false, false]);
  });

  test("its tags meet the victim's immunities", () => {
    const fight = alight({ effects: { change: "immune", of: "damage", when: { weaponTags: "fire" } } });
    expect(texts(fight.turn("foe", { foe: [MISS, trait(3)] }))).toContain("foe cannot be harmed by that.");
  });

  test("a condition can ask about it", () => {
    const effects = { change: "roll", of: "attack", by: 2, when: { target: { states: "burning" } } };
    const fight = melee({ states, hero: { weapons: [torch], effects } });
    expect(modifiersOf(fight.turn("hero", { hero: blow(2) }))[0]).toBe(0);
    expect(toHit(fight, "hero")).toBe(2);
  });

  test("a roll to resist keeps it off", () => {
    const fight = melee({ states, ...hero({ change: "inflict", state: "burning", resist: "agility", by: -2 }) });
    fight.turn("hero", { hero: blow(2), foe: [trait(6)] });
    expect(isIn(fight, "foe", "burning")).toBe(false);
    fight.turn("hero", { hero: blow(2), foe: [trait(5)] });
    expect(isIn(fight, "foe", "burning")).toBe(true);
  });

  test("there can be more of them than a word has bits", () => {
    const names = Array.from({ length: 40 }, (_, i) => `mark ${i}`);
    const fight = melee({
      states: Object.fromEntries(names.map((name) => [name, { effects: { change: "roll", by: -1 } }])),
      ...hero(...names.map((state) => ({ change: "inflict", state }))),
    });
    fight.turn("hero", { hero: blow(2) });
    expect(toHit(fight, "foe")).toBe(-40);
  });
});

describe("a state that changes the sheet", () => {
  const enlarged = (...effects) => {
    const grow = { change: "gain", state: "huge", on: "hurt", lasts: "1 turn" };
    const fight = melee({ states: { huge: { effects } }, foe: { effects: grow } });
    fight.turn("hero", { hero: blow(6) });
    return fight;
  };
  const endIt = (fight) => fight.turn("foe", { foe: [trait(3)] });

  test("a Fighting die of d12 makes Parry 8, until it ends", () => {
    const fight = enlarged({ change: "die", of: "fighting", by: 2 });
    fight.turn("hero", { hero: [trait(7)] });
    endIt(fight);
    fight.turn("hero", { hero: blow(2) });
  });

  test("Size +2 makes Toughness 8, until it ends", () => {
    const fight = enlarged({ change: "size", by: 2 });
    fight.turn("hero", { hero: blow(7) });
    expect(woundsOf(fight, "foe")).toBe(0);
    endIt(fight);
    fight.turn("hero", { hero: blow(7) });
    expect(woundsOf(fight, "foe")).toBe(1);
  });

  test("one who carries a further Wound goes down when it no longer can", () => {
    const fight = enlarged({ change: "woundLimit", by: 1 });
    fight.turn("hero", { hero: blow(22) });
    expect([woundsOf(fight, "foe"), fight.fighter("foe").isStanding]).toEqual([4, true]);
    fight.turn("foe", { foe: [trait(3), trait(7), ...INJURY] });
    expect(fight.fighter("foe").isStanding).toBe(false);
  });

  test("Pace", () => {
    const effects = { change: "pace", by: 3, on: "turn-start", lasts: "1 turn" };
    const fight = melee({ distance: 30, hero: { effects, actions: [{ do: "attack", move: "walk" }] } });
    expect(texts(fight.turn("hero"))).toContain('hero moves 9.0" toward foe.');
  });
});

describe("a die added to a failed roll", () => {
  const luck = { name: "luck", change: "addDie", dice: "d6", of: "attack" };

  test("for a Benny", () => {
    const fight = melee({ hero: { bennies: 1, effects: { ...luck, spend: "Benny" } } });
    fight.turn("hero", { hero: blow(2) });
    fight.turn("hero", { hero: [MISS, sum(3), sum(10)] });
    fight.turn("hero", { hero: [MISS] });
    expect([woundsOf(fight, "foe"), fight.score("hero", "benniesSpent")]).toEqual([1, 1]);
  });

  test("but not for one that is held in reserve", () => {
    const fight = melee({ hero: { bennies: 1, tactics: { reserve: 1 }, effects: { ...luck, spend: "benny" } } });
    fight.turn("hero", { hero: [MISS] });
    expect(fight.fighter("hero").bennies).toBe(1);
  });

  test("for one of three uses", () => {
    const fight = melee(hero({ change: "count", counter: "luck", by: 3 }, { ...luck, spend: "luck" }));
    for (let use = 0; use < 3; use++) fight.turn("hero", { hero: [MISS, sum(1)] });
    fight.turn("hero", { hero: [MISS] });
    expect(fight.fighter("hero").counter("luck")).toBe(0);
  });

  test("it can make a raise, and mends neither a critical failure nor another kind of roll", () => {
    const fight = melee({ rules: "swade", ...hero(luck) });
    expect(fight.turn("hero", { hero: [MISS, sum(7), sum(3)] }).at(-1).text).toContain("raise");
    fight.turn("hero", { hero: [trait(1, 1)] });
    fight.turn("foe", { foe: blow(6) });
    fight.turn("hero", { hero: [trait(3)] });
    expect(has(fight, "hero", "shaken")).toBe(true);
  });
});

describe("counters", () => {
  test("stay between 0 and their limit, and a condition can compare them", () => {
    const fight = melee(
      hero(
        { change: "count", counter: "fury", by: 1, on: "miss", upTo: 2 },
        { change: "count", counter: "fury", by: -5, on: "hit" },
        { change: "roll", by: 1, when: { counters: { fury: 2 } } },
      ),
    );
    expect([1, 2, 3, 4].map(() => toHit(fight, "hero"))).toEqual([0, 0, 1, 1]);
    fight.turn("hero", { hero: blow(2) });
    expect([fight.fighter("hero").counter("fury"), toHit(fight, "hero")]).toEqual([0, 0]);
  });
});

describe("harm and healing", () => {
  test("healing on dealing a Wound, but not on only Shaking", () => {
    const fight = melee({ hero: { effects: { change: "heal", on: "wound" }, as: { wounds: 2 } } });
    fight.turn("hero", { hero: [trait(9), sum(6)] });
    expect(woundsOf(fight, "hero")).toBe(2);
    fight.turn("hero", { hero: [trait(9), sum(14)] });
    expect([woundsOf(fight, "hero"), toHit(fight, "hero")]).toEqual([1, -1]);
  });

  test("thorns harm the attacker, and set off no thorns of its own", () => {
    const effects = { change: "harm", dice: "2d6", on: "hurt" };
    const fight = melee({ hero: { effects }, foe: { effects } });
    fight.turn("hero", { hero: blow(6), foe: [sum(10)] });
    expect([woundsOf(fight, "hero"), woundsOf(fight, "foe")]).toEqual([1, 0]);
  });

  test("one who bursts as it goes down harms each foe", () => {
    const foe = { ...EXTRA, effects: { change: "harm", dice: "2d6", on: "down", to: "foes" } };
    const fight = melee({ ally: {}, foe, minion: {} });
    fight.fighter("hero").target = fight.fighter("foe");
    fight.turn("hero", { hero: blow(10), foe: [sum(10), sum(14)] });
    expect(["hero", "ally", "minion"].map((name) => woundsOf(fight, name))).toEqual([1, 2, 0]);
  });

  test("an effect can end being Shaken, with no roll", () => {
    const fight = melee({ foe: { effects: { change: "end", state: "shaken", on: "turn-start" } } });
    fight.turn("hero", { hero: blow(6) });
    expect(toHit(fight, "foe")).toBe(0);
  });
});

describe("an aura", () => {
  const withAura = (auraOn, ally, field) =>
    melee({
      ...hero({ change: "roll", by: 1, aura: 5, auraOn }),
      ally,
      rules: { gangUpCap: 0 },
      ...field,
    });

  test.each([
    [undefined, EXTRA, [0, 1, 0]],
    [undefined, {}, [0, 0, 0]],
    ["allies", {}, [0, 1, 0]],
    ["foes", {}, [0, 0, 1]],
  ])("on %s, beside %j, gives its bearer, the ally and the foe %j", (auraOn, ally, expected) => {
    const fight = withAura(auraOn, ally);
    expect(["hero", "ally", "foe"].map((name) => toHit(fight, name))).toEqual(expected);
  });

  test.each([
    [5, 1],
    [6, 0],
  ])("of 5 inches, at %i", (distance, expected) => {
    const foe = { skills: { shooting: "d8" }, weapons: [{ name: "bow", damage: "2d6", range: "12/24/48" }] };
    const fight = withAura("foes", undefined, { distance, foe });
    expect(modifiersOf(fight.turn("foe", { foe: [trait(2)] }))).toEqual([expected]);
  });

  test("on foes, it does not bear on who lives after the fight", () => {
    const fight = melee({ rules: "swade", ...hero({ change: "roll", by: -2, aura: 5, auraOn: "foes" }), foe: EXTRA });
    fight.turn("hero", { hero: blow(10) });
    fight.finish({ foe: [trait(4)] });
    expect(fight.score("foe", "dead")).toBe(0);
  });

  test("that does harm is credited to its bearer", () => {
    const fight = melee({
      ...hero({ change: "harm", dice: "2d6", on: "turn-start", aura: 5, auraOn: "foes" }),
      foe: EXTRA,
    });
    fight.turn("foe", { hero: [sum(10)] });
    expect(fight.score("hero", "woundsDealt")).toBe(1);
  });

  test("ends when its bearer goes down", () => {
    const fight = melee({ hero: { ...EXTRA, effects: { change: "roll", by: -1, aura: 5, auraOn: "foes" } }, ally: {} });
    fight.fighter("foe").target = fight.fighter("hero");
    expect(modifiersOf(fight.turn("foe", { foe: blow(10) }))[0]).toBe(-1);
    expect(toHit(fight, "foe")).toBe(0);
  });
});

test("the events of a round come in the order that the manual gives", () => {
  const ORDER = [
    "round-start",
    "turn-start",
    "hurt",
    "wounded",
    "hit",
    "raise",
    "shaken",
    "wound",
    "struck",
    "turn-end",
    "turn-start",
    "fail",
    "miss",
    "missed",
    "turn-end",
    "round-end",
  ];
  const counting = (events) => ({ effects: events.map((on) => ({ change: "count", counter: on, by: 1, on })) });
  const fight = melee({
    hero: counting(["round-start", "turn-start", "hit", "raise", "shaken", "wound", "missed", "turn-end", "round-end"]),
    foe: counting(["turn-start", "hurt", "wounded", "struck", "fail", "miss", "turn-end"]),
  });
  const events = fight.round(HERO_FIRST, { hero: [RAISE, sum(10)], foe: [trait(5), MISS] });
  expect(texts(events).flatMap((text) => /now has (\S+)/.exec(text)?.[1] ?? [])).toEqual(ORDER);
});

test.each([
  ["the same word", "venom", 1],
  ["different words", "curse", 2],
])("two inflictions of Fatigue that are exclusive by %s", (_, word, levels) => {
  const tiring = (exclusive) => ({ change: "inflict", state: "fatigued", on: "hit", exclusive });
  const fight = melee(hero(tiring("venom"), tiring(word)));
  fight.turn("hero", { hero: blow(2) });
  expect(fight.fighter("foe").fatigue).toBe(levels);
});
