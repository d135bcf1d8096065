// Each power's amounts, as the rule sheet gives them.
import { describe, expect, test } from "vitest";
import { POWER_CATALOG } from "../../../src/systems/savage/catalog/grimoire.js";
import { apart, INCH } from "../../../src/systems/savage/fight/movement/geometry.js";
import { walkOf } from "../../../src/systems/savage/fight/movement/pace.js";
import {
  AWAY,
  BOUND,
  DISTRACTED,
  DROP,
  ENTANGLED,
  SHAKEN,
  STUNNED,
  VULNERABLE,
} from "../../../src/systems/savage/model/flags.js";
import { casting, face, modifierFrom, STRIKES, sum, textOf, trait } from "./table.js";

const SUCCESS = trait(5, 2);
const RAISE = trait(9, 2);
const FAILS = trait(2, 2);
const DELUXE = { rules: "deluxe" };

const COSTS = {
  swade: `arcane protection 1, banish 3, barrier 2, blast 3, blind 2, bolt 1, boost trait 3, burst 2, confusion 2, damage field 4,
    darksight 1, deflection 2, dispel 1, drain power points 2, entangle 2, fear 2, growth 2, havoc 2, healing 3, invisibility 5,
    lower trait 3, protection 1, puppet 3, relief 1, shrink 2, sloth 2, slumber 2, smite 2, speed 2, stun 2, summon ally 3,
    telekinesis 5, teleport 2, warrior's gift 4`,
  deluxe: `armor 2, blast 2, blind 2, bolt 1, boost trait 2, burst 2, confusion 1, damage field 4, deflection 2, entangle 2, fear 2,
    healing 3, lower trait 2, quickness 4, repel evil 1, smite 2, stun 2, succor 1`,
};

test.each(Object.entries(COSTS))("the powers of %s, and what they cost", (edition, costs) => {
  const listed = Object.entries(POWER_CATALOG[edition]).map(
    ([name, { cost, choices }]) => `${name} ${cost ?? Object.values(choices)[0].cost}`,
  );
  expect(listed).toEqual(costs.split(/,\s+/));
});

