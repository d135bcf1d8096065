// Rules that meet. Everyone has a d8 in everything, Parry 6 and Toughness 6, unless a case says otherwise.
import { describe, expect, test } from "vitest";
import {
  blow,
  DAGGER,
  has,
  INJURY,
  inPresets,
  leastHit,
  leastShake,
  MISS,
  melee,
  modifiersOf,
  SWORD,
  scenarioOf,
} from "./kit.js";
import { face, stage, sum, trait } from "./stage.js";

const GUN = { name: "gun", damage: "2d6", range: "12/24/48", tags: ["bullet"] };
const SHIELD = { name: "shield", parry: 2 };
const shooter = (more, gun) => ({ weapons: [{ ...GUN, ...gun }], skills: { shooting: "d8" }, ...more });
const kinds = (events) => events.map(({ kind }) => kind);
const attackers = (events) => events.filter(({ kind }) => kind === "attack").map(({ actor }) => actor);
const inHand = (fight, name = "hero") => [fight.fighter(name).held?.name, fight.fighter(name).offHeld?.name];

describe("a stray shot", () => {
  // The ally walks up to the foe, and is then the only one beside it. Long range makes a 3 miss.
  function intoMelee(hero, gun) {
    const fight = melee({ distance: 6, hero: { ...shooter(hero, gun), as: { behind: 20, ...hero?.as } }, ally: {} });
    fight.turn("ally", { ally: [MISS] });
    return fight;
  }

  test.each([
    ["a 1", {}, 1, true],
    ["a 2", {}, 2, false],
    ["a 2 with shot", { shotgun: true }, 2, true],
  ])("comes of %s", (_, gun, shown, strays) => {
    const fight = intoMelee({}, gun);
    fight.turn("hero", { hero: [trait(shown, 3), ...(strays ? [sum(6)] : [])] });
    expect(has(fight, "ally", "shaken")).toBe(strays);
  });

  test("never goes into a rank that is in no melee", () => {
    const fight = melee({ distance: 30, hero: shooter(), minion: {} });
    expect(kinds(fight.turn("hero", { hero: [trait(1, 3)] }))).toEqual(["attack"]);
  });

  test.each([
    ["a called shot", { actions: [{ do: "attack", at: "head" }] }],
    ["the Drop", { as: { drop: true } }],
  ])("has no bonus from %s", (_, hero) => {
    const events = intoMelee(hero).turn("hero", { hero: [trait(1, 3), sum(5)] });
    expect(events.at(-1).roll).toMatchObject({ dice: 5, total: 5 });
  });
});

