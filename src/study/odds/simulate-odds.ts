import { InputError } from "../../common/input-error.js";
import { requireTrialsWithinLimit } from "../../common/limits.js";
import type { OnWork } from "../../common/progress.js";
import { clamped, meanEstimate } from "../../stats/intervals.js";
import type { Tally } from "../../stats/tally.js";
import { findQuestion } from "../../systems/questions.js";
import { valueAt } from "../../systems/simulation.js";
import { totalsCounter } from "../../tables/exact-odds.js";
import { parseInput } from "../../tables/input.js";
import { isSimulated, type OddsRow, type OddsTable } from "../../tables/odds-table.js";
import { TIME_LIMITS, withinTime } from "../../tables/time-limit.js";
import { inRow } from "../../tables/words.js";
import { figuresOf } from "../results/figures.js";
import type { Bin, Estimate } from "../results/results.js";
import { playSpread } from "../runner/spread.js";
import type { Runner, Task } from "../runner/task.js";
import { withProgress } from "../runner/with-progress.js";
import { checkedOptions } from "./checked-options.js";

export interface SimulationOptions {
  /** Simulates every row this many times. Without it, only the rows that have no exact odds are simulated. */
  trials?: number;
  /** By default 1. */
  seed?: number;
  /** The characters that the question may name, in the form that its game takes them. */
  characters?: object;
}

/** The total trials of a table: `trials` for every row if that is given, or else the default for each simulated row. */
export const trialsIn = (table: OddsTable, trials?: number): number =>
  trials === undefined ? table.rows.filter(isSimulated).length * (table.trials ?? 0) : table.rows.length * trials;

/** Makes the task for each row of a table, and turns its tally into figures. The caller plays the tasks. */
class TableTrials {
  private readonly counted = totalsCounter();
  private readonly trials: number;
  private readonly seed: number;
  readonly total: number;

  constructor(
    private readonly table: OddsTable,
    private readonly options: SimulationOptions,
  ) {
    if (!Array.isArray(table?.rows)) throw new InputError("Expected a table of odds.");
    const { trials, seed = 1 } = checkedOptions(options, ["trials", "seed", "characters"]);
    this.trials = trials ?? table.trials ?? 0;
    this.seed = seed;
    this.total = trialsIn(table, trials);
    requireTrialsWithinLimit(this.total);
  }

  /** Returns undefined for a row that needs no trials. */
  taskOf(row: OddsRow): Task | undefined {
    const { table, options, seed, trials } = this;
    if (options.trials === undefined && !isSimulated(row)) return undefined;
    return { jobs: [{ ask: table.ask, params: row.params, characters: options.characters }], seed, first: 0, trials };
  }

  rowWith(row: OddsRow, tally: Tally): OddsRow {
    // A mean is clamped at 0, unless it is the total of a roll whose histogram starts below 0.
    const least = tally.histograms.some(({ min }) => min < 0) ? -Infinity : 0;
    const simulated = figuresOf(tally, (...sums) => clamped(meanEstimate(...sums), least, Infinity));
    const question = findQuestion(this.table.ask);
    if (!isSimulated(row) || !question.estimate) return { ...row, simulated };
    const input = parseInput(question, row.params, this.options.characters);
    const paths = tally.totals.map(({ measure }) => measure.path);
    const answer = question.estimate(input, {
      figures: Object.fromEntries(paths.map((path) => [path.join("."), (valueAt(simulated, path) as Estimate).value])),
      distribution: ((simulated.distribution ?? []) as Bin[]).map(({ value, p }) => ({ value, p })),
    });
    const [sentence, ...notes] = question.describe(input, answer);
    const summary = [sentence, `${row.reason} So the answer is simulated.`, ...notes];
    return this.counted({ ...row, summary, trials: this.trials, seed: this.seed, ...answer, simulated });
  }

  refusal(error: unknown, { params }: OddsRow): unknown {
    return inRow(error, findQuestion(this.table.ask), params, this.table.axes);
  }

  tableWith(rows: OddsRow[]): OddsTable {
    const { rows: _, ...heading } = this.table;
    return { ...heading, ...(this.total > 0 && { trials: this.trials, seed: this.seed }), rows };
  }
}

/** Completes a table from `exactOdds`: its rows that have no exact odds, or with `trials` all of them, are simulated. */
export async function simulateOdds(
  table: OddsTable,
  options: SimulationOptions,
  runner: Runner,
  onProgress?: OnWork,
): Promise<OddsTable> {
  const trials = new TableTrials(table, options);
  const shared = withProgress(runner, trials.total, onProgress);
  const simulate = async (row: OddsRow): Promise<OddsRow> => {
    const task = trials.taskOf(row);
    if (!task) return row;
    const [tally] = await shared.play(task).catch((error) => Promise.reject(trials.refusal(error, row)));
    return trials.rowWith(row, tally);
  };
  return trials.tableWith(await playSpread(table.rows, simulate));
}

/** Like `simulateOdds`, but synchronous. */
export function simulateOddsNow(
  table: OddsTable,
  options: SimulationOptions,
  play: (task: Task) => Tally[],
): OddsTable {
  const trials = new TableTrials(table, options);
  const simulate = (row: OddsRow): OddsRow => {
    const task = trials.taskOf(row);
    try {
      return task ? trials.rowWith(row, play(task)[0]) : row;
    } catch (error) {
      throw trials.refusal(error, row);
    }
  };
  return trials.tableWith(Array.from(withinTime(table.rows, "row", TIME_LIMITS.silent), simulate));
}
