import { greatest, lowest } from "../../common/lists.js";
import { sideNames } from "../../common/side-order.js";
import type { FightScenario } from "../../scenario/scenario.js";
import type { Estimate } from "../../stats/intervals.js";
import { differenceOf } from "../../stats/intervals.js";
import type { Metric } from "../../stats/measures.js";
import type { Cell, Solution, SolveAttempt, Standing } from "../results/results.js";
import { estimateIn } from "./cell.js";
import { excessOf, standingIn } from "./limits.js";

interface Played {
  readonly cell: Cell;
  readonly attempt: SolveAttempt;
}

const reversed = ({ value, low, high }: Estimate): Estimate => ({ value: -value, low: -high, high: -low });

/** The signs of a hard fight, the most telling first. Each is turned so that more is harder. */
function hardnessOf({ cell }: Played, party: string): Estimate[] {
  const { win, heroDead, anyDead, anyDown } = cell.sides[party];
  return [reversed(win), heroDead ?? anyDead ?? anyDown, anyDown];
}

/**
 * The fight that the party is least likely to win. Where that cannot be told, as when it wins them all, deaths decide, and then
 * who goes down. Of fights that are still alike, it takes the one nearest the harder end of all the values.
 */
function hardest(candidates: readonly Played[], all: readonly Played[], party: string): Played {
  const signs = [...hardnessOf(all[0], party).keys()].map((i) => (one: Played) => hardnessOf(one, party)[i]);
  const alike = signs.reduce((left, sign) => {
    const { low } = sign(greatest(left, (one) => sign(one).value));
    return left.filter((one) => sign(one).high >= low);
  }, candidates);
  const rises = [...signs, ({ cell }: Played) => cell.rounds.mean].map((sign) =>
    differenceOf(sign(all[all.length - 1]), sign(all[0])),
  );
  const rise = rises.find(({ low, high }) => low > 0 || high < 0) ?? rises.find(({ value }) => value !== 0);
  return alike[rise && rise.value < 0 ? 0 : alike.length - 1];
}

/**
 * Picks the best value among those within the limits, or else the one that is nearest to them. All are played, not searched,
 * since a larger die is not always better. Undefined if no cell has the metric.
 */
export function solutionOf(
  { vary, target, limits }: NonNullable<FightScenario["solve"]>,
  party: string,
  cells: Cell[],
  metric: string,
  metrics: ReadonlyMap<string, Metric>,
): Solution | undefined {
  const hasAllies = cells.some(({ allies }) => allies);
  const played = cells.flatMap((cell): Played[] => {
    const estimate = estimateIn(cell, metric);
    if (!estimate) return [];
    const attempt = {
      value: cell.params[vary],
      win: cell.sides[sideNames(cell)[0]].win,
      estimate,
      anyDead: cell.sides[party]?.anyDead,
      ...(hasAllies && { heroDead: cell.sides[party]?.heroDead }),
      ...(limits && standingIn(cell, limits, metrics)),
    };
    return [{ cell, attempt }];
  });
  if (played.length === 0) return undefined;
  const excess = ({ attempt }: Played): number => (limits ? excessOf(attempt as Standing, limits, metrics) : 0);
  const smallest = excess(lowest(played, excess));
  const nearest = played.filter((one) => excess(one) === smallest);
  const { attempt: best } =
    target !== undefined
      ? lowest(nearest, ({ attempt }) => Math.abs(attempt.estimate.value - target))
      : smallest === 0
        ? hardest(nearest, played, party)
        : greatest(nearest, ({ cell }) => cell.sides[party].win.value);
  const tried = played.map(({ attempt }) => attempt);
  const inReach =
    target === undefined
      ? smallest === 0
      : tried.some(({ estimate }) => estimate.low <= target) && tried.some(({ estimate }) => estimate.high >= target);
  return {
    vary,
    target: target ?? null,
    best,
    inReach,
    tried,
    ...(limits && { limits, withinLimits: smallest === 0 }),
  };
}
