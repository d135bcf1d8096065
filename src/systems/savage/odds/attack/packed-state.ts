/** How an attack stands, packed into one whole number: flags, and above them counts that go up by their unit. */
export type PackedState = number;

export const SHAKEN_NOW = 1;
export const KNOCKED_OUT = 2;
export const DISARMED = 4;
/** The latest attack had a raise. */
export const RAISED = 8;

const COUNT = 32;
/** Of the latest attack. */
export const HIT = 16;
/** All that the target has, old and new. */
export const WOUND = HIT * COUNT;
export const TARGET_BENNY = WOUND * COUNT;
export const BENNY = TARGET_BENNY * COUNT;

export const countOf = (state: PackedState, unit: number): number => ((state / unit) | 0) % COUNT;

export const has = (state: PackedState, flag: number): boolean => (state & flag) !== 0;

export const beforeNextAttack = (state: PackedState): PackedState => (state & ~RAISED) - HIT * countOf(state, HIT);

export const withoutBennies = (state: PackedState): PackedState => state % TARGET_BENNY;
