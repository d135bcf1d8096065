// docs/architecture.md lists the events in the order in which they come, and says how they nest.

import type { Attack } from "../state/attack.js";
import type { Battle } from "../state/battle.js";
import type { Check } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";

function respond(events: number, self: Fighter, other: Fighter | null, attack: Attack | null): void {
  const { reactions } = self.profile;
  for (let i = 0, taken = 0; i < reactions.length; i++) {
    const reaction = reactions[i];
    if ((reaction.event & events) === 0 || (reaction.rivalry & taken) !== 0) continue;
    if (reaction.respond(self, other, attack)) taken |= reaction.rivalry;
  }
}

/** Tells a fighter of events that have happened together. Its reactions go off in the order in which they are written. */
export function fire(events: number, self: Fighter, other: Fighter | null = null, attack: Attack | null = null): void {
  if ((self.profile.listens & events) !== 0) respond(events, self, other, attack);
}

/** For an event that has no one fighter, such as the start of a round. */
export function fireOnAll(event: number, { fighters, listens }: Battle): void {
  for (let i = 0; (listens & event) !== 0 && i < fighters.length; i++) fire(event, fighters[i]);
}

/** For an event that one reaction is enough to avert. Returns whether one went off. */
export function averts(event: number, self: Fighter): boolean {
  const { reactions, listens } = self.profile;
  for (let i = 0; (listens & event) !== 0 && i < reactions.length; i++) {
    if (reactions[i].event === event && reactions[i].respond(self, null, null)) return true;
  }
  return false;
}

/** For an event in the middle of a Trait roll. Returns its total, as the reactions leave it. */
export function fireOnRoll(
  event: number,
  self: Fighter,
  check: Check,
  needed: number,
  other: Fighter | null,
  total: number,
): number {
  const { roll } = self;
  roll.check = check;
  roll.needed = needed;
  roll.total = total;
  fire(event, self, other, check.attack);
  return roll.total;
}
