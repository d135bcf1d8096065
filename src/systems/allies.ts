import { membersOn } from "./encounters.js";
import type { Member, Setup } from "./system.js";

/** The names of the Extras who fight beside the players' Wild Cards. Where the players have no Wild Card, all are heroes. */
export function alliesIn(setup: Setup): string[] {
  const members = membersOn(setup, setup.players ?? "").filter(({ count }) => count > 0);
  const isExtra = ({ character }: Member): boolean => !(setup.characters[character] as { wildCard?: boolean }).wildCard;
  return members.every(isExtra) ? [] : [...new Set(members.filter(isExtra).map(({ name }) => name))];
}

/** For each risk to anyone on a side, the figure that leaves the allies out. */
export const OF_HEROES = { anyDown: "heroDown", anyDead: "heroDead" } as const;
