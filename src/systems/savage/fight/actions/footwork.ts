import { HELD, HOLDING, OUT } from "../../model/flags.js";
import { punishWithdrawal } from "../attack/free-attacks.js";
import { flee } from "../harm/casualties.js";
import type { Fighter } from "../state/fighter.js";
import { Action, ANY_DISTANCE } from "../state/plan.js";

export class Wait extends Action {
  perform(): void {}
}

/** A turn given to the plan's movement. There is no running toward a foe who is already adjacent. */
export class Run extends Wait {
  override readonly counts = false;

  constructor(override readonly needsRoom: boolean) {
    super();
  }

  override ready(self: Fighter): boolean {
    return !self.is(HELD);
  }
}

export class Flee extends Action {
  override ready(self: Fighter): boolean {
    return !self.is(HELD);
  }

  perform(self: Fighter): void {
    punishWithdrawal(self, ANY_DISTANCE, 0);
    if (self.isStanding) flee(self);
  }
}

export class Hold extends Action {
  override readonly counts = false;

  /** With every foe on Hold there is nobody to wait for, and the fight would never go on. */
  override ready({ battle, team }: Fighter): boolean {
    const { fighters, holders, standing } = battle;
    if (holders < standing - team.standing) return true;
    for (let i = 0; i < fighters.length; i++) {
      if (fighters[i].team !== team && !fighters[i].is(OUT | HOLDING)) return true;
    }
    return false;
  }

  perform(self: Fighter): void {
    self.set(HOLDING);
    self.battle.holders++;
    self.battle.recorder?.tell("hold", self, "goes on Hold");
  }
}
