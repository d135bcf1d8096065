import type { DurationUnit } from "../../model/duration.js";
import type { Fighter } from "./fighter.js";

/** A named state, as an effect gives it. */
export interface GivenState {
  readonly name: string;
  /** What a replay says of a fighter as it begins and ends, such as "is burning". */
  readonly begins: string;
  readonly ends: string;
  /** It is over before the Incapacitation roll. Other states bear on that roll, and end after it. */
  readonly endsOnFalling: boolean;
}

/** One fighter's time in one state. */
interface Stay {
  state: GivenState;
  unit: DurationUnit;
  /** The turns, rounds or attacks that it has yet to begin. At 0, it ends with the present one. */
  left: number;
  source: Fighter;
  /** The turn of the fight in which it began. */
  turn: number;
}

/** The named states that one fighter is in, oldest first. Their records are reused, so that a trial allocates nothing. */
export class NamedStates {
  size = 0;
  private readonly stays: Stay[] = [];

  /** -1 if the fighter is not in that state. */
  indexOf(name: string): number {
    for (let i = 0; i < this.size; i++) if (this.stays[i].state.name === name) return i;
    return -1;
  }

  at(index: number): Stay {
    return this.stays[index];
  }

  /** A state that is given again starts afresh, and does not stack. */
  put(state: GivenState, unit: DurationUnit, left: number, source: Fighter): void {
    const found = this.indexOf(state.name);
    const index = found < 0 ? this.size++ : found;
    if (index === this.stays.length) this.stays.push({ state, unit, left, source, turn: 0 });
    const stay = this.stays[index];
    stay.state = state;
    stay.unit = unit;
    stay.left = left;
    stay.source = source;
    stay.turn = source.battle.turn;
  }

  remove(index: number): void {
    const { stays } = this;
    const removed = stays[index];
    this.size--;
    for (let i = index; i < this.size; i++) stays[i] = stays[i + 1];
    stays[this.size] = removed;
  }
}
