import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { runText } from "../../src/cli/output/run-text.js";
import { renderReport } from "../../src/index.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { savage } from "../../src/systems/savage/system.js";
import { study } from "../support/study.js";

const textOf = (more) =>
  JSON.stringify({ include: "starter", rules: "swade", sides: { heroes: ["knight"], foes: { orc: 4 } }, ...more });

describe("the next Advance", () => {
  const offered = (hero, rank, more) => {
    const setup = readScenario(textOf({ characters: { hero }, sides: { heroes: ["hero"], foes: ["orc"] }, ...more }));
    return savage.upgrades(setup, "hero", rank).map(({ label }) => label);
  };
  const fighter = { wildCard: true, skills: { fighting: "d8" } };

  // From the tables of Ranks and requirements.
  test.each([
    ["Block", fighter, "seasoned", true],
    ["Block", fighter, "novice", false],
    ["Block", { skills: { fighting: "d6" } }, "seasoned", false],
    ["Improved Block", fighter, "veteran", false],
    ["Improved Block", { ...fighter, edges: ["Block"] }, "seasoned", false],
    ["Improved Block", { ...fighter, edges: ["Block"] }, "veteran", true],
    ["Block", { ...fighter, edges: ["Improved Block"] }, "veteran", false],
    ["Master of Arms", { skills: { fighting: "d12" } }, "legendary", false],
    ["Weapon Master", { skills: { fighting: "d12" } }, "legendary", true],
    ["Mighty Blow", fighter, "novice", true],
    ["Mighty Blow", { ...fighter, wildCard: false }, "novice", false],
    ["Marksman", { skills: { athletics: "d8" } }, "seasoned", true],
    ["Trademark Weapon", { ...fighter, weapons: ["bow"], skills: { fighting: "d8", shooting: "d6" } }, "novice", false],
    ["Trademark Weapon", { ...fighter, weapons: ["club"] }, "novice", true],
    ["Trademark Weapon (club)", { ...fighter, weapons: ["bow", "club"] }, "novice", true],
    [
      "Improved Trademark Weapon (bow)",
      { ...fighter, weapons: ["bow", "club"], edges: ["Trademark Weapon (club)"] },
      "veteran",
      false,
    ],
    ["Vigor d8", fighter, "novice", true],
    ["Vigor d12+1", { attributes: { vigor: "d12" } }, "legendary", false],
    ["Fighting d12+1", { skills: { fighting: "d12" } }, "legendary", false],
    ["+1 Parry", fighter, "seasoned", false],
    ["Bad Eyes made Minor", { hindrances: ["Bad Eyes (Major)"] }, "novice", true],
    ["No longer Slow", { hindrances: ["Slow"] }, "novice", true],
  ])("%s for %j at %s: %s", (name, hero, rank, isOffered) => {
    expect(offered(hero, rank, { distance: 5 }).includes(name)).toBe(isOffered);
  });

  test.each([
    ["Frenzy", fighter, "seasoned", false],
    ["Frenzy", { skills: { fighting: "d10" } }, "seasoned", true],
    ["Killer Instinct", fighter, "veteran", false],
    ["Marksman", fighter, "seasoned", true],
    ["Combat Acrobat", { edges: ["Acrobat"] }, "legendary", false],
    ["No longer Slow", { hindrances: ["Slow"] }, "novice", false],
  ])("in Deluxe, %s for %j at %s: %s", (name, hero, rank, isOffered) => {
    expect(offered(hero, rank, { rules: "deluxe" }).includes(name)).toBe(isOffered);
  });

  test("raises two skills only if both are below their attribute, and in Deluxe only if neither is new", () => {
    const pairs = (agility, skills, rules = "swade") =>
      offered({ attributes: { agility }, skills, weapons: ["club", "bow"] }, "novice", { rules }).filter((name) =>
        name.includes(" and "),
      );
    expect(pairs("d10", { fighting: "d6", shooting: "d8" })).toEqual(["Fighting d8 and Shooting d10"]);
    expect(pairs("d8", { fighting: "d6", shooting: "d8" })).toEqual([]);
    expect(pairs("d8", { fighting: "d6" })).toEqual(["Fighting d8 and Shooting d4"]);
    expect(pairs("d8", { fighting: "d6" }, "deluxe")).toEqual([]);
  });

  test("follows a home-made Edge's requirements, and refuses one that nobody could meet", () => {
    const edges = (requires) => ({ edges: { Riposte: { requires, effects: [{ change: "parry", by: 1 }] } } });
    expect(offered(fighter, "seasoned", edges("Seasoned, Fighting d8+"))).toContain("Riposte");
    expect(offered(fighter, "seasoned", edges(["Fighting d8", "block"]))).not.toContain("Riposte");
    expect(() => offered(fighter, "seasoned", edges("Seasond"))).toThrow('Did you mean "seasoned"?');
    expect(() => offered(fighter, "seasoned", edges("Fihgting d8"))).toThrow('Did you mean "fighting"?');
  });

  test("goes by the character's own Rank, folds what has no effect, and does not play that in full", async () => {
    const characters = { hero: { extends: "knight", rank: "Novice" } };
    const results = await study(
      textOf({ characters, sides: { heroes: ["hero"], foes: { orc: 3 } }, weights: "hero", trials: 2_100 }),
    );
    const trialsOf = (name) => results.cells.find(({ variant }) => variant === name).trials;
    expect(results.weights.rank).toBe("novice");
    expect([trialsOf("Vigor d10"), trialsOf("Champion")]).toEqual([2_100, 2_000]);
    expect(runText(results)).toContain(
      'No effect in this fight, because no foe has the tag "supernatural evil": Champion.',
    );
    expect(runText(results)).not.toMatch(/^ +Champion/m);
  });

  test("with no Rank, every Edge is listed with what it needs", () => {
    const needs = savage
      .upgrades(readScenario(textOf()), "knight")
      .find(({ label }) => label === "Improved Block").needs;
    expect(needs).toBe("Veteran, Block");
  });

  test("refuses an unknown Rank", () => {
    expect(() => readScenario(textOf({ weights: { for: "knight", rank: "vetran" } }))).toThrow(
      'Did you mean "veteran"?',
    );
  });
});

