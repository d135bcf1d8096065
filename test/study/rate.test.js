import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runText } from "../../src/cli/output/run-text.js";
import { renderReport } from "../../src/report/report.js";
import { headline } from "../../src/report/text/headline.js";
import { combatRatingFinding, ruleOfThumb } from "../../src/report/text/rate-words.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { mostWithin } from "../../src/study/fights/most-within.js";
import { replay } from "../../src/study/fights/replay.js";
import { readResults } from "../../src/study/results/read-results.js";
import { runScenario } from "../../src/study/run-scenario.js";
import { folderWith, wilddie, wilddieJson, wilddieProcess } from "../support/cli.js";
import { direct, study } from "../support/study.js";

const SETTING = "include: starter\ntactics: plain\ntrials: 600\n";
const PARTY = `${SETTING}sides: { party: [knight, reaver] }\n`;
const MARSH = readFileSync("scenarios/statblocks/marsh.txt", "utf8");
const rating = (text, rate) => study(text, { study: { rate } });
const byName = ({ rate }) => Object.fromEntries(rate.ratings.map((one) => [one.name, one]));

test("the search finds every answer from every guess, in few steps", async () => {
  const most = 50;
  for (let truth = 0; truth <= most; truth++)
    for (const guess of [1, 2, 7, 30, most])
      for (const stride of [1, 5]) {
        const asked = [];
        const passes = async (count) => asked.push(count) > 0 && count <= truth;
        expect(await mostWithin(passes, { guess, stride, most })).toBe(truth);
        expect(asked.every((count) => count >= 1 && count <= most)).toBe(true);
        expect([new Set(asked).size, asked.length <= 12]).toEqual([asked.length, true]);
      }
});

describe.each(["goblin", "orc", "ogre", "orc chief"])("against a full sweep of %s", async (name) => {
  const { cells } = await study(
    `${SETTING}sides: { party: [knight, reaver], foes: [${name}] }\nsweep: { sides.foes.${name}: 1..16 }`,
  );
  const swept = cells.map(({ sides }) => sides.party);

  test.each([
    [{}, ({ win }) => win.value >= 0.85],
    [{ win: "50%" }, ({ win }) => win.value >= 0.5],
    [{ limits: "deaths<40%" }, ({ win, anyDead }) => win.value >= 0.85 && anyDead.value <= 0.4],
    [{ win: 0.7, limits: { deaths: "< 8%" } }, ({ win, anyDead }) => win.value >= 0.7 && anyDead.value <= 0.08],
  ])("%j gives its count and its very figures", async (keys, isFair) => {
    const count = swept.findIndex((one) => !isFair(one));
    const [found] = (await rating(PARTY, { foes: [name], ...keys })).rate.ratings;
    const { win, anyDead } = swept[Math.max(0, count - 1)];
    expect(found).toMatchObject({ name, count, win, anyDead, trials: 600 });
    expect(found.oneMore?.win).toEqual(count > 0 ? swept[count].win : undefined);
  });
});

test("it plays far fewer trials than a sweep, and its forecast ends at the truth", async () => {
  let last;
  const scenario = readScenario(`${PARTY}rate: { foes: [goblin] }`, { trials: 4000 });
  const { rate } = await runScenario(scenario, direct);
  const counting = {
    play: async (task, onPlayed) => {
      const tallies = await direct.play(task);
      onPlayed(task.trials);
      return tallies;
    },
  };
  await runScenario(scenario, counting, (...progress) => {
    last = progress;
  });
  expect(rate.ratings[0].count).toBeGreaterThan(4);
  expect(last[0]).toBeLessThan(3.5 * 4000);
  expect(Math.abs(last[1] - last[0])).toBeLessThan(1000);
});

test("it says when one is too many, and when the most are too few", async () => {
  const results = await rating(PARTY, { foes: ["dragon", "goblin"], most: 2 });
  expect(results.rate.ratings).toMatchObject([
    { name: "dragon", count: 0, outcome: "too strong", against: 1 },
    { name: "goblin", count: 2, outcome: "too weak" },
  ]);
  expect(headline(results)).toBe(
    "Even one dragon is too many. Even 2 goblins are not too many, and no more were tried.",
  );
});

test("a count that rests on noise is marked", async () => {
  const [{ win, count }] = (await rating(PARTY, { foes: ["ogre"] })).rate.ratings;
  const results = await rating(PARTY, { foes: ["ogre"], win: win.value - 0.001 });
  expect(results.rate.ratings[0]).toMatchObject({ count, close: true });
  expect(runText(results)).toMatch(new RegExp(`~${count} [^]*only within noise`));
});

