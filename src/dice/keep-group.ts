import { Distribution } from "./distribution.js";
import type { Drop, Selection } from "./expression.js";
import { chancesAfter, Sums, scoresOf, Walk } from "./keep.js";

/** The rolls that the walk has passed. */
interface Passed {
  readonly kept: number;
  /** The chance that just these have been passed, by the sum of those kept. */
  readonly sums: Sums;
  readonly waiting: readonly number[];
  /** What each waiting roll leads to. It is empty if the next roll is the last that is kept. */
  readonly next: Passed[];
}

function setsOf(count: number, walk: Walk, top: number): Passed[] {
  const sets = new Map<string, Passed>();
  const setOf = (waiting: number[]): Passed => {
    const known = sets.get(waiting.join());
    if (known) return known;
    const passed = count - waiting.length;
    const kept = walk.keptAmong(passed);
    const set: Passed = { kept, sums: passed ? new Sums(kept * top) : Sums.ofNothing(), waiting, next: [] };
    sets.set(waiting.join(), set);
    if (passed + 1 < walk.length)
      for (const roll of waiting) set.next[roll] = setOf(waiting.filter((one) => one !== roll));
    return set;
  };
  setOf([...Array(count).keys()]);
  return [...sets.values()];
}

/**
 * The total of those that are kept of several unlike rolls. It walks through their values in order, and follows every
 * set of rolls that may have been passed. Of two rolls that tie, the earlier is passed first.
 */
export function keepOfGroup(rolls: readonly Distribution[], { drop, counting }: Selection): Distribution {
  const walk = new Walk(rolls.length, drop);
  const values = walk.valuesOf(rolls);
  const { scores, least, top } = scoresOf(values, counting);
  const after = rolls.map((roll) => chancesAfter(roll, values));
  const sets = setsOf(rolls.length, walk, top);
  const waitingFor = rolls.map((_, roll) => sets.filter(({ waiting }) => waiting.includes(roll)));
  const totals = new Sums(walk.kept * top);
  const stillToCome = rolls.map(() => 1);

  for (const [i, score] of scores.entries()) {
    for (let roll = 0; roll < rolls.length; roll++) {
      const chance = rolls[roll].chanceOf(values[i]);
      if (chance === 0) continue;
      stillToCome[roll] = after[roll][i];
      for (const { kept, sums, waiting, next } of waitingFor[roll]) {
        const onward: Passed | undefined = next[roll];
        let weight = chance;
        if (!onward) for (const other of waiting) if (other !== roll) weight *= stillToCome[other];
        const added = ((onward?.kept ?? walk.kept) - kept) * score;
        (onward?.sums ?? totals).add(sums, added, weight);
      }
    }
  }
  return new Distribution(walk.kept * least, totals.chances);
}

/** The cost of making a set, for each number that it holds, in multiplications. It keeps the memory within bounds. */
const STORAGE = 50;

/** About how many multiplications `keepOfGroup` takes, for rolls that have that many `values` on average. */
export function groupKeepWork(values: number, scores: number, count: number, drop: Drop): number {
  const walk = new Walk(count, drop);
  let work = 0;
  for (let passed = 0, sets = 1; passed < walk.length; sets *= (count - passed) / ++passed) {
    const [sums, waiting] = [walk.keptAmong(passed) * scores, count - passed];
    work += sets * (values * waiting * (sums / 2 + count) + STORAGE * (sums + waiting * count));
  }
  return work;
}
