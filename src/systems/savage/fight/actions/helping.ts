import { CRITICAL, diceOf, successes } from "../../rules/rolls.js";
import { canBeAided, giveAid } from "../harm/aftermath.js";
import { ADJACENT, apart, INCH, SLACK } from "../movement/geometry.js";
import { actionModifier, rollTrait, traitModifier } from "../rolling.js";
import { takesLimitedAction } from "../spending.js";
import type { Check } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";
import { Action } from "../state/plan.js";

function support(ally: Fighter, total: number): void {
  const { rules, targetNumber, raiseSize } = ally.battle;
  const degree = Math.min(2, successes(total, targetNumber, raiseSize));
  if (degree > 0 || total === CRITICAL)
    ally.support = Math.min(rules.helpingCap, ally.support + rules.supportBonuses[degree]);
}

function inspire(self: Fighter, total: number): void {
  const { fighters } = self.team;
  const { inspires, commandsAll } = self.profile.special;
  for (let i = 0; i < fighters.length; i++) {
    const ally = fighters[i];
    const isLed = ally !== self && ally.isStanding && (commandsAll || !ally.profile.wildCard);
    if (isLed && apart(self, ally) <= inspires * INCH + SLACK) support(ally, total);
  }
}

/** Adds to an ally's next turn. With no `ally` named, it goes to a Wild Card if one is standing. */
export class Support extends Action {
  constructor(
    private readonly trait: string,
    private readonly ally: string | null,
  ) {
    super();
  }

  override ready(self: Fighter): boolean {
    return this.recipient(self, self.battle.stack.size) !== null;
  }

  perform(self: Fighter): void {
    const { targetNumber, recorder, stack } = self.battle;
    const { trait } = this;
    const { special } = self.profile;
    const ally = this.recipient(self, stack.size);
    if (ally === null) return;
    const check = self.profile.check(trait, "support");
    const inspires = trait === "battle" && special.inspires > 0 && takesLimitedAction(self);
    recorder?.tell("support", self, inspires ? "inspires its troops" : `Supports ${ally.name}`, inspires ? null : ally);
    const total = rollTrait(self, check, targetNumber);
    if (inspires) {
      inspire(self, total);
      return;
    }
    support(ally, total);
    const worksTheRoom = special.supportDice > 0 && (trait === "persuasion" || trait === "performance");
    if (worksTheRoom && takesLimitedAction(self) && total !== CRITICAL) this.workTheRoom(self, check, ally);
  }

  /** Each further ally has a skill die of its own. */
  private workTheRoom(self: Fighter, check: Check, first: Fighter): void {
    const { recorder, stack } = self.battle;
    const modifier = traitModifier(self, check) + check.modifiers.read(self) + actionModifier(self, null);
    const taken = stack.size;
    stack.push(first);
    for (let i = 0; i < self.profile.special.supportDice; i++) {
      const ally = this.recipient(self, taken);
      if (ally === null) break;
      const total = diceOf(self.dice.roll(check.loneDie)) + modifier;
      recorder?.tell("support", self, `Supports ${ally.name} too, with a total of ${total}`, ally);
      support(ally, total);
      stack.push(ally);
    }
    stack.size = taken;
  }

  /** Those on the battle's stack from `taken` on have been helped already. */
  private recipient(self: Fighter, taken: number): Fighter | null {
    const { fighters } = self.team;
    const { stack } = self.battle;
    let chosen: Fighter | null = null;
    for (let i = 0; i < fighters.length; i++) {
      const other = fighters[i];
      if (other === self || !other.isStanding || other.support >= self.battle.rules.helpingCap) continue;
      if (stack.includes(other, taken)) continue;
      if (this.ally !== null && taken === stack.size && other.profile.memberSetup.name !== this.ally) continue;
      if (chosen === null || (other.profile.wildCard && !chosen.profile.wildCard)) chosen = other;
    }
    return chosen;
  }
}

export function nearestPatient(self: Fighter): Fighter | null {
  const { fighters, dying } = self.team;
  let nearest: Fighter | null = null;
  for (let i = 0; dying > 0 && i < fighters.length; i++) {
    const other = fighters[i];
    if (canBeAided(other) && (nearest === null || apart(self, other) < apart(self, nearest))) nearest = other;
  }
  return nearest;
}

export class FirstAid extends Action {
  override readonly fixedReach = ADJACENT;

  override ready(self: Fighter): boolean {
    return nearestPatient(self) !== null;
  }

  override subject(self: Fighter): Fighter {
    return nearestPatient(self) ?? self;
  }

  perform(self: Fighter): void {
    giveAid(self, this.subject(self));
  }
}
