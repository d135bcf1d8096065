import { expect, test } from "vitest";
import { runText } from "../../src/cli/output/run-text.js";
import { renderReport } from "../../src/report/report.js";
import { headline, leadLines } from "../../src/report/text/headline.js";
import { study } from "../support/study.js";

const SETTING = "include: starter\ntactics: plain\ntrials: 800\n";
const ESCORT = `${SETTING}sides: { party: { knight: 1, goblin: 3 }, foes: { orc: 4 } }\n`;

test("with one hero among allies, the heroes' risks are that hero's own", async () => {
  const results = await study(ESCORT);
  const [{ sides, fighters, allies, causes, examples }] = results.cells;
  expect(allies).toEqual(["goblin"]);
  expect([sides.party.heroDown.value, sides.party.heroDead.value]).toEqual([
    fighters.party.knight.down.value,
    fighters.party.knight.dead.value,
  ]);
  expect(sides.party.anyDead.value).toBeGreaterThan(2 * sides.party.heroDead.value);
  expect(sides.foes.heroDead).toBeUndefined();
  expect(causes.find(({ trial }) => trial === examples.death).member).toBe("knight");
  expect(headline(results)).toContain("A hero goes down in");
  expect(runText(results) + (await renderReport(results, "0"))).not.toMatch(/Most at risk: each goblin|Someone/);
});

test.each([
  ["Wild Cards", "[knight, reaver]"],
  ["Extras", "{ goblin: 3 }"],
])("a party of %s alone has no allies", async (_, party) => {
  const results = await study(`${SETTING}sides: { party: ${party}, foes: { orc: 4 } }\nplayers: party\nmetric: deaths`);
  const [{ sides, allies }] = results.cells;
  expect([allies, sides.party.heroDead, results.metric]).toEqual([
    undefined,
    sides.party.anyDead,
    "sides.party.anyDead",
  ]);
});

test("allies that a variant adds do not count as deaths", async () => {
  const text = `${SETTING}sides: { party: [knight], foes: { orc: 4 } }\nvariants: { help: { sides.party.goblin: 3 } }\n`;
  const results = await study(text);
  const [alone, helped] = results.cells.map(({ fighters }) => Math.round(100 * fighters.party.knight.dead.value));
  expect(leadLines(results)[0]).toBe(`A hero dies in ${alone}% of fights as it stands, and ${helped}% with help.`);
  expect((await study(`${text}metric: deaths`, { trials: 2 })).metric).toBe("sides.party.heroDead");
});

test("a limit on deaths is about the heroes, in a solve and in a rating", async () => {
  const limits = 'limits: ["deaths<15%", "wins>1%"]';
  const { cells, solve } = await study(`${ESCORT}solve: { vary: sides.foes.orc, from: 1, to: 7, ${limits} }`);
  const count = cells.findIndex(({ fighters }) => fighters.party.knight.dead.value > 0.15);
  const { rate } = await study(`${ESCORT}rate: { foes: [orc], ${limits} }`);
  expect([solve.best.value, rate.ratings[0].count]).toEqual([count, count]);
  expect([solve.best.heroDead, rate.ratings[0].heroDead]).toEqual(Array(2).fill(cells[count - 1].sides.party.heroDead));
});

test("an evening counts its heroes too", async () => {
  const fights = "[{ name: gate, sides: { foes: { orc: 3 } } }, { name: hall, sides: { foes: [ogre] } }]";
  const [{ sides, fighters }] = (
    await study(`${SETTING}sides: { party: { knight: 1, goblin: 3 } }\nencounters: ${fights}`)
  ).cells;
  expect(sides.party.heroDead.value).toBe(fighters.party.knight.dead.value);
});

test("a limit that holds again once the party is overrun comes with a warning", async () => {
  const text = `${SETTING}sides: { party: [knight], foes: [ogre] }\n`;
  const { cells } = await study(`${text}sweep: { sides.foes.ogre: [1, 12] }`);
  const between = (cells[0].rounds.mean.value + cells[1].rounds.mean.value) / 2;
  const results = await study(
    `${text}solve: { vary: sides.foes.ogre, values: [1, 12], limits: ["rounds<${between}"] }`,
  );
  expect(headline(results)).toMatch(/^12 ogres .* The party loses most of these fights/);
});
