/** A mistake in what the user gave. Its message is all that they need to see. */
export class InputError extends Error {
  override name = "InputError";
}

type Place = readonly (string | number)[];

export type Attempt = <Value>(path: Place, step: () => Value) => Value | undefined;

/** Runs steps, and turns the bad input that one throws into a complaint at its path. */
export const attempting =
  (complain: (path: Place, message: string) => void): Attempt =>
  (path, step) => {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(path, error.message);
      return undefined;
    }
  };
