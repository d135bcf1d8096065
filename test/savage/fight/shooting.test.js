import { describe, expect, test } from "vitest";
import { blow, has, inPresets, leastHit, leastShake, MISS, melee, modifiersOf, SWORD } from "./kit.js";
import { face, sum, trait } from "./stage.js";

const GUN = { name: "gun", damage: "2d6", range: "12/24/48" };

/** A shooter with d8 at a foe who only waits. At -4 it needs 8, which a d8 cannot show, but its Wild Die can. */
const shot = ({ gun, hero, foe, ...field } = {}) => ({
  distance: 10,
  ...field,
  hero: { skills: { shooting: "d8", throwing: "d8" }, weapons: [{ ...GUN, ...gun }], ...hero },
  foe: { actions: ["wait"], ...foe },
});

const aim = (fight) => fight.turn("hero");

describe("the roll that hits", () => {
  test.each(
    inPresets([
      ["short range, to its last inch", shot({ distance: 12 }), [4, 4, 4]],
      ["medium range", shot({ distance: 13 }), [6, 6, 6]],
      ["long range", shot({ distance: 48 }), [8, 8, 8]],
      ["light cover", shot({ foes: { cover: "light" } }), [5, 6, 5]],
      ["near-total cover", shot({ foes: { cover: "near-total" } }), [10, 12, 10]],
      ["darkness", shot({ light: "dark" }), [6, 8, 6]],
      ["a prone target", shot({ foes: { posture: "prone" } }), [6, 8, 6]],
      ['a prone target at 3"', shot({ distance: 3, foes: { posture: "prone" } }), [4, 8, 4]],
      ["prone in light cover", shot({ foes: { posture: "prone", cover: "light" } }), [7, 8, 7]],
      ["a crouching target", shot({ foes: { posture: "crouching" } }), [5, 5, 5]],
      ['a target at 25" a round', shot({ foes: { speed: 25 } }), [6, 6, 6]],
      ["an unstable platform", shot({ heroes: { unstable: true } }), [6, 6, 6]],
      ["two steps short of minimum Strength", shot({ gun: { minStrength: "d12" } }), [6, 6, 6]],
      ["the same on a bipod", shot({ gun: { minStrength: "d12", bipod: true } }), [4, 6, 4]],
      ["a pistol at Parry 6", shot({ distance: 1, gun: { pistol: true } }), [6, 6, 6]],
      ["shot at medium range", shot({ distance: 20, gun: { shotgun: true } }), [4, 4, 4]],
      ["a Snapfire weapon at rest", shot({ gun: { snapfire: true } }), [4, 4, 4]],
      [
        "and on the move",
        shot({ gun: { snapfire: true }, hero: { actions: [{ do: "attack", move: "advance" }] }, distance: 14 }),
        [6, 6, 6],
      ],
      ["aimed at long range", shot({ distance: 40, hero: { actions: ["aim", "attack"] }, before: aim }), [6, 4, 6]],
      [
        "aimed at extreme range",
        shot({ distance: 100, hero: { actions: ["aim", "attack"] }, before: aim }),
        [null, 12, null],
      ],
      ["a burst at long range", shot({ distance: 40, gun: { burst: true }, hero: { actions: ["burst"] } }), [6, 7, 6]],
      [
        "a Double Tap at medium range",
        shot({ distance: 20, gun: { semiAuto: true }, hero: { edges: ["Double Tap"], actions: ["double-tap"] } }),
        [5, 5, 5],
      ],
      ['a thrown 15 lb, under half of 40 lb, at 10"', shot({ gun: { range: undefined, weight: 15 } }), [6, null, 6]],
      ['a thrown 30 lb at 10"', shot({ gun: { range: undefined, weight: 30 } }), [8, null, 8]],
    ]),
  )("%s", (_, setup, needed) => expect(leastHit(setup)).toBe(needed));
});

describe("the damage that Shakes Toughness 6", () => {
  test.each(
    inPresets([
      ["a burst", shot({ gun: { burst: true }, hero: { actions: ["burst"] }, hit: 4 }), [4, 5, 4]],
      [
        "both barrels",
        shot({
          gun: { shotgun: true, doubleBarrel: true, damage: "2d6" },
          hero: { actions: ["both-barrels"] },
          hit: 4,
          foe: { armor: 4 },
          lowest: 4,
        }),
        [10, 6, 10],
      ],
    ]),
  )("%s", (_, setup, needed) => expect(leastShake(setup)).toBe(needed));
});

describe("automatic fire", () => {
  const automatic = (more) => melee(shot({ gun: { rof: 3, shots: 30 }, ...more }));

  test("recoil is on every die, and each is judged alone", () => {
    const events = automatic().turn("hero", { hero: [trait(5), trait(5), trait(5), trait(5)] });
    expect(modifiersOf(events)).toEqual([-2, -2, -2]);
  });

  test("the Wild Die stands in for one die, so three hits are the most", () => {
    const fight = automatic();
    fight.turn("hero", { hero: [trait(6), trait(3), trait(7), trait(7), sum(6), sum(6), sum(6)] });
    expect(fight.fighter("foe").wounds).toBe(2);
  });

  test.each([
    ["two 1s and a Wild Die of 2 are no critical failure", [trait(1), trait(1), trait(7), trait(2), sum(6)], true],
    ["two 1s and a Wild Die of 1 are, and nothing hits", [trait(1), trait(1), trait(7), trait(1)], false],
  ])("%s", (_, hero, hits) => {
    const fight = automatic();
    fight.turn("hero", { hero });
    expect(has(fight, "foe", "shaken")).toBe(hits);
  });

  test.each(inPresets([["ammunition", {}, [9, 10, 9]]]))("%s", (_, setup, spent) => {
    const fight = automatic(setup);
    fight.turn("hero", { hero: [MISS, MISS, MISS, MISS] });
    expect(fight.score("hero", "ammoSpent")).toBe(spent);
  });
});

