import type { Clause } from "../../effects/clause.js";
import { eventBitOf } from "../../model/changes.js";
import { BENNY } from "../../model/effect.js";
import { OF_FOES_ATTACK } from "../../model/events.js";
import { POWER_POINTS } from "../../model/power.js";
import { hasBenny, payPoints, spendBenny } from "../spending.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";

/** The bit of `rivalry` that all free attacks share. Those above it stand for `exclusive` words. */
export const FREE_ATTACKS = 1;

/** An effect that does something when an event happens to its owner. */
export abstract class Reaction {
  /** Its bit of `ON`. */
  readonly event: number;
  /** Of reactions that share one of these bits, only the first to go off answers any one event. */
  rivalry = 0;
  private readonly counter: string | null;
  private readonly bennies: number;
  private readonly cost: number;
  private readonly chance: number;

  constructor(readonly clause: Clause) {
    const { spend, cost = 1, chance = 100 } = clause.effect;
    this.event = eventBitOf(clause.effect);
    this.counter = spend === undefined || spend === BENNY ? null : spend;
    this.bennies = spend === BENNY ? cost : 0;
    this.cost = cost;
    this.chance = chance;
  }

  /** `other` and `attack` are the other party and the attack of the event, if it has them. Returns whether it went off. */
  abstract respond(self: Fighter, other: Fighter | null, attack: Attack | null): boolean;

  /** Whether its condition holds, and its owner can pay for it while keeping `reserve` Bennies. Spends nothing. */
  isReady(self: Fighter, other: Fighter | null, attack: Attack | null, reserve = self.profile.reserve): boolean {
    const { clause, counter } = this;
    // A weapon's effect answers only the attacks that are made with that weapon.
    const isOwnAttack = attack !== null && (this.event & OF_FOES_ATTACK) === 0;
    if (isOwnAttack && clause.gear !== null && clause.gear.index !== attack.gear.index) return false;
    if (this.bennies > 0 && !hasBenny(self, reserve + this.bennies - 1)) return false;
    return (counter === null || self.counter(counter) >= this.cost) && clause.holds(self, other, attack);
  }

  /** Rolls for its chance, if it has one. If it goes off, it is paid for. */
  protected goesOff(self: Fighter): boolean {
    const { clause, counter, cost } = this;
    if (this.chance < 100 && self.dice.below(100) >= this.chance) return false;
    if (clause.times > 0) self.uses[clause.slot]++;
    for (let i = 0; i < this.bennies; i++) spendBenny(self, 0, clause.name);
    if (counter === null) return true;
    if (counter === POWER_POINTS) payPoints(self, cost);
    else self.counters.set(counter, self.counter(counter) - cost);
    self.battle.recorder?.tell(
      "count",
      self,
      `spends ${cost} of its ${counter} on ${clause.name}, and has ${self.counter(counter)} left`,
    );
    return true;
  }
}
