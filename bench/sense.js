// What it costs to have fighters weigh their options, and how near the best they come.
import { median } from "simple-statistics";
import { readScenario, runScenario } from "../dist/index.js";
import { probe, seconds, sideBySide, wilddie } from "./tools.js";

const PARTY = "bench/fights/starter-party.yaml";

const FIGHTS = [
  ["a knight against four orcs", PARTY, { sides: { party: ["knight"], foes: { orc: 4 } } }],
  ["four against eight", PARTY, {}],
  ["the same on open ground", PARTY, { distance: 12 }],
  ["a gunfight in cover", "bench/fights/starter-gunfight.yaml", {}],
];

export function weighing() {
  const lines = FIGHTS.map(([name, file, changes]) => {
    const [plain, sensible] = ["plain", "sensible"].map((tactics) => {
      const given = JSON.stringify({ ...changes, tactics });
      const turns = probe("turns", file, given);
      return () => probe("speed", file, given).perSecond * turns;
    });
    return `\n  ${name}: a default fighter's turn costs ${sideBySide(3, plain, sensible).ratio.toFixed(2)}× a plain one's`;
  });
  return lines.join("");
}

export function casters() {
  const lines = [0, 12].map((distance) => {
    const given = JSON.stringify({ distance });
    const [without, withTwo] = [PARTY, "bench/fights/starter-casters.yaml"].map((file) => {
      const turns = probe("turns", file, given);
      return () => probe("speed", file, given).perSecond * turns;
    });
    return `\n  at distance ${distance}: with two casters, a turn costs ${sideBySide(3, without, withTwo).ratio.toFixed(2)}× as much`;
  });
  return lines.join("");
}

export function valuing() {
  const lines = FIGHTS.map(([name, file, changes]) => {
    const [sensible, plain] = ["sensible", "plain"].map((tactics) =>
      probe("preparing", file, JSON.stringify({ ...changes, tactics })),
    );
    const [one, all] = ["one", "all"].map((changed) => (sensible[changed] - plain[changed]).toFixed(0));
    return `\n  ${name}: ${one} ms a cell where one character changes, and ${all} ms where a rule does`;
  });
  return lines.join("");
}

export function advice() {
  const lines = [0, 12].map((distance) => {
    const timed = (...args) =>
      seconds(() => wilddie(...args, PARTY, "--json", "--set", `distance=${distance}`)).toFixed(0);
    const [tactics, weights] = [
      timed("tactics", "--for", "reaver"),
      timed("weights", "--for", "knight", "--rank", "seasoned"),
    ];
    return `\n  at distance ${distance}: tactics takes ${tactics} s, and weights --rank ${weights} s`;
  });
  return lines.join("");
}

const FOES = [
  ["orc", 0],
  ["knight", 8],
  ["bandit", 20],
];
const COUNTS = [
  [8, 1],
  [5, 1],
  [3, 1],
  [2, 1],
  [1, 1],
  [1, 2],
  [1, 3],
  [1, 5],
  [1, 8],
];

const play = (scenario) => runScenario(readScenario(JSON.stringify(scenario)), { workers: 1 });

/** The fight of so many of each that is nearest to even, since tactics can gain little in a rout. */
async function evenFight(character, foe, distance) {
  const fightOf = ([own, foes]) => ({
    include: "starter",
    rules: "swade",
    distance,
    characters: { hero: { extends: character } },
    sides: { heroes: { hero: own }, foes: { [foe]: foes } },
  });
  const gaps = [];
  for (const counts of COUNTS)
    gaps.push(Math.abs((await play({ ...fightOf(counts), trials: 99 })).cells[0].sides.heroes.win.value - 0.5));
  return fightOf(COUNTS[gaps.indexOf(Math.min(...gaps))]);
}

export async function tactics() {
  const names = Object.keys(JSON.parse(wilddie("list", "characters", "--json")).characters);
  const points = (gain) => (100 * gain).toFixed(1);
  const gains = [];
  for (const name of names) {
    const own = [];
    for (const [foe, distance] of FOES) {
      const fight = { ...(await evenFight(name, foe, distance)), trials: 4_000 };
      const { base, best } = (await play({ ...fight, findTactics: "hero" })).tactics;
      const ruthless = (await play({ ...fight, characters: { hero: { extends: name, tactics: "ruthless" } } })).cells[0]
        .sides.heroes.win;
      own.push([best.win.value - base.value, best.win.value - ruthless.value]);
    }
    console.log(`  ${name}: ${own.map((both, i) => `${FOES[i][0]} ${both.map(points).join(" / ")}`).join(", ")}`);
    gains.push(...own);
  }
  const [overDefault, overRuthless] = [0, 1].map((i) => points(median(gains.map((both) => both[i]))));
  return `the search gains a median of ${overDefault} points over the default, and ${overRuthless} over ruthless`;
}
