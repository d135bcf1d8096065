/** What an evening keeps about one fighter of the party, beyond what its `Fighter` in each encounter holds. */
export class Hero {
  /** The Wounds with which it began each encounter. */
  readonly woundsBefore: Int32Array;
  /** By a healer's place in the party, 1 if that healer has had its try at these Wounds. */
  readonly triedBy: Uint8Array;
  /** In the present rest: the Wounds that are past the Golden Hour, and the minutes spent treating or being treated. */
  oldWounds = 0;
  minutesTreating = 0;
  minutesTreated = 0;
  /** Until it comes round from being knocked out. 0 until that has been rolled. */
  minutesOut = 0;
  /** The marks of its tallies in all the encounters so far. */
  marks = 0;

  constructor(encounters: number, partySize: number) {
    this.woundsBefore = new Int32Array(encounters);
    this.triedBy = new Uint8Array(partySize);
  }

  reset(): void {
    this.triedBy.fill(0);
    this.minutesOut = this.marks = 0;
  }
}
