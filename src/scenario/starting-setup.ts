import { bare } from "../common/names.js";
import type { Setup } from "../systems/system.js";
import { isMap } from "./path.js";
import { targetOf } from "./place.js";
import { axesOf, type FightScenario, setupOf } from "./scenario.js";

/** Up to this many characters are all kept. They cost little, and let a misspelt name get a suggestion. */
const FEW_CHARACTERS = 50;

/** Every key and single value within a value. */
function wordsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  return isMap(value) ? Object.entries(value).flatMap(wordsIn) : [String(value)];
}

/**
 * The fight that a study changes. Every cell holds all its characters, so unused ones of a large bestiary are left out.
 */
export function startingSetup(scenario: FightScenario): Setup {
  const setup = setupOf(scenario);
  const characters = Object.entries(setup.characters);
  if (characters.length <= FEW_CHARACTERS) return setup;
  const changes = [...axesOf(scenario), ...(scenario.variants ?? []).flatMap(({ set }) => Object.entries(set))];
  const named = new Set(
    wordsIn([setup.sides, setup.encounters ?? [], changes.map(([path, value]) => [targetOf(path), value])]).map(bare),
  );
  return { ...setup, characters: Object.fromEntries(characters.filter(([name]) => named.has(bare(name)))) };
}
