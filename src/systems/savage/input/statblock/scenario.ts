import { LIMITS } from "../../../../common/limits.js";
import { findItem } from "../../catalog/lookup.js";
import type { Creature } from "./roster.js";

type Characters = Map<string, Creature["character"]>;

const OPENING_DISTANCE = 12;

export const namedCharacters = (creatures: Creature[]): Characters =>
  new Map(creatures.map(({ name, character }) => [name, character]));

/** Whether it has something that it cannot use at distance 0. */
const wantsRoom = ({ weapons = [], abilities = [] }: Creature["character"]): boolean =>
  abilities.some((name) => name.startsWith("Breath")) ||
  weapons.some(({ base, ...own }) => {
    const { range, melee, template } = { ...(base && findItem(base, {})?.item), ...own };
    return template !== undefined || (range !== undefined && !melee);
  });

/** The first creature against the others, against the second if they are too many for a fight, or against its twin. */
export function scenarioOf(characters: Characters): object {
  const [first, ...rest] = characters.keys();
  const others = rest.length < LIMITS.fighters ? rest : rest.slice(0, 1);
  return {
    name: `${first} against ${others.length === 0 ? "its twin" : others.length === 1 ? others[0] : "the rest"}`,
    players: "none",
    ...([...characters.values()].some(wantsRoom) && { distance: OPENING_DISTANCE }),
    characters: Object.fromEntries(characters),
    sides: { first: [first], second: others.length > 0 ? others : [first] },
  };
}
