import { describe, expect, test } from "vitest";
import { Stream } from "../../src/dice/stream.js";
import { TrialKey } from "../../src/dice/trial-key.js";
import { headline } from "../../src/report/text/headline.js";
import { estimateTexts } from "../../src/report/text/values.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { Tallier } from "../../src/stats/tallier.js";
import { differencesOf } from "../../src/study/fights/differences.js";
import { fightOf } from "../support/scenarios.js";
import { study } from "../support/study.js";

const DUEL = fightOf(["heroes: [knight]", "foes: [orc]"]);
const WISER = `${DUEL}variants: { wiser: { characters.knight.attributes.smarts: d12 } }\n`;

const RUNS = 1500;
const TRIALS = 200;

/** The share of runs whose interval holds `truth`. `pair` gives one trial's numbers for the base and the variant. */
function coverage({ kind, per = 1 }, truth, pair) {
  const measures = [{ path: ["x"], kind, per }];
  const [base, variant] = [0, 1].map(() => ({ measures, outcome: new Int32Array(1), histograms: [] }));
  const dice = new Stream("coverage");
  let held = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    dice.rekey(new TrialKey(seed, 0));
    const talliers = [new Tallier(variant, base), new Tallier(base)];
    for (let trial = 0; trial < TRIALS; trial++) {
      [base.outcome[0], variant.outcome[0]] = pair(dice);
      for (const tallier of talliers) tallier.count();
    }
    const [[, { low, high }]] = differencesOf(...talliers.map((tallier) => tallier.tally()));
    if (low <= truth && truth <= high) held++;
  }
  return held / RUNS;
}

// Three standard errors of 1,500 runs are 0.017.
describe("the interval of a difference holds the truth at least 95 times in 100", () => {
  /** Of 10,000 trials, the variant turns `gains` to a win and `losses` to a loss, for all of `per` fighters. */
  const flips = (gains, losses, per) => (dice) => {
    const luck = dice.below(10_000);
    return luck < gains ? [0, per] : luck < gains + losses ? [per, 0] : [per, per];
  };

  test.each([
    [5, 0, 1],
    [38, 0, 1],
    [150, 0, 1],
    [200, 0, 1],
    [0, 270, 1],
    [500, 0, 1],
    [150, 50, 1],
    [150, 0, 4],
  ])("when %i in 10,000 gain and %i lose, for a group of %i", (gains, losses, per) => {
    const truth = (gains - losses) / 10_000;
    expect(coverage({ kind: "chance", per }, truth, flips(gains, losses, per))).toBeGreaterThan(0.933);
  });

  test.each([20, 100, 300])("when %i fights in 10,000 end after 10 rounds and not 50", (rare) => {
    const pair = (dice) => [50, dice.below(10_000) < rare ? 10 : 50];
    expect(coverage({ kind: "mean" }, (-40 * rare) / 10_000, pair)).toBeGreaterThan(0.933);
  });

  test("and no more often than that when differences are common", () => {
    expect(Math.abs(coverage({ kind: "chance" }, 0.1, flips(3000, 2000, 1)) - 0.95)).toBeLessThan(0.017);
  });
});

test("a difference that no trial showed has a width in every metric", async () => {
  const results = await study(WISER, { trials: 200 });
  const { deltas, sides } = results.cells[1];
  expect(sides.heroes.delta).toEqual({ value: 0, low: expect.closeTo(-0.0192, 4), high: expect.closeTo(0.0192, 4) });
  for (const { low, high } of Object.values(deltas)) expect([low < 0, high > 0]).toEqual([true, true]);
  expect(headline(results)).toContain("no clear change");
});

test.each([
  ["variants", WISER],
  ["weights", `${DUEL}weights: knight`],
  ["a tournament", DUEL.replace(/sides:.*/s, "tournament: all")],
  ["simulated odds", "odds: [{ ask: attack, die: d4, parry: 40, damage: d4, toughness: 40 }]"],
])("after one trial of %s, every interval has a width", async (_, text) => {
  const widths = [];
  JSON.stringify(await study(text, { trials: 1 }), (__, part) => {
    if (part?.low !== undefined) widths.push(part.high - part.low);
    return part;
  });
  expect(widths.length).toBeGreaterThan(3);
  expect(Math.min(...widths)).toBeGreaterThan(0.3);
});

test("a narrow interval is printed with its width", () => {
  expect(estimateTexts({ value: 0, low: 0, high: 3.84e-6 }, "mean")[1]).toBe("0.000000 to 0.000004");
});

describe("expect", () => {
  const verdicts = async (text, trials) =>
    (await study(text, { trials })).expectations.map(({ cell, verdict }) => `${cell} ${verdict}`);

  // With no difference seen, the margin is 3.84 / trials.
  test.each([
    ["deltas.sides.heroes.win: -0.1%..0.1%", 1, "1 unclear"],
    ["deltas.sides.heroes.win: -0.1%..0.1%", 3800, "1 unclear"],
    ["deltas.sides.heroes.win: -0.1%..0.1%", 3900, "1 met"],
    ["sides.heroes.win: 0%..100%", 29, "0 unclear"],
    ["sides.heroes.win: 0%..100%", 30, "0 met"],
    ["rounds.mean: < 1000", 99, "0 unclear"],
    ["rounds.mean: < 1000", 100, "0 met"],
  ])("%s after %i trials: cell %s", async (bounds, trials, verdict) => {
    expect(await verdicts(`${WISER}expect: { ${bounds} }`, trials)).toEqual([verdict]);
  });

  const JOINED = `${DUEL}variants: { more: { sides.foes.orc: 2 }, ally: { sides.heroes.orc: 1 } }\n`;

  test("on a member who joins in a variant holds for that variant", async () => {
    expect(await verdicts(`${JOINED}expect: { fighters.heroes.orc.down: "> 99%" }`, 200)).toEqual(["2 failed"]);
  });

  test.each([
    ["fighters.heroes.orc.down: { max: 1, variant: more }", 'The variant "more" has no fighters.heroes.orc.down'],
    ["deltas.fighters.heroes.orc.down: < 1", "both the base and a variant"],
  ])("%s could never be checked, and is refused", (bounds, message) => {
    expect(() => readScenario(`${JOINED}expect: { ${bounds} }`)).toThrow(message);
  });
});
