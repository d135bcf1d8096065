import { CARDLESS, SURPRISED } from "../effects/states.js";
import type { Battle } from "./battle.js";
import { succeeds } from "./rolling.js";
import { AMBUSH } from "./running-order.js";
import type { Hand } from "./team.js";

/** In round 1 of an ambush. Returns whether the hand goes without a card: it is ambushing, or has noticed nothing. */
export function openAmbush(battle: Battle, hand: Hand): boolean {
  const { fighters } = hand;
  let first = 0;
  while (!fighters[first].isStanding) first++;
  const leader = fighters[first];
  hand.rank = 0;
  if (leader.team.ambushes) {
    battle.order.add(hand, AMBUSH, battle.dice);
    battle.recorder?.tellOfHand("ambush", leader, "lies in wait, and needs no card");
    return true;
  }
  const { profile } = leader;
  if (!profile.billet.surprised || succeeds(leader, profile.check("notice", fighters.length > 1 ? "group" : null))) {
    return false;
  }
  for (let i = 0; i < fighters.length; i++) fighters[i].state |= SURPRISED | CARDLESS;
  battle.recorder?.tellOfHand("surprise", leader, "is surprised, and gets no card");
  return true;
}
