import { INFLICTIONS, PARALYSED } from "../../model/effect.js";
import { BOUND, ENTANGLED } from "../../model/flags.js";
import { parseDamage } from "../../rules/damage.js";
import { canGrapple, release, setGrip } from "../attack/grip.js";
import { shrugsOff } from "../harm/immunity.js";
import { impose } from "../powers/running.js";
import { rollPlain, succeeds } from "../rolling.js";
import { use } from "../spending.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import type { GivenState } from "../state/named-states.js";
import { TargetedReaction } from "./targeted.js";
import { enterState } from "./timed-states.js";

const STATE: GivenState = {
  name: PARALYSED,
  begins: "is paralysed",
  ends: "is no longer paralysed",
  endsOnFalling: false,
};

/** The change `paralyse`. */
export class Paralyse extends TargetedReaction {
  private readonly dice = parseDamage(this.clause.effect.dice ?? "").dice;
  private readonly resist = this.clause.effect.resist ?? null;
  private readonly infliction = INFLICTIONS.find((name) => name === this.clause.effect.state) ?? null;
  private readonly duration = { unit: "round" as const, count: 0 };

  protected override suits(recipient: Fighter): boolean {
    return recipient.isStanding && !recipient.hasState(PARALYSED);
  }

  protected apply(recipient: Fighter, self: Fighter, attack: Attack | null): void {
    const { clause, resist, dice, duration, infliction } = this;
    if (clause.of.length > 0 && shrugsOff(recipient, "poison", self, attack)) return;
    const extra = clause.by + use(recipient.profile.resist, recipient, self, attack);
    if (resist !== null) self.battle.recorder?.callFor("to resist", clause.name);
    if (resist !== null && succeeds(recipient, recipient.profile.check(resist), extra, clause.name)) return;
    duration.count = 0;
    for (let i = 0; i < dice.length; i++) duration.count += rollPlain(recipient, dice[i]);
    release(recipient);
    enterState(recipient, STATE, duration, self);
    if (infliction !== null && !(infliction === "stunned" && shrugsOff(recipient, "stun", self, attack)))
      impose(recipient, infliction);
  }
}

/** The change `seize`. One who has a foe in its grip already does not let go for another. */
export class Seize extends TargetedReaction {
  override respond(self: Fighter, other: Fighter | null, attack: Attack | null): boolean {
    const isFree = self.isStanding && self.grappling === null;
    return isFree && other !== null && canGrapple(self, other) && super.respond(self, other, attack);
  }

  protected apply(recipient: Fighter, self: Fighter): void {
    self.battle.recorder?.tell("grapple", self, `seizes ${recipient.name}`, recipient);
    setGrip(recipient, recipient.is(BOUND) ? BOUND : ENTANGLED, self);
  }
}
