import { z } from "zod";
import { misplacedRule, rulesHeldBy, unknownRule } from "../common/rule-hints.js";
import { suggest } from "../common/suggest.js";
import { isMap, type Path } from "./path.js";

/** Something that a shape refused, in a designer's words. */
export interface Fault {
  path: Path;
  message: string;
  /** If the path ends in an unknown key, the keys that are allowed there. */
  known?: string[];
}

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  object: "a map of keys and values",
  record: "a map of keys and values",
  array: "a list",
  string: "text",
  number: "a number",
  boolean: "true or false",
};

/**
 * The shape that refused them, for each issue of unknown keys. Only zod's error map sees the shape, so it stores it
 * here under the issue's own array of keys.
 */
const refusers = new WeakMap<readonly string[], unknown>();

export function parseShape<Value>(shape: z.ZodType<Value>, given: unknown): { value?: Value; faults: Fault[] } {
  const { data, error } = shape.safeParse(given, { error: wordIssue });
  return { value: data, faults: error ? error.issues.flatMap((issue) => faultsOf(issue, [])) : [] };
}

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") refusers.set(issue.keys, issue.inst);
  if (issue.code !== "invalid_type") return undefined;
  if (issue.input === undefined) return "This is required.";
  return `Expected ${KINDS[issue.expected] ?? issue.expected}, not ${kindOf(issue.input)}.`;
}

function keysOf(shape: unknown): string[] {
  if (shape instanceof z.ZodObject) return Object.keys(shape.shape);
  return shape instanceof z.ZodRecord && shape.keyType instanceof z.ZodEnum ? shape.keyType.options.map(String) : [];
}

function unknownKey(key: string, shape: unknown): string {
  const own = rulesHeldBy(shape);
  if (own) return unknownRule(key, own);
  const beside = shape instanceof z.ZodObject ? rulesHeldBy(shape.shape.rules) : undefined;
  return (beside && misplacedRule(key, beside)) ?? `"${key}" is not a known key.${suggest(key, keysOf(shape))}`;
}

function kindOf(given: unknown): string {
  if (Array.isArray(given)) return "a list";
  if (isMap(given)) return "a map";
  return typeof given === "string" ? JSON.stringify(given) : typeof given === "function" ? "a function" : String(given);
}

function faultsOf(issue: Issue, above: Path): Fault[] {
  const path = [...above, ...(issue.path as Path)];
  if (issue.code === "unrecognized_keys") {
    const shape = refusers.get(issue.keys);
    const known = keysOf(shape);
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: unknownKey(key, shape),
      known,
    }));
  }
  return innerIssues(issue)?.flatMap((inner) => faultsOf(inner, path)) ?? [{ path, message: issue.message }];
}

/** When a value fits none of its forms, picks the form that was meant: the one with faults only inside the value. */
function innerIssues(issue: Issue): Issue[] | undefined {
  if (issue.code === "invalid_key") return issue.issues;
  if (issue.code !== "invalid_union") return undefined;
  return issue.errors.find((form) => form.every(({ path, code }) => path.length > 0 || code === "unrecognized_keys"));
}