describe("the search for tactics", () => {
  const characters = { hero: { extends: "knight", weapons: ["club", "long sword"], tactics: "plain" } };
  const fight = { characters, sides: { heroes: ["hero"], foes: { orc: 2 } }, trials: 1_500 };

  test("prints tactics that, when pasted, give the very gain that it reports", async () => {
    const results = await study(textOf({ ...fight, findTactics: "Hero" }));
    const { best, tried } = results.tactics;
    const { tactics } = parse(/^ +(tactics: .*)$/m.exec(runText(results))[1]);
    const pasted = await study(textOf({ ...fight, variants: { pasted: { "characters.hero.tactics": tactics } } }));
    expect(best.delta.low).toBeGreaterThan(0);
    expect(pasted.cells[1].sides.heroes.delta).toEqual(best.delta);
    expect(Math.min(...tried.map(({ trials }) => trials))).toBeLessThan(
      Math.max(...tried.map(({ trials }) => trials)) / 10,
    );
    expect(await renderReport(results)).toContain("<pre>tactics: {");
  });

  test("finds one set for a whole side", async () => {
    const results = await study(textOf({ ...fight, tactics: "plain", findTactics: "foes" }));
    const { tactics } = results;
    expect(parse(/^ +(foes: .*)$/m.exec(runText(results))[1]).foes).toEqual({
      members: { orc: 2 },
      tactics: tactics.best.tactics,
    });
    const pasted = await study(
      textOf({ ...fight, tactics: "plain", variants: { pasted: { "sides.foes.tactics": tactics.best.tactics } } }),
    );
    expect([tactics.isSide, tactics.best.delta.low > 0]).toEqual([true, true]);
    expect(pasted.cells[1].sides.foes.delta).toEqual(tactics.best.delta);
  });

  test("a style replaces the tactics of the character that is extended", () => {
    const heirs = {
      coward: { tactics: { actions: ["defend"] } },
      heir: { extends: "coward", tactics: { style: "ruthless" } },
    };
    expect(readScenario(textOf({ characters: heirs })).characters.heir.tactics.actions).toEqual([]);
  });

  test("says so when nothing is better", async () => {
    const hopeless = {
      characters: { rock: { heavyArmor: true } },
      sides: { heroes: ["goblin"], foes: ["rock"] },
      maxRounds: 2,
    };
    const text = runText(await study(textOf({ ...hopeless, findTactics: "goblin", trials: 200 })));
    expect(text).toContain("none can be shown to raise the win chance of the heroes");
    expect(text).not.toContain("Put this");
  });

  test("refuses a name that is not in the fight", () => {
    expect(() => readScenario(textOf({ findTactics: "knigt" }))).toThrow('Did you mean "knight"?');
  });
});