describe("damage", () => {
  test.each([
    ["swade", "bolt", [], SUCCESS, "2d6 for", 1],
    ["swade", "bolt", [], RAISE, "2d6 and a d6 for the raise", 1],
    ["swade", "bolt", ["damage"], SUCCESS, "3d6 for", 3],
    ["swade", "blast", ["damage", "large"], RAISE, "3d6 and a d6 for the raise", 6],
    ["swade", "burst", [], SUCCESS, "2d6 for", 2],
    ["deluxe", "bolt", ["damage"], SUCCESS, "3d6 for", 2],
    ["deluxe", "blast", ["damage", "large"], SUCCESS, "3d6 for", 6],
  ])("in %s, %s %s", (rules, cast, modifiers, roll, dice, points) => {
    const table = casting({ cast, modifiers }, { rules });
    expect(textOf(table.cast([roll, sum(9)]))).toContain(`rolls ${dice}`);
    expect([table.foe.wounds, table.spent()]).toEqual([1, points]);
  });

  test.each([
    ["ap", 9, 2],
    ["ap 4", 7, 3],
    ["ap 6", 5, 4],
  ])("%s against 6 points of armour", (modifier, toughness, points) => {
    const table = casting({ cast: "bolt", modifiers: [modifier] }, { foe: { armor: 6 } });
    expect(textOf(table.cast([SUCCESS, sum(2)]))).toContain(`Toughness ${toughness}`);
    expect(table.spent()).toBe(points);
  });

  test("only a heavy bolt harms heavy armour", () => {
    const foe = { heavyArmor: true };
    expect(textOf(casting("bolt", { foe }).cast([SUCCESS]))).toContain("cannot be harmed");
    expect(textOf(casting({ cast: "bolt", modifiers: ["heavy"] }, { foe }).cast([SUCCESS, sum(9)]))).toContain(
      "1 Wound",
    );
  });

  test("lingering damage is 2d4 as the target's next turn starts, and no more", () => {
    const table = casting({ cast: "bolt", modifiers: ["lingering", "fatigue"] });
    table.cast([SUCCESS, sum(2)]);
    expect(textOf(table.turn("foe", { mage: [sum(3)] }))).toContain("rolls 2d4");
    expect([table.foe.states.size, table.foe.fatigue, table.spent()]).toEqual([0, 1, 5]);
  });

  test("Deluxe's three bolts roll a die each", () => {
    const table = casting({ cast: "bolt", modifiers: ["three"] }, DELUXE);
    table.cast([trait(5), trait(2), trait(6), trait(2), sum(9), sum(9)]);
    expect([table.foe.wounds, table.spent()]).toEqual([2, 3]);
  });

  test("Deluxe's burst is 2d10 unless Agility matches the casting", () => {
    expect(textOf(casting("burst", DELUXE).cast([RAISE, sum(4)], { foe: [FAILS] }))).toContain("rolls 2d10 for");
    expect(textOf(casting("burst", DELUXE).cast([SUCCESS], { foe: [SUCCESS] }))).not.toContain("damage");
  });

  test("Deluxe's blast deviates on a miss", () => {
    expect(textOf(casting("blast", { ...DELUXE, distance: 20 }).cast([FAILS, face(8), face(3)]))).toContain(
      'misses by 8.0"',
    );
  });

  test("telekinesis costs 5, and further bashes nothing", () => {
    const table = casting("telekinesis");
    expect(textOf(table.cast([SUCCESS, sum(2)], { foe: [FAILS] }))).toContain("rolls d10+d6");
    expect(textOf(table.cast([RAISE, sum(2)], { foe: [FAILS] }))).toContain("rolls d12+d6 for");
    expect(table.spent()).toBe(5);
  });

  test.each([
    [[], "2d4"],
    [["damage"], "2d6"],
  ])("a damage field %s does %s as its bearer's turn ends", (modifiers, dice) => {
    expect(textOf(casting({ cast: "damage field", modifiers }).cast([SUCCESS, sum(2)]))).toContain(`rolls ${dice}`);
  });

  test("Deluxe's damage field answers a hit", () => {
    const table = casting("damage field", { ...DELUXE, foe: { tactics: { ...STRIKES, target: "mage" } } });
    table.cast([RAISE]);
    expect(textOf(table.turn("foe", { foe: [SUCCESS, sum(2)], mage: [sum(2)] }))).toContain("mage rolls 2d8");
  });

  test.each([
    [trait(5, 2), 0],
    [trait(11, 2), 2],
  ])("banish Shakes, with a Wound for each raise", (roll, wounds) => {
    const table = casting("banish", { foe: { tags: ["otherworldly"] } });
    table.cast([roll], { foe: [trait(3, 2)] });
    expect([table.foe.is(SHAKEN), table.foe.wounds]).toEqual([true, wounds]);
    expect(textOf(casting("banish").cast([]))).not.toContain("casts");
  });
});

