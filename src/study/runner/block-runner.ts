import { mergeTallies, type Tally } from "../../stats/tally.js";
import type { Played } from "./play-task.js";
import type { Runner, Task } from "./task.js";

/** Calls `playTask`, here or on another thread. */
export type PlayBlock = (block: Task, timeLimit: number) => Promise<Played>;

/** A block is long enough that sending it costs almost nothing, and short enough for progress and Ctrl-C to respond. */
const BLOCK_MILLISECONDS = 60;

type Range = Pick<Task, "first" | "trials">;

/** A task that is being played. */
interface Order {
  readonly task: Task;
  readonly unplayed: Range[];
  /**
   * Trials a block. It is unlimited until a block has been timed. The time limit stops that first block, and its
   * unplayed trials are put back.
   */
  blockSize: number;
  tallies?: Tally[];
  onPlayed?(trials: number): void;
  resolve(tallies: Tally[]): void;
  reject(error: unknown): void;
}

/** Cuts tasks into blocks, oldest task first, and keeps up to `lanes` blocks in play. */
export class BlockRunner implements Runner {
  private readonly orders = new Set<Order>();
  private inPlay = 0;

  constructor(
    private readonly playBlock: PlayBlock,
    private readonly lanes: number,
  ) {}

  play(task: Task, onPlayed?: (trials: number) => void): Promise<Tally[]> {
    return new Promise((resolve, reject) => {
      const unplayed = [{ first: task.first, trials: task.trials }];
      this.orders.add({ task, unplayed, blockSize: Number.POSITIVE_INFINITY, onPlayed, resolve, reject });
      this.fillLanes();
    });
  }

  private fillLanes(): void {
    for (const order of this.orders) {
      while (this.inPlay < this.lanes && order.unplayed.length > 0) void this.occupyLane(order, takeBlock(order));
      if (this.inPlay === this.lanes) return;
    }
  }

  private async occupyLane(order: Order, block: Range): Promise<void> {
    this.inPlay++;
    try {
      const played = await this.playBlock({ ...order.task, ...block }, BLOCK_MILLISECONDS);
      const tallies = receive(order, block, played);
      if (tallies[0].trials === order.task.trials) {
        this.orders.delete(order);
        order.resolve(tallies);
      }
    } catch (error) {
      order.unplayed.length = 0;
      this.orders.delete(order);
      order.reject(error);
    }
    this.inPlay--;
    this.fillLanes();
  }
}

function takeBlock(order: Order): Range {
  const [range] = order.unplayed.splice(-1);
  const trials = Math.min(range.trials, order.blockSize);
  putBack(order, range, trials);
  return { first: range.first, trials };
}

function putBack(order: Order, { first, trials }: Range, taken: number): void {
  if (taken < trials) order.unplayed.push({ first: first + taken, trials: trials - taken });
}

/** Adds a block to its order, and returns the tallies so far. */
function receive(order: Order, block: Range, { tallies, milliseconds }: Played): Tally[] {
  const [{ trials }] = tallies;
  putBack(order, block, trials);
  // The short remainder of another block is too brief to time, so it does not change the block size.
  if (trials >= order.blockSize || milliseconds >= BLOCK_MILLISECONDS / 2) {
    order.blockSize = Math.ceil((trials * BLOCK_MILLISECONDS) / Math.max(milliseconds, 1));
  }
  order.tallies = order.tallies?.map((tally, i) => mergeTallies(tally, tallies[i])) ?? tallies;
  order.onPlayed?.(trials);
  return order.tallies;
}
