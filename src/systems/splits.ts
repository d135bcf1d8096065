/**
 * One way for a roll to end. Its chance is that of the figure `of`, less those of the figures in `less`. Figures go by
 * their dotted paths in the answer.
 */
export interface Part {
  /** By default, the label of `of`. */
  readonly label?: string;
  /** Without it, the part is whatever the figures in `less` leave of 100%. */
  readonly of?: string;
  readonly less?: readonly string[];
}

/** Outcomes that exclude each other and add up to 100%. They are read from an answer, so old results have them too. */
export interface Split {
  readonly title: string;
  readonly parts: readonly Part[];
}

/** The ways to split an answer that has the figures at these paths, the main one first. */
export type Splitter = (paths: readonly string[]) => Split[];

/** Parts that are figures of the answer as they stand. */
export const asParts = (paths: readonly string[]): Part[] => paths.map((of) => ({ of }));