describe("states", () => {
  const ANY = SHAKEN | STUNNED | ENTANGLED | BOUND | DISTRACTED | VULNERABLE;

  // The foe's roll is the highest that fails, and one more passes.
  test.each([
    ["swade", "stun", SUCCESS, 3, STUNNED],
    ["swade", "stun", RAISE, 5, STUNNED],
    ["deluxe", "stun", RAISE, 5, SHAKEN],
    ["deluxe", "blind", SUCCESS, 5, SHAKEN],
    ["deluxe", "blind", RAISE, 7, SHAKEN],
    ["deluxe", "confusion", SUCCESS, 5, SHAKEN],
    ["deluxe", "confusion", RAISE, 7, SHAKEN],
  ])("in %s, %s is resisted", (rules, cast, roll, highest, flag) => {
    const states = [highest, highest + 1].map((rolled) => {
      const table = casting(cast, { rules, foe: { attributes: { vigor: "d12", agility: "d12", smarts: "d12" } } });
      table.cast([roll], { foe: [trait(rolled, 2)] });
      return table.foe.is(flag);
    });
    expect(states).toEqual([true, false]);
  });

  test.each([
    [{ cast: "entangle" }, SUCCESS, ENTANGLED],
    [{ cast: "entangle" }, RAISE, BOUND],
    [{ cast: "confusion" }, SUCCESS, DISTRACTED],
    [{ cast: "confusion", choice: "vulnerable" }, SUCCESS, VULNERABLE],
    [{ cast: "confusion" }, RAISE, DISTRACTED | VULNERABLE],
  ])("%j is not resisted", (order, roll, flags) => {
    const table = casting(order);
    table.cast([roll]);
    expect(table.foe.flags & (order.cast === "entangle" ? ENTANGLED | BOUND : ANY)).toBe(flags);
  });

  test("fear panics an Extra, and sends a Wild Card to the Fright Table at +2 with a raise", () => {
    const extra = casting("fear", { foe: { wildCard: false } });
    extra.cast([SUCCESS], { foe: [trait(3)] });
    expect(extra.foe.is(AWAY)).toBe(true);
    expect(textOf(casting("fear").cast([RAISE], { foe: [SUCCESS, face(3)] }))).toContain("rolls 5 on the Fright Table");
    expect(textOf(casting("fear", { foe: { abilities: ["Fearless"] } }).cast([]))).not.toContain("casts");
  });

  test("havoc Distracts even one who resists, and throws one who fails 2d6 inches", () => {
    const [holds, thrown] = [0, 1].map(() => casting("havoc", { distance: 6 }));
    holds.cast([SUCCESS], { foe: [SUCCESS] });
    expect(holds.foe.is(DISTRACTED)).toBe(true);
    thrown.cast([SUCCESS], { foe: [FAILS, face(3), face(4)] });
    expect(apart(thrown.mage, thrown.foe) / INCH).toBeCloseTo(13, 1);
  });

  test("a sleeper loses its turns, is attacked at +4, and then rolls to wake", () => {
    const table = casting("slumber", { friend: { tactics: STRIKES } });
    table.cast([SUCCESS], { foe: [FAILS] });
    expect(textOf(table.turn("foe"))).toContain("can do nothing");
    const events = table.turn("friend", { friend: [FAILS, sum(2)], foe: [SUCCESS, SUCCESS] });
    expect([modifierFrom(events, "attack", "the drop"), modifierFrom(events, "damage", "the drop")]).toEqual([4, 4]);
    expect(table.foe.profile.isHelpless).toBe(false);
  });

  test("a sleeper who is hurt may be knocked out, and being Vulnerable adds nothing to the Drop", () => {
    const table = casting("slumber", { friend: { tactics: STRIKES } });
    table.cast([SUCCESS], { foe: [FAILS] });
    table.foe.set(VULNERABLE);
    const events = table.turn("friend", { friend: [FAILS, sum(2)], foe: [FAILS] });
    const opening = modifierFrom(events, "attack", "the drop") + modifierFrom(events, "attack", "vulnerable");
    expect([opening, table.score("foe", "knockedOut")]).toEqual([4, 1]);
  });

  test.each([
    [[FAILS, FAILS], "attacks foe 2", true],
    [[SUCCESS], "can do nothing", true],
    [[RAISE], "no longer under puppet", false],
  ])("a puppet, after a raise, rolls Spirit against attacking a friend", (rolls, text, stays) => {
    const table = casting("puppet", { foes: 2 });
    const { target } = table.mage;
    table.cast([RAISE], { [target.name]: [FAILS] });
    const said = textOf(table.turn(target.name, { [target.name]: [face(1), ...rolls] }));
    expect(said).toContain(target.name === "foe 1" ? text : text.replace("foe 2", "foe 1"));
    expect(target.profile.isHelpless).toBe(stays);
  });

  test("repel evil takes no roll", () => {
    const table = casting("repel evil", {
      ...DELUXE,
      mage: { powers: [], edges: ["Holy Warrior"] },
      foe: { tags: ["supernatural evil"] },
    });
    table.cast([], { foe: [FAILS] });
    expect([table.foe.is(SHAKEN), table.spent()]).toEqual([true, 1]);
  });
});

