export const LEAST_TO_HIT = 6;

export const KEEPS_GRIP = 0;
export const LOSES_A_HAND = 1;
export const DISARMED = 2;
export type Grip = typeof KEEPS_GRIP | typeof LOSES_A_HAND | typeof DISARMED;

/** `parryNet` is 0 with no parry. Nets are the wild die's successes less its botches. */
export function gripAfter(attackNet: number, parryNet: number, twoHanded: boolean): Grip {
  const against = Math.max(0, parryNet) - attackNet;
  if (against < 3) return KEEPS_GRIP;
  return twoHanded && against < 6 ? LOSES_A_HAND : DISARMED;
}

export const FUMBLED = 0;
export const ORDINARY = 1;
export const CRITICAL = 2;
export type Luck = typeof FUMBLED | typeof ORDINARY | typeof CRITICAL;

/** By the faces as first thrown: a third of 1s is a miss, a third of 6s a critical, and both together are neither. */
export function luckOf(dice: number, sixes: number, ones: number): Luck {
  const isLucky = sixes * 3 >= dice;
  const isUnlucky = ones * 3 >= dice;
  if (isLucky === isUnlucky) return ORDINARY;
  return isLucky ? CRITICAL : FUMBLED;
}
