import { weightedStandardDeviation } from "simple-statistics";
import { percent, toHundredths } from "../../common/format.js";
import type { Bounds } from "../../dice/bounds.js";
import type { Distribution } from "../../dice/distribution.js";
import type { Roller } from "../../dice/roller.js";
import { type Share, sharesOf, uncertain } from "../../dice/shares.js";
import type { Sample } from "../question.js";
import type { Metric, Simulation } from "../simulation.js";
import { optional, wholeField } from "./fields.js";
import { chance, mean, trialsOf } from "./trials.js";

/** The answer to a question about the total of a roll, in any game. */
export interface Totals {
  mean: number;
  sd: number;
  atLeast?: number;
  distribution: Share[];
}

export const atLeastField = optional(wholeField("also give the chance of this total or more", -1e9, 1e9));

/** The chance of reaching a total. `possible` is the roll's true range, which `odds` hides if its tail is cut off. */
export function chanceOfAtLeast(odds: Distribution, possible: Bounds, total: number): number {
  if (total <= possible.min) return 1;
  if (total > possible.max) return 0;
  return uncertain(odds.atLeast(total));
}

export const totalsOf = (odds: Distribution, possible: Bounds, atLeast?: number): Totals => ({
  mean: odds.mean,
  sd: odds.sd,
  ...(atLeast !== undefined && { atLeast: chanceOfAtLeast(odds, possible, atLeast) }),
  distribution: sharesOf(odds),
});

export const estimatedTotals = ({ figures, distribution }: Sample): Totals => ({
  mean: figures.mean,
  sd: weightedStandardDeviation(
    distribution.map(({ value }) => value),
    distribution.map(({ p }) => p),
  ),
  ...("atLeast" in figures && { atLeast: figures.atLeast }),
  distribution,
});

export const averageText = ({ mean, sd }: Totals): string =>
  `averages ${toHundredths(mean)}, with a standard deviation of ${toHundredths(sd)}`;

export function describeTotals(dice: string, atLeast: number | undefined, answer: Totals): string[] {
  const average = averageText(answer);
  if (answer.atLeast === undefined) return [`${dice} ${average}.`];
  return [`${dice} comes to ${atLeast} or more ${percent(answer.atLeast)} of the time. It ${average}.`];
}

export const totalMetrics = ({ atLeast }: { atLeast?: number }): Metric[] => [
  ...(atLeast === undefined ? [] : [chance("atLeast", "Reaches the total")]),
  mean("mean", "Average"),
];

export const totalTrials = (roll: Roller, range: Bounds, atLeast?: number): Simulation =>
  trialsOf(
    totalMetrics({ atLeast }),
    (dice, outcome) => {
      const total = roll(dice);
      if (atLeast !== undefined && total >= atLeast) outcome[0] = 1;
      outcome[outcome.length - 1] = total;
    },
    range,
  );
