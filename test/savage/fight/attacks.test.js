import { describe, expect, test } from "vitest";
import {
  blow,
  DAGGER,
  has,
  inPresets,
  leastHit,
  leastShake,
  MISS,
  melee,
  modifiersOf,
  SWORD,
  statesOf,
} from "./kit.js";
import { sum, trait } from "./stage.js";

const doing = (...actions) => ({ hero: { actions } });
const holding = (weapon, rest) => ({ hero: { weapons: [{ ...SWORD, ...weapon }], ...rest } });
const foeDoes = (action, rolls, foe) => ({
  foe: { actions: [action], ...foe },
  before: (fight) => fight.turn("foe", { foe: rolls }),
});
const OFF_HAND = { ...DAGGER, offHand: true };
const SHIELD = { name: "shield", parry: 2 };
const CLAWS = { name: "claws", damage: "Str+d4", natural: true };
const twoAttacks = (rest) => ({
  hero: { actions: [{ do: ["attack", "attack"] }], weapons: [SWORD, OFF_HAND], ...rest },
});
const allies = (count) => ({ ally: { as: { count } } });

describe("the roll that hits Parry 10", () => {
  test.each(
    inPresets([
      ["a plain attack", {}, [10, 10, 10]],
      ["unskilled", { hero: { skills: { fighting: "unskilled" } }, foe: { parry: 7 } }, [9, 9, 9]],
      ["d12+2", { hero: { skills: { fighting: "d12+2" } } }, 8],
      ["two Wounds", { hero: { as: { wounds: 2 } } }, 12],
      ["five Wounds count as three", { rules: { wildCardWounds: 5 }, hero: { as: { wounds: 5 } } }, 13],
      ["Exhausted, with a Wound", { hero: { as: { fatigue: 2, wounds: 1 } } }, 13],
      ["Wild Attack", doing("wild-attack"), [8, 8, 8]],
      ["Desperate Attack", doing("desperate-attack"), [null, 8]],
      ["Desperate Attack for 4", doing("all-out-desperate-attack"), [null, 6]],
      ["two allies", allies(2), [8, 8, 8]],
      ["six allies give +4", allies(6), 6],
      ["only maxAttackers engage", { ...allies(2), maxAttackers: 3, rules: { gangUpCap: 1 } }, 9],
      [
        "two allies, and a foe's ally on the attacker",
        {
          hero: { tactics: { target: "foe" } },
          ally: { as: { count: 2 }, tactics: { target: "foe" } },
          minion: { tactics: { target: "hero" } },
        },
        [8, 9, 8],
      ],
      [
        "a foe's allies never make it a penalty",
        { hero: { tactics: { target: "foe" } }, minion: { as: { count: 3 } } },
        [10, 10],
      ],
      ["a Shaken ally counts", { ally: {}, ...foeDoes("attack", blow(6), { tactics: { target: "ally" } }) }, [9, 9]],
      [
        "a fallen ally does not",
        { ally: { wildCard: false }, ...foeDoes("attack", blow(10), { tactics: { target: "ally" } }) },
        10,
      ],
      ["an unarmed defender", { foe: { weapons: [] } }, [8, 8, 8]],
      ["fists against fists", { hero: { weapons: [] }, foe: { weapons: [] } }, 10],
      ["claws are arms", { foe: { weapons: [CLAWS] } }, 10],
      ["a defender who has not drawn", { foe: { as: { weaponReady: false } } }, 8],
      ["a defender with a bow", { distance: 0, foe: { weapons: [{ damage: "2d6", range: "12/24/48" }] } }, [9, 10, 9]],
      ["a limb", doing({ do: "attack", at: "limb" }), [12, 12, 12]],
      ["the head", doing({ do: "attack", at: "head" }), [14, 14, 14]],
      ["a small target", doing({ do: "attack", at: "small" }), 14],
      ["a tiny target", doing({ do: "attack", at: "tiny" }), [16, 16, 16]],
      ["disarm", doing("disarm"), 12],
      ["touch", holding({ touch: true }), 8],
      ["improvised", holding({ improvised: true }), [11, 12, 11]],
      ["the flat of a blade", doing("nonlethal-attack"), 11],
      ["a club, not to kill", holding({ blunt: true }, { actions: ["nonlethal-attack"] }), 10],
      ["the off hand", holding({ offHand: true }), 12],
      ["two hands' weapon in one", holding({ twoHanded: true, oneHand: true }), 14],
      ["a blind attack", { foe: { as: { unseen: true } } }, 14],
      ["darkness", { light: "dark" }, [12, 14, 12]],
      ["drawing", { hero: { as: { weaponReady: false } } }, [12, 10, 12]],
      ["an awkward draw", { ...holding({ awkward: true }, { as: { weaponReady: false } }), earlier: [trait(6)] }, 12],
      ["a second weapon in hand", { hero: { weapons: [SWORD, OFF_HAND] } }, [10, 9, 10]],
      [
        "a second weapon, against two",
        { hero: { weapons: [SWORD, OFF_HAND] }, foe: { weapons: [SWORD, OFF_HAND] } },
        [null, 10],
      ],
      [
        "a second weapon, against claws",
        { hero: { weapons: [SWORD, OFF_HAND] }, foe: { weapons: [CLAWS] } },
        [null, 10],
      ],
      ["a shield is not a second weapon", { hero: { weapons: [SWORD, { ...SHIELD, offHand: true }] } }, [null, 10]],
      ["the off hand's attack of two", { ...twoAttacks(), earlier: [MISS] }, [14, 13, 14]],
      ["the same with Two-Fisted", { ...twoAttacks({ edges: ["Two-Fisted"] }), earlier: [MISS] }, [12, 11, 12]],
      [
        "the third of three attacks",
        { ...doing({ do: ["attack", "attack", "attack"] }), earlier: [MISS, MISS] },
        [null, 14],
      ],
      ["a house multi-action penalty", { ...twoAttacks(), earlier: [MISS], rules: { multiActionPenalty: -1 } }, 13],
      ["a foe of Size -3", { foe: { size: -3 } }, [12, 14, 12]],
      ["a foe of Size 4", { foe: { size: 4 } }, [8, 8, 8]],
      ["a foe of Size 12", { foe: { size: 12 } }, [6, 4, 6]],
      ["Size 8 against Size 4", { hero: { size: 8 }, foe: { size: 4 } }, [12, 12, 8]],
      ["40 lb at Strength d8", { hero: { load: 40 } }, 10],
      ["61 lb", { hero: { load: 61 } }, [11, 12, 11]],
      ["160 lb", { hero: { load: 160 } }, [13, 12, 13]],
      ["armour two steps too heavy", { hero: { armor: 3, armorMinStrength: "d12" } }, [12, 12, 10]],
      ["a second layer is a step heavier", { hero: { armor: 3, underArmor: 2, armorMinStrength: "d8" } }, [10, 11, 10]],
      ["after the foe's Wild Attack", foeDoes("wild-attack", [MISS]), [8, 8, 8]],
      ["Defend", foeDoes("defend", []), [12, 14, 12]],
      ["Full Defense", foeDoes("full-defense", [trait(13)]), [15, null, 15]],
      ["a poor Full Defense", foeDoes("full-defense", [trait(3)]), 10],
      ["a critical failure at Full Defense", foeDoes("full-defense", [trait(1, 1)]), 10],
      ["after the foe's rapid attack", foeDoes("rapid-attack", [MISS, MISS, MISS, MISS]), [10, null, 8]],
    ]),
  )("%s", (_, setup, needed) => {
    expect(leastHit({ ...setup, foe: { parry: 10, ...setup.foe } })).toBe(needed);
  });
});