describe("empty hands", () => {
  const sheathed = (weapons, rules, more) => melee({ rules, hero: { weapons, as: { weaponReady: false }, ...more } });

  test("take up sword and shield for nothing in swade", () => {
    const fight = sheathed([SWORD, SHIELD], "swade");
    expect([modifiersOf(fight.turn("hero", { hero: [MISS] })), inHand(fight)]).toEqual([[0], ["sword", "shield"]]);
  });

  test("take up both for -2 and an Agility roll in reference", () => {
    const fight = sheathed([SWORD, SHIELD], "reference");
    expect(modifiersOf(fight.turn("hero", { hero: [trait(6), MISS] }))).toEqual([-2, -2]);
    expect(inHand(fight)).toEqual(["sword", "shield"]);
  });

  test("leave the shield for a two-handed weapon", () => {
    const fight = sheathed([{ ...SWORD, twoHanded: true }, SHIELD], "swade");
    fight.turn("hero", { hero: [MISS] });
    expect(inHand(fight)).toEqual(["sword", undefined]);
  });

  test("take up arms to Defend where drawing is free", () => {
    const fight = sheathed([SWORD, SHIELD], "swade", { actions: ["defend"] });
    fight.turn("hero");
    expect(inHand(fight)).toEqual(["sword", "shield"]);
  });

  test("an archer who turns to the sword takes up the shield too", () => {
    const fight = melee({
      rules: "swade",
      distance: 5,
      hero: shooter({ weapons: [{ ...GUN, twoHanded: true }, SWORD, SHIELD] }),
    });
    fight.turn("foe", { foe: [MISS] });
    fight.turn("hero", { hero: [MISS] });
    expect(inHand(fight)).toEqual(["sword", "shield"]);
  });

  // Two weapons give +1 against a foe with one, and the off hand is at -2.
  test.each([
    ["a marked second weapon", [SWORD, { ...DAGGER, offHand: true }], [1, -1]],
    ["any second weapon", [SWORD, DAGGER], [1, -1]],
    ["two fists", [], [0, -2]],
  ])("Two-Fisted counts %s", (_, weapons, modifiers) => {
    const fight = sheathed(weapons, "swade", { edges: ["Two-Fisted"] });
    expect(modifiersOf(fight.turn("hero", { hero: [MISS, MISS] }))).toEqual(modifiers);
  });

  test("Two-Fisted with one sword makes one attack", () => {
    expect(
      modifiersOf(sheathed([SWORD, SHIELD], "swade", { edges: ["Two-Fisted"] }).turn("hero", { hero: [MISS] })),
    ).toEqual([0]);
  });

  test("Two-Gun Kid counts a second pistol", () => {
    const guns = [GUN, { ...GUN, name: "left" }];
    const hero = shooter({ weapons: guns, edges: ["Two-Gun Kid"], actions: [{ do: ["attack", "attack"] }] });
    expect(modifiersOf(melee({ rules: "swade", distance: 10, hero }).turn("hero", { hero: [MISS, MISS] }))).toEqual([
      0, -2,
    ]);
  });
});

// Parry 6 with no shield, and a sword has +2 on the unarmed.
test.each(["swade", "deluxe"])("one who punches with both fists has no hand for a shield (%s)", (rules) => {
  const before = (fight) => fight.turn("foe", { foe: [MISS, MISS] });
  expect(leastHit({ rules, foe: { weapons: [SHIELD], edges: ["Two-Fisted"] }, before })).toBe(4);
});

describe("One Arm", () => {
  const oneArmed = (...weapons) => ({ weapons, hindrances: ["One Arm"] });
  test.each([
    ["holds no shield", { foe: oneArmed(SWORD, SHIELD) }, 6],
    ["has no bonus for two weapons", { hero: oneArmed(SWORD, { ...DAGGER, offHand: true }) }, 6],
    ["swings a two-handed weapon at -4", { hero: oneArmed({ ...SWORD, twoHanded: true }) }, 10],
    ["uses a spear in one hand", { hero: oneArmed("spear") }, 6],
  ])("%s", (_, setup, least) => expect(leastHit({ rules: "swade", ...setup })).toBe(least));
});

describe("panic", () => {
  const panicked = (more, running = []) =>
    stage(scenarioOf({ hero: { wildCard: false }, foe: { fear: 0 }, ...more }), { hero: [trait(3), ...running] });

  test("is a run of Pace and the running die, away from the terror", () => {
    const fight = panicked({ distance: 10 }, [face(4)]);
    expect([(fight.fighter("foe").x - fight.fighter("hero").x) / 1000, has(fight, "hero", "shaken")]).toEqual([
      20,
      true,
    ]);
  });

  test("with no ground, takes the first turn in which the fighter could act", () => {
    const fight = panicked();
    expect(kinds(fight.turn("hero", { hero: [trait(3)] }))).toEqual(["roll"]);
    expect(kinds(fight.turn("hero", { hero: [trait(4)] }))).toEqual(["roll", "recovered", "move"]);
    expect(kinds(fight.turn("hero", { hero: [MISS] }))).toEqual(["attack"]);
  });

  test("one who has run off neither gangs up nor draws the foe's blows", () => {
    const options = { hero: { wildCard: false }, ally: {}, foe: { fear: 0 } };
    const fight = stage(scenarioOf(options), { hero: [trait(3)], ally: [trait(4)] });
    expect(modifiersOf(fight.turn("ally", { ally: [MISS] }))).toEqual([0]);
    expect(fight.turn("foe", { foe: [MISS] })[0].target).toBe("ally");
  });
});

