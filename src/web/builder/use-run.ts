import { useRef, useState } from "preact/hooks";
import { Forecast } from "../../common/forecast.js";
import { grouped } from "../../common/format.js";
import type { Html } from "../../report/page/html.js";
import { reportHtml } from "../../report/report.js";
import type { ScenarioResults } from "../../study/results/results.js";
import { runScenario } from "../../study/run-scenario.js";
import type { Runner } from "../../study/runner/task.js";
import { Stopped, Thread } from "../threads/thread.js";
import { WorkerPool } from "../threads/worker-pool.js";

/** A change to the fight that an answer suggests. */
interface Offer {
  words: string;
  take(): void;
}

export interface Request {
  title: string;
  /** The scenario that asks it. Working that out may take some trials. */
  scenario(runner: Runner, reader: Thread): string | Promise<string>;
  offer?(results: ScenarioResults): Offer | undefined;
  /** A run of more trials than this waits for a press. */
  mostTrials?: number;
}

export interface Run {
  title: string;
  /** The fight that it was asked of. */
  fight: string;
  progress?: [done: number, total: number, secondsLeft?: number];
  problem?: string;
  answer?: { text: string; results: ScenarioResults; report: Html; offer?: Offer };
}

const reader = new Thread();
const pool = new WorkerPool();

/** One longer question at a time. Asking another, or `dismiss`, stops it. */
export function useRun(fight: string): { run?: Run; ask(request: Request): void; dismiss(): void } {
  const [run, setRun] = useState<Run>();
  const running = useRef<AbortController | undefined>(undefined);

  function stop(): void {
    if (!running.current) return;
    running.current.abort();
    reader.stop();
    pool.stop();
  }

  async function play(
    { title, scenario, offer, mostTrials = Number.POSITIVE_INFINITY }: Request,
    signal: AbortSignal,
  ): Promise<void> {
    const show = (more: Partial<Run>): void => {
      if (!signal.aborted) setRun({ title, fight, ...more });
    };
    try {
      show({ progress: [0, 0] });
      const runner = pool.runnerUntil(signal);
      const text = await scenario(runner, reader);
      const [start, forecast] = [performance.now(), new Forecast()];
      const results = await runScenario(await reader.call("read", text), runner, (done, total, work) => {
        const timeLeft = work && forecast.update((performance.now() - start) / 1000, work);
        if (total <= mostTrials) return show({ progress: [done, total, timeLeft?.secondsLeft] });
        show({ problem: `This link asks for ${grouped(total)} trials. Press Full report to play them.` });
        stop();
      });
      show({ answer: { text, results, report: await reportHtml(results), offer: offer?.(results) } });
    } catch (error) {
      if (!(error instanceof Stopped)) show({ problem: (error as Error).message });
    }
    if (!signal.aborted) running.current = undefined;
  }

  return {
    run,
    ask(request) {
      stop();
      running.current = new AbortController();
      void play(request, running.current.signal);
    },
    dismiss() {
      stop();
      setRun(undefined);
    },
  };
}