test("precision stops each full run", async () => {
  const { cells } = await study(`${PARTY}rate: { foes: [ogre] }`, { precision: 0.02 });
  for (const { sides, stoppedBy } of cells)
    expect([stoppedBy, sides.party.win.high - sides.party.win.low <= 0.04]).toEqual(["precision", true]);
});

describe("the file's fight", () => {
  /** Checks a rating against the fight that it should have played, written out by hand. */
  async function expectSameAs(results, written) {
    const [{ against, win }] = results.rate.ratings;
    expect(win).toEqual((await study(SETTING + written(against))).cells[0].sides.party.win);
  }

  test("keeps its distance, light and cover, and loses its foes and their tactics", async () => {
    const ground = "distance: 15\nlight: dim\n";
    const foes = "gang: { members: [ogre], cover: medium, tactics: { actions: [defend] } }, beasts: [dragon]";
    const results = await rating(`${SETTING}${ground}sides: { party: [ranger], ${foes} }`, {
      foes: ["bandit"],
      win: 0.5,
    });
    await expectSameAs(
      results,
      (count) => `${ground}sides: { party: [ranger], gang: { members: { bandit: ${count} }, cover: medium } }`,
    );
    expect(results.notes.join()).toContain(
      "own foes (ogre, dragon), and keeps their side's circumstances (cover: medium)",
    );
  });

  test("may have its players second", async () => {
    const results = await rating(`${SETTING}players: party\nsides: { foes: [ogre], party: [knight] }`, {
      foes: ["orc"],
    });
    await expectSameAs(results, (count) => `players: party\nsides: { foes: { orc: ${count} }, party: [knight] }`);
  });

  test("may have tactics that name a foe who is replaced", async () => {
    const text = `${SETTING}sides: { party: { members: [knight], tactics: { target: ogre } }, foes: [ogre] }`;
    const { rate } = await rating(text, { foes: ["goblin", "ogre"] });
    expect([rate.ratings.length, rate.skipped]).toEqual([2, []]);
  });

  const evening = (hall) =>
    `sides: { party: [knight, reaver] }\nencounters: [{ name: gate, light: dark, sides: { foes: { orc: 2 } } }, { name: hall, sides: { foes: ${hall} } }]`;

  test("of fights in a row is one fresh fight on the first ground", async () => {
    const results = await rating(SETTING + evening("[ogre]"), { foes: ["goblin"] });
    await expectSameAs(
      results,
      (count) => `light: dark\nsides: { party: [knight, reaver], foes: { goblin: ${count} } }`,
    );
    expect(results.notes[0]).toContain("fresh");
  });

  test("or all of them, with the monsters in one", async () => {
    const results = await rating(SETTING + evening("[ogre]"), { foes: ["goblin"], encounter: "Hall" });
    await expectSameAs(results, (count) => evening(`{ goblin: ${count} }`));
  });

  test.each([
    ["d6-shield-or-two-hander", false, {}],
    ["conditions-what-is-held-worth", true, { among: ["guard"] }],
  ])("may be of a small game, as in %s", async (file, hasDeaths, keys) => {
    const results = await study(readFileSync(`scenarios/${file}.yaml`, "utf8"), {
      trials: 200,
      study: { rate: { win: "20%", most: 6, ...keys } },
    });
    const [first] = results.rate.ratings;
    expect([first.anyDead !== undefined, first.combatRating]).toEqual([hasDeaths, undefined]);
    expect(runText(results) + (await renderReport(results, "0"))).not.toMatch(/Combat Rating|undefined|NaN/);
  });
});

