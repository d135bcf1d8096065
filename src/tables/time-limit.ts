import { duration, grouped, plural } from "../common/format.js";
import { InputError } from "../common/input-error.js";

/** How many seconds a table of odds may take, without a progress bar and with one. */
export const TIME_LIMITS = { silent: 120, watched: 600 } as const;

/** A table that is done within this time shows no progress bar, and so never loads one. */
export const QUIET_MILLISECONDS = 500;

/** The pace is judged once this many steps have been taken, and this many seconds have gone on them. */
const [FEWEST_STEPS, FEWEST_SECONDS] = [4, 1];

/**
 * Yields each item, and throws an InputError as soon as the caller's pace shows that all of them would take longer
 * than `limit` seconds. `unit` is what an item is called.
 */
export function* withinTime<Item>(items: readonly Item[], unit: string, limit: number): Generator<Item, undefined> {
  let spent = 0;
  // One step may do work that the others then share, so the slowest step is left out of the forecast.
  let slowest = 0;
  for (const [done, item] of items.entries()) {
    const isJudged = done >= FEWEST_STEPS && spent - slowest >= FEWEST_SECONDS;
    const forecast = spent + (isJudged ? ((spent - slowest) / (done - 1)) * (items.length - done) : 0);
    if (forecast > limit) {
      const fit = grouped(Math.floor((items.length * limit) / forecast));
      const advice = isJudged && spent < limit ? `Ask for fewer than ${fit}.` : "Ask for fewer.";
      throw new InputError(
        `At this speed, ${plural(items.length, unit)} would take over ${duration(limit)}, which is the limit. ${advice}`,
      );
    }
    const start = performance.now();
    yield item;
    const seconds = (performance.now() - start) / 1000;
    spent += seconds;
    slowest = Math.max(slowest, seconds);
  }
}
