// The figures that upgrading.md and trust.md quote. Fewer trials are played here, so only a real drift fails.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { askOdds, readScenario, runScenario } from "../../src/index.js";
import { BLOCKS } from "./pages.js";

const TRIALS = 4000;
const ROUNDING = 0.005;

const yamlIn = (page) => parse(BLOCKS.find((block) => block.page === page && block.kind === "yaml").text);

/** The rows of a page's tables that hold percentages, as their words and their chances. */
const rowsIn = (page) =>
  readFileSync(page, "utf8")
    .match(/^\|.*% +\|$/gm)
    .map((row) => ({
      words: row.split(/\s*\|\s*/).slice(1),
      chances: row.match(/\d+(?=%)/g).map((percent) => percent / 100),
    }));

/** Checks the first side's chance of winning, and of a death, to three standard errors. */
async function expectChances(fight, quoted, set) {
  const scenario = readScenario(JSON.stringify(fight), { trials: TRIALS, set });
  const [{ win, anyDead }] = Object.values((await runScenario(scenario, { workers: 1 })).cells[0].sides);
  for (const [i, p] of quoted.entries()) {
    const { value } = [win, anyDead][i];
    expect(Math.abs(value - p), `${value} against ${p}`).toBeLessThan(ROUNDING + 3 * Math.sqrt((p * (1 - p)) / TRIALS));
  }
}

const STYLES = {
  Sensibly: "sensible",
  "With plain attacks only": "plain",
  "Sensibly, but spread over the heroes": { target: "spread" },
  Ruthlessly: "ruthless",
};

test.each(rowsIn("docs/trust.md"))(
  "the row $words.0 against $words.1 of trust.md",
  ({ words: [party, foes], chances }) =>
    expectChances(yamlIn("docs/guides/fair-fight.md"), chances, {
      "sides.party.tactics": STYLES[party],
      "sides.foes.tactics": STYLES[foes],
    }),
);

describe("upgrading.md", () => {
  const examples = [
    "knight-against-orcs",
    "party-against-a-dragon",
    "gunfight-in-cover",
    "ambush",
    "grenade-into-a-squad",
  ].map((name) => parse(readFileSync(`test/release/0.1.0/scenarios/${name}.yaml`, "utf8")));

  test.each(rowsIn("docs/upgrading.md"))("gives today's figures for $words.0", async ({ words: [name], chances }) => {
    const fight = examples.find((example) => example.name === name);
    await expectChances(fight, chances.slice(2, 4));
    await expectChances({ ...fight, tactics: "plain" }, chances.slice(4));
  });

  const sword = (damage) => [{ name: "sword", damage }];
  const gun = { name: "gun", damage: "2d6", range: "12/24/48" };
  const hero = { wildCard: true, skills: { fighting: "d8" }, weapons: sword("Str+d8") };
  const characters = {
    hero,
    horror: { ...hero, fear: { kind: "terror", penalty: -1 } },
    guard: { skills: { fighting: "d6" }, weapons: sword("Str+d6") },
    gunman: { skills: { shooting: "d8" }, weapons: [gun] },
    agent: { wildCard: true, skills: { shooting: "d8" }, weapons: [{ ...gun, shots: 12 }], edges: ["Double Tap"] },
  };

  // The chances are those that 0.1.0 gives in 20,000 trials.
  test.each([
    ["cover", 24, { x: { members: ["hero"], cover: "medium" }, y: { gunman: 2 } }, [0.9547, 0.029]],
    ["panic", 0, { x: { guard: 5 }, y: "horror" }, [0.2179, 0.4528]],
    ["Double Tap", 12, { x: "agent", y: "gunman" }, [0.9458, 0.0329]],
  ])("has a recipe that brings back the old %s", (_, distance, sides, old) =>
    expectChances({ ...yamlIn("docs/upgrading.md"), characters, distance, sides }, old),
  );

  test.each([
    [{ rule: "taskCards=false" }, 0.3368276823341],
    [{ rule: ["taskCards=false", "taskHelperModifier=false"], helpers: 1 }, 0.5932509272365],
    [{ rule: ["taskCards=false", "taskCriticalLoss=0"], helpers: 1, rules: "swade" }, 0.5523978941717],
  ])("brings back 0.1.0's odds of a task with %j", (flags, old) => {
    const [{ success }] = askOdds("task", { die: "d8", successes: 5, rounds: 5, mod: -2, ...flags }).rows;
    expect(success).toBeCloseTo(old, 10);
  });
});
