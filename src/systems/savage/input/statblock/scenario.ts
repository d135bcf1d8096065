import { LIMITS } from "../../../../common/limits.js";
import { findItem } from "../../catalog/lookup.js";
import type { Creature } from "./roster.js";

type Characters = Map<string, Creature["character"]>;

const OPENING_DISTANCE = 12;

const namedCharacters = (creatures: Creature[]): Characters =>
  new Map(creatures.map(({ name, character }) => [name, character]));

/** Whether it has something that it cannot use at distance 0. */
const wantsRoom = ({ weapons = [], abilities = [] }: Creature["character"]): boolean =>
  abilities.some((name) => name.startsWith("Breath")) ||
  weapons.some(({ base, ...own }) => {
    const { range, melee, template } = { ...(base && findItem(base, {})?.item), ...own };
    return template !== undefined || (range !== undefined && !melee);
  });

/** The first creature against the others, against the second if they are too many for a fight, or against its twin. */
function trialFight([first, ...rest]: string[]): { name: string; players: string; sides: object } {
  const others = rest.length < LIMITS.fighters ? rest : rest.slice(0, 1);
  return {
    name: `${first} against ${others.length === 0 ? "its twin" : others.length === 1 ? others[0] : "the rest"}`,
    players: "none",
    sides: { first: [first], second: others.length > 0 ? others : [first] },
  };
}

/** The players' characters against the others, or against their twins. */
const partyFight = (party: string[], others: string[]): ReturnType<typeof trialFight> => ({
  name: `The party against ${others.length === 0 ? "its twins" : others.length === 1 ? others[0] : "the rest"}`,
  players: "party",
  sides: { party, foes: others.length > 0 ? others : [...party] },
});

/** A fight to start from, which holds all the creatures. */
export function scenarioOf(creatures: Creature[]): object {
  const namesOf = (some: Creature[]): string[] => some.map(({ name }) => name);
  const party = creatures.filter(({ isPlayers }) => isPlayers);
  const { name, players, sides } =
    party.length > 0 && 2 * creatures.length <= LIMITS.fighters
      ? partyFight(namesOf(party), namesOf(creatures.filter(({ isPlayers }) => !isPlayers)))
      : trialFight(namesOf(creatures));
  return {
    name,
    players,
    ...(creatures.some(({ character }) => wantsRoom(character)) && { distance: OPENING_DISTANCE }),
    characters: Object.fromEntries(namedCharacters(creatures)),
    sides,
  };
}