describe("Parry", () => {
  test.each([
    ["Fighting d8", {}, 6],
    ["d12+3", { skills: { fighting: "d12+3" } }, 9],
    ["a rapier", { weapons: [{ ...SWORD, parry: 1 }] }, 7],
    ["a rapier that is too heavy", { weapons: [{ damage: "Str+d10", parry: 1 }] }, 6],
    ["a maul that is too heavy", { weapons: [{ damage: "Str+d10", parry: -1 }] }, 5],
    ["a chair", { weapons: [{ ...SWORD, improvised: true }] }, 5],
    ["a rapier and a shield", { weapons: [{ ...SWORD, parry: 1 }, SHIELD] }, 9],
    ["a shield and a two-handed weapon", { weapons: [{ ...SWORD, twoHanded: true }, SHIELD] }, 6],
    ["a printed figure, which has the rapier in it", { parry: 9, weapons: [{ ...SWORD, parry: 1 }, SHIELD] }, 9],
    ["prone", { as: { posture: "prone" } }, 4],
  ])("%s", (_, foe, parry) => expect(leastHit({ foe })).toBe(parry));

  test.each([undefined, "unskilled"])("is 2 with Fighting %s", (fighting) => {
    expect(leastHit({ hero: { as: { wounds: 3 } }, foe: { skills: { fighting } } })).toBe(2 + 3);
  });
});

