import * as z from "zod";
import { InputError } from "../common/input-error.js";
import { label, listOf, parsed, settled, text } from "../common/shapes.js";
import { parseAmount } from "../common/typed-values.js";
import type { Checker } from "./checker.js";
import type { Path } from "./path.js";
import { isMap } from "./path.js";
import type { Expectation } from "./scenario.js";

const MOST_BOUNDS = 1_000;

export const amount = parsed(parseAmount);

const expectation = settled(
  z.strictObject({ metric: text, min: amount.optional(), max: amount.optional(), variant: label.optional() }),
  (given, object): Expectation => {
    if ((given.min ?? given.max) === undefined)
      object([], 'Expected a bound such as "< 10%", ">= 3" or "45%..55%", or else "min", "max" or both.');
    if ((given.min ?? -Infinity) > (given.max ?? Infinity)) object(["min"], 'This is above "max".');
    return given;
  },
);

const BOUND = { type: ["string", "number"] };
const longForm = (more: object): object => ({
  type: "object",
  properties: { min: BOUND, max: BOUND, ...more },
  additionalProperties: false,
});

/** `readBounds` does the checking. This tells the JSON Schema what it takes. */
export const limitsShape = z
  .unknown()
  .meta({
    only: {
      description: 'Bounds on figures, such as { deaths: "< 10%" }.',
      anyOf: [
        { type: "string" },
        { type: "object", additionalProperties: { anyOf: [{ type: "string" }, longForm({})] } },
        { type: "array", items: { anyOf: [{ type: "string" }, longForm({ metric: { type: "string" } })] } },
      ],
    },
  })
  .optional();

/** Reads bounds that are written as text, such as "45%..55%", "< 2%" or ">= 3". */
function boundsOf(given: unknown): object {
  if (typeof given !== "string") return isMap(given) ? given : {};
  const [, sign, bound] = /^\s*([<>≤≥])=?(.*)$/.exec(given) ?? [];
  if (sign) return "<≤".includes(sign) ? { max: bound } : { min: bound };
  const ends = given.split(/\.\.| to /);
  return ends.length === 2 ? { min: ends[0], max: ends[1] } : {};
}

/** Reads a figure and its bounds from one text, such as "deaths<10%" or "wins=60%..80%". */
function fromOneLine(line: string): object {
  const [, metric, written] = /^((?:"[^"]*"|[^<>≤≥=:"])+)(?:[=:]|(?=[<>≤≥]))(.+)$/.exec(line) ?? [];
  const bounds = boundsOf(written);
  if (Object.keys(bounds).length > 0) return { metric: metric.trim(), ...bounds };
  throw new InputError(`Expected a figure and its bound, such as "deaths<10%" or "wins=60%..80%", not "${line}".`);
}

/** Reads `expect` or `limits`: a map of bounds by figure, or a list of long forms and texts. */
export function readBounds(checker: Checker, given: unknown, at: Path): Expectation[] | undefined {
  if (given === undefined) return undefined;
  const listed = isMap(given)
    ? Object.entries(given).map(([metric, bounds], i) => {
        checker.standsFor([...at, metric], [...at, i]);
        return { metric, ...boundsOf(bounds) };
      })
    : [given]
        .flat()
        .map((one, i) =>
          typeof one === "string" ? (checker.attempt([...at, i], () => fromOneLine(one)) ?? false) : one,
        );
  const checked = listed.includes(false) ? undefined : checker.check(listOf(expectation, MOST_BOUNDS), listed, at);
  return checked?.length ? checked : undefined;
}
