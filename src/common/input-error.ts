/** A mistake in what the user gave. Its message is all that they need to see. */
export class InputError extends Error {
  override name = "InputError";
}

type Place = readonly (string | number)[];

export type Attempt = <Value>(path: Place, step: () => Value) => Value | undefined;

/** Makes a function that runs a step and, if that throws an InputError, reports it as a mistake at the given path. */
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
