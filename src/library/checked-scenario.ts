import { z } from "zod";
import { InputError } from "../common/input-error.js";
import { heapBytes } from "../pool/heap.js";
import { isMap } from "../scenario/path.js";
import { readValue } from "../scenario/read-scenario.js";
import type { Scenario } from "../scenario/scenario.js";
import { argument, requireData } from "./arguments.js";

/** A file may write its numbers in quotes, but in a scenario that has been read they must be real numbers. */
const heading = z.looseObject({ seed: z.number(), trials: z.number().optional(), precision: z.number().optional() });

/** Checking a large study takes seconds, so it is done again only if the scenario has changed. */
const known = new WeakMap<object, { text: string; checked: Scenario }>();

export function markedAsChecked(scenario: Scenario): Scenario {
  known.set(scenario, { text: JSON.stringify(scenario), checked: scenario });
  return scenario;
}

/** Checks a scenario again if need be. It is plain data, so a program may have changed it, or built it by hand. */
export function checkedScenario(given: unknown): Scenario {
  requireData(given, ["scenario"]);
  if (!isMap(given) || !("system" in given)) throw new InputError("Expected a scenario, as readScenario gives.");
  const { trials } = argument("scenario", heading, given);
  if (trials === undefined && !("odds" in given))
    throw new InputError('A scenario needs "sides" and "trials" to be played.');
  const text = JSON.stringify(given);
  const earlier = known.get(given);
  const checked = earlier?.text === text ? earlier.checked : readValue(JSON.parse(text), { heapBytes: heapBytes() });
  known.set(given, { text, checked });
  return checked;
}
