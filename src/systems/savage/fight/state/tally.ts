import type { Battle } from "./battle.js";
import type { MemberChance, MemberScores } from "./scores.js";
import type { Team } from "./team.js";

/** Counts what happens to one fighter into the trial's outcome. No rule reads it. */
export class FighterTally {
  /** A bit for each chance that has been counted in this fight, from `scores.down` on. */
  marks = 0;
  /** The turn in which it went from unhurt to wounded. */
  private firstHurt = -1;

  constructor(
    private readonly battle: Pick<Battle, "outcome" | "turn" | "round" | "isAftermath">,
    readonly scores: MemberScores,
    private readonly side: Team["scores"],
  ) {}

  reset(): void {
    this.marks = 0;
    this.firstHurt = -1;
  }

  mark(chance: MemberChance): void {
    this.markOnce(this.scores[chance]);
  }

  tookWounds(wounds: number, wasUnhurt: boolean): void {
    if (wasUnhurt) this.firstHurt = this.battle.turn;
    this.battle.outcome[this.scores.woundsTaken] += wounds;
  }

  dealtWounds(wounds: number): void {
    this.battle.outcome[this.scores.woundsDealt] += wounds;
  }

  spentBenny(): void {
    this.battle.outcome[this.scores.benniesSpent]++;
  }

  spentAmmo(rounds: number): void {
    this.battle.outcome[this.scores.ammoSpent] += rounds;
  }

  spentPowerPoints(points: number): void {
    this.battle.outcome[this.scores.powerPointsSpent] += points;
  }

  /** A blow is about to put it down. */
  felled(isUnhurt: boolean): void {
    if (isUnhurt || this.firstHurt === this.battle.turn) this.markOnce(this.scores.droppedInOneTurn);
  }

  wentDown(): void {
    this.markOnce(this.scores.down);
    if (this.battle.round <= 1 && !this.battle.isAftermath) this.markOnce(this.scores.downInRoundOne);
    this.battle.outcome[this.side.anyDown] = 1;
  }

  died(): void {
    this.markOnce(this.scores.dead);
    this.battle.outcome[this.side.anyDead] = 1;
  }

  endedWith(wounds: number): void {
    this.scores.wounds[wounds]++;
  }

  /** One who regenerates may go down many times in a fight, and that counts once. */
  private markOnce(index: number): void {
    const bit = 1 << (index - this.scores.down);
    if ((this.marks & bit) === 0) this.battle.outcome[index]++;
    this.marks |= bit;
  }
}