describe("what never comes into play", () => {
  const notesOf = async (hero, more) => {
    const characters = { hero: { extends: "knight", edges: [], ...hero }, ghoul: { extends: "orc", tags: ["undead"] } };
    return (await study(textOf({ characters, sides: { heroes: ["hero"], foes: { ghoul: 3 } }, trials: 200, ...more })))
      .notes;
  };
  const idle = async (...given) => (await notesOf(...given)).filter((note) => note.startsWith("No effect"));
  const bane = (tag) => ({ effects: [{ name: "Bane", change: "damage", by: 2, when: { target: { tags: tag } } }] });

  test("is nothing, when everything matters", async () => expect(await idle(bane("undead"))).toEqual([]));

  test.each([
    [bane("undeed"), {}, `hero's Bane, because no foe has the tag "undeed" (did you mean "undead"?)`],
    [{ edges: ["Command"] }, {}, "hero's Command, because its aura reaches only allied Extras, and there are none"],
    [{ "weapons+": ["club"] }, {}, "hero's club, because another weapon always came first"],
    [
      {},
      { rules: { preset: "swade", multiActionPenalty: -1 } },
      "the house rule multiActionPenalty=-1, because nobody takes two actions in a turn",
    ],
    [
      {},
      { rules: { preset: "swade", raiseSize: 4 } },
      "the house rule raiseSize=4, because the swade rules have that already",
    ],
  ])("is named, with the reason: %j %j", async (hero, more, words) => {
    expect(await idle(hero, more)).toEqual([`No effect in 200 fights: ${words}.`]);
  });

  test("is only the second of two things that stand in for each other", async () => {
    const weapons = ["sword", "sabre"].map((name) => ({ name, damage: "Str+d8" }));
    expect(await idle({ weapons })).toEqual([
      "No effect in 200 fights: hero's sabre, because another weapon always came first.",
    ]);
  });

  test("is the one idle effect of a home-made Edge, or of a state", async () => {
    const [typo] = bane("undeed").effects;
    const edges = {
      Slayer: [
        { change: "parry", by: 1 },
        { ...typo, name: undefined },
      ],
    };
    const states = { hot: { effects: [{ change: "parry", by: 1 }, typo] } };
    const notes = await idle(
      { edges: ["Slayer"], effects: [{ change: "gain", state: "hot", on: "fight-start" }] },
      { edges, states },
    );
    expect(notes.join()).toMatch(/Slayer's effect 2 \(damage\).*hot's Bane/);
  });

  test("is named for the variant that brings it", async () => {
    expect(await idle({}, { variants: { brave: { "characters.hero.edges+": "Brave" } } })).toEqual([
      `No effect in 200 fights of the variant "brave": hero's Brave, because no foe causes Fear.`,
    ]);
  });

  test("is not named if it matters anywhere along a sweep", async () => {
    const hero = { "weapons+": ["bow"], skills: { shooting: "d10" } };
    expect((await idle(hero, { sweep: { distance: [1, 30] } })).join()).not.toContain("bow");
  });

  test("a harmful aura on its own side draws a warning", async () => {
    const aura = (more) => ({ effects: [{ name: "Stench", change: "roll", by: -1, aura: 2, ...more }] });
    expect((await notesOf(aura())).join()).toContain("hero's Stench is a harmful aura, and it lands on its own side");
    expect((await notesOf(aura({ auraOn: "foes" }))).join()).not.toContain("Stench");
  });
});

test.each([
  [{}, "both sides sensible (no gambles)"],
  [
    { sides: { heroes: ["knight"], foes: { members: ["orc"], tactics: "ruthless" } } },
    "heroes sensible (no gambles); foes ruthless (every gamble that pays)",
  ],
  [
    {
      characters: { mad: { extends: "orc", tactics: { actions: ["wild-attack"] } } },
      sides: { heroes: ["knight"], foes: ["mad"] },
    },
    "heroes sensible (no gambles); foes as written (wild-attack)",
  ],
  [
    { characters: { tank: { extends: "knight", armor: 20 } }, sides: { heroes: ["tank"], foes: ["orc"] } },
    "heroes sensible (no gambles); foes sensible (gambles where it must)",
  ],
  [
    { variants: { mean: { "sides.foes.tactics": "ruthless" } } },
    "both sides sensible (no gambles), except where a case changes them",
  ],
])("an answer says how each side fought: %j", async (more, words) => {
  expect(runText(await study(textOf({ ...more, trials: 2 })))).toContain(`Tactics: ${words}.`);
});

test("a path into the usual uses of Bennies finds Soak first, and then unshake", () => {
  const { characters } = readScenario(textOf(), { set: { "characters.knight.tactics.bennies.1": "reroll" } });
  expect(characters.knight.tactics.bennies.slice(0, 2)).toEqual(["soak", "reroll"]);
});
