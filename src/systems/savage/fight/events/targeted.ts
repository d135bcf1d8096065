import type { Clause } from "../../effects/clause.js";
import { CHANGES } from "../../model/changes.js";
import type { Effect } from "../../model/effect.js";
import { ON, WITH_A_TARGET } from "../../model/events.js";
import { AWAY } from "../../model/flags.js";
import { apart, isBeside, within } from "../movement/geometry.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { ANY_DISTANCE } from "../state/plan.js";
import { bearerNear } from "../state/questions.js";
import { Reaction } from "./reaction.js";

/** A reaction that does something to those whom its `to` names. */
export abstract class TargetedReaction extends Reaction {
  readonly to: NonNullable<Effect["to"]>;
  private readonly reach: number;

  constructor(clause: Clause) {
    super(clause);
    const { to, change, within: inches } = clause.effect;
    this.to = to ?? ((this.event & WITH_A_TARGET && CHANGES[change].reaction?.to) || "self");
    this.reach = inches === undefined ? ANY_DISTANCE : within(inches);
  }

  /** Whether it would do anything to this fighter. If it suits nobody, it is not paid for. */
  protected suits(recipient: Fighter, _attack: Attack | null): boolean {
    return recipient.isStanding;
  }

  protected abstract apply(recipient: Fighter, self: Fighter, attack: Attack | null): void;

  respond(self: Fighter, other: Fighter | null, attack: Attack | null): boolean {
    if (this.to !== "self" && this.to !== "target" && this.to !== "held") return this.respondToMany(self, attack);
    const recipient = this.to === "self" ? self : this.to === "held" ? self.grappling : other;
    if (recipient === null || !this.suits(recipient, attack)) return false;
    if (!this.isReady(self, other ?? (this.to === "held" ? recipient : null), attack) || !this.goesOff(self))
      return false;
    this.apply(recipient, self, attack);
    return true;
  }

  /** Who has the credit for what it does: the bearer of its aura, whoever caused its state, or else its owner. */
  protected sourceFor(self: Fighter): Fighter {
    const { partOf, from, aura = 0 } = this.clause.effect;
    if (from !== undefined) return bearerNear(self, from, aura) ?? self;
    const index = partOf === undefined ? -1 : self.states.indexOf(partOf);
    return index < 0 ? self : self.states.at(index).source;
  }

  /** Each of them in turn is the `target` of its condition. It is paid for once. */
  private respondToMany(self: Fighter, attack: Attack | null): boolean {
    const { fighters, stack } = self.battle;
    // Time passes for those who are down too, but they do nothing about it.
    if (!self.isStanding && attack === null && this.event !== ON.down) return false;
    const first = stack.size;
    for (let i = 0; i < fighters.length; i++) {
      const one = fighters[i];
      const isAmong =
        this.to === "adjacent" ? isBeside(one, self) : (one.team === self.team) === (this.to === "allies");
      const isMeant = one !== self && isAmong && !one.is(AWAY);
      if (isMeant && apart(self, one) <= this.reach && this.suits(one, attack) && this.isReady(self, one, attack))
        stack.push(one);
    }
    const goesOff = stack.size > first && this.goesOff(self);
    for (let i = first; goesOff && i < stack.size; i++) {
      if (this.suits(stack.at(i), attack)) this.apply(stack.at(i), self, attack);
    }
    stack.size = first;
    return goesOff;
  }
}
