import type { Phase } from "../fight/state/judge.js";
import type { Profile } from "../fight/state/profile.js";
import type { Gear } from "../model/gear.js";
/** The most of each count that a situation tells apart. */
export const MOST_OTHERS = 2;
export const MOST_FOES_CAUGHT = 7;
export const MOST_ALLIES_CAUGHT = 1;
/** The bits of `catches` for each sweep or template, of which the first three count foes. */
export const CATCH_BITS = 5;
/** In place of `catches`, for a turn that is only imagined. Each is then taken to catch one foe. */
export const NOT_COUNTED = -1;

/**
 * All that a choice depends on, in whole numbers. A choice is worked out from this and never from the fighters,
 * so it can be kept, and no trial depends on which trials came before it.
 */
export class Situation {
  phase: Phase = "move and act";
  flags = 0;
  hands = 0;
  /** Roughly, what its Wounds, its run and the like, and the foe's openings, add to every attack. */
  edge = 0;
  gangUp = 0;
  canMove = false;
  /** The bits of `Needs` that it meets. */
  met = 0;
  foeFlags = 0;
  foeWounds = 0;
  inches = 0;
  /** `busy`: the foe is in melee with a friend of the fighter, and nobody is attacking the fighter. */
  company: "alone" | "in melee" | "busy" = "alone";
  /** The other foes that further dice could go to. In melee, those are the ones who are attacking it. */
  others = 0;
  catches = NOT_COUNTED;
  /** Wounds, named states, spent effects and counters, as `Marks` packs them. */
  marks = 0;
  counters = 0;

  /** One of BUCKETS. */
  hash(): number {
    const own =
      this.flags ^ (this.hands << 3) ^ (this.edge << 26) ^ (this.met << 11) ^ this.marks ^ (this.canMove ? 1 << 21 : 0);
    const foes =
      this.foeFlags ^ (this.foeWounds << 13) ^ (this.inches << 16) ^ (this.gangUp << 24) ^ (this.catches << 4);
    const rest = this.phase.length + (this.company.length << 4) + (this.others << 8);
    return (
      (Math.imul(own, 0x2c1b3c6d) ^ Math.imul(foes ^ this.counters, 0x297a2d39) ^ Math.imul(rest, 0x1b873593)) >>> 23
    );
  }

  equals(other: Situation): boolean {
    return (
      this.company === other.company &&
      this.phase === other.phase &&
      this.flags === other.flags &&
      this.foeFlags === other.foeFlags &&
      this.inches === other.inches &&
      this.edge === other.edge &&
      this.foeWounds === other.foeWounds &&
      this.gangUp === other.gangUp &&
      this.hands === other.hands &&
      this.canMove === other.canMove &&
      this.met === other.met &&
      this.others === other.others &&
      this.catches === other.catches &&
      this.marks === other.marks &&
      this.counters === other.counters
    );
  }

  copy(): Situation {
    const copy = new Situation();
    copy.phase = this.phase;
    copy.flags = this.flags;
    copy.hands = this.hands;
    copy.edge = this.edge;
    copy.gangUp = this.gangUp;
    copy.canMove = this.canMove;
    copy.met = this.met;
    copy.foeFlags = this.foeFlags;
    copy.foeWounds = this.foeWounds;
    copy.inches = this.inches;
    copy.company = this.company;
    copy.others = this.others;
    copy.catches = this.catches;
    copy.marks = this.marks;
    copy.counters = this.counters;
    return copy;
  }

  with(changes: Partial<Situation>): Situation {
    return Object.assign(this.copy(), changes);
  }
}

interface Entry<Value> {
  readonly situation: Situation;
  readonly value: Value;
  readonly next: Entry<Value> | null;
}

const BUCKETS = 1 << 9;
/** It starts afresh at this size, which bounds its memory. */
const MOST_KEPT = 16 * BUCKETS;

/** Keeps what a pure function gives for each situation. Looking one up allocates nothing. */
export class BySituation<Value> {
  private buckets: (Entry<Value> | null)[] = [];
  private size = MOST_KEPT;

  constructor(private readonly workOut: (situation: Situation) => Value) {}

  get(situation: Situation): Value {
    if (this.size === MOST_KEPT) this.empty();
    const place = situation.hash();
    for (let entry = this.buckets[place]; entry !== null; entry = entry.next)
      if (entry.situation.equals(situation)) return entry.value;
    const kept = situation.copy();
    const value = this.workOut(kept);
    this.buckets[place] = { situation: kept, value, next: this.buckets[place] };
    this.size++;
    return value;
  }

  private empty(): void {
    this.buckets = Array<Entry<Value> | null>(BUCKETS).fill(null);
    this.size = 0;
  }
}

const HAND_BITS = 12;

/** What is in a fighter's two hands, as one number. */
export const handsOf = (main: Gear | null, off: Gear | null): number =>
  (main === null ? 0 : main.index + 1) | (off === null ? 0 : (off.index + 1) << HAND_BITS);

export const gearIn = (hands: number, { gear }: Profile): [main: Gear | null, off: Gear | null] => [
  gear[(hands & ((1 << HAND_BITS) - 1)) - 1] ?? null,
  gear[(hands >> HAND_BITS) - 1] ?? null,
];
