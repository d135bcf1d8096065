import { mergeTallies, type Tally } from "../../stats/tally.js";
import type { Played } from "./play-task.js";
import type { Runner, Task } from "./task.js";

/** Calls `playTask`, here or on another thread. */
export type PlayBlock = (block: Task, timeLimit: number) => Promise<Played>;

/** A block is long enough that sending it costs almost nothing, and short enough for progress and Ctrl-C to respond. */
const BLOCK_MILLISECONDS = 60;

/** The tallies of many cells take long to set up, send and merge. Their blocks are longer, or little else would get done. */
const TIMES_OVERHEAD = 12;
const MOST_BLOCK_MILLISECONDS = 500;

type Range = Pick<Task, "first" | "trials">;

/** A task that is being played. */
interface QueuedTask {
  readonly task: Task;
  readonly unplayed: Range[];
  /**
   * Trials a block. It is unlimited until a block has been timed. The time limit stops that first block, and its
   * unplayed trials are put back.
   */
  blockSize: number;
  timeLimit: number;
  tallies?: Tally[];
  onPlayed?(trials: number): void;
  resolve(tallies: Tally[]): void;
  reject(error: unknown): void;
}

/** Cuts tasks into blocks, oldest task first, and keeps up to `lanes` blocks in play. */
export class BlockRunner implements Runner {
  private readonly queue = new Set<QueuedTask>();
  private inPlay = 0;

  constructor(
    private readonly playBlock: PlayBlock,
    private readonly lanes: number,
  ) {}

  play(task: Task, onPlayed?: (trials: number) => void): Promise<Tally[]> {
    return new Promise((resolve, reject) => {
      const unplayed = [{ first: task.first, trials: task.trials }];
      this.queue.add({
        task,
        unplayed,
        blockSize: Number.POSITIVE_INFINITY,
        timeLimit: BLOCK_MILLISECONDS,
        onPlayed,
        resolve,
        reject,
      });
      this.fillLanes();
    });
  }

  private fillLanes(): void {
    for (const queued of this.queue) {
      while (this.inPlay < this.lanes && queued.unplayed.length > 0) void this.occupyLane(queued, takeBlock(queued));
      if (this.inPlay === this.lanes) return;
    }
  }

  private async occupyLane(queued: QueuedTask, block: Range): Promise<void> {
    this.inPlay++;
    try {
      const played = await this.playBlock({ ...queued.task, ...block }, queued.timeLimit);
      const tallies = receive(queued, block, played);
      if (tallies[0].trials === queued.task.trials) {
        this.queue.delete(queued);
        queued.resolve(tallies);
      }
    } catch (error) {
      queued.unplayed.length = 0;
      this.queue.delete(queued);
      queued.reject(error);
    }
    this.inPlay--;
    this.fillLanes();
  }
}

function takeBlock(queued: QueuedTask): Range {
  const [range] = queued.unplayed.splice(-1);
  const trials = Math.min(range.trials, queued.blockSize);
  putBack(queued, range, trials);
  return { first: range.first, trials };
}

function putBack(queued: QueuedTask, { first, trials }: Range, taken: number): void {
  if (taken < trials) queued.unplayed.push({ first: first + taken, trials: trials - taken });
}

/** Adds a block to its order, and returns the tallies so far. */
function receive(queued: QueuedTask, block: Range, { tallies, milliseconds, overhead = 0 }: Played): Tally[] {
  const [{ trials }] = tallies;
  putBack(queued, block, trials);
  // The short remainder of another block is too brief to time, so it does not change the block size.
  if (trials >= queued.blockSize || milliseconds >= BLOCK_MILLISECONDS / 2) {
    queued.timeLimit = Math.min(Math.max(BLOCK_MILLISECONDS, TIMES_OVERHEAD * overhead), MOST_BLOCK_MILLISECONDS);
    queued.blockSize = Math.ceil((trials * queued.timeLimit) / Math.max(milliseconds, 1));
  }
  queued.tallies = queued.tallies?.map((tally, i) => mergeTallies(tally, tallies[i])) ?? tallies;
  queued.onPlayed?.(trials);
  return queued.tallies;
}
