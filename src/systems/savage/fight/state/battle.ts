import { type Dice, Stream } from "../../../../dice/stream.js";
import type { Table } from "../../../../dice/table.js";
import type { FightScores } from "../../../shared/fight-scores.js";
import { Bill } from "../../effects/bill.js";
import { Ledger } from "../../effects/ledger.js";
import { acingTable } from "../../rules/dice-tables.js";
import { sidesOf } from "../../rules/rule.js";
import type { Rules } from "../../rules/rules.js";
import type { Volley } from "../attack/volley.js";
import { Deck } from "../initiative/deck.js";
import { RunningOrder } from "../initiative/running-order.js";
import type { Recorder } from "../recorder.js";
import type { Attack } from "./attack.js";
import { ALL_VARY, type AttackNumbers } from "./attack-numbers.js";
import type { Fighter } from "./fighter.js";
import { FighterStack } from "./fighter-stack.js";
import type { InitiativeGroup, Team } from "./team.js";

/** The state of a fight. It is built once, and reset for each trial. */
export class Battle {
  readonly teams: Team[] = [];
  readonly groups: InitiativeGroup[] = [];
  readonly fighters: Fighter[] = [];
  /** Those with an effect that applies only so often. */
  readonly withLimitedEffects: Fighter[] = [];
  /** Those of the fighters who take part only when a power calls them. */
  readonly summoned: Fighter[] = [];
  readonly auraBearers: Fighter[] = [];
  /** The events that anyone reacts to, as bits. */
  listens = 0;
  /** Whether anyone has powers. */
  hasCasters = false;
  /** Whether anyone can be put in a named state. */
  hasStates = false;
  /** Whether anyone can be out of the reach of melee attacks. */
  hasFliers = false;
  /** Room to shuffle the fighters in. */
  readonly shuffled: Fighter[] = [];
  readonly stack = new FighterStack();
  readonly bill = new Bill();
  /** The modifiers of the roll in hand. */
  readonly ledger = new Ledger();
  /** Kept for reuse. An attack that another has set off takes the next one. */
  readonly volleys: Volley[] = [];
  volleysUnderWay = 0;
  /** What has been worked out of each attack so far, by the `id` of the target's profile. */
  readonly attackNumbers = new Map<Attack, (AttackNumbers | undefined)[]>();
  readonly deck = new Deck();
  order = new RunningOrder();
  /** For luck that is nobody's own, such as a tie between targets. */
  dice: Dice = new Stream("field");
  outcome = new Int32Array(0);
  recorder: Recorder | null = null;
  ambush = false;
  /** The fights that the players have yet to face after this one. */
  encountersToCome = 0;
  /** The whole hours of rest before each of those. */
  hoursOfRest: readonly number[] = [];
  /** Whether targets are looked up in lineups. */
  indexed = false;
  /** Whether even those who choose targets by worth look them up. */
  isCrowded = false;

  /** The farthest that anyone strikes in melee. */
  longestReach = 0;
  round = 0;
  /** True from after `round-start` to before `round-end`. A state that is given then counts this round as its first. */
  isMidRound = false;
  /** The fight is over, and what is left is to settle who lives. */
  isAftermath = false;
  /** Whether anyone has a flag that ends with the round. */
  hasRoundFlags = false;
  /** Counts every fighter's turn. */
  turn = 0;
  /** Counts every move, and every time that someone gets back up. */
  moves = 0;
  /** How many fighters have no room for another attacker. */
  surrounded = 0;
  standing = 0;
  teamsStanding = 0;
  holders = 0;
  /** The fighter who is acting from Hold just now. */
  offHold: Fighter | null = null;
  /** Whether anyone may have been provoked since the last Joker. */
  hasProvoked = false;
  dying = 0;

  // The rules of every turn, copied out of a record that is too large to read quickly.
  readonly targetNumber: number;
  readonly raiseSize: number;
  readonly maxRounds: number;
  readonly maxAttackers: number;
  readonly gangUpCap: number;
  readonly alliesCancelGangUp: boolean;
  readonly shakenAgainWounds: boolean;
  readonly unshakeNeedsRaise: boolean;
  readonly woundPenaltyCap: number;
  /** Whether any setting rule is on that a turn or a hit has to ask about. */
  readonly hasSettingRules: boolean;
  readonly knockedOut: string;
  readonly effortDie: Table;
  /** The sides of the dice. */
  readonly thrownDeviation: number;
  readonly firedDeviation: number;

  constructor(
    readonly rules: Rules,
    readonly scores: FightScores,
    /** Whether fighters have positions. */
    readonly onGround: boolean,
    /** Whether allies tend the dying once the fight is over. */
    readonly aidAfterwards: boolean,
  ) {
    this.targetNumber = rules.targetNumber;
    this.raiseSize = rules.raiseSize;
    this.maxRounds = rules.maxRounds;
    this.maxAttackers = rules.maxAttackers;
    this.gangUpCap = rules.gangUpCap;
    this.alliesCancelGangUp = rules.alliesCancelGangUp;
    this.shakenAgainWounds = rules.shakenAgainWounds;
    this.unshakeNeedsRaise = rules.unshakeNeedsRaise;
    this.woundPenaltyCap = rules.woundPenaltyCap;
    this.hasSettingRules =
      rules.conviction || rules.creativeCombat || rules.dumbLuck || rules.fanatics || rules.grittyDamage;
    this.knockedOut = `is knocked out for ${rules.knockoutHours} hours`;
    this.effortDie = acingTable([sidesOf(rules.extraEffortDie)]);
    this.thrownDeviation = sidesOf(rules.thrownDeviation);
    this.firedDeviation = sidesOf(rules.firedDeviation);
  }

  get isOver(): boolean {
    return this.teamsStanding <= 1;
  }

  /** Kept numbers name no modifiers, so the fighters let go of theirs. */
  startRecording(recorder: Recorder): void {
    this.recorder = recorder;
    for (const fighter of this.fighters) fighter.numbers = fighter.formerNumbers = ALL_VARY;
  }

  /** An empty ledger for the next roll, if anyone will read it. */
  openLedger(): Ledger | null {
    return this.recorder === null ? null : this.ledger.open();
  }
}
