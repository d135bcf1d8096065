import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { readScenarioFile } from "../../src/cli/files/scenario-files.js";
import { showProgress } from "../../src/cli/output/progress.js";
import { readScenario, runScenario } from "../../src/index.js";
import { findQuestion } from "../../src/systems/questions.js";
import { folderWith } from "../support/cli.js";

afterEach(() => vi.restoreAllMocks());

test("the forecast leaves out the time that a report took to draw", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const progress = showProgress();
  now += 1000;
  progress.update(1000, 60_000);
  await progress.pauseFor(async () => {
    now += 9000;
  });
  now += 1000;
  progress.update(2000, 60_000);
  progress.stop();
  expect(written).toHaveBeenCalledWith("At this speed, 60,000 trials will take about 60 seconds.\n");
});

const ODDS = "odds: [{ ask: trait, die: d6, tn: 1..40 }, { ask: trait, die: d8 }]";

test("a file of slow exact odds says how long it will take", () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const question = findQuestion("trait");
  const { answer } = question;
  vi.spyOn(question, "answer").mockImplementation((input) => {
    now += 1000;
    return answer(input);
  });
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  readScenarioFile(join(folderWith({ "odds.yaml": ODDS }), "odds.yaml"), {});
  expect(written).toHaveBeenCalledWith(expect.stringMatching(/^At this speed, 41 rows will take about 4[01] seconds/));
});

test("a run does not work those rows out again, but a second run has rows of its own", async () => {
  const answer = vi.spyOn(findQuestion("trait"), "answer");
  const onProgress = vi.fn();
  const scenario = readScenario(ODDS, { onProgress });
  const first = await runScenario(scenario);
  expect(onProgress).toHaveBeenLastCalledWith(41, 41);
  expect(answer).toHaveBeenCalledTimes(41);
  const second = await runScenario(scenario);
  expect(JSON.stringify(second)).toBe(JSON.stringify(first));
  expect(second.odds[0].rows[0]).not.toBe(first.odds[0].rows[0]);
});

test("the forecast is said again when it is out by half, even if little is left", () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const progress = showProgress();
  for (let second = 1; second <= 15; second++) {
    now = second * 1000;
    progress.update(now, second < 7 ? 100_000 : second < 10 ? 80_000 : 15_000);
  }
  progress.stop();
  expect(written.mock.calls.flat().filter((text) => text.startsWith("At"))).toEqual([
    "At this speed, 100,000 trials will take about 100 seconds.\n",
    "At the latest speed, 15,000 trials will take about 15 seconds in all.\n",
  ]);
});
