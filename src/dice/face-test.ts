import type { Bounds } from "./expression.js";
import type { Scanner } from "./scanner.js";

/** A test of a die as it was written, such as ">=7". A number alone has no sign. */
export interface FaceTest {
  readonly sign?: string;
  readonly number: number;
}

const PLAIN_SIGNS: Record<string, string> = { "≥": ">=", "≤": "<=" };

export const SIGN = /^([<>]\s*=|[<>=≥≤])/;

export function readTest(scanner: Scanner): FaceTest | undefined {
  const typed = scanner.take(SIGN)?.replace(/\s/g, "");
  const isNegative = typed !== undefined && scanner.take(/^-/) !== undefined;
  const number = scanner.number() ?? (typed && scanner.expected("a number"));
  if (typeof number !== "number") return undefined;
  return { sign: typed && (PLAIN_SIGNS[typed] ?? typed), number: isNegative ? 0 - number : number };
}

export const isStrict = ({ sign }: FaceTest): boolean => sign === ">" || sign === "<";

/** The values that pass. */
export function passing({ sign = "=", number }: FaceTest): Bounds {
  const step = sign.endsWith("=") ? 0 : 1;
  return {
    min: sign.startsWith("<") ? -Infinity : number + step,
    max: sign.startsWith(">") ? Infinity : number - step,
  };
}

/** The test with its own number included, as Roll20 reads > and <. */
export const inclusiveText = (test: FaceTest): string => `${test.sign ?? ""}${isStrict(test) ? "=" : ""}${test.number}`;

/** A strict test as other tools read it, written so that no tool could take it another way. */
export const strictText = ({ sign, number }: FaceTest): string =>
  sign === ">" ? `>=${number + 1}` : `<=${number - 1}`;

/** The flag that asks how often a whole total passes the test. */
export function flagFor(test: FaceTest): string {
  const { min, max } = passing(test);
  if (min === max) return `--bands ${min}/${min + 1}`;
  return max === Infinity ? `--at-least ${min}` : `--at-most ${max}`;
}
