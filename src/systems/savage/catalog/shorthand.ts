import type { Change } from "../model/changes.js";
import type { Effect } from "../model/effect.js";
import type { When } from "../model/when.js";

export const plus = (change: Change, by: number, when?: When): Effect => ({ change, by, ...(when && { when }) });

export const rolls = (of: string[], by: number, when?: When): Effect => ({ ...plus("roll", by, when), of });

export const toHit = (by: number, when?: When): Effect => rolls(["attack"], by, when);

export const ignores = (of: string[], when?: When): Effect => ({ change: "ignore", of, ...(when && { when }) });

export const immune = (of: string[], when?: When): Effect => ({ change: "immune", of, ...(when && { when }) });

export const eachRound = (effect: Effect, times = 1): Effect => ({
  ...effect,
  per: "round",
  ...(times > 1 && { times }),
});

/** A reaction to each of its own attacks, whether that hits or not. */
export const onAttacking = (effect: Effect): Effect[] => [
  { ...effect, on: "hit" },
  { ...effect, on: "miss" },
];