describe("the damage that Shakes Toughness 6", () => {
  const armoured = { armor: 4, armorAt: { head: 6, limbs: 1 } };
  const calledShot = (at, hit, foe) => ({ ...doing({ do: "attack", at }), hit, foe: { ...armoured, ...foe } });
  test.each(
    inPresets([
      ["a plain hit", {}, [6, 6, 6]],
      ["Wild Attack", doing("wild-attack"), [4, 4, 4]],
      ["Desperate Attack", doing("desperate-attack"), [null, 8]],
      ["Desperate Attack for 4", { ...doing("all-out-desperate-attack"), hit: 5 }, [null, 10]],
      ["nothing for a Vulnerable foe", foeDoes("wild-attack", [MISS]), [null, 6]],
      ["nothing for the attacker's Wounds", { hero: { as: { wounds: 1 } } }, 6],
      ["Strength d12+2", { hero: { attributes: { strength: "d12+2" } } }, 4],
      ["Vigor d12+3", { foe: { attributes: { vigor: "d12+3" } } }, 9],
      ["Size 3", { foe: { size: 3 } }, 9],
      [
        "never below 2",
        { ...holding({ damage: "Str+d6-3" }), foe: { size: -4, attributes: { vigor: "d4" } }, hit: 9 },
        5,
      ],
      ["AP 3 on armour 4", { ...holding({ ap: 3 }), foe: { armor: 4 } }, 7],
      ["AP 2 on no armour", holding({ ap: 2 }), 6],
      [
        "a weapon too heavy loses AP and its bonus",
        { ...holding({ damage: "Str+d10+2", ap: 2 }), foe: { armor: 2 } },
        8,
      ],
      ["a natural one does not", { ...holding({ damage: "Str+d10+2", ap: 2, natural: true }), foe: { armor: 2 } }, 4],
      ["two layers", { foe: { armor: 3, underArmor: 3 } }, [9, 10, 9]],
      ["printed 12 (4)", { foe: { toughness: "12 (4)" } }, 12],
      ["printed 12 (4) and AP 9", { ...holding({ ap: 9 }), foe: { toughness: "12 (4)", armor: 1 } }, 8],
      ["a limb in armour 1", calledShot("limb", 9), 7],
      ["a head in armour 6", calledShot("head", 10), [8, 8, 8]],
      ["a head with no vitals", calledShot("head", 10, { tags: ["no vitals"] }), 12],
      ["a small target", calledShot("small", 10), 6],
      ["a gap in the armour", calledShot("tiny", 12), 6],
      ["Heavy Armor, by a heavy weapon", { ...holding({ heavy: true }), foe: { heavyArmor: true } }, 6],
    ]),
  )("%s", (_, setup, needed) => expect(leastShake(setup)).toBe(needed));
});

