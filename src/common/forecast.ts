import type { Work } from "./progress.js";

export interface TimeLeft {
  readonly secondsLeft: number;
  /** True if the run may well end much sooner. */
  readonly isCeiling: boolean;
}

/** Before this, threads are still starting and code is still being compiled. */
const WARM_SECONDS = 2;
/** A run is still warming up while it is so many times as fast as it just was. */
const STILL_WARMING = 1.4;
/** After this, a rough forecast is better than none. */
const PATIENT_SECONDS = 5;
/** A run that is still cold after this is slow by nature, and is given a ceiling. */
const LONGEST_COLD_SECONDS = 60;
/** The least time since warming up over which speed is measured. */
const MEASURED_SECONDS = 1;
/** Readings are kept no closer together than this share of the time so far, so that a long run keeps few. */
const SPACING = 0.01;

/** Works out the time that a run has left from its speed in the latest half of its time so far. */
export class Forecast {
  private readonly readings = [{ seconds: 0, done: 0 }];
  private isReady = false;
  private warmAt?: number;
  private lastSpeed = 0;
  private lastSeconds = 0;

  /** Takes a reading, so many seconds into the run. Gives nothing while it is too soon to tell. */
  update(seconds: number, { done, left, warmUp = 0, isCeiling = false }: Work): TimeLeft | undefined {
    const { readings } = this;
    if (readings.length > 1 && seconds - readings[readings.length - 2].seconds < SPACING * seconds) readings.pop();
    readings.push({ seconds, done });
    if (done >= warmUp) this.warmAt ??= seconds;
    const warmAt = this.warmAt ?? Number.POSITIVE_INFINITY;
    const isCold = seconds - warmAt < MEASURED_SECONDS;
    if (seconds < (isCold ? LONGEST_COLD_SECONDS : WARM_SECONDS)) return undefined;
    const from = isCold ? seconds / 2 : Math.max(seconds / 2, warmAt);
    const speed = this.speedBetween(from, seconds);
    const isSteady = speed < STILL_WARMING * this.speedBetween(Math.max(from / 2, 2 * from - seconds), from);
    this.isReady ||= seconds >= PATIENT_SECONDS || (isSteady && !isCeiling);
    if (!this.isReady || speed <= 0) return undefined;
    // Each new kind of fight stalls while it warms up, so a fall in speed is believed only as it lasts.
    const believed = Math.max(speed, (this.lastSpeed * this.lastSeconds) / seconds);
    [this.lastSpeed, this.lastSeconds] = [believed, seconds];
    return { secondsLeft: left / believed, isCeiling: isCeiling || isCold };
  }

  private speedBetween(from: number, to: number): number {
    return (this.doneAt(to) - this.doneAt(from)) / (to - from);
  }

  private doneAt(seconds: number): number {
    const next = this.readings.findIndex((reading) => reading.seconds >= seconds);
    const [before, after] = [this.readings[next - 1], this.readings[next]];
    return before.done + ((after.done - before.done) * (seconds - before.seconds)) / (after.seconds - before.seconds);
  }
}
