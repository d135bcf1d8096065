import { OUT } from "../../model/flags.js";
import type { Fighter } from "../state/fighter.js";
import type { Judge } from "../state/judge.js";
import { appealInLineup, type Preference } from "./preference.js";

const ABSENT = -1;

/** One side's fighters who have room for another attacker, filed by their appeal, so that a big fight needs no scan. */
export class Lineup {
  /** For each appeal that has come up, the fighters who have it. Only the first `sizes[appeal]` count. */
  private readonly rows: Fighter[][] = [];
  private readonly sizes: number[] = [];
  /** By each fighter's place in its side: its appeal, and its place in that row. */
  private readonly appeals: Int32Array;
  private readonly places: Int32Array;
  private highest = ABSENT;

  constructor(
    private readonly preference: Preference,
    private readonly judge: Judge | null,
    size: number,
  ) {
    this.appeals = new Int32Array(size);
    this.places = new Int32Array(size);
  }

  clear(): void {
    this.appeals.fill(ABSENT);
    this.sizes.fill(0);
    this.highest = ABSENT;
  }

  /** The highest appeal that anyone has, or -1. */
  get top(): number {
    while (this.highest !== ABSENT && this.sizes[this.highest] === 0) this.highest--;
    return this.highest;
  }

  countAt(appeal: number): number {
    return appeal < this.sizes.length ? this.sizes[appeal] : 0;
  }

  at(appeal: number, place: number): Fighter {
    return this.rows[appeal][place];
  }

  file(fighter: Fighter): void {
    const available = (fighter.flags & OUT) === 0 && fighter.attackerCount < fighter.battle.maxAttackers;
    const appeal = available ? appealInLineup(fighter, this.preference, this.judge) : ABSENT;
    if (appeal === this.appeals[fighter.place]) return;
    this.remove(fighter);
    this.appeals[fighter.place] = appeal;
    if (appeal === ABSENT) return;
    while (this.rows.length <= appeal) this.sizes[this.rows.push([]) - 1] = 0;
    this.places[fighter.place] = this.sizes[appeal];
    this.rows[appeal][this.sizes[appeal]++] = fighter;
    this.highest = Math.max(this.highest, appeal);
  }

  private remove({ place }: Fighter): void {
    const appeal = this.appeals[place];
    if (appeal === ABSENT) return;
    const row = this.rows[appeal];
    const last = row[--this.sizes[appeal]];
    row[this.places[place]] = last;
    this.places[last.place] = this.places[place];
  }
}

/** Called whenever something that a foe might choose this fighter by has changed. */
export function updateLineups(fighter: Fighter): void {
  const { lineups } = fighter.team;
  for (let i = 0; i < lineups.length; i++) lineups[i].file(fighter);
}
