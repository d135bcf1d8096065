import { figuresOf } from "./figures.js";
import type { OddsRow, OddsTable } from "./results.js";
import { type OnProgress, type Runner, watched } from "./task.js";

/** The same table with each row simulated too, `trials` times. */
export async function simulateOdds(
  table: OddsTable,
  { trials, seed, cast }: { trials: number; seed: number; cast?: object },
  runner: Runner,
  onProgress?: OnProgress,
): Promise<OddsTable> {
  const { rows, ...heading } = table;
  const shared = watched(runner, trials * rows.length, onProgress);
  const simulate = async (row: OddsRow): Promise<OddsRow> => {
    const jobs = [{ ask: table.ask, params: row.params, cast }];
    const [tally] = await shared.play({ jobs, seed, first: 0, trials });
    return { ...row, simulated: figuresOf(tally) };
  };
  return { ...heading, trials, rows: await Promise.all(rows.map(simulate)) };
}
