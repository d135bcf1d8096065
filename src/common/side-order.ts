/** A fight's setup, or a cell of its results. */
export interface Sided<Side> {
  sides: Record<string, Side>;
  /** An object lists keys such as "1" first. Where that would reorder the sides, this has them as they were written. */
  sideOrder?: string[];
}

export const sideNames = ({ sides, sideOrder }: Sided<unknown>): string[] =>
  sideOrder?.filter((name) => Object.hasOwn(sides, name)) ?? Object.keys(sides);

/** The sides by name, in the order in which they were written. Use this wherever their order matters. */
export const sidesOf = <Side>(sided: Sided<Side>): [name: string, side: Side][] =>
  sideNames(sided).map((name) => [name, sided.sides[name]]);

/** Whether an object with these keys would list them in another order. */
export const needsOrder = (names: readonly string[]): boolean =>
  Object.keys(Object.fromEntries(names.map((name) => [name, true]))).some((name, i) => name !== names[i]);
