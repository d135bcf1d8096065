import { Combatant, type FighterSetup } from "../../skirmish/combatant.js";
import type { Skirmish } from "../../skirmish/skirmish.js";
import type { Confusion } from "../confusion.js";
import type { Rules } from "../rules.js";
import { type ConditionsMember, TIMED } from "../setup.js";
import type { Profile } from "./profile.js";

/** The index of each timed condition in `Fighter.timers`. */
export const [FLAT_FOOTED, HELD, HELPLESS, SLEEPING, DISABLED, STAGGERED, PANICKED] = TIMED.keys();

export type Scores = Readonly<
  Record<"dying" | "dead" | "broken" | "fled" | "woundsDealt" | "woundsTaken" | "anyDead", number>
>;

export type Battlefield = Skirmish<Fighter, ConditionsMember> & { readonly rules: Rules };

export class Fighter extends Combatant<Fighter> {
  /** For each timed condition, the turns that it has still to last. */
  readonly timers = new Int32Array(TIMED.length);
  /** How often it has used each of its attacks. */
  readonly uses: Int32Array;
  toughness = 0;
  will = 0;
  mobilityPenalty = 0;
  secondsStunned = 0;
  /** The distance that it has fled, in twelfths of a square, since half squares are covered in sixths of a turn. */
  flight = 0;
  /** The DC of its next Endurance check, or 0 if it is not Dying. */
  dyingDc = 0;

  constructor(
    setup: FighterSetup<Fighter>,
    readonly profile: Profile,
    readonly scores: Scores,
    readonly confusion: Confusion,
  ) {
    super(setup);
    this.uses = new Int32Array(profile.strikes.length);
  }

  is(timer: number): boolean {
    return this.timers[timer] > 0;
  }

  /** A fighter who is Dying, Broken, Unconscious, in a coma or asleep is Helpless too. */
  get isHelpless(): boolean {
    return this.isOut || this.is(HELPLESS) || this.is(SLEEPING);
  }

  reset(): void {
    this.timers.fill(0);
    this.uses.fill(0);
    this.confusion.start(0);
    this.toughness = this.profile.character.toughness;
    this.will = this.profile.character.will;
    this.mobilityPenalty = this.secondsStunned = this.flight = this.dyingDc = 0;
  }
}
