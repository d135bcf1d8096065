import { grouped, listed } from "../../common/format.js";
import { InputError } from "../../common/input-error.js";
import { TrialKey } from "../../dice/trial-key.js";
import type { GridPoint } from "../../scenario/grid.js";
import { allMembers, headCount } from "../../systems/encounters.js";
import type { Simulation } from "../../systems/simulation.js";
import type { Part, Setup, System } from "../../systems/system.js";
import type { Cell } from "../results/results.js";
import { withoutUnusedCharacters } from "./play-point.js";

// A part of a fight is idle if taking it away changes no trial. The dice are the same with it and without, so one that
// matters is nearly always found out within a few trials, and only an idle one costs the whole sample.

const MOST_TRIALS = 2_000;
const FEWEST_TRIALS = 100;
/** A sample is cut down to about this many turns. */
const MOST_TURNS = 200_000;
const MOST_PARTS = 80;
const MOST_VARIANTS = 20;

const labelOf = ({ owner, name }: Part): string =>
  owner === undefined ? `the house rule ${name}` : `${owner}'s ${name}`;

/** Keeps the outcomes of a fight's trials, as far as they have been asked for. */
class Outcomes {
  private readonly played: Int32Array[] = [];
  private readonly key: TrialKey;

  constructor(
    private readonly fight: Simulation,
    private readonly seed: number,
  ) {
    this.key = new TrialKey(seed, 0);
  }

  areThoseOf(other: Simulation, trials: number): boolean {
    for (let trial = 0, key = new TrialKey(this.seed, 0); trial < trials; trial++, key.advance()) {
      other.play(key);
      if (this.at(trial).some((value, i) => value !== other.outcome[i])) return false;
    }
    return true;
  }

  private at(trial: number): Int32Array {
    for (; this.played.length <= trial; this.key.advance()) {
      this.fight.play(this.key);
      this.played.push(this.fight.outcome.slice());
    }
    return this.played[trial];
  }
}

/**
 * What is found idle stays out while the rest are tried, the last first. So of two things that stand in for each other only
 * the second is idle, and the parts of an idle whole are not named as well.
 */
function idleAmong(parts: readonly Part[], system: System, setup: Setup, seed: number, trials: number): Part[] {
  if (parts.length === 0) return [];
  const outcomes = new Outcomes(system.compile(setup), seed);
  const idle: Part[] = [];
  let left = system.partsOf(setup);
  for (const part of parts.toReversed()) {
    const without = left.findLast((one) => labelOf(one) === labelOf(part))?.without();
    if (without === undefined || !playsAlike(outcomes, system, without, trials)) continue;
    idle.unshift(part);
    left = system.partsOf(without);
  }
  return idle;
}

function playsAlike(outcomes: Outcomes, system: System, setup: Setup, trials: number): boolean {
  try {
    return outcomes.areThoseOf(system.compile(setup), trials);
  } catch (error) {
    // Something else in the fight names what was taken out, and cannot do without it.
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Whether one of the game's own notes already says that this does nothing. */
const isToldIn = (notes: readonly string[], { owner, name }: Part): boolean =>
  notes.some((note) =>
    [
      `${owner}'s ${name} `,
      `${owner} never uses its ${name}.`,
      `${owner} cannot use ${name} `,
      `${owner} has ${name}, `,
    ].some((words) => note.includes(words)),
  );

function sampleFor({ trials, rounds }: Cell, setup: Setup): number {
  const fighters = headCount(allMembers(setup)) / (setup.encounters?.length ?? 1);
  const affordable =
    Math.floor(MOST_TURNS / (fighters * Math.max(1, rounds.mean.value)) / FEWEST_TRIALS) * FEWEST_TRIALS;
  return Math.min(trials, MOST_TRIALS, Math.max(FEWEST_TRIALS, affordable));
}

function notesOn(idle: readonly Part[], played: string, trials: number): string[] {
  const explained = idle.map((part) => ({ label: labelOf(part), why: part.whyIdle() }));
  const byReason = new Map<string | undefined, string[]>();
  for (const { label, why } of explained) byReason.set(why, [...(byReason.get(why) ?? []), label]);
  return [...byReason].map(
    ([why, labels]) => `No effect in ${grouped(trials)} ${played}: ${listed(labels)}${why ? `, because ${why}` : ""}.`,
  );
}

/**
 * Names the parts that change nothing: of the base, and those that only a variant has. A sweep is looked at in its first, middle
 * and last cells, and a part must be idle in all that have it. `told` are the notes so far, which need no repeating.
 */
export function idleNotes(
  system: System,
  points: readonly GridPoint[],
  cells: readonly Cell[],
  told: readonly string[],
): string[] {
  const { partsOf } = system;
  const places = [...new Set([0, points.length >> 1, points.length - 1])];
  const width = points[0].cases.length;
  const trials = Math.min(...places.map((place) => sampleFor(cells[place * width], points[place].cases[0].setup)));
  if (trials < FEWEST_TRIALS) return [];
  return points[0].cases.slice(0, 1 + MOST_VARIANTS).flatMap(({ variant }, index) => {
    const [idle, busy] = [new Map<string, Part>(), new Set<string>()];
    for (const { cases, seed } of places.map((place) => points[place])) {
      const setup = withoutUnusedCharacters(cases[index].setup);
      const inBase = index === 0 ? [] : partsOf(cases[0].setup).map(labelOf);
      const isOpen = (part: Part): boolean =>
        !inBase.includes(labelOf(part)) && !busy.has(labelOf(part)) && !isToldIn(told, part);
      const parts = partsOf(setup).filter(isOpen).slice(0, MOST_PARTS);
      const found = idleAmong(parts, system, setup, seed, trials);
      for (const part of found) idle.set(labelOf(part), part);
      for (const part of parts) if (!found.some((one) => labelOf(one) === labelOf(part))) busy.add(labelOf(part));
    }
    const where = variant !== null ? ` of the variant "${variant}"` : width > 1 ? " of the base" : "";
    const swept = places.length < points.length ? ", at the ends and the middle of the sweep" : "";
    return notesOn(
      [...idle].flatMap(([label, part]) => (busy.has(label) ? [] : part)),
      `${points[0].cases[index].setup.encounters ? "evenings" : "fights"}${where}${swept}`,
      trials,
    );
  });
}

/** Why an upgrade of this name changes nothing, if that is known. */
export const whyIdle = (system: System, setup: Setup, name: string, base: Setup): string | undefined => {
  const known = system.partsOf(base).map(labelOf);
  return system
    .partsOf(setup)
    .find((part) => part.name === name && !known.includes(labelOf(part)))
    ?.whyIdle();
};
