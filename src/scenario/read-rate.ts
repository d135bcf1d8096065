import * as z from "zod";
import { LIMITS } from "../common/limits.js";
import { label, orBare, setOf, text, whole } from "../common/shapes.js";
import type { System } from "../systems/system.js";
import type { Origin } from "./bestiary.js";
import { readBestiary } from "./bestiary.js";
import { amount, limitsShape, readBounds } from "./bounds.js";
import type { Checker } from "./checker.js";
import type { Rate } from "./scenario.js";

const USUAL_MOST = 50;

export const rateShape = orBare(
  "foes",
  text,
  z.strictObject({
    foes: z
      .union([text, z.array(label), z.record(z.string(), z.unknown())], "Expected a bestiary, or a list of names.")
      .optional(),
    among: setOf(label).optional(),
    win: amount.optional(),
    limits: limitsShape,
    most: whole(1, LIMITS.fighters - 1).default(USUAL_MOST),
    encounter: label.optional(),
  }),
);

/** The long form of `rate`. It holds the bestiary itself, so that saved results need no other file. */
export function readRate(
  checker: Checker,
  system: System,
  { foes, among, win, limits, most, encounter }: z.output<typeof rateShape>,
  origin: Origin,
): Rate {
  const areNames = Array.isArray(foes);
  if (areNames && among) checker.complain(["rate", "among"], '"foes" is a list of names already.');
  if (win !== undefined && !(win > 0 && win <= 1))
    checker.complain(["rate", "win"], `Expected a chance above 0 and up to 1, such as 0.85 or 85%, not ${win}.`);
  return {
    foes:
      areNames || foes === undefined
        ? undefined
        : checker.attempt(["rate", "foes"], () => readBestiary(foes, system, origin)),
    among: areNames ? [...new Set(foes)] : among,
    win,
    limits: readBounds(checker, limits, ["rate", "limits"]),
    most,
    encounter,
  };
}
