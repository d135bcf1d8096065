import { settlePowers, shakeOffPowers } from "./powers/running.js";
// The events of passing time, and the named states that run out with it.

import { ON } from "../model/events.js";
import { NAMED } from "../model/flags.js";
import { fire, fireOnAll } from "./events/fire.js";
import { countDown, expire } from "./events/timed-states.js";
import { beginTurn, endRound, endTurn } from "./expiry.js";
import type { Battle } from "./state/battle.js";
import type { Fighter } from "./state/fighter.js";

export function openRound(battle: Battle): void {
  const { fighters } = battle;
  fireOnAll(ON["round-start"], battle);
  for (let i = 0; battle.hasStates && i < fighters.length; i++) countDown(fighters[i], "round");
  for (let i = 0; battle.hasCasters && i < fighters.length; i++) countDown(fighters[i], "power");
  battle.isMidRound = true;
}

export function closeRound(battle: Battle): void {
  const { fighters } = battle;
  battle.isMidRound = false;
  if (!battle.isOver) fireOnAll(ON["round-end"], battle);
  for (let i = 0; battle.hasStates && i < fighters.length && !battle.isOver; i++) expire(fighters[i], "round");
  if (battle.hasCasters && !battle.isOver) settlePowers(battle, null);
  endRound(battle);
}

export function openTurn(self: Fighter): void {
  beginTurn(self);
  // Losing its Hold cuts a turn short, and what should have ended with that turn ends here.
  if (self.is(NAMED)) expire(self, "turn");
  fire(ON["turn-start"], self);
  if (self.is(NAMED)) countDown(self, "turn");
}

/** Hold postpones this until the fighter has acted. */
export function closeTurn(self: Fighter): void {
  endTurn(self);
  fire(ON["turn-end"], self);
  if (!self.is(NAMED)) return;
  expire(self, "turn");
  shakeOffPowers(self);
}