describe("the dice of damage", () => {
  test.each([
    ["fists", { hero: { weapons: [] } }, 9, "rolls d8 for"],
    ["a raise", {}, 10, "rolls d8+d6 and a d6 for the raise"],
    ["two raises", {}, 14, "rolls d8+d6 and a d6 for the raise for"],
    ["a house raise die", { rules: { raiseDie: "d10" } }, 10, "and a d10 for the raise"],
    ["a house raise size", { rules: { raiseSize: 5 } }, 10, "rolls d8+d6 for"],
    ["Strength d6 with Str+d8", holding({ damage: "Str+d8" }, { attributes: { strength: "d6" } }), 7, "rolls 2d6 for"],
    [
      "d12+2 with Str+d4",
      holding(DAGGER, { attributes: { strength: "d12+2" } }),
      7,
      "d12+d4 for damage: 3 (+2 dagger) = 5",
    ],
    ["plain dice", holding({ damage: "2d10" }, { attributes: { strength: "d4" } }), 7, "rolls 2d10 for"],
  ])("%s", (_, setup, hit, text) => {
    expect(melee(setup).turn("hero", { hero: [trait(hit), sum(3)] })[1].text).toContain(text);
  });

  test("a limit on aces bounds them", () => {
    const hit = (damage) =>
      melee({ rules: { damageAces: 1 }, foe: { armor: 50 } }).turn("hero", { hero: blow(damage) });
    expect(hit(2 * (8 + 6))[1].roll.total).toBe(28);
    expect(() => hit(29)).toThrow("cannot give");
  });

  test("Heavy Armor stops any other weapon without a roll", () => {
    const fight = melee({ foe: { heavyArmor: true } });
    fight.turn("hero", { hero: [trait(20)] });
    expect(statesOf(fight, "foe")).toEqual([]);
  });
});

describe("how long a stance lasts", () => {
  test.each(
    inPresets([
      ["Wild Attack", { action: "wild-attack", rolls: [MISS] }, ["exposed", "vulnerable", "exposed"]],
      ["Defend", { action: "defend", rolls: [] }, "defending"],
    ]),
  )("%s ends with the next turn, even one lost to being Shaken", (_, { rules, action, rolls }, state) => {
    const fight = melee({ rules, ...doing(action) });
    fight.turn("hero", { hero: rolls });
    fight.turn("foe", { foe: [trait(9), sum(6)] });
    expect(statesOf(fight, "hero")).toEqual(["shaken", state]);
    fight.turn("hero", { hero: [trait(3)] });
    expect(statesOf(fight, "hero")).toEqual(["shaken"]);
  });

  test("a second Wild Attack renews being Vulnerable", () => {
    const fight = melee({ rules: "swade", ...doing("wild-attack") });
    for (let i = 0; i < 2; i++) fight.turn("hero", { hero: [MISS] });
    expect(has(fight, "hero", "vulnerable")).toBe(true);
  });

  test("Full Defense ends at the next turn", () => {
    const before = (fight) => {
      fight.turn("foe", { foe: [trait(13)] });
      fight.battle.round = 2;
      fight.turn("foe", { foe: [MISS] });
    };
    expect(leastHit({ foe: { actions: [{ do: "full-defense", if: { round: "< 2" } }] }, before })).toBe(6);
  });
});

