/** A mistake in what the user gave. Its message is all that they need to see. */
export class InputError extends Error {
  override name = "InputError";
}
