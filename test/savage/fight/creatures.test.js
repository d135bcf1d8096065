// Monstrous abilities that meet. Everyone has a d8 in everything, Parry 6 and Toughness 6, unless a case says otherwise.
import { describe, expect, test } from "vitest";
import { blow, inPresets, MISS, melee, modifiersOf, SWORD, scenarioOf } from "./kit.js";
import { face, stage, sum, trait } from "./stage.js";

const textOf = (events) => events.map(({ text }) => text).join(" ");
const woundsIn = (events) => Number(/takes (\d) Wound/.exec(textOf(events))?.[1] ?? 0);
const against = (abilities, ...tags) => ({ hero: { weapons: [{ ...SWORD, tags }] }, foe: { abilities } });

describe("the Wounds from 10 on the damage dice", () => {
  test.each(
    inPresets([
      ["Invulnerability, by its Weakness at +4", against(["Invulnerability", "Weakness (fire)"], "fire"), [2, 2, 2]],
      ["Invulnerability, by anything else", against(["Invulnerability", "Weakness (fire)"], "steel"), [0, 0, 0]],
      ["by a Weakness beside the tag it names", against(["Invulnerability (silver)", "Weakness (fire)"], "fire"), 2],
      ["either of two Weaknesses", against(["Weakness (Fire, Silver)"], "silver"), 2],
      ["both of them, which count once", against(["Weakness (fire and silver)"], "fire", "silver"), 2],
      ["neither of them", against(["Weakness (fire, silver)"], "steel"), 1],
      ["a tag that is a phrase", against(["Weakness (fire and ice)"], "fire and ice"), 2],
      ["one of three exceptions", against(["Invulnerability (fire, silver, or acid)"], "acid"), 1],
      ["exceptions listed apart", against(["Invulnerability (silver)", "Invulnerability (fire)"], "fire"), 1],
      ["none of the exceptions", against(["Invulnerability (silver)", "Invulnerability (fire)"], "steel"), 0],
      ["by that tag", against(["Invulnerability (silver)", "Weakness (fire)"], "silver"), 1],
    ]),
  )("%s", (_, setup, wounds) => expect(woundsIn(melee(setup).turn("hero", { hero: blow(10) }))).toBe(wounds));
});

test("Deluxe breath catches everyone under it, with no roll for darkness to spoil", () => {
  const hero = { weapons: [], abilities: ["Breath"] };
  const fight = melee({ rules: "deluxe", distance: 6, light: "pitch", hero, minion: {} });
  const events = fight.turn("hero", { hero: [sum(2), sum(10)], foe: [trait(5)], minion: [trait(5)] });
  expect(events.filter(({ kind }) => kind === "damage").map(({ target }) => target)).toEqual(["foe", "minion"]);
  expect(textOf(events)).not.toContain("raise");
});

describe("a Stunned fighter", () => {
  // Parry 30 lets every later attack miss, so that its modifier can be read.
  function stunned() {
    const stuns = [{ change: "inflict", state: "stunned" }];
    const effects = [{ change: "parry", by: 30, when: { wounds: 0, target: { tags: ["watcher"] } } }];
    const fight = melee({
      rules: { preset: "swade", gangUpCap: 0 },
      hero: { effects },
      foe: { effects: stuns },
      minion: { tags: ["watcher"] },
    });
    fight.turn("foe", { foe: blow(2) });
    return {
      own: (...hero) => modifiersOf(fight.turn("hero", { hero })),
      opening: () => modifiersOf(fight.turn("minion", { minion: [MISS] }))[0],
    };
  }

  test("is Distracted for one turn, and Vulnerable throughout", () => {
    const { own, opening } = stunned();
    expect([own(MISS), opening(), own(MISS), opening()]).toEqual([[-2], 2, [0], 2]);
  });

  test("who recovers is Vulnerable until the end of its next turn", () => {
    const { own, opening } = stunned();
    expect([own(trait(6), MISS), opening(), own(MISS), opening()]).toEqual([[-2, -2], 2, [0], 0]);
  });

  test("who recovers with a raise is Vulnerable no longer than that turn", () => {
    const { own, opening } = stunned();
    expect([own(trait(10), MISS), opening()]).toEqual([[-2, -2], 0]);
  });
});

describe("Frightened, a 14 on swade's Fright Table", () => {
  const FRIGHT = [MISS, face(14)];
  test.each([
    ["does not panic the steady", {}, FRIGHT, false],
    ["panics the Hesitant", { hero: { hindrances: ["Hesitant"] } }, FRIGHT, true],
    ["panics one whom another creature has Frightened", { minion: { fear: -1 } }, [...FRIGHT, MISS, face(13)], true],
  ])("%s", (_, more, hero, panics) => {
    const { events } = stage(scenarioOf({ rules: "swade", foe: { fear: 0 }, ...more }), { hero });
    expect(textOf(events).includes("panics")).toBe(panics);
  });
});

// Against Toughness 6: 10 and the head's 4, with 2 more in Deluxe.
test.each(["reference", "swade", "deluxe"])("Weakness (Head) gets past Invulnerability (%s)", (rules) => {
  const foe = { abilities: ["Invulnerability", "Weakness (Head)"] };
  const wounds = (at) =>
    woundsIn(
      melee({ rules, foe, hero: { actions: [{ do: "attack", at }] } }).turn("hero", { hero: [trait(11), sum(10)] }),
    );
  expect([wounds("head"), wounds("small")]).toEqual([2, 0]);
});
