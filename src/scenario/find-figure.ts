import { InputError } from "../common/input-error.js";
import { findName, matchName } from "../common/names.js";
import { suggest } from "../common/suggest.js";
import type { Metric } from "../stats/measures.js";
import { alliesIn, OF_HEROES } from "../systems/allies.js";
import type { Setup } from "../systems/system.js";
import { playersOf } from "./arena.js";
import { parsePath } from "./path.js";

/** The key that each short name stands for: of a side, of one of its members, and of the whole fight or an encounter. */
const SHORT_NAMES: Readonly<Record<string, { side?: string; member?: string; fight?: readonly string[] }>> = {
  wins: { side: "win" },
  downs: { side: "anyDown", member: "down" },
  deaths: { side: "anyDead", member: "dead" },
  wipeouts: { side: "allDead" },
  bennies: { side: "benniesSpent", member: "benniesSpent" },
  rounds: { fight: ["rounds", "mean"] },
  draws: { fight: ["draw"] },
  timeouts: { fight: ["timeout"] },
  cleared: { fight: ["cleared"] },
  wounds: { member: "woundsTaken" },
  "wounds dealt": { member: "woundsDealt" },
  "early downs": { member: "downInRoundOne" },
  "sudden downs": { member: "droppedInOneTurn" },
  knockouts: { member: "knockedOut" },
  maimings: { member: "maimed" },
  flights: { member: "fled" },
  ammo: { member: "ammoSpent" },
  "power points": { member: "powerPointsSpent" },
};

/** Whose figure it is, and what a short name calls it. Undefined for one that has no short name. */
function shortNameOf({ path }: Metric): { owner: string; name: string } | undefined {
  const [group, first, second] = path;
  const own = group === "encounters" ? path.slice(2) : path;
  const found = Object.entries(SHORT_NAMES).find(([, { side, member, fight }]) =>
    group === "sides" ? side === second : group === "fighters" ? member === path[3] : String(fight) === String(own),
  );
  const owner = group === "fighters" ? second : group === "sides" || group === "encounters" ? first : "";
  return found && { owner, name: found[0] };
}

/** Each way to write a figure in short. The players' figures come first, and their side's need no owner. */
function shortForms(metrics: readonly Metric[], mainSide: string): Map<string, Metric> {
  const isMain = ({ path }: Metric): boolean => path[0] !== "encounters" && path[1] === mainSide;
  const forms = new Map<string, Metric>();
  for (const metric of [...metrics.filter(isMain), ...metrics.filter((one) => !isMain(one))]) {
    const short = shortNameOf(metric);
    if (!short) continue;
    const { owner, name } = short;
    const isBare = owner === "" || (metric.path[0] === "sides" && isMain(metric));
    const written = [...(isBare ? [name] : []), ...(owner ? [`${owner} ${name}`] : [])];
    for (const form of written) if (!forms.has(form)) forms.set(form, metric);
  }
  return forms;
}

/** Follows a path one step at a time, so that an error can suggest a name for the step that is wrong. */
function atPath(typed: string, metrics: readonly Metric[]): Metric {
  const steps = parsePath(typed);
  let left = metrics;
  for (const [i, step] of [...steps, ""].entries()) {
    const next = [...new Set(left.flatMap(({ path }) => path[i] ?? []))];
    if (next.length === 0 && i === steps.length) break;
    const isPosition = i === 1 && left[0].path[0] === "encounters" && /^\d+$/.test(step);
    const name = matchName(step, next) ?? (isPosition ? next[Number(step)] : undefined);
    if (name === undefined) throw new InputError(`"${typed}" is not a figure of this fight.${suggest(step, next)}`);
    left = left.filter(({ path }) => path[i] === name);
  }
  return left[0];
}

/** The figure for the heroes alone that stands beside this one, or else itself. */
function ofHeroes(metric: Metric, metrics: readonly Metric[]): Metric {
  const [group, side, key] = metric.path;
  const wanted = String([group, side, OF_HEROES[key as keyof typeof OF_HEROES]]);
  return metrics.find(({ path }) => String(path) === wanted) ?? metric;
}

/**
 * The figure that a short name or a path stands for. "deaths" is the players' side's, or with no players the first side's,
 * and "knight deaths" is one member's. The players' "deaths" and "downs" leave out the allied Extras of any of the setups.
 */
export function findFigure(typed: string, metrics: readonly Metric[], setups: readonly Setup[]): Metric {
  const forms = shortForms(metrics, playersOf(setups[0]));
  const names = [...forms.keys()];
  const isPath = /^\s*((sides|fighters|encounters|rounds)[.[]|(draw|timeout)\s*$)/i.test(typed);
  const short = findName(typed, names);
  if (short !== undefined && !(isPath && typed.includes("."))) {
    const metric = forms.get(short) as Metric;
    return setups.some((setup) => alliesIn(setup).length > 0) ? ofHeroes(metric, metrics) : metric;
  }
  if (isPath) return atPath(typed, metrics);
  const bare = findName(typed, Object.keys(SHORT_NAMES));
  const owned = names.find((name) => name.endsWith(` ${bare}`));
  if (bare && owned) throw new InputError(`Say whose ${bare} you mean, as in "${owned}".`);
  if (bare) throw new InputError(`This fight has no figure for ${bare}.`);
  const usual = names.filter((name) => Object.hasOwn(SHORT_NAMES, name));
  throw new InputError(
    `"${typed}" is not a figure of this fight.${suggest(typed, names) || ` Give one of ${usual.join(", ")}.`}`,
  );
}
