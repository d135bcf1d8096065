import { afterEach, expect, test, vi } from "vitest";
import { showProgress } from "../../src/cli/progress.js";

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
