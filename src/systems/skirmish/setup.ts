import type { Setup } from "../system.js";
import type { Targeting } from "./combatant.js";

export const DEFAULT_ROUNDS = 100;

export interface Tactical {
  tactics: { target: Targeting };
}

export interface SkirmishSetup<Character extends Tactical = Tactical> extends Setup {
  characters: Record<string, Character>;
  maxRounds?: number;
}

/** The characters that have at least one fighter in the fight. */
export const charactersInFight = <Character extends Tactical>({
  sides,
  characters,
}: SkirmishSetup<Character>): Character[] => [
  ...new Set(
    Object.values(sides).flatMap(({ members }) =>
      members.flatMap(({ character, count }) => (count > 0 ? (characters[character] ?? []) : [])),
    ),
  ),
];
