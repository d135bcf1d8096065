import type { Fighter } from "../state/fighter.js";

/** Positions are whole thousandths of an inch, since a fraction would be allocated on its way out of a function. */
export const INCH = 1_000;

/** Forgives the rounding of positions. */
export const SLACK = 20;

/** The farthest distance that counts as this many inches. */
export const within = (inches: number): number => Math.round(inches * INCH) + SLACK;

export const ADJACENT = within(1);

export const lengthOf = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy) | 0;

/** 0 in a fight with no positions. */
export const apart = (one: Fighter, other: Fighter): number => lengthOf(one.x - other.x, one.y - other.y);

export const areAdjacent = (one: Fighter, other: Fighter): boolean => apart(one, other) <= ADJACENT;

/** Rounded up. */
export const inchesAt = (distance: number): number => ((distance - SLACK + INCH - 1) / INCH) | 0;

export const inchesApart = (one: Fighter, other: Fighter): number => inchesAt(apart(one, other));

/** The inches of a fighter's latest move that ran across an onlooker's line of sight. */
export function inchesAcross(mover: Fighter, onlooker: Fighter): number {
  const across = Math.abs(mover.movedX * (mover.y - onlooker.y) - mover.movedY * (mover.x - onlooker.x));
  return ((across / Math.max(1, apart(mover, onlooker)) + SLACK) / INCH) | 0;
}

/** With no positions, that is whoever it is in melee with. */
export const isBeside = (other: Fighter, target: Fighter): boolean =>
  target.battle.onGround ? areAdjacent(other, target) : other.engagedWith === target || target.engagedWith === other;
