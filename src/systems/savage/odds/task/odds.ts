import { memoised } from "../../../../dice/chances.js";
import { Distribution } from "../../../../dice/distribution.js";
import { TooMuchWork } from "../../../../dice/exact.js";
import { type Ending, endingsOf, modified } from "../trait-roll.js";
import { type Dealt, FRESH, type Kind } from "./cards.js";
import { type Deal, dealsOf, MAP_STEP } from "./deals.js";
import { afterRoll, benniesFor, cardModifier, passes, RUINED, resultOf, type Task } from "./task.js";

/** The multiplications that an exact task may take: about half a second's worth. */
const WORK_BUDGET = 100_000_000;

/**
 * The chance of each way that an unfinished task may stand. The place of one is `purse * task.successes + gained`,
 * where the digits of `purse` are the Bennies that each roller has spent.
 */
type Progress = Float64Array;

/** Follows every chance through a task, one roller's turn at a time. */
class TaskOdds {
  private work = 0;
  private readonly purses: number;
  private readonly size: number;
  private readonly results: Float64Array;

  constructor(private readonly task: Task) {
    this.purses = (task.bennies + 1) ** task.checks.length;
    this.size = this.purses * task.successes;
    this.results = new Float64Array(resultOf(task.successes + 1, 0));
  }

  solve(): Distribution {
    const { task, results } = this;
    const deals = dealsOf(task, (steps) => this.spend(steps));
    const endings = task.checks.map((check) =>
      memoised((modifier) => memoised((bennies) => this.merged(endingsOf(modified(check, modifier), bennies)))),
    );
    let going = new Map([[FRESH, this.blank().fill(1, 0, 1)]]);
    for (let round = 1; round <= task.rounds; round++) {
      for (let roller = 0; roller < task.checks.length; roller++) {
        const next = new Map<Dealt, Progress>();
        for (const [{ dealt, card, bonus }, before] of this.deal(going, deals[roller])) {
          const after = next.get(dealt) ?? this.blank();
          next.set(dealt, after);
          if (passes(task, card, round)) addScaled(after, before, 1);
          else this.roll(before, after, roller, card, endings[roller](cardModifier(task, card) + bonus));
        }
        going = next;
      }
    }
    for (const progress of going.values()) {
      for (const [at, p] of progress.entries())
        results[resultOf(at % task.successes, this.spentIn(Math.floor(at / task.successes)))] += p;
    }
    // Dice ace without end, so no goal is out of reach, though the cut-off tails may not get there.
    if (task.rules.taskRaises) results[resultOf(task.successes, 0)] += Number.MIN_VALUE;
    return new Distribution(0, results);
  }

  /** The progress with which each different turn begins. */
  private deal(going: Map<Dealt, Progress>, dealsAfter: (dealt: Dealt) => Deal[]): Iterable<[Deal, Progress]> {
    const turns = new Map<string, [Deal, Progress]>();
    for (const [dealt, progress] of going) {
      for (const deal of dealsAfter(dealt)) {
        this.spend(5 * MAP_STEP + this.size);
        const key = `${deal.dealt} ${deal.card} ${deal.bonus}`;
        const turn = turns.get(key) ?? [deal, this.blank()];
        turns.set(key, turn);
        addScaled(turn[1], progress, deal.p);
      }
    }
    return turns.values();
  }

  /** Moves the chances of `before` into `after`, or into the results where the roll ends the task. */
  private roll(
    before: Progress,
    after: Progress,
    roller: number,
    card: Kind,
    endingsWith: (bennies: number) => Ending[],
  ): void {
    const { task, results } = this;
    const { successes, bennies } = task;
    const benny = (bennies + 1) ** roller;
    for (let purse = 0; purse < this.purses; purse++) {
      const endings = endingsWith(benniesFor(task, card, bennies - (Math.floor(purse / benny) % (bennies + 1))));
      const spentBefore = this.spentIn(purse);
      for (let gained = 0; gained < successes; gained++) {
        const reached = before[purse * successes + gained];
        if (reached === 0) continue;
        this.spend(2 * endings.length);
        for (const { grade, spent, p } of endings) {
          const now = afterRoll(task, gained, grade, card);
          if (now === RUINED) results[resultOf(gained, spentBefore + spent, true)] += reached * p;
          else if (now === successes) results[resultOf(now, spentBefore + spent)] += reached * p;
          else after[(purse + spent * benny) * successes + now] += reached * p;
        }
      }
    }
  }

  /** Raises past the goal make no difference, and so share one ending. */
  private merged(endings: readonly Ending[]): Ending[] {
    const merged = new Map<string, Ending>();
    for (const { grade: rolled, spent, p } of endings) {
      const grade = Math.min(rolled, this.task.successes);
      const key = `${grade} ${spent}`;
      merged.set(key, { grade, spent, p: p + (merged.get(key)?.p ?? 0) });
    }
    return [...merged.values()];
  }

  private spentIn(purse: number): number {
    const base = this.task.bennies + 1;
    return purse === 0 ? 0 : (purse % base) + this.spentIn(Math.floor(purse / base));
  }

  /** Its price also bounds the memory that is used. */
  private blank(): Progress {
    this.spend(8 * this.size);
    return new Float64Array(this.size);
  }

  private spend(steps: number): void {
    this.work += steps;
    if (this.work > WORK_BUDGET) throw new TooMuchWork("This task can go too many ways for exact odds.");
  }
}

function addScaled(target: Progress, source: Progress, scale: number): void {
  for (let i = 0; i < source.length; i++) target[i] += source[i] * scale;
}

/** The chances of each result. Throws a TooMuchWork if they can only be simulated. */
export const taskOdds = (task: Task): Distribution => new TaskOdds(task).solve();
