import { ExampleFinder } from "./example-finder.js";
import type { Measure, Simulation } from "./measures.js";
import { MomentCounter } from "./moments.js";
import type { Tally, Total } from "./tally.js";
import { trimmed } from "./trimmed.js";

/**
 * A measure that a variant shares with its base. If their groups differ in size, the weights give them a common
 * denominator.
 */
interface Pair {
  readonly measure: Measure;
  readonly own: number;
  readonly ownWeight: number;
  readonly base: number;
  readonly baseWeight: number;
}

function pairsOf(measures: readonly Measure[], baseMeasures: readonly Measure[]): Pair[] {
  const places = new Map(baseMeasures.map(({ path }, i) => [JSON.stringify(path), i]));
  return measures.flatMap((measure, own) => {
    const base = places.get(JSON.stringify(measure.path));
    // A figure of only some trials may be of other trials than the base's, so it cannot be paired.
    if (base === undefined || measure.among !== undefined) return [];
    const { per } = baseMeasures[base];
    const [ownWeight, baseWeight] = per === measure.per ? [1, 1] : [per, measure.per];
    return [{ measure: { ...measure, per: measure.per * ownWeight }, own, ownWeight, base, baseWeight }];
  });
}

const totalsOf = (measures: readonly Measure[], counter: MomentCounter): Total[] =>
  counter.totals().map((moments, i) => ({ measure: measures[i], moments }));

/**
 * Counts a simulation's outcomes over one block of trials. For a variant, it also counts the differences from its base.
 */
export class Tallier {
  private trials = 0;
  private readonly exampleFinder: ExampleFinder | null;
  private readonly outcomes: MomentCounter;
  private readonly pairs: Pair[];
  private readonly baseOutcome: Int32Array;
  private readonly gaps: Int32Array;
  private readonly differences: MomentCounter;

  constructor(
    readonly simulation: Simulation,
    base?: Simulation,
    /** The number of the block's first trial. */
    private readonly first = 0,
  ) {
    this.exampleFinder = ExampleFinder.of(simulation);
    for (const { counts } of simulation.histograms) counts.fill(0);
    simulation.causes?.clear();
    this.outcomes = new MomentCounter(simulation.measures.length);
    this.pairs = base ? pairsOf(simulation.measures, base.measures) : [];
    this.baseOutcome = (base ?? simulation).outcome;
    this.gaps = new Int32Array(this.pairs.length);
    this.differences = new MomentCounter(this.pairs.length);
  }

  /** Counts the trial that the simulation and its base have both just played. */
  count(): void {
    if (this.exampleFinder !== null) this.exampleFinder.note(this.first, this.trials);
    this.simulation.causes?.endTrial(this.first, this.trials);
    this.trials++;
    this.outcomes.add(this.simulation.outcome);
    if (this.pairs.length > 0) this.countDifferences();
  }

  tally(): Tally {
    const shared = this.pairs.map(({ measure }) => measure);
    const found = this.exampleFinder?.examples;
    return {
      trials: this.trials,
      totals: totalsOf(this.simulation.measures, this.outcomes),
      differences: totalsOf(shared, this.differences),
      histograms: this.simulation.histograms.map(({ path, min, counts }) => ({
        path,
        min,
        counts: trimmed(counts, 0),
      })),
      ...(this.simulation.causes && { causes: this.simulation.causes.totals() }),
      ...(found && { examples: { ...found, endings: trimmed(found.endings, Number.POSITIVE_INFINITY) } }),
    };
  }

  private countDifferences(): void {
    const { pairs, gaps, baseOutcome } = this;
    const { outcome } = this.simulation;
    for (let i = 0; i < pairs.length; i++) {
      const pair = pairs[i];
      gaps[i] = outcome[pair.own] * pair.ownWeight - baseOutcome[pair.base] * pair.baseWeight;
    }
    this.differences.add(gaps);
  }
}