describe("a bestiary", () => {
  const quickly = (text, rate, more) => study(text, { trials: 60, study: { rate }, ...more });

  test("leaves out the party, unless they are asked for", async () => {
    const roster = "include: starter\ncharacters: { twin: { extends: knight } }";
    const text = "tactics: plain\ncharacters: { a: { armor: 2 }, b: {} }\nsides: { party: [a] }";
    expect(Object.keys(byName(await quickly(text, {})))).toEqual(["b"]);
    expect(Object.keys(byName(await quickly(PARTY, { foes: roster, among: ["Knight", "twin"] }))).sort()).toEqual([
      "knight",
      "twin",
    ]);
  });

  test("may have a hero's namesake, which does not change the hero", async () => {
    const results = await rating(PARTY, { foes: { characters: { knight: { skills: { fighting: "d4" } } } }, most: 3 });
    // The knight has 16 / 2 for damage and 4 for Toughness 9. The reaver has 20 / 2, 2 Edges, and 2 for Toughness 7.
    expect(results.rate).toMatchObject({ partyRating: 26, ratings: [{ name: "knight", count: 3 }] });
    expect(results.notes.join()).toContain("differ from this file's own knight");
  });

  test("brings its own gear, and a faulty monster does not stop the rest", async () => {
    const foes = `gear: { cleaver: { damage: 2d8 } }
characters:
  cook: { skills: { fighting: d6 }, weapons: [cleaver] }
  typo: { skills: { fighting: d7 } }
  heir: { extends: typo }
  lost: { edges: [Frenzzy] }
  sniper: { weapons: [hunting rifle] }`;
    const results = await quickly(PARTY, { foes });
    expect(Object.keys(byName(results))).toEqual(["cook"]);
    expect(results.rate.skipped.map(({ name }) => name)).toEqual(["typo", "heir", "lost", "sniper"]);
    expect(runText(results)).toMatch(/Not rated: lost\. .*Frenzy.*Not rated: sniper\. .*"distance"/s);
  });

  test("may be pasted stat blocks, which play as they do one by one", async () => {
    const results = await rating(PARTY, { foes: `${MARSH}\nSmudge\nAttributes: torn off\nSkills: Fighting d6\n` });
    const { against, win } = byName(results)["Eel Catcher"];
    const characters = JSON.stringify({ "Eel Catcher": { statblock: MARSH.slice(MARSH.indexOf("Eel Catcher")) } });
    const { cells } = await study(
      `${SETTING}characters: ${characters}\nsides: { party: [knight, reaver], foes: { Eel Catcher: ${against} } }`,
    );
    expect(win).toEqual(cells[0].sides.party.win);
    expect([results.rate.ratings.length, results.rate.skipped[0].name]).toEqual([2, "Smudge"]);
  });

  test("has one note for all the stat blocks that were taken for Extras", async () => {
    const block = (name) => `${name}\nAgility d6, Smarts d4, Spirit d6, Strength d6, Vigor d6\nSkills: Fighting d6\n`;
    const { notes } = await rating(PARTY, { foes: ["Newt", "Toad (WC)", "Eel"].map(block).join("\n") });
    expect(notes.filter((note) => note.includes("is an Extra")).map((note) => note.split(":")[0])).toEqual([
      expect.stringMatching(/^Assumed of (Newt and Eel|Eel and Newt)$/),
    ]);
  });

  test("is kept in the scenario, which reads back from JSON", () => {
    const scenario = readScenario(`${PARTY}rate: marsh.txt`, { load: (file) => ({ file, text: MARSH }) });
    expect(readScenario(JSON.stringify(scenario))).toEqual(scenario);
    expect(() => replay(scenario, 0)).toThrow("no one fight to replay");
  });

  test.each([
    ["{ foes: [orcc] }", 'Did you mean "orc"'],
    ["{ foes: [detective] }", "No monster can be played. detective:"],
    ['{ foes: "a shopping list\\n" }', "This is no bestiary"],
    ["{ foes: { system: d6, characters: { a: {} } } }", 'for the game "d6"'],
    ["{ win: 85 }", "such as 0.85 or 85%"],
    ["{ foes: [orc], limits: deaths>10% }", "only an upper bound"],
    ["{ foes: [orc], limits: orc deaths<10% }", "must be about party"],
    ["{ most: 499 }", "limited to 500 fighters"],
    ["{ encounter: gate }", "no encounters"],
    ["starter\nexpect: { wins: < 5% }", 'takes "limits"'],
  ])("rate: %s is refused", (rate, message) => {
    expect(() => readScenario(`${PARTY}rate: ${rate}`)).toThrow(message);
  });
});

