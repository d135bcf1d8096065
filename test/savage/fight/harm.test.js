import { describe, expect, test } from "vitest";
import { readScenario } from "../../../src/scenario/read-scenario.js";
import { blow, has, INJURY, inPresets, MISS, melee, modifiersOf, scenarioOf, unrecorded } from "./kit.js";
import { face, stage, sum, trait } from "./stage.js";

const stateOf = (fight, name = "foe") => {
  const { wounds, isStanding } = fight.fighter(name);
  return isStanding ? `${wounds}${has(fight, name, "shaken") ? " Shaken" : ""}` : "down";
};

describe("Wounds, after hits on Toughness 6", () => {
  const soaks = { spends: ["soak"] };
  const extra = (rest) => ({ foe: { wildCard: false, ...rest } });
  test.each(
    inPresets([
      ["5", { hits: [5] }, "0"],
      ["9", { hits: [9] }, "0 Shaken"],
      ["10", { hits: [10] }, "1 Shaken"],
      ["21", { hits: [21] }, "3 Shaken"],
      ["Shaken, then 5", { hits: [6, 5] }, "0 Shaken"],
      ["Shaken, then 0 over", { hits: [6, 6] }, ["1 Shaken", "1 Shaken", "1 Shaken"]],
      ["Shaken, then 7 over", { hits: [6, 13] }, "1 Shaken"],
      ["Shaken, then 8 over", { hits: [6, 14] }, "2 Shaken"],
      ["without shakenAgainWounds", { hits: [6, 6], rules: { shakenAgainWounds: false } }, "0 Shaken"],
      ["12 against 12 (4)", { hits: [12], foe: { toughness: "12 (4)" } }, "0 Shaken"],
      ["a raise of 3", { hits: [12], rules: { raiseSize: 3 } }, "2 Shaken"],
      ["a Wound cap", { hits: [40], rules: { woundCap: 2 } }, "2 Shaken"],
      [
        "a cap on Extras' hits",
        { hits: [18], rules: { woundCapFromExtras: 1 }, hero: { wildCard: false } },
        "1 Shaken",
      ],
      ["which spares Wild Cards' hits", { hits: [18], rules: { woundCapFromExtras: 1 } }, "3 Shaken"],
      ["an Extra", { hits: [10], ...extra() }, "down"],
      ["an Extra Shaken twice", { hits: [6, 6], ...extra() }, "down"],
      ["an Extra of Size 4", { hits: [14], ...extra({ size: 4, parry: 8 }) }, ["down", "1 Shaken", "down"]],
      ["Size 12", { hits: [42], foe: { size: 12, parry: 12 } }, [null, "6 Shaken"]],
      ["no Soak for being Shaken", { hits: [9], foe: soaks }, "0 Shaken"],
      ["a failed Soak", { hits: [14], foe: soaks, rolls: [3] }, "2 Shaken"],
      ["a Soak takes no penalty from the new Wounds", { hits: [14], foe: soaks, rolls: [4] }, "1 Shaken"],
      ["a Soak with a raise", { hits: [14], foe: soaks, rolls: [9] }, "0"],
      ["a Soak takes the old ones", { hits: [10], foe: { ...soaks, as: { wounds: 2 } }, rolls: [5] }, "3 Shaken"],
      ["a full Soak ends being Shaken", { hits: [6, 6], foe: soaks, rolls: [4] }, ["0", "0", "0"]],
      ["the cap comes before Soak", { hits: [50], rules: { woundCap: 4 }, foe: soaks, rolls: [4] }, "3 Shaken"],
      ["no Bennies, no Soak", { hits: [10], foe: { ...soaks, bennies: 0 } }, "1 Shaken"],
      ["an Extra does not Soak", { hits: [10], ...extra({ ...soaks, bennies: 1 }) }, "down"],
      [
        "unless the rules say so",
        { hits: [10], ...extra({ ...soaks, bennies: 1 }), rules: { extrasSoak: true }, rolls: [4] },
        "0",
      ],
      [
        "a rerolled Soak keeps the best",
        { hits: [14], foe: { spends: ["soak", "reroll-soak"] }, rolls: [4, 3] },
        "1 Shaken",
      ],
    ]),
  )("%s", (_, { hits, rolls = [], ...setup }, state) => {
    const fight = unrecorded(setup);
    for (const [i, damage] of hits.entries()) {
      fight.turn("hero", { hero: blow(damage), foe: i === hits.length - 1 ? rolls.map((roll) => trait(roll)) : [] });
    }
    expect(stateOf(fight)).toBe(state);
  });

  // A d8 alone never totals 8, but its Wild Die can.
  test.each(inPresets([["Soak has a Wild Die", {}, [false, true, true]]]))("%s", (_, { rules }, wild) => {
    const soak = () => melee({ rules, foe: soaks }).turn("hero", { hero: blow(10), foe: [trait(3, 8)] });
    if (wild) expect(soak().at(-1).text).toBe("foe Soaks 1 of 1 Wound.");
    else expect(soak).toThrow("cannot give");
  });
});

