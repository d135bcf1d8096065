import type { Effect } from "../../model/effect.js";
import type { Character, SavageSetup } from "../../model/setup.js";
// A question about one attack plays a small fight of its own. These make that fight's setup from the scenario's.

/** The character with none of these effects, be they its own, its weapons' or those of named states. */
export function without(character: Character, isDropped: (effect: Effect) => boolean): Character {
  const kept = (effects: readonly Effect[]): Effect[] => effects.filter((effect) => !isDropped(effect));
  const { effects, weapons, states } = character;
  return {
    ...character,
    effects: kept(effects),
    weapons: weapons.map((weapon) => (weapon.effects ? { ...weapon, effects: kept(weapon.effects) } : weapon)),
    states: states && Object.fromEntries(Object.entries(states).map(([name, list]) => [name, kept(list)])),
  };
}

export function withSideEffects(setup: SavageSetup, name: string, added: readonly Effect[]): SavageSetup {
  const side = setup.sides[name];
  return { ...setup, sides: { ...setup.sides, [name]: { ...side, effects: [...(side.effects ?? []), ...added] } } };
}
