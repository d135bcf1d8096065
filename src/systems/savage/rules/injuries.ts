import { CRITICAL, successes } from "./rolls.js";
import type { Rules } from "./rules.js";

/** `bleeding` comes with a permanent injury. One who is `injured` recovers with its Wounds, one `bruised` in a day. */
export type Fate = "dead" | "bleeding" | "injured" | "bruised";

/** What a Wild Card's Vigor roll on being Incapacitated leads to. */
export function incapacitationFate(total: number, rules: Rules): Fate {
  const { incapacitationDeath: death, targetNumber, raiseSize } = rules;
  if ((death === "critical-failure" && total === CRITICAL) || (death === "total-of-1" && total <= 1)) return "dead";
  const degree = successes(total, targetNumber, raiseSize);
  return degree === 0 ? "bleeding" : degree === 1 ? "injured" : "bruised";
}

export type Injury = "groin" | "arm" | "leg" | "agility" | "vigor" | "strength" | "scar" | "eye" | "brain";

/** `total` is the 2d6 of the Injury Table, and `detail` the d6 that settles a hit to the guts or the head. */
export function injuryAt(total: number, detail: number, { injuryTable, headInjuryTable }: Rules): Injury {
  if (total <= injuryTable[0]) return "groin";
  if (total <= injuryTable[1]) return "arm";
  if (total <= injuryTable[2]) return detail <= 2 ? "agility" : detail <= 4 ? "vigor" : "strength";
  if (total <= injuryTable[3]) return "leg";
  return detail <= headInjuryTable[0] ? "scar" : detail <= headInjuryTable[1] ? "eye" : "brain";
}

/** The injuries that bear on a fight. A set of them is one number, with two bits for how often each was taken. */
const TELLING: readonly Injury[] = ["arm", "leg", "agility", "vigor", "strength", "eye", "brain"];

/** How often, up to 3, a set has this injury. */
export function timesInjured(injuries: number, injury: Injury): number {
  const place = TELLING.indexOf(injury);
  return place < 0 ? 0 : (injuries >> (2 * place)) & 3;
}

export function withInjury(injuries: number, injury: Injury): number {
  const place = TELLING.indexOf(injury);
  return place < 0 || timesInjured(injuries, injury) === 3 ? injuries : injuries + (1 << (2 * place));
}

export const injuriesIn = (injuries: number): Injury[] =>
  TELLING.filter((injury) => timesInjured(injuries, injury) > 0);