describe("a Shaken fighter's turn", () => {
  const old = { rules: { unshakeNeedsRaise: true } };
  test.each(
    inPresets([
      ["a success, and it acts", { rolls: [trait(4), MISS] }, ["0", "0", "0"]],
      ["a failure", { rolls: [trait(3)] }, "0 Shaken"],
      ["5 at -2 is a failure", { rolls: [trait(5)], foe: { as: { wounds: 2 } } }, "2 Shaken"],
      ["a Benny after a failure", { rolls: [trait(3), MISS], foe: { spends: ["unshake"] } }, "0"],
      ["a Benny after a critical failure", { rolls: [trait(1, 1), MISS], foe: { spends: ["unshake"] } }, "0"],
      ["the old rule takes the turn", { rolls: [trait(7)], ...old }, "0"],
      ["but not with a raise", { rolls: [trait(9), MISS], ...old }, "0"],
    ]),
  )("%s", (_, { rolls, ...setup }, state) => {
    const fight = unrecorded(setup);
    fight.turn("hero", { hero: blow(6) });
    fight.turn("foe", { foe: rolls });
    expect(stateOf(fight)).toBe(state);
  });
});

/** The hero deals four Wounds in round 1. */
function felled(setup, rolls) {
  const fight = melee({ ...setup, hero: { tactics: { target: "foe" }, ...setup.hero } });
  fight.turn("hero", { hero: blow(22), foe: rolls });
  return fight;
}

const fateOf = (fight) =>
  ["dead", "maimed", "knockedOut", "walksAway"].filter((metric) => fight.score("foe", metric) > 0).join() || "lives";

