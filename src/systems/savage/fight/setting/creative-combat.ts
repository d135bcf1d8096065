import { HOLDING } from "../../model/flags.js";
import { inflict, loseHold } from "../harm/conditions.js";
import { heal } from "../harm/healing.js";
import { impose } from "../powers/running.js";
import { rollPlain } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";

function takeSecondWind(self: Fighter, foe: Fighter): void {
  const { recorder } = self.battle;
  if (self.wounds > 0) {
    recorder?.tell("heal", self, "sheds a Wound");
    heal(self, 1);
  } else if (self.fatigue > 0) {
    recorder?.tell("recovered", self, "sheds a level of Fatigue");
    self.fatigue--;
    self.updatePenalty();
  } else impose(foe, "shaken");
}

/** What a Wild Card's raise in a Test does, in place of Shaking the foe. */
export function rollCreativeCombat(self: Fighter, foe: Fighter): void {
  const { recorder, rules } = self.battle;
  const roll = rollPlain(self, 6) + rollPlain(self, 6);
  recorder?.tell("test", self, `rolls ${roll} for Creative Combat`, foe);
  if (roll === 2) takeSecondWind(self, foe);
  else if (roll === 3) {
    self.bennies++;
    recorder?.tell("benny", self, "gains a Benny");
  } else if (roll <= 5) {
    inflict(foe, "distracted");
    inflict(foe, "vulnerable");
  } else if (roll <= 8 || (roll <= 10 && rules.creativeSetback === "shaken")) impose(foe, "shaken");
  else if (roll <= 10) {
    foe.isSetBack = true;
    if (foe.is(HOLDING)) loseHold(foe);
    recorder?.tell("state", foe, "has a setback, and will lose its next turn");
  } else if (roll === 11) {
    self.insightInto = foe;
    recorder?.tell("state", self, `will add a d6 to its next roll against ${foe.name}`, foe);
  } else {
    self.hasExtraTurn = true;
    recorder?.tell("state", self, "gains another turn");
  }
}
