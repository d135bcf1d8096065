import { needsOrder, sideNames } from "../common/side-order.js";
import type { Member, Setup } from "./system.js";

/** The side that goes through every encounter. */
export const partyOf = (setup: Setup): string => sideNames(setup)[0];

/** Each encounter as a fight of its own, with the party as its first side. A setup that has none is its own one fight. */
export function fightsOf<GameSetup extends Setup>(setup: GameSetup): GameSetup[] {
  if (!setup.encounters) return [setup];
  const { encounters, ...common } = setup;
  const party = partyOf(setup);
  return encounters.map(({ name: _, sides: given, ...field }) => {
    const foes = Object.entries(given).filter(([name]) => name !== party);
    const changes = Object.hasOwn(given, party) ? given[party] : {};
    const order = [party, ...foes.map(([name]) => name)];
    const sides = Object.fromEntries([[party, { ...setup.sides[party], ...changes }], ...foes]);
    return { ...common, ...field, sides, sideOrder: needsOrder(order) ? order : undefined } as GameSetup;
  });
}

/** The name of each side that is in any of the fights, in order. */
export const allSideNames = (setup: Setup): string[] => [...new Set(fightsOf(setup).flatMap(sideNames))];

/** The members of every side of every fight. The party's come once for each encounter. */
export const allMembers = (setup: Setup): Member[] =>
  fightsOf(setup).flatMap(({ sides }) => Object.values(sides).flatMap(({ members }) => members));

/** The members that a side has in any of the fights. */
export const membersOn = (setup: Setup, side: string): Member[] =>
  fightsOf(setup).flatMap(({ sides }) => (Object.hasOwn(sides, side) ? sides[side].members : []));

export const headCount = (members: readonly Member[]): number => members.reduce((sum, { count }) => sum + count, 0);
