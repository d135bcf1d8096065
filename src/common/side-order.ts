/** Anything that has sides: a fight's setup, or a cell of its results. */
export interface Sided<Side> {
  sides: Record<string, Side>;
  /** The sides in their written order. Present only if `sides` loses that order, as it does with a key such as "1". */
  sideOrder?: string[];
}

export const sideNames = ({ sides, sideOrder }: Sided<unknown>): string[] =>
  sideOrder?.filter((name) => Object.hasOwn(sides, name)) ?? Object.keys(sides);

/** The sides by name, in the order in which they were written. Use this wherever their order matters. */
export const sidesOf = <Side>(sided: Sided<Side>): [name: string, side: Side][] =>
  sideNames(sided).map((name) => [name, sided.sides[name]]);

/** Whether a JavaScript object would reorder these keys. It lists keys such as "1" first. */
export const needsOrder = (names: readonly string[]): boolean =>
  Object.keys(Object.fromEntries(names.map((name) => [name, true]))).some((name, i) => name !== names[i]);
