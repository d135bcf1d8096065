import { DEFENDING } from "../../model/flags.js";
import { rollTrait } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";
import { Action } from "../state/plan.js";

export class Defend extends Action {
  perform(self: Fighter): void {
    self.become(DEFENDING);
    self.battle.recorder?.tell("defend", self, "Defends");
  }
}

export class FullDefense extends Action {
  perform(self: Fighter): void {
    const { profile, battle } = self;
    const parry = profile.baseParry + profile.parry.read(self);
    battle.recorder?.tell("defend", self, "goes on Full Defense");
    self.guard = rollTrait(
      self,
      profile.check("fighting", "action"),
      parry + 1,
      null,
      battle.rules.fullDefenseBonus,
      "Full Defense",
    );
  }
}