describe("a rapid attack, of three dice and a Wild Die at -4 against Parry 6", () => {
  test.each([
    ["results are never added", [9, 9, 9, 9], [], 0],
    ["each hit is resolved in turn", [10, 3, 11, 3], [6, 6], 1],
    ["the Wild Die stands in for one", [3, 3, 3, 10], [10], 1],
    ["four good dice are three hits", [10, 10, 10, 10], [10, 10, 10], 3],
    ["three 1s with the Wild Die spoil it", [1, 1, 15, 1], [], 0],
    ["three 1s without it do not", [1, 1, 1, 10], [10], 1],
    ["two 1s of four do not", [1, 3, 10, 1], [10], 1],
  ])("%s", (_, dice, damage, wounds) => {
    const fight = melee(doing("rapid-attack"));
    fight.turn("hero", { hero: [...dice.map((die) => trait(die)), ...damage.map(sum)] });
    expect(fight.fighter("foe").wounds).toBe(wounds);
  });

  test("it can be split among foes", () => {
    const fight = melee({ ...doing({ do: "rapid-attack", split: true }), foe: { wildCard: false, as: { count: 3 } } });
    fight.turn("hero", { hero: [10, 10, 10, 3].map((die) => trait(die)).concat([10, 10, 10].map(sum)) });
    expect(fight.battle.isOver).toBe(true);
  });
});

describe("weapons in hand", () => {
  test.each([
    ["two fists", "reference", { weapons: [] }, [-2, -4]],
    ["two weapons", "reference", { weapons: [SWORD, DAGGER] }, [-2, -4]],
    ["a sword and claws", "reference", { weapons: [SWORD, CLAWS] }, [-2, -2]],
    ["a sword twice, and never the shield", "swade", { weapons: [SWORD, { ...SHIELD, offHand: true }] }, [-2, -2]],
  ])("two attacks with %s", (_, rules, hero, modifiers) => {
    expect(modifiersOf(melee({ rules, ...twoAttacks(hero) }).turn("hero", { hero: [MISS, MISS] }))).toEqual(modifiers);
  });

  test("drawing two at once takes an Agility roll, and a failure loses the attacks", () => {
    const drawn = (...hero) => modifiersOf(melee(twoAttacks({ as: { weaponReady: false } })).turn("hero", { hero }));
    expect(drawn(trait(7))).toEqual([-4]);
    expect(drawn(trait(9), MISS, MISS)).toEqual([-4, -4, -6]);
  });

  test.each([
    [4, true, -2],
    [5, false, 0],
  ])("a Strength roll of %i against a disarm's 5 damage", (strength, drops, pickingUp) => {
    const fight = melee(doing("disarm"));
    fight.turn("hero", { hero: [trait(9), sum(5)], foe: [trait(strength)] });
    expect(has(fight, "foe", "unarmed")).toBe(drops);
    expect(modifiersOf(fight.turn("foe", { foe: [MISS] }))).toEqual([pickingUp]);
  });

  test("claws are never dropped", () => {
    const fight = melee({ ...doing("disarm"), foe: { weapons: [CLAWS] } });
    fight.turn("hero", { hero: [trait(9), sum(5)] });
    expect(statesOf(fight, "foe")).toEqual([]);
  });

  test.each([
    [4, [], false],
    [3, [sum(6)], true],
  ])("an unseen foe's Stealth roll of %i", (stealth, damage, shaken) => {
    const fight = melee({ foe: { skills: { stealth: "d8" }, as: { unseen: true } } });
    fight.turn("hero", { hero: [trait(10), ...damage], foe: [trait(stealth)] });
    expect(has(fight, "foe", "shaken")).toBe(shaken);
  });

  test.each([
    ["reference", { do: ["attack", "attack"] }, "a weapon of its own"],
    ["swade", { do: ["attack", "attack", "attack", "attack"] }, "3 actions"],
    ["reference", { do: ["taunt", "taunt"] }, "once in a turn"],
    ["reference", { do: ["defend", "attack"] }, "whole turn"],
    ["swade", "full-defense", "not in these rules"],
    ["swade", "rapid-attack", "not in these rules"],
    ["reference", "desperate-attack", "not in these rules"],
    ["swade", { do: "wild-attack", and: ["desperate-attack"] }, "cannot be joined"],
    ["reference", "support", "not in these rules"],
  ])("%s refuses %j", (rules, action, reason) => expect(() => melee({ rules, ...doing(action) })).toThrow(reason));
});