describe("a berserker's attacks are Wild, at +2", () => {
  function raging(hero, more) {
    const fight = melee({ rules: "swade", hero: { ...hero, edges: ["Berserk", ...(hero.edges ?? [])] }, ...more });
    fight.turn("foe", { foe: blow(6), hero: [trait(3)] });
    return (...rolls) => modifiersOf(fight.turn("hero", { hero: [trait(4), ...rolls] })).slice(1);
  }

  test("a Sweep, at -2 of its own", () => {
    const turn = raging({ edges: ["Sweep"] }, { minion: {}, rules: { preset: "swade", gangUpCap: 0 } });
    expect(turn(MISS)).toEqual([0]);
  });
  test("both dice of Frenzy", () => expect(raging({ edges: ["Frenzy"] })(MISS, MISS, MISS)).toEqual([2, 2]));
  test("both attacks of a multi-action, at -2", () => {
    expect(raging({ actions: [{ do: ["attack", "attack"] }] })(MISS, MISS)).toEqual([0, 0]);
  });
});

describe("the least damage that Shakes", () => {
  const hide = { abilities: ["Armor +3"] };
  const atGap = (foe, weapons) => ({ hero: { weapons, actions: [{ do: "attack", at: "tiny" }] }, foe, hit: 13 });
  const shot = [{ name: "gun", damage: "2d6", tags: ["bullet"] }];
  test.each(
    inPresets([
      ["a hide, at a gap", atGap(hide, [SWORD]), [6, 6, 6]],
      ["a hide, against AP 2", { hero: { weapons: [{ ...SWORD, ap: 2 }] }, foe: hide }, [7, 7, 7]],
      ["a hide under thinner armour", { foe: { ...hide, armor: 2 } }, [9, 11, 9]],
      ["a hide under thicker armour", { foe: { ...hide, armor: 4 } }, [10, 13, 10]],
      ["a printed figure over a hide", { foe: { ...hide, toughness: "11 (5)" } }, [11, 11, 11]],
      ["Kevlar, against a bullet", { hero: { weapons: shot }, foe: { armor: "Kevlar vest" } }, [10, 12, 10]],
      ["Kevlar, at a gap", atGap({ armor: "Kevlar vest" }, shot), [6, 6, 6]],
      ["Kevlar over a hide", { hero: { weapons: shot }, foe: { ...hide, armor: "Kevlar vest" } }, [10, 15, 10]],
      [
        "two layers of Kevlar, which slow a bullet once",
        { hero: { weapons: shot }, foe: { armor: "Kevlar with inserts", underArmor: "Kevlar vest" } },
        [14, 15, 14],
      ],
      ["two hides", { foe: { abilities: ["Armor +4", "Armor +2"] } }, [10, 12, 10]],
      // Alone, the vest is 4 against a bullet, and cancels 4 AP.
      ...[
        ["a hide of 8 and AP 4", { abilities: ["Armor +8"] }, 4, 6 + 4],
        ["a hide of 6 and AP 1", { abilities: ["Armor +6"] }, 1, 6 + 5],
        ["a hide of 6 and AP 3", { abilities: ["Armor +6"] }, 3, 6 + 4],
        ["a hide of 6 and AP 5", { abilities: ["Armor +6"] }, 5, 6 + 3],
        ["inserts and AP 1", { underArmor: "Kevlar with inserts" }, 1, 6 + 7],
      ].map(([name, other, ap, toughness]) => [
        `a vest, with ${name}`,
        { hero: { weapons: shot.map((gun) => ({ ...gun, ap })) }, foe: { armor: "Kevlar vest", ...other } },
        [toughness, null, toughness],
      ]),
      [
        "Kevlar, at a bare arm",
        {
          hero: { weapons: shot, actions: [{ do: "attack", at: "limb" }] },
          foe: { armor: "Kevlar vest", armorAt: { limbs: 0 } },
          hit: 9,
        },
        [6, 6, 6],
      ],
    ]),
  )("%s", (_, setup, least) => expect(leastShake(setup)).toBe(least));
});

