import { AIMED } from "../../model/flags.js";
import type { Gear } from "../../model/gear.js";
import type { Fighter } from "../state/fighter.js";
import { Action } from "../state/plan.js";
import { RangedAttack, type WeaponAction } from "./attacking.js";

export class Aim extends Action {
  override readonly needsRoom: boolean;
  override readonly fixedReach: number;

  constructor(readonly shot: WeaponAction) {
    super();
    this.needsRoom = shot.needsRoom;
    this.fixedReach = shot.fixedReach;
  }

  override ready(self: Fighter, target: Fighter): boolean {
    return !self.is(AIMED) && this.shot.ready(self, target);
  }

  override reach(self: Fighter): number {
    return this.shot instanceof RangedAttack ? this.shot.aimedReach(self) : this.shot.reach(self);
  }

  perform(self: Fighter, target: Fighter): void {
    self.become(AIMED);
    self.battle.recorder?.tell("aim", self, `aims at ${target.name}`, target);
  }
}

export class Reload extends Action {
  /** It is worth doing with fewer than `wanted` rounds loaded. */
  constructor(
    readonly gear: Gear,
    private readonly wanted: number,
    override readonly needsRoom: boolean,
  ) {
    super();
  }

  override ready({ loaded, spare }: Fighter): boolean {
    return loaded[this.gear.index] < this.wanted && spare[this.gear.index] > 0;
  }

  perform(self: Fighter): void {
    const { index, name, capacity, reloadActions } = this.gear;
    const done = ++self.reloaded[index] >= reloadActions;
    self.battle.recorder?.tell("reload", self, `${done ? "reloads" : "works at reloading"} its ${name}`);
    if (!done) return;
    const rounds = Math.min(capacity - self.loaded[index], self.spare[index]);
    self.loaded[index] += rounds;
    self.spare[index] -= rounds;
    self.reloaded[index] = 0;
  }
}
