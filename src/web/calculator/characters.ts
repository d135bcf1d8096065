import { InputError } from "../../common/input-error.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type Cast, withCast } from "../../study/odds/with-cast.js";
import { FieldError, type Given } from "../../tables/input.js";
import { readInPage } from "../examples.js";

function scenarioIn(text: string): Scenario {
  try {
    return readInPage(text, { orRoster: true });
  } catch (error) {
    throw error instanceof InputError ? new FieldError("characters", error.message) : error;
  }
}

/** Loads the characters that a question names. */
export function withCharacters(given: Given, text = "include: starter"): Cast {
  const cast = withCast(given, scenarioIn(text));
  if (!cast) throw new FieldError("characters", "It holds no Savage Worlds characters.");
  return cast;
}
