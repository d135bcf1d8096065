import { InputError } from "../../common/input-error.js";
import { LIMITS } from "../../common/limits.js";
import { possibleBounds } from "../../dice/bounds.js";
import type { Distribution } from "../../dice/distribution.js";
import { distributionOf } from "../../dice/exact.js";
import type { Bounds, Expression } from "../../dice/expression.js";
import { parseDice } from "../../dice/notation.js";
import { workOf } from "../../dice/work.js";
import type { Field } from "../question.js";
import { inclusive } from "./fields.js";

/** An expression whose odds are worked out when first needed, and then serve every row that it is in. */
export class Roll {
  readonly expression: Expression;
  private known?: Distribution;

  constructor(readonly text: string) {
    this.expression = parseDice(text);
  }

  get odds(): Distribution {
    this.known ??= distributionOf(this.expression);
    return this.known;
  }

  get possible(): Bounds {
    return possibleBounds(this.expression);
  }
}

const DIE_SIZES = [4, 6, 8, 10, 12, 20, 100];
const BEFORE_SIDES = /d$|\b(sw?|e)$/;

/**
 * Expands a range of dice, whose ends differ in one number. Sides step through the usual dice, and any other number
 * steps by 1.
 */
export function diceSteps(from: string, to: string): string[] {
  const [first, last] = [from, to].map((text) =>
    text
      .toLowerCase()
      .replace(/\s+d|d\s+/g, "d")
      .split(/(\d+)/),
  );
  const differing = first.flatMap((part, i) => (part === last[i] ? [] : [i]));
  const [at = 1] = differing;
  if (first.length !== last.length || differing.length > 1 || at % 2 === 0 || at >= first.length) {
    throw new InputError("The ends of a range of dice must differ in one number, as in d4..d12 or 1d6..4d6.");
  }
  const ends = [Number(first[at]), Number(last[at])];
  const withNumber = (number: number): string => first.with(at, String(number)).join("");
  if (!BEFORE_SIDES.test(first[at - 1])) {
    if (!(Math.abs(ends[1] - ends[0]) < LIMITS.cells)) throw new InputError("A range is limited to 10,000 values.");
    return inclusive(ends[0], ends[1], withNumber);
  }
  const [start, stop] = ends.map((sides) => DIE_SIZES.indexOf(sides));
  if (start < 0 || stop < 0) throw new InputError(`A range of sizes must end on d${DIE_SIZES.join(", d")}.`);
  return inclusive(start, stop, (index) => withNumber(DIE_SIZES[index]));
}

export const dice: Field<Roll> = {
  help: "the dice, such as 3d6, '2d6!+1', 4d6k3, '8d10cs>=7' or '{d8!,d6!}kh'",
  kind: "argument",
  parse: (text) => new Roll(text),
  steps: diceSteps,
  work: ({ expression }) => workOf(expression),
};