describe("the Combat Rating", () => {
  test("is half the damage, each Edge and ability, and Toughness over 5, halved for an Extra", async () => {
    const results = await study(`${PARTY}rate: { foes: [goblin, orc, ogre, cinder drake, mage] }`, { trials: 30 });
    const expected = {
      goblin: ((4 + 4) / 2 + 1) / 2,
      orc: ((8 + 6) / 2 + (6 - 5)) / 2,
      // Sweep and Hardy, and Toughness 2 + 5 + Size 3.
      ogre: ((14 + 8) / 2 + 2 + (10 - 5)) / 2,
      // Frenzy, Breath, Fear and Hardy. Its Armor is in its Toughness of 2 + 6 + Size 5 + 3.
      "cinder drake": (15 + 8) / 2 + 4 + (16 - 5),
      mage: (6 + 6) / 2,
    };
    // The knight has d8+d8, Brave and Toughness 8. The reaver has d10+d10, two Edges and Toughness 7.
    const party = 8 + 1 + 3 + (10 + 2 + 2);
    expect(results.rate.partyRating).toBe(party);
    for (const [name, combatRating] of Object.entries(expected))
      expect(byName(results)[name]).toMatchObject({
        combatRating,
        suggested: { count: Math.round(party / combatRating) },
      });
  });

  test("fails for a brute who cannot hit, and a fencer who cannot miss", async () => {
    const characters = {
      oaf: { attributes: { strength: "d12" }, weapons: [{ name: "anvil", damage: "Str+2d12" }] },
      fencer: { wildCard: true, skills: { fighting: "d12+6" }, weapons: [{ name: "foil", damage: "Str+d4", ap: 4 }] },
    };
    const results = await rating(PARTY, { foes: { characters }, win: 0.6 });
    expect(results.rate.ratings.map(ruleOfThumb)).toEqual(["too many", "too few"]);
    expect(combatRatingFinding(results.rate)).toMatch(
      /right for 0 of 2 monsters\. It suggests 5 fencers.* It suggests 3 oa/,
    );
  });
});

describe("the command", () => {
  const cwd = folderWith({ "fights/party.yaml": PARTY, "marsh.txt": MARSH });
  const args = ["rate", "fights/party.yaml", "--foes", "marsh.txt"];

  test("finds the bestiary from the working folder, and gives the same bytes on any number of workers", async () => {
    const one = await wilddieJson([...args, "--workers", "1"], { cwd });
    expect(one.ratings.map(({ name }) => name).sort()).toEqual(["Eel Catcher", "Reed Stalker"]);
    const pasted = wilddieProcess(["rate", "fights/party.yaml", "--foes", "-", "--workers", "3", "--json"], {
      cwd,
      input: MARSH,
    });
    expect(JSON.parse(pasted.stdout)).toEqual(one);
  });

  test("writes a report, which draws again from its results", async () => {
    const { status, stdout } = await wilddie([...args, "--workers", "1", "--limit", "rounds<20"], { cwd });
    expect(status).toBe(0);
    expect(stdout).not.toMatch(/\bcell|metric|sides\./i);
    const [results] = readResults(readFileSync(join(cwd, "reports/party-rate.json"), "utf8")).scenarios;
    expect(results.rate.limits.map(({ metric }) => metric)).toEqual(["sides.party.win", "rounds.mean"]);
    expect(await renderReport(results, "0")).toContain(
      `Reed Stalker${byName(results)["Reed Stalker"].count > 1 ? "s" : ""}</text>`,
    );
  });
});

test("a limit on deaths keeps the least chance of winning, since a party can lose with nobody dead", async () => {
  const floorOf = (limits) => readScenario(`${PARTY}rate: { foes: [orc], limits: ["${limits}"] }`).rate.win;
  expect(["deaths<90%", "rounds<9", "wins>20%"].map(floorOf)).toEqual([0.85, 0.85, undefined]);
});

test("the line-up of a rating is the party alone", async () => {
  const text = runText(
    await rating(`${SETTING}sides: { party: [knight], foes: [dragon] }`, { foes: ["goblin"], most: 1 }),
  );
  expect(text).toContain("Party (1): knight");
  expect(text).not.toContain("Foes (1)");
});

test("a monster's name may have a comma", async () => {
  const foes = { characters: { "Wolf, Dire": {}, Wolf: {}, Mouse: {} } };
  const results = await rating(PARTY, { foes, among: ["Wolf", "Dire", "Mouse"], most: 2 });
  expect(Object.keys(byName(results)).sort()).toEqual(["Mouse", "Wolf, Dire"]);
  expect(headline(results)).toMatch(/(?=.*2 Mice)(?=.*2 × Wolf, Dire)/);
});

test.each([
  // Strength d6 unarmed is 3, and Vigor d8 gives Toughness 6.
  [[], 4],
  [["Brawny"], 5],
  [["Frenzy", "Improved Frenzy"], 5],
])("the Combat Rating counts each of %j once", async (edges, combatRating) => {
  const one = { wildCard: true, attributes: { strength: "d6", vigor: "d8" }, skills: { fighting: "d6" }, edges };
  const { rate } = await study(PARTY, { trials: 10, study: { rate: { foes: { characters: { one } }, most: 1 } } });
  expect(rate.ratings[0].combatRating).toBe(combatRating);
});