test.each([
  [false, 0],
  [true, -4],
])("under coverFollows=%s, a shot at one who has charged out of heavy cover is at %i", (coverFollows, modifier) => {
  const foe = { as: { cover: "heavy" }, actions: [{ do: "attack", move: "walk" }] };
  const fight = melee({ rules: { coverFollows }, distance: 12, hero: shooter(), foe });
  expect(modifiersOf(fight.turn("hero", { hero: [MISS] }))).toEqual([-4]);
  fight.turn("foe");
  expect(modifiersOf(fight.turn("hero", { hero: [MISS] }))).toEqual([modifier]);
});

test.each([
  ["the staff", ["staff", { ...GUN, natural: true }], 1],
  ["a spell", [{ ...GUN, natural: true }, "staff"], 0],
])("an ally two inches off who fights with %s", (_, weapons, bonus) => {
  const ally = shooter({ weapons, as: { behind: 1 } });
  expect(modifiersOf(melee({ distance: 1, ally }).turn("hero", { hero: [MISS] }))).toEqual([bonus]);
});

test("the fallen gain no Benny from a Joker", () => {
  const fight = melee({
    ally: { actions: ["wait"] },
    hero: { as: { wounds: 3 } },
    foe: { tactics: { target: "hero" } },
  });
  fight.turn("foe", { foe: blow(10), hero: [trait(11), ...INJURY] });
  fight.round(["Joker", "2 of Clubs"], { foe: [MISS] });
  expect([fight.fighter("hero").bennies, fight.fighter("ally").bennies]).toEqual([3, 4]);
});

test("Hold keeps a fighter Distracted until it has acted", () => {
  const venom = { change: "inflict", state: "distracted" };
  const fight = melee({
    rules: { preset: "swade", interruptTrait: "none" },
    hero: { actions: ["hold", "attack"] },
    foe: { effects: [venom] },
  });
  fight.turn("foe", { foe: blow(3) });
  fight.turn("hero");
  expect(modifiersOf(fight.turn("foe", { hero: [MISS], foe: [MISS] }))).toEqual([-2, 0]);
  expect(has(fight, "hero", "distracted")).toBe(false);
});

test("the Drop serves one attack, even a free one", () => {
  const fight = melee({ rules: "swade", hero: { edges: ["Counterattack"], as: { drop: true } }, foe: { parry: 12 } });
  expect(modifiersOf(fight.turn("foe", { foe: [MISS], hero: [MISS] }))).toEqual([0, 4]);
  expect(modifiersOf(fight.turn("hero", { hero: [MISS] }))).toEqual([0]);
});

test.each([
  ["a Sweep", { edges: ["Sweep"] }, [MISS]],
  ["a Sweep that is a critical failure", { edges: ["Sweep"] }, [trait(1, 1)]],
  ["a split Frenzy", { edges: ["Frenzy"], actions: [{ do: "attack", split: true }] }, [MISS, MISS, MISS]],
])("everyone whom %s misses may Counterattack", (_, hero, rolls) => {
  const answers = { edges: ["Counterattack"] };
  const fight = melee({ rules: "swade", hero, foe: answers, minion: answers });
  const events = fight.turn("hero", { hero: rolls, foe: [MISS], minion: [MISS] });
  expect(attackers(events).slice(-2).sort()).toEqual(["foe", "minion"]);
});

