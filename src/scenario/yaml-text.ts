import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type ParsedNode,
  parseDocument,
  type Scalar,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import type { Path } from "./path.js";
import { type Mistake, type Position, ScenarioError } from "./scenario-error.js";

/** A value with its position in the text. Its parts are in the file's order, which a JavaScript object may not keep. */
export interface Written {
  /** Undefined where a key is left empty. */
  value: unknown;
  position: Position;
  parts: Map<string, Written>;
}

/** With aliases, a few lines can stand for billions of values, or for a list that holds itself. */
const MAX_VALUES = 200_000;
const MAX_DEPTH = 40;

const MERGE_KEY = "<<";

const PLAINER: Partial<Record<YAMLError["code"], string>> = {
  MULTIPLE_DOCS: "A file holds one scenario. Move what follows this --- to a file of its own.",
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  NON_STRING_KEY: "A key must be a name, not a list or a map.",
  BLOCK_AS_IMPLICIT_KEY: "Check the indentation here, and put quotes around any text that holds a colon.",
  MULTILINE_IMPLICIT_KEY: 'This line or the one above it lacks a colon, as in "trials: 1000", or is indented wrongly.',
  BAD_INDENT: "Check the indentation here, and that every [ or { above has its ] or }.",
  BLOCK_IN_FLOW: "A [ or { above this line is not closed.",
  MISSING_CHAR: "Something is missing here or just above: a colon, a comma, a space, or a closing quote or bracket.",
  UNEXPECTED_TOKEN: "This does not belong here. Check the indentation, and look for a stray bracket, comma or quote.",
  BAD_SCALAR_START: "Text that starts with this character needs quotes around it.",
  BAD_DQ_ESCAPE: "Between double quotes, a backslash is written twice.",
  TAG_RESOLVE_FAILED: "Text that starts with ! needs quotes around it.",
  RESOURCE_EXHAUSTION: `Lists and maps are limited to ${MAX_DEPTH} levels.`,
};

