import type { Cause } from "../../../../stats/causes.js";
import type { Battle } from "./battle.js";
import type { MemberChance, MemberScores } from "./scores.js";
import type { Team } from "./team.js";

/** Counts what happens to one fighter into the trial's outcome. No rule reads it. */
export class FighterTally {
  /** A bit for each chance that has been counted in this fight, from `scores.down` on. */
  marks = 0;
  /** The turn in which it went from unhurt to wounded. */
  private firstHurt = -1;
  /** Whose attack is about to put it down, and which. */
  private by: string | null = null;
  private attack: string | null = null;
  /** What last put it down, if that is counted. */
  private cause: Cause | null = null;
  private readonly isHero: boolean;

  constructor(
    private readonly battle: Pick<Battle, "outcome" | "turn" | "round" | "isAftermath">,
    readonly scores: MemberScores,
    private readonly side: Pick<Team, "name" | "scores" | "causes" | "allies">,
    private readonly member: string,
  ) {
    this.isHero = !side.allies.includes(member);
  }

  reset(): void {
    this.marks = 0;
    this.firstHurt = -1;
    this.cause = null;
  }

  mark(chance: MemberChance): void {
    this.markOnce(this.scores[chance]);
  }

  hasMark(marks: number, chance: MemberChance): boolean {
    return (marks & (1 << (this.scores[chance] - this.scores.down))) !== 0;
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
    this.battle.outcome[this.side.scores.benniesSpent]++;
  }

  spentAmmo(rounds: number): void {
    this.battle.outcome[this.scores.ammoSpent] += rounds;
  }

  spentPowerPoints(points: number): void {
    this.battle.outcome[this.scores.powerPointsSpent] += points;
  }

  /** A blow is about to put it down. */
  felled(isUnhurt: boolean, by: string, attack: string): void {
    this.by = by;
    this.attack = attack;
    if (isUnhurt || this.firstHurt === this.battle.turn) this.markOnce(this.scores.droppedInOneTurn);
  }

  /** `otherwise` names the cause, if it was no blow. */
  wentDown(otherwise: string): void {
    const { causes, name } = this.side;
    if (causes !== null) this.cause = causes.fell(name, this.member, this.by, this.attack ?? otherwise);
    this.by = this.attack = null;
    this.markOnce(this.scores.down);
    if (this.battle.round <= 1 && !this.battle.isAftermath) this.markOnce(this.scores.downInRoundOne);
    this.battle.outcome[this.side.scores.anyDown] = 1;
    if (this.isHero) this.battle.outcome[this.side.scores.heroDown] = 1;
  }

  died(): void {
    if (this.cause !== null) this.side.causes?.died(this.cause);
    this.cause = null;
    // Only the living are maimed.
    if (this.hasMark(this.marks, "maimed")) this.battle.outcome[this.scores.maimed]--;
    this.marks &= ~(1 << (this.scores.maimed - this.scores.down));
    this.markOnce(this.scores.dead);
    this.battle.outcome[this.side.scores.anyDead] = 1;
    if (this.isHero) this.battle.outcome[this.side.scores.heroDead] = 1;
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