describe("lasting effects", () => {
  const ATTACKS_MAGE = { tactics: { ...STRIKES, target: "mage" } };

  test.each([
    ["swade", "deflection", -2, -2],
    ["swade", "invisibility", -4, -6],
    ["deluxe", "deflection", -2, -4],
  ])("in %s, attacks on one under %s are at %i (%i)", (rules, cast, ...expected) => {
    const found = [SUCCESS, RAISE].map((roll) => {
      const table = casting(cast, { rules, foe: ATTACKS_MAGE });
      table.cast([roll]);
      return modifierFrom(table.turn("foe", { foe: [FAILS] }), "attack", cast);
    });
    expect(found).toEqual(expected);
  });

  test("deflection against shots does nothing in melee", () => {
    const table = casting({ cast: "deflection", choice: "ranged" }, { foe: ATTACKS_MAGE });
    table.cast([SUCCESS]);
    expect(modifierFrom(table.turn("foe", { foe: [FAILS] }), "attack", "deflection")).toBe(0);
  });

  test.each([
    ["swade", SUCCESS, 5],
    ["swade", RAISE, 7],
    ["deluxe", SUCCESS, 5],
    ["deluxe", RAISE, 7],
  ])("in %s, protection against AP 2", (rules, roll, toughness) => {
    const table = casting("protection", {
      rules,
      foe: { ...ATTACKS_MAGE, weapons: [{ name: "pick", damage: "Str+d6", ap: 2 }] },
    });
    table.cast([roll]);
    expect(textOf(table.turn("foe", { foe: [SUCCESS, sum(2)] }))).toContain(`Toughness ${toughness}`);
  });

  test.each([
    ["swade", SUCCESS, [], 2],
    ["swade", RAISE, [], 4],
    ["swade", RAISE, ["Arcane Resistance"], 2],
    ["swade", RAISE, ["Improved Arcane Resistance"], 0],
    ["deluxe", RAISE, [], 4],
  ])("in %s, smite", (rules, roll, edges, bonus) => {
    const table = casting(
      { cast: "smite", on: "friend" },
      { rules, friend: { tactics: STRIKES }, foe: { edges, armor: 9 } },
    );
    table.cast([roll]);
    expect(modifierFrom(table.turn("friend", { friend: [SUCCESS, sum(2)] }), "damage", "smite")).toBe(bonus);
  });

  test("arcane protection takes 4 from a bolt and its damage, with a raise", () => {
    const foe = {
      skills: { faith: "d12" },
      powers: ["bolt"],
      tactics: { target: "mage", actions: [{ cast: "bolt" }] },
    };
    const table = casting("arcane protection", { foe });
    table.cast([RAISE]);
    const events = table.turn("foe", { foe: [RAISE, sum(8)] });
    expect([textOf(events).includes("= 5 against 5"), modifierFrom(events, "damage", "arcane")]).toEqual([true, -4]);
  });

  test("darksight cancels darkness", () => {
    const table = casting({ cast: "darksight", on: "friend" }, { light: "pitch", friend: { tactics: STRIKES } });
    table.cast([SUCCESS]);
    expect(modifierFrom(table.turn("friend", { friend: [FAILS] }), "attack", "darksight")).toBe(4);
  });

  const dieOf = (fighter, name) => fighter.profile.sheet.dieOf(name).sides;

  test.each([
    [SUCCESS, 8],
    [RAISE, 10],
  ])("boost trait", (roll, sides) => {
    const table = casting({ cast: "boost trait", choice: "spirit" });
    table.cast([roll]);
    expect(dieOf(table.mage, "spirit")).toBe(sides);
  });

  test("lower trait is shaken off a step at a time, or wholly with a raise", () => {
    for (const [roll, sides] of [
      [FAILS, 6],
      [SUCCESS, 8],
      [RAISE, 10],
    ]) {
      const table = casting("lower trait", { foe: { skills: { fighting: "d10" } } });
      table.cast([RAISE]);
      table.turn("foe", { foe: [roll] });
      expect(dieOf(table.foe, "fighting")).toBe(sides);
    }
  });

  test("blind is -4 with a raise, and strong makes it harder to shake off", () => {
    const table = casting({ cast: "blind", modifiers: ["strong"] }, { foe: { tactics: STRIKES } });
    table.cast([RAISE]);
    const penalties = [SUCCESS, trait(7, 2), FAILS].map((roll) =>
      modifierFrom(table.turn("foe", { foe: [FAILS, roll] }), "attack", "blind"),
    );
    expect(penalties).toEqual([-4, -4, -2]);
  });

  test.each([
    [SUCCESS, "Block", 1],
    [RAISE, "Block", 2],
  ])("warrior's gift", (roll, choice, parry) => {
    const table = casting({ cast: "warrior's gift", choice });
    table.cast([roll]);
    expect(table.mage.profile.parry.read(table.mage)).toBe(parry);
    expect(() => casting({ cast: "warrior's gift", choice }, { mage: { rank: "novice" } })).toThrow(/"Block" is not/);
  });

  test("growth and shrink move Size, Strength and Toughness, at 2 points a Size", () => {
    const grown = casting({ cast: "growth", choice: "size +2" });
    grown.cast([SUCCESS]);
    expect([grown.mage.profile.baseToughness, dieOf(grown.mage, "strength"), grown.spent()]).toEqual([7, 10, 4]);
    const shrunk = casting({ cast: "shrink", choice: "size -2" });
    shrunk.cast([SUCCESS], { foe: [FAILS] });
    expect([shrunk.foe.profile.size, dieOf(shrunk.foe, "strength")]).toEqual([-2, 4]);
    expect(textOf(casting({ cast: "shrink", choice: "size -3" }).cast([]))).not.toContain("casts");
  });

  test.each([
    [{ cast: "speed" }, "mage", 12],
    [{ cast: "sloth" }, "foe", 3],
    [{ cast: "protection", modifiers: ["hurry"] }, "mage", 8],
    [{ cast: "confusion", modifiers: ["hinder"] }, "foe", 4],
  ])("%j has %s walk %i inches", (order, who, inches) => {
    const table = casting(order, { distance: 6 });
    table.cast([SUCCESS]);
    expect(walkOf(table[who])).toBe(inches * INCH);
  });

  test("Deluxe's entangle is -2 to skills, and not to the Strength or Agility that frees its target", () => {
    const table = casting("entangle", { ...DELUXE, foe: { tactics: STRIKES } });
    table.cast([SUCCESS], { foe: [trait(3, 2)] });
    expect(modifierFrom(table.turn("foe", { foe: [FAILS, trait(4, 2)] }), "attack", "entangle")).toBe(-2);
    expect(table.foe.states.size).toBe(0);
  });

  test("quickness gives two turns", () => {
    const table = casting({ cast: "quickness", on: "friend" }, { ...DELUXE, friend: { tactics: STRIKES } });
    table.cast([SUCCESS]);
    expect(table.turn("friend", { friend: [FAILS, FAILS] }).filter(({ kind }) => kind === "attack")).toHaveLength(2);
  });
});

