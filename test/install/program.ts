// A user's program. check.js compiles it against the installed package's types, and runs it.
import {
  askOdds,
  type CastRow,
  type Estimate,
  type FoundTactics,
  type Imported,
  importCharacters,
  type Ratings,
  type RollRow,
  readScenario,
  renderReport,
  runScenario,
  type ScenarioResults,
  type Solution,
  type StudyOptions,
  type Weights,
} from "wilddie";

const FIGHT = "{ include: starter, sides: { heroes: knight, foes: orc } }";
const BLOCK = "Mud imp\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d6, Vigor d6\nSkills: Fighting d6";

const ask = (study: StudyOptions): Promise<ScenarioResults> =>
  runScenario(readScenario(FIGHT, { study, trials: 200 }), { workers: 1 });
const isNear = (found: number | undefined, wanted: number): boolean => Math.abs(Number(found) - wanted) < 1e-9;

const results = await runScenario(readScenario(FIGHT), { workers: 2 });
const win: Estimate = results.cells[0].sides.heroes.win;
const roll: RollRow = askOdds("roll", { dice: "2d6", against: "d12", bands: "7/10", atMost: 3 }).rows[0];
const cast: CastRow = askOdds("cast", { die: "d10", power: "bolt", toughness: 7, rules: "swade" }).rows[0];
const imported: Imported = importCharacters(BLOCK, { wildCard: true, rules: "swade" });
const tactics: FoundTactics | undefined = (await ask({ findTactics: "knight" })).tactics;
const weights: Weights | undefined = (await ask({ weights: { for: "knight", rank: "seasoned" } })).weights;
const limits = ["deaths<10%"];
const solve: Solution | undefined = (await ask({ solve: { vary: "sides.foes.orc", from: 1, to: 8, limits } })).solve;
const rate: Ratings | undefined = (await ask({ rate: { foes: "starter", among: ["goblin"], limits } })).rate;

/** Never called. It shows that the types refuse what they should. */
export function mistakes(): void {
  // @ts-expect-error An estimate is a number.
  win.value satisfies string;
  // @ts-expect-error So is a chance.
  cast.backlash satisfies string;
  // @ts-expect-error There is no such key.
  ({ weights: { for: "knight", level: 2 } }) satisfies StudyOptions;
  // @ts-expect-error It must say what to vary.
  ({ solve: { limits } }) satisfies StudyOptions;
  readScenario(FIGHT, { study: { weights: "knight" as unknown } });
  // @ts-expect-error There is no such edition.
  importCharacters(BLOCK, { rules: "fifth" });
}

console.log(
  JSON.stringify({
    hit: isNear(Number(askOdds("hit", { die: "d8", parry: 6 }).rows[0].hit), 23 / 48),
    roll: isNear(roll.tie, 1 / 12) && isNear(roll.bands?.[2].p, 6 / 36) && isNear(roll.atMost, 3 / 36),
    cast: isNear(cast.activates, 1 - (3 / 10) * (3 / 6)),
    fight: win.value > 0.5,
    report: (await renderReport(results)).includes("<svg"),
    import: imported.characters[0].name === "Mud imp" && imported.characters[0].wildCard === true,
    tactics: tactics !== undefined && tactics.best.win.value > 0.5,
    weights: weights?.rank === "seasoned" && weights.ranking.length > 0,
    solve: solve?.withinLimits === true,
    rate: rate !== undefined && rate.ratings[0].count > 0,
  }),
);
