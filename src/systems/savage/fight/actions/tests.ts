import { DISTRACTED, TRICKED, UPPER_HAND, VULNERABLE } from "../../model/flags.js";
import { inflict } from "../harm/conditions.js";
import { impose } from "../powers/running.js";
import { contest } from "../rolling.js";
import { rollCreativeCombat } from "../setting/creative-combat.js";
import type { Fighter } from "../state/fighter.js";
import { Action } from "../state/plan.js";

export type Gain = "upper hand" | "tricked" | "distracted" | "vulnerable";

const STATE_OF = { tricked: TRICKED, distracted: DISTRACTED, vulnerable: VULNERABLE };

/** A Test, a Test of Wills or a trick. It is not worth doing while what it gains is already had. */
export class Test extends Action {
  constructor(
    private readonly trait: string,
    private readonly resistedBy: string,
    private readonly gain: Gain,
    override readonly fixedReach: number,
  ) {
    super();
  }

  override ready(self: Fighter, target: Fighter): boolean {
    if (this.trait === "intimidation" && (target.profile.immuneTo?.intimidation.read(target, self) ?? 0) > 0)
      return false;
    return this.gain === "upper hand" ? !self.is(UPPER_HAND) : !target.is(STATE_OF[this.gain]);
  }

  perform(self: Fighter, target: Fighter): void {
    const { gain } = this;
    const check = self.profile.check(this.trait, "test");
    const { recorder } = self.battle;
    const resist = target.profile.check(
      this.resistedBy,
      check.trait === "intimidation" ? "resist-intimidation" : "resist-test",
    );
    recorder?.tell("test", self, `tests ${target.name}`, target);
    const degree = contest(self, check, target, resist);
    self.clear(UPPER_HAND);
    if (degree === 0) return;
    if (gain === "upper hand") {
      self.become(UPPER_HAND);
      recorder?.tell("state", self, "has the upper hand");
    } else if (gain === "tricked") {
      target.become(TRICKED);
      recorder?.tell("state", target, "falls for the trick");
    } else inflict(target, gain);
    if (degree < 2) return;
    if (self.battle.rules.creativeCombat && self.profile.wildCard) rollCreativeCombat(self, target);
    else impose(target, "shaken");
  }
}
