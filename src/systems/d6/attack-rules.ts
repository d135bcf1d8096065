export const LEAST_TO_HIT = 6;

export const KEEPS_GRIP = 0;
export const LOSES_A_HAND = 1;
export const DISARMED = 2;
export type Grip = typeof KEEPS_GRIP | typeof LOSES_A_HAND | typeof DISARMED;

/**
 * Whether the attacker keeps hold of its weapon. A net is a wild die's successes minus its botches, and `parryNet` is 0
 * if there is no parry.
 */
export function gripAfter(attackNet: number, parryNet: number, twoHanded: boolean): Grip {
  const against = Math.max(0, parryNet) - attackNet;
  if (against < 3) return KEEPS_GRIP;
  return twoHanded && against < 6 ? LOSES_A_HAND : DISARMED;
}

export const FUMBLED = 0;
export const ORDINARY = 1;
export const CRITICAL = 2;
export type Luck = typeof FUMBLED | typeof ORDINARY | typeof CRITICAL;

/**
 * Judges an attack by its faces as first thrown. If a third are 1s it misses, and if a third are 6s it is a critical.
 * If both hold, it is ordinary.
 */
export function luckOf(dice: number, sixes: number, ones: number): Luck {
  const isLucky = sixes * 3 >= dice;
  const isUnlucky = ones * 3 >= dice;
  if (isLucky === isUnlucky) return ORDINARY;
  return isLucky ? CRITICAL : FUMBLED;
}
