import { parseDuration } from "../../model/duration.js";
import { BERSERK, CURABLE, type Effect, INFLICTIONS } from "../../model/effect.js";
import { OF_OWN_ATTACK } from "../../model/events.js";
import { STATES } from "../../model/flags.js";
import { cure } from "../harm/conditions.js";
import { shrugsOff } from "../harm/immunity.js";
import { impose } from "../powers/running.js";
import { succeeds } from "../rolling.js";
import { use } from "../spending.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import type { GivenState } from "../state/named-states.js";
import { TargetedReaction } from "./targeted.js";
import { enterState, leaveState } from "./timed-states.js";

function givenState({ state = "", name, timed }: Effect): GivenState {
  const adjective = timed ? `affected by ${name}` : state;
  return {
    name: state,
    begins: state === BERSERK ? "goes berserk" : `is ${adjective}`,
    ends: `is no longer ${adjective}`,
    endsOnFalling: state === BERSERK,
  };
}

/** The changes `inflict` and `gain`. */
export class GiveState extends TargetedReaction {
  private readonly state = givenState(this.clause.effect);
  private readonly infliction = INFLICTIONS.find((name) => name === this.state.name) ?? null;
  private readonly duration = parseDuration(this.clause.effect.lasts ?? "fight");
  private readonly resist = this.clause.effect.resist ?? null;
  private readonly hasPrice = this.clause.effect.spend !== undefined;

  /** Nobody pays for a state that is already there. */
  protected override suits(recipient: Fighter): boolean {
    return recipient.isStanding && !(this.hasPrice && recipient.hasState(this.state.name));
  }

  protected apply(recipient: Fighter, self: Fighter, cause: Attack | null): void {
    const { clause, resist } = this;
    const attack = this.event & OF_OWN_ATTACK ? cause : null;
    if (clause.of.length > 0 && shrugsOff(recipient, "poison", self, attack)) return;
    if (this.infliction === "stunned" && shrugsOff(recipient, "stun", self, attack)) return;
    const extra = clause.by + (recipient === self ? 0 : use(recipient.profile.resist, recipient, self, attack));
    if (resist !== null) self.battle.recorder?.callFor("to resist", clause.name);
    if (
      resist !== null &&
      succeeds(
        recipient,
        recipient.profile.check(resist, this.infliction === "fatigued" ? "resist-fatigue" : null),
        extra,
        clause.name,
      )
    )
      return;
    if (this.infliction !== null) impose(recipient, this.infliction);
    else enterState(recipient, this.state, this.duration, this.sourceFor(self));
  }
}

/** The change `end`. */
export class EndState extends TargetedReaction {
  private readonly state = this.clause.effect.state ?? "";
  private readonly curable = CURABLE.find((name) => name === this.state) ?? null;
  private readonly roll = this.clause.effect.roll ?? null;

  protected override suits(recipient: Fighter): boolean {
    const { curable } = this;
    return recipient.isStanding && (curable === null ? recipient.hasState(this.state) : recipient.is(STATES[curable]));
  }

  protected apply(recipient: Fighter): void {
    const { clause, roll } = this;
    if (roll !== null) recipient.battle.recorder?.callFor("for", clause.name);
    if (roll !== null && !succeeds(recipient, recipient.profile.check(roll), clause.by, clause.name)) return;
    if (this.curable !== null) cure(recipient, this.curable);
    else leaveState(recipient, recipient.states.indexOf(this.state));
  }
}

/** Far beyond any use, and small enough that a counter stays a small whole number. */
const MOST_COUNTED = 1_000_000;

/** The change `count`. */
export class Count extends TargetedReaction {
  private readonly name = this.clause.effect.counter ?? "";
  private readonly most = this.clause.effect.upTo ?? MOST_COUNTED;
  private readonly isQuiet = this.clause.effect.quiet === true;

  protected override suits(recipient: Fighter): boolean {
    const value = recipient.counter(this.name);
    return recipient.isStanding && (this.clause.by < 0 ? value > 0 : value < this.most);
  }

  protected apply(recipient: Fighter): void {
    const { name } = this;
    const sum = recipient.counter(name) + this.clause.by;
    const value = this.clause.by < 0 ? Math.max(0, sum) : Math.min(sum, this.most);
    recipient.counters.set(name, value);
    if (!this.isQuiet) recipient.battle.recorder?.tell("count", recipient, `now has ${name} at ${value}`);
  }
}
