import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { wilddieJson } from "../../support/cli.js";
import { readStatBlocks } from "../../support/stat-blocks.js";
import { study } from "../../support/study.js";
import { casting, textOf } from "../powers/table.js";
import { blow, MISS, melee, modifiersOf, scenarioOf } from "./kit.js";
import { face, sum, trait } from "./stage.js";

const FLIER = { abilities: ["Flight"] };

describe("a flier", () => {
  test("resists havoc at a further -2", () => {
    const modifierOf = (foe) =>
      modifiersOf(casting("havoc", { distance: 6, foe }).cast([trait(5, 2)], { foe: [trait(9)] })).at(-1);
    expect(modifierOf(FLIER) - modifierOf({})).toBe(-2);
  });

  test("is waited for by one who could walk to it, and neared by one who could not", () => {
    const turnAt = (distance, ...hero) => textOf(melee({ distance, foe: FLIER }).turn("hero", { hero }));
    expect(turnAt(7)).toBe("hero waits for foe to swoop. hero goes on Hold.");
    expect(turnAt(9, face(6))).toMatch(/hero moves 8.0" toward foe\.$/);
  });

  test("who shoots first draws off from a foe who could walk up to it", () => {
    const hero = { ...FLIER, weapons: ["bow"], skills: { shooting: "d8" }, tactics: { style: "sensible" } };
    expect(textOf(melee({ distance: 3, hero }).turn("hero", { hero: [MISS] }))).toContain(
      'hero moves 5.0" away from foe',
    );
  });

  test("takes off again with a ranged attack", () => {
    const weapons = ["short sword", { name: "spit", damage: "2d6", range: "3/6/12", natural: true }];
    const actions = [{ do: "attack", with: "spit", if: { shaken: false, target: { shaken: true } } }, "attack"];
    const fight = melee({ hero: { ...FLIER, weapons, actions, skills: { shooting: "d8" } } });
    expect(textOf(fight.turn("hero", { hero: blow(6) }))).toContain("hero is no longer aloft");
    expect(textOf(fight.turn("hero", { hero: [MISS] }))).toContain("hero is aloft");
  });

  test("has come down, for the odds of one blow", async () => {
    const answer = await wilddieJson(["attack", "knight", "--target", "dragon", "--file", "starter"]);
    expect(JSON.stringify(answer)).toContain("taken to have come down");
    expect(answer.simulated).toBeUndefined();
  });
});

describe("Breath", () => {
  const hero = { weapons: [], abilities: ["Breath (fire)"] };

  test("catches only two of those who crowd round it", () => {
    const fight = melee({ rules: "deluxe", distance: 1, hero, foe: { as: { count: 5 } } });
    const [self, ...foes] = fight.battle.fighters;
    for (const foe of foes) Object.assign(foe, { x: foes[2].x, y: self.y }).dice.fallback = MISS;
    const events = fight.turn("hero", { hero: Array(2).fill(sum(2)) });
    expect(events.filter(({ kind }) => kind === "damage")).toHaveLength(2);
  });

  test("catches three foes of five where there is no distance", () => {
    const fight = melee({ rules: "deluxe", hero, foe: { as: { count: 5 } } });
    for (const foe of fight.battle.fighters.slice(1)) foe.dice.fallback = MISS;
    const events = fight.turn("hero", { hero: Array(3).fill(sum(2)) });
    expect(new Set(events.filter(({ kind }) => kind === "damage").map(({ target }) => target)).size).toBe(3);
  });

  test.each([
    [9, true],
    [10, false],
  ])('reaches a foe %i" off: %s', (distance, reaches) => {
    const breather = { ...hero, actions: [{ do: "attack", move: "stay" }], pace: 0 };
    const events = melee({ rules: "deluxe", distance, hero: breather }).turn(
      "hero",
      reaches ? { foe: [trait(7)] } : {},
    );
    expect(textOf(events).includes("dive")).toBe(reaches);
  });

  test("takes the whole turn", () => {
    const actions = [{ do: [{ do: "attack", with: "breath" }, "taunt"] }];
    expect(() => readScenario(JSON.stringify(scenarioOf({ rules: "swade", hero: { ...hero, actions } })))).toThrow(
      /takes the whole turn/,
    );
  });
});

test("a stun grenade does no damage, and Stuns one who fails a Vigor roll", () => {
  const fight = melee({ rules: "swade", distance: 5, hero: { weapons: ["stun grenade"] } });
  const text = textOf(fight.turn("hero", { hero: [trait(5)], foe: [MISS, MISS] }));
  expect([text.includes("foe is Stunned"), text.includes("for damage")]).toEqual([true, false]);
});

test("a minigun fires three dice or more", () => {
  const hero = { weapons: ["minigun"], actions: [{ do: "attack", rof: 2 }] };
  expect(() => readScenario(JSON.stringify(scenarioOf({ rules: "swade", distance: 10, hero })))).toThrow(
    /3 dice or more/,
  );
});

test("what is left out of an item is said", async () => {
  const hero = { weapons: ["laser pistol"] };
  const { notes } = await study(JSON.stringify(scenarioOf({ rules: "swade", distance: 10, hero, trials: 10 })));
  expect(notes.join(" ")).toContain("Not simulated, of Laser pistol: overcharging");
});

test("a stat block's abilities are known, with what their prose adds", () => {
  const [{ character }] = readStatBlocks(`Wyrm
    Attributes: Agility d8, Smarts d6, Spirit d8, Strength d12, Vigor d10
    Skills: Fighting d8
    Pace: 6; Parry: 6; Toughness: 7
    Special Abilities:
    • Flight: It has a flying Pace of 20.
    • Fiery Breath: It fills a Cone Template.
    • Gore: Str+d6.
    • Immunity (cold): Ice does nothing.
    • Unstoppable: Hard to put down.`);
  expect(character.abilities).toEqual(["Flight (20)", "Breath (fire)", "Gore", "Immunity (cold)", "Unstoppable"]);
  expect(character.weapons).toEqual([{ name: "Gore", damage: "Str+d6", natural: true }]);
});

test.each([
  ["claws", [{ name: "claws", damage: "Str+d6", natural: true }], [], true],
  ["a club", [{ name: "club", damage: "Str+d4", blunt: true }], [sum(2)], false],
  ["fists", [], [sum(2)], false],
])("a Swarm against %s", (_, weapons, damage, isImmune) => {
  const fight = melee({ rules: "swade", hero: { weapons }, foe: { abilities: ["Swarm"] } });
  expect(textOf(fight.turn("hero", { hero: [trait(11), ...damage] })).includes("cannot be harmed")).toBe(isImmune);
});

test.each([
  [14, 1],
  [18, 0],
])("by default, one who is Unstoppable meets %i damage with %i Soak rolls", (damage, bennies) => {
  const foe = { abilities: ["Unstoppable"], tactics: { style: "sensible", bennies: ["soak", "by-style"] } };
  const fight = melee({ rules: "swade", foe });
  fight.fighter("foe").dice.fallback = MISS;
  fight.turn("hero", { hero: blow(damage) });
  expect([fight.score("foe", "benniesSpent"), fight.fighter("foe").wounds]).toEqual([bennies, 1]);
});

test("a shot at the one who threatens it with Reach does not make a fighter Vulnerable", () => {
  const hero = { weapons: ["Peacemaker"], skills: { shooting: "d8" } };
  const fight = melee({ rules: "swade", distance: 2, hero, foe: { weapons: ["spear"] } });
  fight.turn("foe", { foe: [MISS] });
  expect(fight.fighter("hero").attackerCount).toBe(1);
  expect(textOf(fight.turn("hero", { hero: [MISS] }))).not.toContain("Vulnerable");
});

describe("in a stat block", () => {
  const HEAD =
    "Thing\nAttributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6\nSkills: Fighting d6\nPace: 6; Parry: 5; Toughness: 5\n";
  const read = (text) => readStatBlocks(HEAD + text)[0].character;

  test("two bracketed names in a row are two", () => {
    expect(read("Edges: Frenzy (Imp), Block (Imp)").edges).toEqual(["Improved Frenzy", "Improved Block"]);
    expect(read("Hindrances: Vow (Major), Bad Eyes (Major)").hindrances).toHaveLength(2);
  });

  test("a Swarm has the size of its template", () => {
    expect(read("Special Abilities:\n• Swarm: Parry +2. Large Blast Template.").abilities).toEqual(["Swarm (Large)"]);
  });
});
