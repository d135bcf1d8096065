import { plural } from "../../../common/format.js";
import { InputError } from "../../../common/input-error.js";
import type { Rules } from "./rules.js";
export const HOUR = 60;

/** The rests of one evening come to less than this, so that nothing which takes a day can heal. */
export const DAY = 24 * HOUR;

const NIGHT = 8 * HOUR;

const AMOUNT = /(\d+(?:\.\d+)?|half an?|an?|one) ?(minutes?|mins?|m|hours?|hrs?|h|nights?|days?)\b(?:,? and |,? )?/gy;

function minutesOf([, amount, unit]: RegExpMatchArray): number {
  const count = /^\d/.test(amount) ? Number(amount) : amount.startsWith("half") ? 0.5 : 1;
  return count * (unit[0] === "m" ? 1 : unit[0] === "h" ? HOUR : unit[0] === "n" ? NIGHT : DAY);
}

/** The minutes of a rest such as "10 minutes", "an hour" or "a night". */
export function parseRest(typed: unknown = "none"): number {
  const text = String(typed).trim().toLowerCase().replace(/\s+/g, " ");
  if (text === "none" || text === "0") return 0;
  const amounts = [...text.matchAll(AMOUNT)];
  if (amounts.length === 0 || amounts.map(([match]) => match).join("") !== text)
    throw new InputError(`Expected a time such as "10 minutes", "1 hour" or "a night", or "none", not "${typed}".`);
  const minutes = Math.round(amounts.reduce((sum, amount) => sum + minutesOf(amount), 0));
  if (minutes >= DAY)
    throw new InputError("A rest is limited to less than a day, since natural healing is not simulated.");
  return minutes;
}

export function writeRest(minutes: number): string {
  const [hours, left] = [Math.floor(minutes / HOUR), minutes % HOUR];
  return [hours > 0 && plural(hours, "hour"), left > 0 && plural(left, "minute")].filter(Boolean).join(" ") || "none";
}

/** How long a Healing roll takes, for a patient with so many Wounds. */
export const treatmentMinutes = (wounds: number, rules: Rules): number =>
  10 * (rules.healingMinutesPerWound ? wounds : 1);
