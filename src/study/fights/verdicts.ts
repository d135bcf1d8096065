import type { Expectation } from "../../scenario/scenario.js";
import { FEWEST_TRIALS } from "../../stats/intervals.js";
import type { Metric } from "../../systems/simulation.js";
import type { Cell, Verdict } from "../results/results.js";
import { estimateIn } from "./cell.js";

/** The trials that a figure rests on. That of an encounter has only those which reached it, or cleared it. */
function trialsBehind(cell: Cell, [group, name, key]: readonly string[]): number {
  const encounter = group === "encounters" && cell.encounters?.find((one) => one.name === name);
  if (!encounter || key === "reached" || key === "cleared") return cell.trials;
  return key === "left" ? Math.round(encounter.cleared.value * cell.trials) : encounter.trials;
}

/**
 * Judges an expectation in the cells of the variant that it names, or else in each base. If no base has its figure, as
 * with a difference or a member who joins in a variant, it is judged in each variant that does.
 */
export function verdictsOf(expected: Expectation, cells: Cell[], metrics: ReadonlyMap<string, Metric>): Verdict[] {
  const { metric, variant, min = -Infinity, max = Infinity } = expected;
  const { kind, path } = metrics.get(metric.replace(/^deltas\./, "")) as Metric;
  const verdicts = cells.flatMap((cell, place): Verdict[] => {
    if (variant !== undefined && cell.variant !== variant) return [];
    const trials = trialsBehind(cell, path);
    if (trials === 0 && (cell.deltas || !metric.startsWith("deltas.")))
      return [
        { ...expected, cell: place, estimate: { value: 0, low: 0, high: 0 }, verdict: "unclear", unreached: true },
      ];
    const estimate = estimateIn(cell, metric);
    if (!estimate) return [];
    const { low, high } = estimate;
    const isMet = low >= min && high <= max && trials >= FEWEST_TRIALS[kind];
    const verdict = isMet ? "met" : high < min || low > max ? "failed" : "unclear";
    return [{ ...expected, cell: place, estimate, verdict }];
  });
  const ofBases = verdicts.filter(({ cell }) => cells[cell].variant === null);
  return ofBases.length > 0 ? ofBases : verdicts;
}

/** The swept values at which every expectation has one of these verdicts, in the base and its variants alike. */
export function valuesMeeting(
  verdicts: readonly Verdict[],
  cells: Cell[],
  allowed: Verdict["verdict"][] = ["met"],
): Cell["params"][] {
  const keyOf = ({ cell }: Verdict): string => JSON.stringify(cells[cell].params);
  const barred = new Set(verdicts.filter(({ verdict }) => !allowed.includes(verdict)).map(keyOf));
  // Values that lack a figure, such as that of a member whose count is 0, have not met what is expected of it.
  const judged = [...new Set(verdicts.map(({ metric }) => metric))].map(
    (one) => new Set(verdicts.filter(({ metric }) => metric === one).map(keyOf)),
  );
  const meets = (key: string): boolean => !barred.has(key) && judged.every((keys) => keys.has(key));
  return cells.flatMap(({ params, variant }) => (variant === null && meets(JSON.stringify(params)) ? [params] : []));
}