describe("a Wild Card who goes down rolls Vigor at -3", () => {
  const bleeding = [trait(6), ...INJURY];
  const gutted = [trait(6), face(3), face(4), face(3)];
  const medic = (rest) => ({ minion: { skills: { healing: "d8" }, ...rest } });
  test.each(
    inPresets([
      ["a success", { rolls: [trait(7), ...INJURY] }, ["lives", "lives", "lives"]],
      ["a critical failure", { rolls: [trait(1, 1), ...INJURY], after: [11] }, "maimed"],
      ["a critical failure", { rolls: [trait(1, 1)] }, [null, "dead", "dead"]],
      ["a total of 1", { rolls: [trait(4), ...INJURY], after: [11] }, ["maimed", "maimed"]],
      ["a total of 1", { rolls: [trait(4)] }, [null, null, "dead"]],
      ["Bleeding Out, and failing", { rolls: bleeding, after: [7, 10, 6] }, ["dead", "dead", "dead"]],
      ["Bleeding Out, until a raise", { rolls: bleeding, after: [7, 11] }, "maimed"],
      [
        "Bennies are kept unless it lists survive",
        { rolls: bleeding, after: [6], foe: { spends: ["reroll", "extra-effort"] } },
        "dead",
      ],
      ["survive rerolls both", { rolls: [trait(6), trait(7), ...INJURY], foe: { spends: ["survive"] } }, "lives"],
      ["an ally's Healing", { rolls: bleeding, after: [7, 7], ...medic(), aid: [3, 4] }, ["maimed", "maimed"]],
      [
        "less the patient's Wounds",
        { rolls: bleeding, after: [7, 7], ...medic(), aid: [6, 7] },
        [null, null, "maimed"],
      ],
      ["unskilled Healing", { rolls: bleeding, after: [7, 7], minion: {}, aid: [5, 7] }, "maimed"],
      ["no aid", { rolls: bleeding, after: [7, 6], ...medic(), aftermath: { aid: "none" } }, "dead"],
      [
        "Extra Effort in each round of aid",
        {
          rolls: bleeding,
          after: [7, 7],
          ...medic({ spends: ["extra-effort"], as: { wounds: 3 } }),
          aid: [3, 3, 3, 4],
        },
        "maimed",
      ],
      ["a blow not meant to kill", { rolls: [], hero: { actions: ["nonlethal-attack"] } }, "knockedOut"],
    ]),
  )("%s", (_, { rolls, after = [], aid, ...setup }, fate) => {
    const fight = felled(setup, rolls);
    const effort = setup.minion?.spends;
    fight.finish({
      foe: after.map((roll) => trait(roll)),
      ...(aid && { minion: aid.map((roll, i) => (effort && i % 2 ? sum(roll) : trait(roll))) }),
    });
    expect(fateOf(fight)).toBe(fate);
    expect(fight.battle.outcome[fight.fighter("foe").team.scores.anyDead]).toBe(fate === "dead" ? 1 : 0);
  });

  test("an injury to Vigor makes the d8 a d6, which with its Wild Die cannot total 12", () => {
    expect(() => felled({}, gutted).finish({ foe: [trait(12)] })).toThrow("cannot give");
    expect(
      felled({ rules: { injuryLowersVigor: false } }, gutted)
        .finish({ foe: [trait(12)] })
        .at(-1).kind,
    ).toBe("stable");
  });

  test.each(inPresets([["11 and 3 on the Injury Table", {}, ["eye", "leg", "eye"]]]))("%s", (_, setup, injury) => {
    expect(felled(setup, [trait(11), face(5), face(6), face(3)]).events.at(-1).text).toContain(`(${injury}) for a day`);
  });

  test("being Distracted counts in that roll, but not in Bleeding Out", () => {
    const fight = melee({
      rules: "swade",
      hero: { actions: [{ do: [{ do: "test", skill: "fighting", makes: "distracted" }, "attack"] }] },
    });
    const events = fight.turn("hero", { hero: [trait(7), trait(9), sum(22)], foe: [trait(4), trait(7), ...INJURY] });
    expect(modifiersOf(events).at(-1)).toBe(-5);
    expect(modifiersOf(fight.finish({ foe: [trait(11)] }))).toEqual([-3]);
  });

  test("in mid-fight it bleeds before the cards, and first aid is an action", () => {
    const fight = felled(
      { hero: { actions: [{ do: "wait", if: { round: 1 } }] }, ...medic({ actions: ["first-aid"] }) },
      bleeding,
    );
    const events = fight.round(["2 of Clubs", "3 of Clubs"], { foe: [trait(7)], minion: [trait(4)] });
    expect(events.map(({ kind }) => kind)).toEqual(["roll", "card", "card", "aid", "roll", "stable"]);
    expect(fateOf(fight)).toBe("maimed");
  });
});

describe("a downed Extra rolls Vigor after the fight, with no penalty", () => {
  test.each(
    inPresets([
      ["a failure", { after: [3] }, ["dead", "dead", "dead"]],
      ["a success, and a second", { after: [4, 4] }, ["walksAway", null, "walksAway"]],
      ["a success, and a failure", { after: [4, 3] }, "lives"],
      ["a raise", { after: [9] }, ["walksAway", "lives", "walksAway"]],
      ["no roll when knocked out", { after: [], hero: { actions: ["nonlethal-attack"] } }, "knockedOut"],
    ]),
  )("%s", (_, { after, ...setup }, fate) => {
    const fight = felled({ ...setup, foe: { wildCard: false } }, []);
    fight.finish({ foe: after.map((roll) => trait(roll)) });
    expect(fateOf(fight)).toBe(fate);
  });
});

