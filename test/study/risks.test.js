import { describe, expect, test } from "vitest";
import { runText } from "../../src/cli/output/run-text.js";
import { renderIndex, summaryOf } from "../../src/report/index-page.js";
import { renderReport } from "../../src/report/report.js";
import { counted, howOften } from "../../src/report/text/chances.js";
import { headline, leadLines } from "../../src/report/text/headline.js";
import { mostAtRisk, risksOf } from "../../src/report/text/risks.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { replay } from "../../src/study/fights/replay.js";
import { folderWith, wilddie, wilddieJson } from "../support/cli.js";
import { study } from "../support/study.js";

const PARTY = `include: starter
trials: 3000
characters:
  page: { wildCard: true, attributes: { vigor: d4 }, skills: { fighting: d4 }, weapons: [dagger] }
sides: { party: { knight: 2, page: 1 }, foes: { orc: 4, ogre: 1 } }
`;
const results = await study(PARTY);
const [cell] = results.cells;
const whole = ({ value }) => `${Math.round(value * 100)}%`;

describe("the players' risks", () => {
  test("come first, and in order, in the terminal and the report", async () => {
    const order =
      /The party wins.*Party \(3\): 2 knights and page.*Someone goes down.*Someone dies.*Everyone dies.*Bennies spent.*each knight.*Chances of death assume/s;
    expect(runText(results)).toMatch(order);
    expect(await renderReport(results, "1")).toMatch(order);
  });

  test("are in the index", () => {
    const index = renderIndex([{ file: "a.html", summary: summaryOf(results) }]);
    expect(index).toContain(`Page goes down in ${whole(cell.fighters.party.page.down)} of fights`);
    expect(index).toMatch(/Foes \(5\): 4 orcs and ogre.*Everyone dies in/s);
  });

  test("of a lone hero are all one: if anyone dies, everyone does", async () => {
    const { cells } = await study("include: starter\ntrials: 2000\nsides: { heroes: [knight], foes: { orc: 5 } }");
    const { anyDead, allDead } = cells[0].sides.heroes;
    expect(anyDead.value).toBeGreaterThan(0.1);
    expect([allDead.value, cells[0].fighters.heroes.knight.dead.value]).toEqual([anyDead.value, anyDead.value]);
  });

  test.each([
    ["one fight", "sides: { party: [knight, ranger], foes: { ogre: 5 } }"],
    [
      "an evening",
      "sides: { party: [knight, ranger] }\nencounters: [{ sides: { foes: { orc: 4 } } }, { sides: { foes: { ogre: 4 } } }]",
    ],
  ])("of two heroes in %s: each one's death adds up to any death and all dead", async (_, sides) => {
    const [{ sides: both, fighters }] = (await study(`include: starter\ndistance: 2\ntrials: 1000\n${sides}`)).cells;
    const { knight, ranger } = fighters.party;
    expect(both.party.allDead.value).toBeGreaterThan(0.02);
    expect(both.party.anyDead.value + both.party.allDead.value).toBeCloseTo(knight.dead.value + ranger.dead.value, 10);
    expect(both.party.benniesSpent.value).toBeCloseTo(knight.benniesSpent.value + ranger.benniesSpent.value, 10);
  });

  test("name the most at risk among the players, though every foe is likelier to fall", () => {
    expect(mostAtRisk(risksOf(results, cell))).toMatch(/^Most at risk: page, who dies in /);
  });

  test("name nobody where the difference is noise", async () => {
    const twins = await study(`include: starter
trials: 500
characters: { twin: { extends: knight } }
sides: { party: [knight, twin], foes: { orc: 6 } }`);
    expect(mostAtRisk(risksOf(twins, twins.cells[0]))).toBe("No one hero is clearly the most at risk");
  });

  test("are left out where there are no players", async () => {
    expect(runText(await study(`${PARTY}players: none`, { trials: 200 }))).not.toMatch(/Someone dies|Hero /);
  });
});

describe("what puts a hero down", () => {
  test.each([
    ["knight", 2],
    ["page", 1],
  ])("accounts for every fall and death of %s", (member, count) => {
    const causes = cell.causes.filter((cause) => cause.member === member);
    const total = (key) => causes.reduce((sum, cause) => sum + cause[key], 0) / (count * cell.trials);
    expect(total("downs")).toBeCloseTo(cell.fighters.party[member].down.value, 10);
    expect(total("deaths")).toBeCloseTo(cell.fighters.party[member].dead.value, 10);
    expect(new Set(causes.map(({ by, attack }) => `${by}: ${attack}`))).toEqual(
      new Set(["orc: hand axe", "ogre: tree limb"]),
    );
  });

  test("is shown by a replay in which a hero dies", () => {
    const { events } = replay(readScenario(PARTY), cell.examples.death);
    expect(results.sampleDeath.events).toEqual(events);
    expect(events.map(({ text }) => text).join("\n")).toMatch(/(page|knight \d).* (dies|is dead)/i);
  });
});

