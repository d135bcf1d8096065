import { DROP, THIS_ROUND, THROUGH_NEXT_TURN, UNTIL_NEXT_TURN } from "../model/flags.js";
import { impliedStates } from "./attack/grip.js";
import { renewUses } from "./spending.js";
import type { Battle } from "./state/battle.js";
import type { Fighter } from "./state/fighter.js";

export function beginTurn(self: Fighter): void {
  self.expiring = self.flags & THROUGH_NEXT_TURN;
  self.clear(UNTIL_NEXT_TURN);
  self.guard = 0;
  self.hasActedLimited = false;
}

/** Hold postpones this until the fighter has acted, or has lost its Hold. */
export function endTurn(self: Fighter): void {
  if (self.expiring !== 0) self.replace(self.expiring, self.isStanding ? impliedStates(self) : 0);
  self.expiring = 0;
  self.clear(DROP);
  self.actionsTaken = self.multiPenalty = self.runPenalty = self.support = 0;
}

export function endRound(battle: Battle): void {
  const { fighters, withLimitedEffects } = battle;
  if (battle.hasRoundFlags) for (let i = 0; i < fighters.length; i++) fighters[i].clear(THIS_ROUND);
  battle.hasRoundFlags = false;
  for (let i = 0; i < withLimitedEffects.length; i++) renewUses(withLimitedEffects[i]);
}