describe("help", () => {
  const onFriend = (cast, scenario, choice) => casting({ cast, on: "friend", choice }, scenario);

  test.each([
    [{}, SUCCESS, 2],
    [{}, RAISE, 1],
    [{ mage: { edges: ["Healer"] } }, trait(6, 2), 1],
    [DELUXE, trait(6, 2), 3],
    [DELUXE, trait(7, 2), 2],
  ])("healing three Wounds, with %j", (scenario, roll, left) => {
    const table = onFriend("healing", scenario);
    table.friend.wounds = 3;
    table.cast([roll]);
    expect(table.friend.wounds).toBe(left);
  });

  test("a living Extra who is healed returns Shaken", () => {
    const table = onFriend("healing", {
      friend: { wildCard: false },
      foe: { tactics: { ...STRIKES, target: "friend" } },
    });
    table.turn("foe", { foe: [SUCCESS, sum(9)] });
    table.cast([SUCCESS], { friend: [trait(4)] });
    expect([table.friend.isStanding, table.friend.is(SHAKEN), table.friend.wounds]).toEqual([true, true, 0]);
  });

  test.each([
    [SUCCESS, DISTRACTED | VULNERABLE],
    [RAISE, VULNERABLE],
  ])("relief ends one state, or two", (roll, left) => {
    const table = onFriend("relief");
    table.friend.set(SHAKEN | DISTRACTED | VULNERABLE);
    table.cast([roll]);
    expect(table.friend.flags & (SHAKEN | DISTRACTED | VULNERABLE)).toBe(left);
  });

  test("relief with a raise numbs a Wound and a level of Fatigue", () => {
    const table = onFriend("relief", { friend: { tactics: STRIKES } }, "numb");
    Object.assign(table.friend, { wounds: 1, fatigue: 2 }).updatePenalty();
    table.cast([RAISE]);
    // -3, with 2 numbed and +1 for ganging up.
    expect(table.turn("friend", { friend: [FAILS] }).find(({ kind }) => kind === "attack").roll.total).toBe(2);
  });

  test("succor ends being Shaken, and two levels of Fatigue with a raise", () => {
    const table = onFriend("succor", DELUXE);
    Object.assign(table.friend, { fatigue: 2 }).set(SHAKEN);
    table.cast([RAISE]);
    expect([table.friend.fatigue, table.friend.is(SHAKEN)]).toEqual([0, false]);
  });

  test.each([
    ["toward", SUCCESS, 18],
    ["toward", RAISE, 6],
    ["away", SUCCESS, 42],
  ])("teleport %s", (choice, roll, inches) => {
    const table = casting({ cast: "teleport", choice }, { distance: 30 });
    table.cast([roll]);
    expect(apart(table.mage, table.foe) / INCH).toBeCloseTo(inches, 1);
  });

  test.each([
    ["attendant", 1, 4, 4],
    ["bodyguard", 3, 5, 7],
    ["sentinel", 5, 7, 13],
    ["mirror self", 7, 4, 5],
  ])("a summoned %s costs %i, and has Parry %i and Toughness %i", (choice, points, parry, toughness) => {
    const table = casting({ cast: "summon ally", choice });
    table.cast([RAISE]);
    const { isStanding, profile } = table.fighter(`mage's ${choice}`);
    const figures = [profile.baseParry, profile.baseToughness + profile.baseArmor[0], profile.woundLimit];
    expect([isStanding, table.spent(), table.mage.team.standing, ...figures]).toEqual([
      true,
      points,
      3,
      parry,
      toughness,
      1,
    ]);
  });
});

