import { DROP, THROUGH_NEXT_TURN, UNTIL_NEXT_TURN } from "../model/flags.js";
import { impliedStates } from "./attack/grip.js";
import type { Fighter } from "./state/fighter.js";

export function beginTurn(self: Fighter): void {
  self.expiring = self.flags & THROUGH_NEXT_TURN;
  self.clear(UNTIL_NEXT_TURN);
  self.guard = 0;
}

/** Hold postpones this until the fighter has acted, or has lost its Hold. */
export function endTurn(self: Fighter): void {
  if (self.expiring !== 0) self.replace(self.expiring, self.isStanding ? impliedStates(self) : 0);
  self.expiring = 0;
  self.clear(DROP);
  self.actionsTaken = self.multiPenalty = self.runPenalty = self.support = 0;
}