describe("what is reported", () => {
  const heroFirst = ["Ace of Spades", "2 of Clubs"];
  const falls = [trait(7), ...INJURY];
  const scoresOf = (fight, name, metrics) => metrics.map((metric) => fight.score(name, metric));
  const FALL = ["down", "downInRoundOne", "droppedInOneTurn", "woundsTaken"];

  test("a fall in one turn of round 1, with Wounds counted only up to the one that fells", () => {
    const fight = melee({
      rules: "swade",
      hero: { actions: [{ do: ["attack", "attack"] }] },
      foe: { spends: ["soak"], bennies: 1 },
    });
    fight.round(heroFirst, { hero: [trait(9), sum(14), trait(9), sum(40)], foe: [trait(4), ...falls] });
    fight.finish();
    const { outcome, scores, teams } = fight.battle;
    expect(scoresOf(fight, "foe", [...FALL, "benniesSpent"])).toEqual([1, 1, 1, 4, 1]);
    expect(scoresOf(fight, "hero", [...FALL, "woundsDealt"])).toEqual([0, 0, 0, 0, 4]);
    expect(teams.map((team) => [outcome[team.scores.win], outcome[team.scores.anyDown]])).toEqual([
      [1, 0],
      [0, 1],
    ]);
    expect([outcome[scores.rounds], outcome[scores.draw], outcome[scores.timeout], scores.lengths[1]]).toEqual([
      1, 0, 0, 1,
    ]);
    expect([...fight.fighter("foe").tally.scores.wounds]).toEqual([0, 0, 0, 0, 1]);
  });

  test("a fall over two rounds", () => {
    const fight = melee();
    fight.round(heroFirst, { hero: blow(10), foe: [trait(3)] });
    fight.round(["King of Spades", "3 of Clubs"], { hero: blow(18), foe: falls });
    expect(scoresOf(fight, "foe", FALL)).toEqual([1, 0, 0, 4]);
  });

  test("one who began hurt is not dropped from unhurt", () => {
    expect(scoresOf(felled({ foe: { as: { wounds: 1 } } }, falls), "foe", FALL)).toEqual([1, 1, 0, 3]);
  });

  test("a fight that nobody has won is a timeout", () => {
    const fight = melee();
    fight.finish();
    expect(fight.battle.outcome[fight.battle.scores.timeout]).toBe(1);
  });

  test("one who flees is struck at, and is out but not down", () => {
    const fight = melee({ foe: { actions: ["flee"] } });
    fight.turn("foe", { hero: [MISS] });
    expect([...scoresOf(fight, "foe", ["fled", "down"]), fight.battle.isOver]).toEqual([1, 0, true]);
  });

  test("a weapon's uses are its ammunition, and then it is fists", () => {
    const fight = melee({ hero: { weapons: [{ name: "shock", damage: "2d6", natural: true, uses: 1 }] } });
    const texts = [0, 1].map(() => fight.turn("hero", { hero: [MISS] })[0].text);
    expect(texts).toEqual([expect.stringContaining("with shock"), expect.stringContaining("with fists")]);
    expect(fight.score("hero", "ammoSpent")).toBe(1);
  });
});

describe("a study moves a printed Toughness of 9 (2)", () => {
  test.each([
    ["armour 3 in place of the 2", {}, { armor: 3 }, 10],
    ["the same where the 2 were given", { armor: 2 }, { armor: 3 }, 10],
    ["Vigor d12 for d8", {}, { attributes: { vigor: "d12" } }, 11],
    ["an effect", {}, { effects: [{ change: "toughness", by: 1 }] }, 10],
  ])("%s", (_, foe, change, toughness) => {
    const resolved = readScenario(JSON.stringify(scenarioOf({ foe: { toughness: "9 (2)", ...foe } })));
    Object.assign(resolved.characters.foe, change);
    expect(stage(resolved).turn("hero", { hero: blow(2) })[1].text).toContain(`against Toughness ${toughness}.`);
  });
});
