import type { Simulation } from "./measures.js";
import { joined } from "./trimmed.js";

/**
 * The number of the first trial in which each thing happened, or Infinity. Blocks merge by taking the minimum, so their
 * order does not matter.
 */
export interface ExampleTrials {
  /** The first win of each side. */
  readonly wins: Float64Array;
  /** The first fight with each ending. The index is twice the number of rounds, plus 1 if the first side won. */
  readonly endings: Float64Array;
}

export const mergeExamples = (one: ExampleTrials, other: ExampleTrials): ExampleTrials => ({
  wins: joined(one.wins, other.wins, Math.min),
  endings: joined(one.endings, other.endings, Math.min),
});

/** Notes the trials of a fight that are worth a replay. */
export class ExampleFinder {
  readonly examples: ExampleTrials;
  private readonly winMeasures: number[];
  private readonly rounds: number;

  constructor(
    private readonly outcome: Int32Array,
    { measures }: Simulation,
    longest: number,
  ) {
    const never = (size: number): Float64Array => new Float64Array(size).fill(Number.POSITIVE_INFINITY);
    this.winMeasures = measures.flatMap(({ path }, i) => (path[0] === "sides" && path[2] === "win" ? i : []));
    this.rounds = measures.findIndex(({ path }) => path[0] === "rounds");
    this.examples = { wins: never(this.winMeasures.length), endings: never(2 * (longest + 1)) };
  }

  /** Returns null for a simulation that is not a fight. */
  static of(simulation: Simulation): ExampleFinder | null {
    const lengths = simulation.histograms.find(({ path }) => path[0] === "rounds");
    return lengths ? new ExampleFinder(simulation.outcome, simulation, lengths.counts.length) : null;
  }

  note(first: number, offset: number): void {
    const { outcome, winMeasures } = this;
    const { wins, endings } = this.examples;
    const ending = 2 * outcome[this.rounds] + outcome[winMeasures[0]];
    if (endings[ending] === Number.POSITIVE_INFINITY) endings[ending] = first + offset;
    for (let i = 0; i < wins.length; i++) {
      if (wins[i] === Number.POSITIVE_INFINITY && outcome[winMeasures[i]] > 0) wins[i] = first + offset;
    }
  }
}
