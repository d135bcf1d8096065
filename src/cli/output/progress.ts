import { SingleBar } from "cli-progress";
import { Forecast, type TimeLeft } from "../../common/forecast.js";
import { duration, grouped, plural } from "../../common/format.js";
import type { OnWork } from "../../common/progress.js";

export interface Progress {
  update: OnWork;
  /** Takes the bar off the screen. The next update brings it back. */
  stop(): void;
  /** Hides the bar during other work, such as drawing a report, and leaves that time out of the trials' speed. */
  pauseFor<Value>(work: () => Promise<Value>): Promise<Value>;
}

const LONG_SECONDS = 10;
/** A forecast is said again once it is out by this factor and by these seconds, but no sooner than that after the last. */
const OUT_BY = 1.5;
const NOTICED_SECONDS = 4;

const leftText = (timeLeft?: TimeLeft): string =>
  timeLeft ? `  ${timeLeft.isCeiling ? "up to " : ""}${duration(Math.max(1, timeLeft.secondsLeft))} left` : "";

/** A bar on standard error, if that is a terminal. A long run says how long it will take, terminal or not. */
export function showProgress(unit = "trial"): Progress {
  const bar = new SingleBar({
    format: `{bar} {percentage}%  {trials} ${unit}s{left}`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    clearOnComplete: true,
    // Otherwise the bar turns the terminal's wrapping off, and a killed run leaves it so.
    linewrap: true,
  });
  let start = performance.now();
  let isPaused = false;
  const forecast = new Forecast();
  let said: { at: number; whole: number } | undefined;

  function isNews(seconds: number, { secondsLeft }: TimeLeft): boolean {
    if (!said) return secondsLeft >= LONG_SECONDS;
    const [shorter, longer] = [said.whole, seconds + secondsLeft].sort((one, other) => one - other);
    return longer >= OUT_BY * shorter && Math.min(longer - shorter, seconds - said.at) >= NOTICED_SECONDS;
  }

  function say(seconds: number, total: number, { secondsLeft, isCeiling }: TimeLeft): void {
    const whole = seconds + secondsLeft;
    const takes = `${plural(total, unit)} ${isCeiling ? "may take up to" : "will take about"} ${duration(whole)}`;
    bar.stop();
    process.stderr.write(said ? `At the latest speed, ${takes} in all.\n` : `At this speed, ${takes}.\n`);
    said = { at: seconds, whole };
  }

  return {
    update(done, total, work = { done, left: total - done }) {
      if (isPaused) return;
      const seconds = (performance.now() - start) / 1000;
      const timeLeft = forecast.update(seconds, work);
      if (timeLeft && isNews(seconds, timeLeft)) say(seconds, total, timeLeft);
      const shown = { trials: `${grouped(done)} of ${grouped(total)}`, left: leftText(timeLeft) };
      if (!bar.isActive) bar.start(total, done, shown);
      bar.setTotal(total);
      bar.update(done, shown);
    },
    stop: () => bar.stop(),
    async pauseFor(work) {
      const pausedAt = performance.now();
      bar.stop();
      isPaused = true;
      try {
        return await work();
      } finally {
        isPaused = false;
        start += performance.now() - pausedAt;
      }
    },
  };
}
