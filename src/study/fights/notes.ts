import { grouped, percent, plural } from "../../common/format.js";
import { greatest } from "../../common/lists.js";
import { axisName } from "../../scenario/axis-name.js";
import type { GridPoint } from "../../scenario/grid.js";
import { isAppend, reachOf } from "../../scenario/place.js";
import type { FightScenario } from "../../scenario/scenario.js";
import type { System } from "../../systems/system.js";
import type { Cell } from "../results/results.js";
import { idleNotes } from "./idle-parts.js";

const MOST_NOTES = 60;

function timeoutNotes(cells: Cell[]): string[] {
  const worst = greatest(cells, ({ timeout }) => timeout.value);
  const { timeout, trials } = worst;
  if (timeout.value === 0) return [];
  const fights = `${plural(Math.round(timeout.value * trials), "fight")} (${percent(timeout.value)})`;
  const extent = cells.length > 1 ? `In one case as many as ${fights}` : fights;
  const isBloodless = Object.values(worst.sides).every(({ anyDown }) => anyDown.value === 0);
  const why = "Nobody went down in any of them: no side can hurt another enough, or none reaches a foe and attacks.";
  return [
    `${extent} reached the round limit with no winner, so the mean length is cut short.`,
    ...(isBloodless && timeout.value === 1 ? [why] : []),
  ];
}

function stoppingNotes({ precision, trials }: FightScenario, cells: Cell[]): string[] {
  if (precision === undefined) return [];
  const aim = `the precision of ±${Number((precision * 100).toPrecision(6))} points`;
  const short = cells.filter(({ stoppedBy }) => stoppedBy === "trials").length;
  if (short === 0) return [`The run stopped when every win chance had reached ${aim}.`];
  const extent = cells.length > 1 ? `, in ${grouped(short)} of ${plural(cells.length, "case")}` : "";
  return [`The ceiling of ${plural(trials, "trial")} stopped the run short of ${aim}${extent}.`];
}

/** Warns of variants that replace a swept value, since their cells are still labelled with the swept one. */
function overrideNotes({ sweep = {}, variants = [] }: FightScenario, [{ cases }]: readonly GridPoint[]): string[] {
  const [{ setup }] = cases;
  return Object.keys(sweep).flatMap((swept) => {
    const { holders } = reachOf(setup, swept, undefined);
    const replaces = ([path, value]: [string, unknown]): boolean =>
      !isAppend(path) && holders.includes(reachOf(setup, path, value).target);
    const [first, ...others] = variants.filter(({ set }) => Object.entries(set).some(replaces));
    const who = `"${first?.name}"${others.length > 0 ? ` and ${plural(others.length, "other variant")}` : ""}`;
    return first ? `With ${who}, the ${axisName(swept)} has the variant's own value, and not the swept one.` : [];
  });
}

/** Where each case has other fighters, those of whom the same was assumed still share one note. */
function rosterNotes(system: System, setups: Parameters<System["notes"]>[0][]): string[] {
  const others = setups.flatMap((setup) => {
    const assumed = system.assumptions?.([setup]) ?? [];
    return system.notes(setup).filter((note) => !assumed.includes(note));
  });
  return [...new Set([...(system.assumptions?.(setups) ?? []), ...others])];
}

/** What a reader must know about any of the cells. */
export function notesOf(
  scenario: FightScenario,
  system: System,
  points: readonly GridPoint[],
  cells: Cell[],
): string[] {
  // The user did not write the variants of `weights` or `findTactics`, and their many notes would bury those of the base.
  const isAdvice = scenario.weights ?? scenario.findTactics;
  const written = isAdvice ? points.map((point) => ({ ...point, cases: point.cases.slice(0, 1) })) : points;
  const cases = written.flatMap((point) => point.cases);
  const setups = cases.map(({ setup }) => setup);
  const ofTheGame =
    scenario.rate || scenario.tournament
      ? rosterNotes(system, setups)
      : [...new Set(setups.flatMap((setup) => system.notes(setup)))];
  const rest = ofTheGame.splice(MOST_NOTES);
  return [
    ...stoppingNotes(scenario, cells),
    ...(scenario.rate ? [] : timeoutNotes(cells)),
    ...overrideNotes(scenario, points),
    ...(scenario.tournament || scenario.rate ? [] : idleNotes(system, written, cells, ofTheGame)),
    ...ofTheGame,
    ...(rest.length > 0
      ? [`Other cases have ${plural(rest.length, "more note")}. Run one alone with --set to see its own.`]
      : []),
  ];
}
