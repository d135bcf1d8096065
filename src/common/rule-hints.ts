import type * as z from "zod";
import { findName } from "./names.js";
import { didYouMean, nearName } from "./suggest.js";

const OFFERED_AT_MOST = 4;

/** A game's rules, and the command that lists them. */
export interface RuleList {
  readonly names: readonly string[];
  readonly command: string;
}

const lists = new WeakMap<object, RuleList>();

/** Marks a shape as that of a game's rules, so that errors in it and beside it can say more. */
export function holdingRules<Shape extends object>(shape: Shape, list: RuleList): Shape {
  lists.set(shape, list);
  return shape;
}

/** The shape of "rules" in a game that has no presets, and so lets every rule be left out. */
export function optionalRules(shape: z.ZodObject, command: string): z.ZodType<object> {
  const list = { names: Object.keys(shape.shape), command };
  return holdingRules(holdingRules(shape, list).prefault({}), list);
}

export const rulesHeldBy = (shape: unknown): RuleList | undefined => lists.get(Object(shape));

/** The words of a name such as maxWounds, without their plurals. */
const stemsOf = (name: string): string[] =>
  (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase().replace(/(?<=..[^s])s$/, ""));

/** A name that is made of the rules' own words is a guess and no slip: maxWounds is about Wounds, however like maxRounds it looks. */
function isGuess(typed: string, names: readonly string[]): boolean {
  const vocabulary = new Set(names.flatMap(stemsOf));
  return stemsOf(typed).every((word) => vocabulary.has(word));
}

function rulesLike(typed: string, names: readonly string[]): string[] {
  const words = stemsOf(typed);
  const near = isGuess(typed, names) ? undefined : nearName(typed, names);
  if (near !== undefined) return [near];
  const shared = (name: string): number => words.filter((word) => stemsOf(name).includes(word)).join("").length;
  const most = Math.max(...names.map(shared));
  if (most * 2 < words.join("").length || most === 0) return [];
  return names
    .filter((name) => shared(name) === most)
    .sort((one, other) => one.length - other.length)
    .slice(0, OFFERED_AT_MOST);
}

export function unknownRule(typed: string, { names, command }: RuleList): string {
  const like = rulesLike(typed, names);
  return `"${typed}" is not a known rule (see: ${command}).${like.length > 0 ? didYouMean(like) : ""}`;
}

/** For a rule's name that is written outside "rules", or a guess at one. Undefined if it is neither. */
export function misplacedRule(typed: string, { names, command }: RuleList): string | undefined {
  const name = findName(typed, names);
  if (name) return `"${typed}" is a rule (see: ${command}), so it belongs under "rules". Its path is rules.${name}.`;
  const like = stemsOf(typed).length > 1 && isGuess(typed, names) ? rulesLike(typed, names) : [];
  if (like.length === 0) return undefined;
  return `"${typed}" is not a known key.${didYouMean(like.map((one) => `rules.${one}`))}`;
}
