/** One way in which the fighters of one member go down. */
export interface Cause {
  readonly side: string;
  readonly member: string;
  /** The member whose attack it was, or null if it was nobody's. */
  readonly by: string | null;
  /** The weapon, power or other harm. */
  readonly attack: string;
  downs: number;
  /** Those of the `downs` that ended in death. */
  deaths: number;
  /** The first trial with such a death, or Infinity. */
  trial: number;
}

const keyOf = ({ side, member, by, attack }: Cause): string => JSON.stringify([side, member, by, attack]);

/** The causes of two blocks of trials, in an order that does not depend on the blocks. */
export function mergeCauses(one: readonly Cause[], other: readonly Cause[]): Cause[] {
  const merged = new Map<string, Cause>();
  for (const cause of [...one, ...other]) {
    const { downs = 0, deaths = 0, trial = cause.trial } = merged.get(keyOf(cause)) ?? {};
    merged.set(keyOf(cause), {
      ...cause,
      downs: downs + cause.downs,
      deaths: deaths + cause.deaths,
      trial: Math.min(trial, cause.trial),
    });
  }
  return [...merged].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, cause]) => cause);
}

/** Counts what puts the fighters of one side down. A cause is allocated only when it first comes up. */
export class Causes {
  private readonly all: Cause[] = [];
  private hasNewDeath = false;

  /** Counts one fall, and returns its cause. */
  fell(side: string, member: string, by: string | null, attack: string): Cause {
    const { all } = this;
    let i = 0;
    while (i < all.length && !(all[i].member === member && all[i].attack === attack && all[i].by === by)) i++;
    if (i === all.length) all.push({ side, member, by, attack, downs: 0, deaths: 0, trial: Number.POSITIVE_INFINITY });
    all[i].downs++;
    return all[i];
  }

  died(cause: Cause): void {
    if (cause.deaths++ === 0) this.hasNewDeath = true;
  }

  /** A simulation does not know which trial it is playing, so it is told afterwards. */
  endTrial(first: number, offset: number): void {
    if (!this.hasNewDeath) return;
    this.hasNewDeath = false;
    for (const cause of this.all) if (cause.deaths > 0) cause.trial = Math.min(cause.trial, first + offset);
  }

  clear(): void {
    for (const cause of this.all) Object.assign(cause, { downs: 0, deaths: 0, trial: Number.POSITIVE_INFINITY });
  }

  totals(): Cause[] {
    return mergeCauses(
      this.all.filter(({ downs }) => downs > 0),
      [],
    );
  }
}