describe("against a caster", () => {
  const shaman = (skill) => ({
    skills: { [skill]: "d8" },
    powers: ["protection"],
    tactics: { actions: [{ cast: "protection" }] },
  });

  test.each([
    ["spellcasting", 0],
    ["faith", 1],
  ])("dispel is at -2 against another Background: %s", (skill, left) => {
    const table = casting("dispel", { foe: shaman(skill) });
    table.turn("foe", { foe: [SUCCESS] });
    table.cast([trait(6, 2)], { foe: [SUCCESS] });
    expect(table.foe.states.size).toBe(left);
  });

  test("drain takes d6 points, and gives them to the caster with a raise", () => {
    const table = casting("drain power points", { foe: shaman("spellcasting") });
    table.cast([RAISE, face(4)], { foe: [FAILS] });
    expect([table.foe.powerPoints, table.mage.powerPoints]).toEqual([6, 22]);
  });
});

test("a power of one's own, with a trapping", () => {
  const powers = { rust: { cost: 2, resist: "vigor", effects: [{ change: "toughness", by: -2 }], damage: "2d4" } };
  const table = casting("rust", {
    powers,
    mage: { powers: [{ base: "rust", tags: ["acid"] }] },
    foe: { abilities: ["Weakness (acid)"] },
  });
  table.cast([SUCCESS, sum(5)], { foe: [trait(7, 2)] });
  expect([table.foe.wounds, table.foe.profile.toughness.read(table.foe), table.spent()]).toEqual([1, -2, 2]);
});

test("summon ally, which has no range to give up, gets no discount for self only", () => {
  expect(() => casting({ cast: "summon ally", modifiers: ["self only"] })).toThrow(/"self only" is not/);
});

test("one who is healed while Bleeding Out is maimed, unless it dies later", () => {
  const table = casting({ cast: "healing", on: "friend" }, { foe: { tactics: { ...STRIKES, target: "friend" } } });
  const fell = (vigor, ...more) => table.turn("foe", { foe: [SUCCESS, sum(21)], friend: [vigor, ...more] });
  fell(trait(5, 2), face(1), face(1), face(1));
  table.cast([SUCCESS]);
  expect(table.score("friend", "maimed")).toBe(1);
  fell(trait(1, 1));
  expect(["maimed", "dead"].map((metric) => table.score("friend", metric))).toEqual([0, 1]);
});

test("limitations never bring a power below 1 Power Point", () => {
  const table = casting({ cast: "growth", modifiers: ["self only", "one aspect"] });
  table.cast([SUCCESS]);
  expect(table.spent()).toBe(1);
});

test("the Drop adds 4 to a grapple", () => {
  const table = casting("bolt", { foe: { tactics: { target: "mage", actions: ["grapple"] } } });
  table.foe.set(DROP);
  const events = table.turn("foe", { foe: [trait(3, 2)], mage: [trait(11, 2)] });
  expect(events.find(({ roll }) => roll).roll.total).toBe(3 - 2 + 4);
});
