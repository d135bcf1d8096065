import { InputError } from "../common/input-error.js";
import type { Metric } from "../stats/measures.js";
import type { Checker } from "./checker.js";
import { pathText } from "./path.js";
import type { Expectation, Rate } from "./scenario.js";

/** The chance of winning that makes a fight fair, if nothing else is asked for. */
const USUAL_WIN = 0.85;

/** The figures that fall as foes are added. All the party's others rise. */
const FALLING = ["win", "cleared", "reached"];

/** The search adds monsters until a limit breaks, so each must be one that more of them can break. */
function requireBreakable({ min, max }: Expectation, { path }: Metric, party: string): void {
  const own = path[0] === "encounters" ? path.slice(2) : path;
  if (["sides", "fighters"].includes(own[0]) && own[1] !== party)
    throw new InputError(
      `The foes change from monster to monster, so a limit must be about ${party} or the whole fight.`,
    );
  const falls = own[0] === "left" || FALLING.includes(own[own.length - 1]);
  if ((falls ? max : min) === undefined) return;
  throw new InputError(
    `A rating finds the most monsters within its limits, so this takes only ${falls ? 'a lower bound, as in "wins>70%"' : 'an upper bound, as in "deaths<10%"'}.`,
  );
}

/** Checks the limits of a rating, whose figures are spelt as paths by now, and settles its chance of winning. */
export function checkRate(checker: Checker, rate: Rate, party: string, metrics: readonly Metric[]): void {
  const figures = (rate.limits ?? []).flatMap((limit, i) => {
    const figure = metrics.find(({ path }) => pathText(path) === limit.metric);
    if (figure) checker.attempt(["rate", "limits", i], () => requireBreakable(limit, figure, party));
    return figure ?? [];
  });
  // No other limit is enough by itself: a party that is routed at once has a short fight, and may lose nobody.
  if (!figures.some(({ path }) => ["win", "cleared"].includes(path[path.length - 1]))) rate.win ??= USUAL_WIN;
}
