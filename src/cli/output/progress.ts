import { SingleBar } from "cli-progress";
import { duration, grouped, plural } from "../../common/format.js";
import type { OnProgress } from "../../common/progress.js";

export interface Progress {
  update: OnProgress;
  /** Takes the bar off the screen. The next update brings it back. */
  stop(): void;
  /** Hides the bar during other work, such as drawing a report, and leaves that time out of the trials' speed. */
  pauseFor<Value>(work: () => Promise<Value>): Promise<Value>;
}

/** Before this, threads are still starting. */
const WARM_SECONDS = 0.7;
/** Speed is measured over stretches this long, until one is less than so many times as fast as the one before. */
const MEASURED_SECONDS = 0.8;
const STILL_WARMING = 1.4;
const LONG_SECONDS = 10;

/** A bar on standard error, if that is a terminal. A long run says how long it will take, terminal or not. */
export function showProgress(unit = "trial"): Progress {
  const bar = new SingleBar({
    format: `{bar} {percentage}%  {trials} ${unit}s  {eta_formatted} left`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    etaBuffer: 100,
    clearOnComplete: true,
    // Otherwise the bar turns the terminal's wrapping off, and a killed run leaves it so.
    linewrap: true,
  });
  let start = performance.now();
  let isPaused = false;
  let warm: { seconds: number; done: number; speed: number } | undefined;
  let forecast = false;

  function warnIfLong(done: number, total: number): void {
    const seconds = (performance.now() - start) / 1000;
    if (seconds >= WARM_SECONDS) warm ??= { seconds, done, speed: done / seconds };
    if (forecast || !warm || done === warm.done || seconds - warm.seconds < MEASURED_SECONDS) return;
    const speed = (done - warm.done) / (seconds - warm.seconds);
    forecast = speed < STILL_WARMING * warm.speed;
    warm = { seconds, done, speed };
    const left = (total - done) / speed;
    if (!forecast || left < LONG_SECONDS) return;
    bar.stop();
    process.stderr.write(`At this speed, ${plural(total, unit)} will take about ${duration(seconds + left)}.\n`);
  }

  return {
    update(done, total) {
      if (isPaused) return;
      warnIfLong(done, total);
      const shown = { trials: `${grouped(done)} of ${grouped(total)}` };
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
