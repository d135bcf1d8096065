import type { FightScenario } from "../../scenario/scenario.js";
import { nextLook, trialsFor } from "../../stats/stopping.js";
import type { Tally } from "../../stats/tally.js";

/** The totals of the figures that `precision` is about. */
export const winsIn = ({ totals }: Tally): Tally["totals"] =>
  totals.filter(({ measure: { path } }) => path[0] === "sides" && path[2] === "win");

/** The variance of a tally's least certain win. Half a win and half a loss are added, since a few trials may show none. */
function varianceIn(tally: Tally): number {
  const chances = winsIn(tally).map(({ moments }) => (Number(moments.sum) + 0.5) / (tally.trials + 1));
  return Math.max(0, ...chances.map((chance) => chance * (1 - chance)));
}

/** That of an even chance, which is the largest. */
const MOST_VARIANCE = 0.25;

/** The trials after which cells are likely to stop, going by their tallies so far. With none, it is the most that they need. */
export function likelyTrials(
  { trials: ceiling, precision }: Pick<FightScenario, "trials" | "precision">,
  tallies: readonly Tally[] = [],
): number {
  if (precision === undefined) return ceiling;
  const variance = tallies.length > 0 ? Math.max(...tallies.map(varianceIn)) : MOST_VARIANCE;
  const needed = Math.min(ceiling, (trialsFor(precision) * variance) / MOST_VARIANCE);
  let look = nextLook(tallies[0]?.trials ?? 0, ceiling);
  while (look < needed) look = nextLook(look, ceiling);
  return look;
}
