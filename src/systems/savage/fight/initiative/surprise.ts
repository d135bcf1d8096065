import { CARDLESS, SURPRISED } from "../../model/flags.js";
import { succeeds } from "../rolling.js";
import type { Battle } from "../state/battle.js";
import type { InitiativeGroup } from "../state/team.js";
import { AMBUSH } from "./running-order.js";

/** In round 1 of an ambush. Returns whether the group goes without a card: it is ambushing, or has noticed nothing. */
export function openAmbush(battle: Battle, group: InitiativeGroup): boolean {
  const { fighters } = group;
  let first = 0;
  while (!fighters[first].isStanding) first++;
  const leader = fighters[first];
  group.rank = 0;
  if (leader.team.ambushes) {
    battle.order.add(group, AMBUSH, battle.dice);
    battle.recorder?.tellOfGroup("ambush", leader, "lies in wait, and needs no card");
    return true;
  }
  const { profile } = leader;
  if (!profile.memberSetup.surprised || succeeds(leader, profile.check("notice", group.size > 1 ? "group" : null))) {
    return false;
  }
  for (let i = 0; i < fighters.length; i++) fighters[i].setForRound(SURPRISED | CARDLESS);
  battle.recorder?.tellOfGroup("surprise", leader, "is surprised, and gets no card");
  return true;
}
