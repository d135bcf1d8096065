import { allMembers } from "../../encounters.js";
import type { WrittenSetup } from "../catalog/entries.js";

/** How many times as long a fight takes with ground to cross, and with a caster, who weighs its powers every turn. */
const ON_GROUND = 2;
const WITH_POWERS = 6;

export function costPerFighter(fight: WrittenSetup): number {
  const hasPowers = allMembers(fight).some(
    ({ character, count }) => count > 0 && fight.characters[character].powers?.length,
  );
  return (fight.distance ? ON_GROUND : 1) * (hasPowers ? WITH_POWERS : 1);
}