/** Advice on a line that is not YAML, by what the line looks like. */
const ADVICE: readonly (readonly [line: RegExp, advice: string])[] = [
  // YAML takes an unquoted `>= 2` for the start of a block of text.
  [/:\s+>=?\s*-?\d/, 'A comparison that starts with > needs quotes, as in ">= 2".'],
  [
    /[:[,-]\s*(@[a-z]{3}|\{[^{}:"']*\}[a-z*/+-])/i,
    'Dice that start with @ or { need quotes, as in "@str+d6" or "{d8!,d6!}kh".',
  ],
  [/^\s*```/, "Delete this line. Three backticks mark code in a chat or a web page, and are no part of a scenario."],
];

const adviceFor = (line: string): string | undefined => ADVICE.find(([pattern]) => pattern.test(line))?.[1];

/** Text that was pasted from a web page is often indented with no-break spaces. */
const tidy = (text: string): string =>
  text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ");

function requireSizeWithinLimit(bytes: number, file: string): void {
  if (bytes > LIMITS.fileBytes)
    throw new InputError(`${file}: A file is limited to ${grouped(LIMITS.fileBytes)} bytes.`);
}

/** Throws if the text is not YAML or is past a limit. Mistakes that leave the rest readable are returned. */
export function parseYaml(saved: string, file: string, isIncluded = false): { root: Written; mistakes: Mistake[] } {
  requireSizeWithinLimit(new TextEncoder().encode(saved).length, file);
  const text = tidy(saved);
  const lineCounter = new LineCounter();
  const options = { lineCounter, stringKeys: true, uniqueKeys: false, prettyErrors: false, resolveKnownTags: false };
  const yaml = parseDocument(text, { ...options, schema: "core" });
  const positionOf = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { ...(isIncluded && { file }), line, column: col };
  };
  const lines = text.split("\n");
  const faults = new Map<number, Mistake>();
  for (const { pos, code, message } of [...yaml.errors, ...yaml.warnings]) {
    const position = positionOf(pos[0]);
    if (faults.has(position.line)) continue;
    const plainer = adviceFor(lines[position.line - 1]) ?? PLAINER[code];
    faults.set(position.line, { ...position, path: [], message: plainer ?? `This is not valid YAML: ${message}.` });
  }
  if (faults.size > 0) throw new ScenarioError(file, [...faults.values()]);
  const unfolder = new NodeReader(file, positionOf, anchorsOf(yaml));
  return { root: unfolder.unfold(yaml.contents, [], positionOf(0)), mistakes: unfolder.mistakes };
}

/** Wraps a value that did not come from a text, and so has no position. */
export const unwritten = (value: unknown): Written => ({ value, position: { line: 0, column: 0 }, parts: new Map() });

/** Each alias stands for the last node before it that has its anchor. */
function anchorsOf(yaml: Document): Map<Alias, Node | undefined> {
  const latest = new Map<string, Node>();
  const anchors = new Map<Alias, Node | undefined>();
  visit(yaml, {
    Node(_, node, ancestors) {
      if (isAlias(node)) anchors.set(node, latest.get(node.source));
      else if (node.anchor) latest.set(node.anchor, node);
      // Each level of maps is two levels of YAML nodes. Whatever is skipped here is refused later for being too deep.
      return ancestors.length > 2 * MAX_DEPTH + 2 ? visit.SKIP : undefined;
    },
  });
  return anchors;
}

/** Turns YAML's nodes into plain values, with a copy for each alias. */
class NodeReader {
  readonly mistakes: Mistake[] = [];
  private values = 0;

  constructor(
    private readonly file: string,
    private readonly positionOf: (offset: number) => Position,
    private readonly anchors: Map<Alias, Node | undefined>,
  ) {}

  unfold(node: unknown, path: Path, position: Position): Written {
    if (++this.values > MAX_VALUES) {
      this.refuse(position, `A scenario is limited to ${grouped(MAX_VALUES)} values, with its aliases written out.`);
    }
    if (path.length > MAX_DEPTH) {
      this.refuse(position, `Lists and maps are limited to ${MAX_DEPTH} levels, with their aliases written out.`);
    }
    if (isAlias(node)) {
      const anchored = this.anchors.get(node) ?? this.refuse(position, `No &${node.source} comes before this alias.`);
      return this.unfold(anchored, path, position);
    }
    if (isMap(node)) {
      const parts = this.partsOf(node as YAMLMap.Parsed, path);
      return { value: Object.fromEntries([...parts].map(([key, { value }]) => [key, value])), position, parts };
    }
    if (isSeq<ParsedNode>(node)) {
      const items = node.items.map((item, i) => this.unfold(item, [...path, i], this.positionOf(item.range[0])));
      const parts = new Map(items.map((item, i) => [String(i), item]));
      return { value: items.map(({ value }) => value), position, parts };
    }
    return { value: isScalar(node) ? scalarValue(node) : undefined, position, parts: new Map() };
  }

  private partsOf({ items }: YAMLMap.Parsed, path: Path): Map<string, Written> {
    const parts = new Map<string, Written>();
    const ownKeys = new Set<string>();
    for (const { key: keyNode, value } of items) {
      const key = String(keyNode);
      const position = this.positionOf(keyNode.range[0]);
      const message = faultOf(key, value !== null, ownKeys);
      ownKeys.add(key);
      if (message) {
        this.mistakes.push({ ...position, path: [...path, key], message });
        continue;
      }
      const part = this.unfold(value, [...path, key], position);
      if (key !== MERGE_KEY) parts.set(key, part);
      else for (const [name, merged] of this.mergedParts(part)) parts.set(name, parts.get(name) ?? merged);
    }
    return parts;
  }

  private mergedParts(merge: Written): [string, Written][] {
    return (Array.isArray(merge.value) ? [...merge.parts.values()] : [merge]).flatMap(({ value, position, parts }) =>
      typeof value === "object" && !Array.isArray(value)
        ? [...parts]
        : this.refuse(position, `Expected a map to merge after ${MERGE_KEY}, such as *orc.`),
    );
  }

  private refuse(position: Position, message: string): never {
    throw new ScenarioError(this.file, [{ ...position, path: [], message }]);
  }
}

/** `1.10`, `007` and `True` stay text, since they may be names. Shapes that want a number or a switch read such text. */
export function scalarValue({ value, source }: Scalar): unknown {
  if (value === null) return undefined;
  return typeof value === "string" || JSON.stringify(value) === source ? value : source;
}

function faultOf(key: string, hasColon: boolean, earlier: Set<string>): string | undefined {
  if (key === "__proto__") return '"__proto__" cannot be a name or a key.';
  if (earlier.has(key)) return `"${key}" is given twice.`;
  if (hasColon) return undefined;
  return 'Expected "key: value", with a space after the colon. Between { and }, a value that holds a comma needs quotes.';
}
