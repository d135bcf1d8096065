import { apart, INCH } from "../movement/geometry.js";
import { rollPlain } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { bandOf } from "./modifiers.js";
import type { Area } from "./template.js";

const HOURS = 12;
const clockFace = (along: (angle: number) => number): Float64Array =>
  Float64Array.from({ length: HOURS + 1 }, (_, hour) => along((2 * Math.PI * hour) / HOURS));
const AHEAD = clockFace(Math.cos);
const ASIDE = clockFace(Math.sin);

/** Moves a template that has missed. Twelve o'clock is straight on, past the target. */
export function deviate(area: Area, self: Fighter, attack: Attack, centre: Fighter): void {
  const { rules, recorder, thrownDeviation, firedDeviation } = self.battle;
  const { thrown } = attack.gear;
  let inches = 0;
  for (let i = 0; i < (thrown ? 1 : rules.firedDeviationDice); i++)
    inches += rollPlain(self, thrown ? thrownDeviation : firedDeviation);
  const range = Math.max(1, apart(self, centre));
  const drift = Math.min(inches * rules.deviationMultipliers[bandOf(self, attack, centre)] * INCH, range >> 1);
  const hour = rollPlain(self, HOURS);
  const dx = centre.x - self.x;
  const dy = centre.y - self.y;
  area.x += (((dx * AHEAD[hour] + dy * ASIDE[hour]) * drift) / range) | 0;
  area.y += (((dy * AHEAD[hour] - dx * ASIDE[hour]) * drift) / range) | 0;
  area.settleAmong(self.battle.fighters);
  recorder?.tell("deviation", self, `misses by ${(drift / INCH).toFixed(1)}" toward ${hour} o'clock`);
}
