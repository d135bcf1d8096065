import type { Upgrade } from "../../system.js";
import type { WrittenSetup } from "../catalog/entries.js";
import { editionOf } from "../catalog/equip.js";
import { doesSomething, POWER_CATALOG } from "../catalog/grimoire.js";
import { keyOf } from "../catalog/lookup.js";
import { isCaster, listedPowers } from "./casters.js";
import { isTeleport } from "./power-notes.js";

/** Deluxe's Holy Warrior gives this, and nobody learns it. */
const UNLEARNT = ["repel evil"];

/** Each power of the edition and of the scenario that a caster lacks, and might cast unprompted. */
export function powersFor(setup: WrittenSetup, name: string): Upgrade[] {
  const character = setup.characters[name];
  if (!isCaster(character, setup)) return [];
  const had = listedPowers(character, setup).map(({ base }) => keyOf(base));
  const catalogued = Object.entries(POWER_CATALOG[editionOf(setup)])
    .filter(([power, entry]) => doesSomething(entry) && !isTeleport(entry) && !UNLEARNT.includes(power))
    .map(([power]) => power);
  const byKey = new Map([...catalogued, ...Object.keys(setup.powers ?? {})].map((power) => [keyOf(power), power]));
  return [...byKey]
    .filter(([key]) => !had.includes(key))
    .map(([, power]) => ({ label: `New power: ${power}`, changes: { "powers+": power } }));
}
