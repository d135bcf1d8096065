// The answer that follows every change, and sharpens as trials come in.
import { useEffect, useState } from "preact/hooks";
import type { FightScenario } from "../../scenario/scenario.js";
import { mergeTallies, type Tally } from "../../stats/tally.js";
import { cellsOf } from "../../study/fights/cell.js";
import type { Cell } from "../../study/results/results.js";
import type { Runner } from "../../study/runner/task.js";
import { headsIn, lineUpsOf, type Outline } from "../fight/outline.js";
import { Stopped, Thread } from "../threads/thread.js";
import { WorkerPool } from "../threads/worker-pool.js";
import type { Playable } from "./services.js";

const FIRST_TRIALS = 40;
const GROWTH = 3;
/** A change, or a link, plays no more than this unasked. */
const MOST_TRIALS = 100_000;
/** Typing that goes on within this time starts no run. */
const SETTLE_MILLISECONDS = 40;

export interface Live {
  scenario?: FightScenario;
  cell?: Cell;
  /** The same fight with ruthless foes. */
  ruthless?: Cell;
  notes?: string[];
  isDone?: boolean;
  problem?: string;
}

const reader = new Thread();
const pool = new WorkerPool();

/** Returns a function that plays a fight on, up to so many trials in all. */
export function playerOf({ scenario: { system }, point }: Playable, runner: Runner): (trials: number) => Promise<Cell> {
  let tally: Tally | undefined;
  return async (trials) => {
    const first = tally?.trials ?? 0;
    const [more] = await runner.play({
      jobs: [{ system, setup: point.cases[0].setup }],
      seed: point.seed,
      first,
      trials: trials - first,
    });
    tally = tally ? mergeTallies(tally, more) : more;
    return cellsOf([tally], point, 1)[0];
  };
}

async function follow(text: string, signal: AbortSignal, show: (more: Live) => void): Promise<void> {
  reader.stopIfSlow();
  const fight = await reader.call("fight", text);
  const runner = pool.runnerUntil(signal);
  const most = Math.min(fight.scenario.trials, MOST_TRIALS);
  const play = playerOf(fight, runner);
  let trials = Math.min(FIRST_TRIALS, most);
  show({ scenario: fight.scenario, cell: await play(trials) });
  const [ruthless, notes] = await Promise.all([reader.call("ruthlessFight", text), reader.call("notes", text)]);
  const playRuthless = ruthless && playerOf(ruthless, runner);
  show({ notes, ruthless: await playRuthless?.(trials) });
  while (trials < most) {
    trials = Math.min(trials * GROWTH, most);
    const [cell, other] = await Promise.all([play(trials), playRuthless?.(trials)]);
    show({ cell, ruthless: other });
  }
  show({ isDone: true });
}

/** It holds nothing from an earlier fight, so a figure that is shown is always for this one. */
export function useLive(text: string, outline: Outline | undefined, isWanted: boolean): Live {
  const isPlayable = outline !== undefined && lineUpsOf(outline).every((lineUp) => headsIn(lineUp) > 0);
  // A new title or a comment changes no figure.
  const key = isPlayable && isWanted ? JSON.stringify({ ...(outline.tree.value as object), name: "" }) : undefined;
  const [state, setState] = useState<Live & { key?: string }>({});
  useEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    const show = (more: Live): void => {
      if (!signal.aborted) setState((last) => ({ ...(last.key === key && last), ...more, key }));
    };
    const start = setTimeout(() => {
      setState({ key });
      follow(text, signal, show).catch(
        (error: Error) => error instanceof Stopped || show({ problem: error.message, cell: undefined }),
      );
    }, SETTLE_MILLISECONDS);
    return () => {
      clearTimeout(start);
      controller.abort();
    };
  }, [key]);
  return key !== undefined && state.key === key ? state : {};
}
