import { findItem } from "../../catalog/lookup.js";
import type { Creature } from "./creatures.js";
import { freeName } from "./title.js";

type Characters = Map<string, Creature["character"]>;

const OPENING_DISTANCE = 12;

/** Each under a name of its own, which a scenario accepts. */
export function namedCharacters(creatures: Creature[]): Characters {
  const characters: Characters = new Map();
  for (const { name, character } of creatures) characters.set(freeName(name, characters), character);
  return characters;
}

/** Whether it has something that it cannot use at distance 0. */
const wantsRoom = ({ weapons = [], abilities = [] }: Creature["character"]): boolean =>
  abilities.includes("Breath") ||
  weapons.some(({ base, ...own }) => {
    const { range, melee, template } = { ...(base && findItem(base, {})?.item), ...own };
    return template !== undefined || (range !== undefined && !melee);
  });

/** The first creature against the others, or against its twin. */
export function scenarioOf(characters: Characters): object {
  const [first, ...others] = characters.keys();
  return {
    name: `${first} against ${others.length === 0 ? "its twin" : others.length === 1 ? others[0] : "the rest"}`,
    players: "none",
    ...([...characters.values()].some(wantsRoom) && { distance: OPENING_DISTANCE }),
    characters: Object.fromEntries(characters),
    sides: { first: [first], second: others.length > 0 ? others : [first] },
  };
}