test("an empty gun takes its actions to reload, while there are spare rounds", () => {
  const fight = melee(shot({ gun: { shots: 1, reload: 2, ammo: 1 } }));
  const kinds = (dice) => fight.turn("hero", dice).map(({ kind }) => kind);
  fight.turn("hero", { hero: [MISS] });
  expect([kinds(), kinds()]).toEqual([["reload"], ["reload"]]);
  fight.turn("hero", { hero: [MISS] });
  expect(kinds({ hero: [face(1)] })).toEqual(["run", "move"]);
});

test("an archer who is engaged draws steel, at the multi-action penalty", () => {
  const fight = melee(shot({ distance: 5, hero: { weapons: [GUN, SWORD] }, foe: { actions: ["attack"] } }));
  fight.turn("foe", { foe: [MISS] });
  expect(modifiersOf(fight.turn("hero", { hero: [MISS] }))).toEqual([-2]);
  expect(fight.fighter("hero").held.name).toBe("sword");
});

test.each([
  [4, false],
  [3, true],
])("a blind shot at -4 hits, and the target's Stealth is %i", (stealth, lands) => {
  const fight = melee(shot({ foes: { unseen: true }, foe: { skills: { stealth: "d8" } } }));
  fight.turn("hero", { hero: [trait(9), ...(lands ? [sum(6)] : [])], foe: [trait(stealth)] });
  expect(has(fight, "foe", "shaken")).toBe(lands);
});

describe("a grenade", () => {
  const grenade = { thrown: true, template: "medium", evadable: false };
  const squad = (more, gun) => melee(shot({ gun: { ...grenade, ...gun }, foe: { as: { count: 3 } }, ...more }));
  const shaken = (fight) => ["foe 1", "foe 2", "foe 3"].map((name) => has(fight, name, "shaken"));

  test("rolls damage for each one under it", () => {
    const fight = squad();
    fight.turn("hero", { hero: [trait(4), sum(6), sum(5), sum(7)] });
    expect(shaken(fight)).toEqual([true, false, true]);
  });

  test("meets cover as armour, not as a penalty", () => {
    const fight = squad({ foes: { cover: "medium" } });
    fight.turn("hero", { hero: [trait(4), sum(7), sum(8), sum(6)] });
    expect(shaken(fight)).toEqual([false, true, false]);
  });

  test("is dived away from with Agility at -2", () => {
    const fight = squad({}, { evadable: true });
    fight.turn("hero", { hero: [trait(4), sum(6)], "foe 1": [trait(6)], "foe 2": [trait(5)], "foe 3": [trait(7)] });
    expect(shaken(fight)).toEqual([false, true, false]);
  });

  test.each([
    [10, 3, '3.0"'],
    [10, 6, '5.0"'],
    [20, 3, '6.0"'],
  ])('at %i" a miss with %i on the d6 deviates %s', (distance, shown, drift) => {
    const events = squad({ distance, spacing: 9 }).turn("hero", { hero: [MISS, face(shown), face(12)] });
    expect(Number.parseFloat(events.at(-1).text.split("misses by ")[1])).toBeCloseTo(Number.parseFloat(drift), 0);
  });

  test("that deviates a little still catches its target", () => {
    const fight = melee(shot({ gun: grenade }));
    fight.turn("hero", { hero: [MISS, face(2), face(3), sum(6)] });
    expect(has(fight, "foe", "shaken")).toBe(true);
  });
});

describe("suppressive fire", () => {
  const spray = (action, count, more) =>
    melee(shot({ gun: { rof: 3, shots: 60 }, hero: { actions: [action] }, foe: { as: { count } }, ...more }));

  test("makes each roll Spirit with its cover, and a 1 is hit whatever the Wild Die", () => {
    const fight = spray("suppress", 3, { foes: { cover: "light" } });
    fight.turn("hero", { hero: blow(10), "foe 1": [trait(3)], "foe 2": [trait(2)], "foe 3": [trait(1, 5)] });
    expect(fight.battle.teams[1].fighters.map(({ wounds }) => wounds)).toEqual([0, 0, 1]);
    expect(["foe 1", "foe 2"].map((name) => has(fight, name, "shaken"))).toEqual([false, true]);
    expect(fight.score("hero", "ammoSpent")).toBe(15);
  });

  test("in swade Distracts, and hits with a raise", () => {
    const fight = spray("suppress", 1, { rules: "swade" });
    fight.turn("hero", { hero: [trait(10), sum(6)] });
    expect([has(fight, "foe", "distracted"), has(fight, "foe", "shaken")]).toEqual([true, true]);
    expect(fight.score("hero", "ammoSpent")).toBe(30);
  });

  test('strafing covers 8" of a rank', () => {
    const fight = spray("strafe", 5, { rules: "swade", spacing: 2 });
    fight.turn("hero", { hero: [trait(6)] });
    expect(fight.battle.teams[1].fighters.filter(({ name }) => has(fight, name, "distracted"))).toHaveLength(5);
  });
});
