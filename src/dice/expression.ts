/** A run of whole numbers, ends included. Either end may be infinite. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** How many of the lowest and of the highest results are left out. */
export interface Drop {
  readonly lowest: number;
  readonly highest: number;
}

/** Results are counted, not added up: one for each success, less one for each failure. */
export interface Counting {
  readonly success: Bounds;
  readonly failure?: Bounds;
}

/** What becomes of several results: some are dropped, and the rest are added up or counted. */
export interface Selection {
  readonly drop: Drop;
  readonly counting?: Counting;
}

/** Identical dice thrown together. Each throw is rerolled first, and then may explode. */
export interface DicePool extends Selection {
  readonly kind: "dice";
  readonly count: number;
  readonly faces: Bounds;
  readonly reroll?: { readonly on: Bounds; readonly once: boolean };
  /** The faces that are thrown again and added. */
  readonly explodesOn?: Bounds;
  /** Whether each throw of an exploding die is counted by itself. Such a pool drops nothing. */
  readonly countsThrows?: true;
}

/** The totals of different rolls, treated as the dice of a pool are. */
export interface Group extends Selection {
  readonly kind: "group";
  readonly terms: readonly Expression[];
}

export type Expression =
  | DicePool
  | Group
  | { readonly kind: "constant"; readonly value: number }
  | { readonly kind: "negative"; readonly of: Expression }
  | { readonly kind: "product" | "quotient"; readonly terms: readonly [Expression, Expression] }
  | { readonly kind: "sum" | "max" | "min"; readonly terms: readonly Expression[] };

export const isWithin = (value: number, bounds: Bounds | undefined): boolean =>
  bounds !== undefined && value >= bounds.min && value <= bounds.max;

export const lengthOf = ({ min, max }: Bounds): number => max - min + 1;

export const dropsAny = ({ lowest, highest }: Drop): boolean => lowest + highest > 0;

export const keptOf = (count: number, { lowest, highest }: Drop): number => count - lowest - highest;

/** What a kept result adds to the total. */
export const scoreOf = (value: number, counting: Counting | undefined): number =>
  counting ? Number(isWithin(value, counting.success)) - Number(isWithin(value, counting.failure)) : value;

/** Adding 0 turns -0 into 0. */
export const ARITHMETIC = {
  sum: (left: number, right: number): number => left + right,
  product: (left: number, right: number): number => left * right + 0,
  quotient: (left: number, right: number): number => Math.floor(left / right) + 0,
  max: (left: number, right: number): number => Math.max(left, right),
  min: (left: number, right: number): number => Math.min(left, right),
};