test.each([
  ["running, with Steady Hands", { distance: 9, hero: { edges: ["Steady Hands"] } }, [face(3)], -1],
  ["running", { distance: 9 }, [face(3)], -2],
  ["in the dark, with Low Light Vision", { light: "dark", hero: { abilities: ["Low Light Vision"] } }, [], 0],
  ["in the dark", { light: "dark" }, [], -4],
])("a grapple %s", (_, { hero, ...field }, running, modifier) => {
  const fight = melee({ rules: "swade", ...field, hero: { ...hero, actions: ["grapple"] } });
  expect(modifiersOf(fight.turn("hero", { hero: [...running, trait(2, 3)] }))).toEqual([modifier]);
});

describe("an effect with one use is not spent", () => {
  test("by going on Full Defense", () => {
    const foe = { actions: ["full-defense"], effects: [{ change: "parry", by: 3, per: "fight" }] };
    expect(leastHit({ foe, before: (fight) => fight.turn("foe", { foe: [MISS] }) })).toBe(9);
  });

  test("by a blow that it could not have stopped", () => {
    const fight = melee({ foe: { effects: [{ change: "immune", of: ["wounds"], per: "fight" }] } });
    fight.turn("hero", { hero: blow(6) });
    fight.turn("hero", { hero: blow(10) });
    expect(fight.fighter("foe").wounds).toBe(0);
  });
});

test.each([
  ["swade", 3],
  ["deluxe", 2],
])("a flintlock in %s takes %i actions to reload", (rules, actions) => {
  const fight = melee({ rules, distance: 5, hero: shooter({ weapons: ["flintlock pistol"] }) });
  fight.turn("hero", { hero: [MISS] });
  for (let i = 0; i < actions; i++) expect(kinds(fight.turn("hero"))).toEqual(["reload"]);
  expect(kinds(fight.turn("hero", { hero: [MISS] }))).toEqual(["attack"]);
});

test.each([
  ["Double Tap", "hunting rifle", [trait(1, 2)], [1]],
  ["Rapid Fire", "hunting rifle", [MISS, MISS, MISS], [-2, -2]],
  ["Double Tap", "crossbow", [MISS], [0]],
  ["Rapid Fire", "crossbow", [MISS], [0]],
])("%s in swade, with a %s", (edge, weapon, hero, modifiers) => {
  const fight = melee({ rules: "swade", distance: 10, hero: shooter({ weapons: [weapon], edges: [edge] }) });
  expect(modifiersOf(fight.turn("hero", { hero }))).toEqual(modifiers);
});

test.each([
  ["swade", 6],
  ["deluxe", 8],
])("a large shield with Strength d4, in %s, leaves Parry %i", (rules, parry) => {
  const foe = { attributes: { strength: "d4" }, weapons: [DAGGER, "large shield"] };
  expect(leastHit({ rules, foe })).toBe(parry);
});

test("an ally who only taunts from two inches off is not using its staff", () => {
  const ally = { weapons: ["staff"], skills: { taunt: "d8" }, actions: ["taunt"], as: { behind: 1 } };
  expect(modifiersOf(melee({ rules: "swade", distance: 1, ally }).turn("hero", { hero: [MISS] }))).toEqual([0]);
});

test("one who taunts takes up its sword and shield, where drawing is free", () => {
  const hero = { weapons: [SWORD, SHIELD], skills: { taunt: "d8" }, actions: ["taunt"], as: { weaponReady: false } };
  const fight = melee({ rules: "swade", hero });
  fight.turn("hero", { hero: [MISS] });
  const { held, offHeld } = fight.fighter("hero");
  expect([held.name, offHeld.name]).toEqual(["sword", "shield"]);
});

test.each([
  ["in hand", SWORD, 0],
  ["slung behind a two-handed weapon", { ...SWORD, twoHanded: true }, 1],
])("two weapons against a foe whose shield is %s", (_, weapon, bonus) => {
  const hero = { weapons: [SWORD, { name: "dagger", damage: "Str+d4", offHand: true }] };
  const fight = melee({ rules: "swade", hero, foe: { weapons: [weapon, SHIELD] } });
  expect(modifiersOf(fight.turn("hero", { hero: [MISS] }))).toEqual([bonus]);
});