describe("a short name", () => {
  test.each([
    ["wins", "sides.party.win"],
    ["Deaths", "sides.party.anyDead"],
    ["downs", "sides.party.anyDown"],
    ["wipeouts", "sides.party.allDead"],
    ["foes wins", "sides.foes.win"],
    ["page deaths", "fighters.party.page.dead"],
    ["knight sudden downs", "fighters.party.knight.droppedInOneTurn"],
    ["rounds", "rounds.mean"],
  ])("%s is %s", async (metric, path) => {
    expect((await study(PARTY, { metric, trials: 10 })).metric).toBe(path);
  });

  test.each([
    ["deths", /Did you mean "deaths"/],
    ["wounds", /Say whose wounds you mean, as in "knight wounds"/],
    ["glory", /Give one of .*wins.*deaths/],
  ])("%s is refused", async (metric, message) => {
    await expect(async () => study(PARTY, { metric, trials: 10 })).rejects.toThrow(message);
  });

  test("is taken by run, which then leads with it", async () => {
    const { scenarios } = await wilddieJson(["run", "a.yaml", "--metric", "deaths", "--trials", "200"], {
      cwd: folderWith({ "a.yaml": PARTY }),
    });
    expect(headline(scenarios[0])).toMatch(/^The chance that one of the party dies is [\d.]+%\. The party wins/);
  });
});

describe("a headline", () => {
  const VARIANTS = `include: starter
players: none
trials: 2000
edges: { Stubborn: { effects: [{ change: toughness, by: 1 }] } }
characters: { rival: { extends: knight } }
sides: { hero: [knight], rival: [rival] }
variants:
  plate: { characters.knight.armor: 8 }
  Stubborn: { characters.knight.edges+: [Stubborn] }
`;

  test("leads with the designer's own Edge, though another variant does more, and gives the base's figure", async () => {
    const priced = await study(VARIANTS);
    const [base, , own] = priced.cells.map(({ sides }) => whole(sides.hero.win));
    expect(headline(priced)).toMatch(`With Stubborn, the hero wins ${own} of the time, against ${base} as it stands`);
    expect(runText(priced)).not.toMatch(/\bcells?\b|\bmetric|sides\.|characters\./i);
  });

  test("is followed by what a variant does to the chance of a death", async () => {
    const varied = await study(`${PARTY}variants: { no ogre: { sides.foes.ogre: 0 } }`, { trials: 500 });
    const [base, own] = varied.cells.map(({ sides }) => whole(sides.party.anyDead));
    expect(leadLines(varied)[0]).toBe(`Someone dies in ${base} of fights as it stands, and ${own} with no ogre.`);
  });

  test("of a sweep says where the fight is even", async () => {
    const swept = await study(
      "include: starter\ntrials: 500\nsides: { heroes: [knight], foes: [orc] }\nsweep: { sides.foes.orc: 1..8 }",
    );
    const wins = swept.cells.map(({ sides }) => sides.heroes.win);
    const most = wins.findLastIndex(({ value }) => value >= 0.5) + 1;
    expect(headline(swept)).toContain(
      `between ${most} orcs (${whole(wins[most - 1])}) and ${most + 1} orcs (${whole(wins[most])})`,
    );
  });

  test("has a replay by its variant's name", async () => {
    const cwd = folderWith({ "a.yaml": VARIANTS });
    const named = await wilddie(["replay", "a.yaml", "--trial", "1", "--variant", "stubborn"], { cwd });
    const numbered = await wilddie(["replay", "a.yaml", "--trial", "1", "--cell", "2"], { cwd });
    expect(named.stdout).toContain("Stubborn");
    expect(named.stdout).toBe(numbered.stdout);
  });
});

test.each([
  [1 / 9, "1 fight in 9"],
  [0.2, "1 fight in 5"],
  [0.31, "31% of fights"],
  [1 / 1234, "1 fight in 1,200"],
])("a chance of %f is said as %s", (chance, words) => expect(howOften(chance, "fight")).toBe(words));

test.each(["3 orcs", "2 wolves", "2 harpies", "2 spearmen", "2 shamans", "2 liches"])("%s are counted", (words) => {
  const one = { wolves: "wolf", harpies: "harpy", spearmen: "spearman", liches: "lich" }[words.slice(2)];
  expect(counted(Number(words[0]), one ?? words.slice(2, -1))).toBe(words);
});
