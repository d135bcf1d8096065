import { cachedByObject } from "../common/cache.js";
import { findName, matchName, nameMatcher } from "../common/names.js";
import { label, text } from "../common/shapes.js";
import { suggest } from "../common/suggest.js";
import type { Setup, System } from "../systems/system.js";
import type { Checker } from "./checker.js";
import { isMap, peek } from "./path.js";

const LONGEST_LINE = 50;

/** Lays a child's keys over its parent's. Maps are merged key by key. A list is replaced, unless its key ends in +. */
function overlaid(parent: unknown, child: unknown): unknown {
  if (!isMap(parent) || !isMap(child)) return child ?? parent;
  const merged = { ...parent };
  for (const [typed, value] of Object.entries(child)) {
    const name = typed.replace(/\s*\+$/, "");
    const key = matchName(name, Object.keys(parent)) ?? name;
    const old = Object.hasOwn(parent, key) ? parent[key] : undefined;
    // A style names whole tactics.
    const isWhole = key === "tactics" && isMap(value) && peek(value, "style") !== undefined;
    merged[key] = isWhole ? value : name === typed ? overlaid(old, value) : [old ?? [], value ?? []].flat();
  }
  return merged;
}

/**
 * Checks each character, following `extends` and `statblock`. `setting` is the rest of the fight. Characters in `alreadyChecked`
 * are known to be valid, and are not checked again. Only the `wanted` ones are read, with those that they extend.
 */
export function readCharacters(
  checker: Checker,
  system: System,
  given: Record<string, unknown>,
  setting: Pick<Setup, "rules">,
  alreadyChecked: readonly unknown[],
  wanted: readonly string[] = Object.keys(given),
): Setup["characters"] {
  const done = new Map<string, object | undefined>();
  const names = Object.keys(given);
  const match = nameMatcher(names);

  /** A parent is resolved first, so that a printed figure such as Parry moves when the child changes a die. */
  const resolved = cachedByObject(
    (parent: object): object =>
      system.resolve({ ...setting, characters: { parent }, sides: {}, players: "" }, () => {}).characters.parent ??
      parent,
  );

  function parentOf(typed: unknown, line: string[]): object | undefined {
    const path = ["characters", line[line.length - 1], "extends"];
    const written = checker.check(label, typed, path);
    const name = written && match(written);
    if (!name) {
      if (written) checker.complain(path, `"${written}" is not one of the characters.${suggest(written, names)}`);
      return undefined;
    }
    if (line.includes(name) || line.length > LONGEST_LINE) {
      const fault = line.includes(name) ? "These extend each other" : `A line is limited to ${LONGEST_LINE} characters`;
      checker.complain(path, `${fault}: ${[...line, name].join(" → ")}.`);
      return undefined;
    }
    const parent = read([...line, name]);
    return parent && resolved(parent);
  }

  function pasted(typed: unknown, name: string, keys: string[]): object | undefined {
    const path = ["characters", name, "statblock"];
    const block = checker.check(text, typed, path);
    const written =
      block === undefined ? undefined : checker.attempt(path, () => system.fromStatBlock?.(block, setting, keys));
    const character = written && checker.check(system.shapes.character, written, path);
    return character && resolved(character);
  }

  function check(name: string, line: string[]): object | undefined {
    const written = given[name] ?? {};
    const path = ["characters", name];
    if (alreadyChecked.includes(written)) return written;
    checker.check(label, name, path);
    const origins = system.fromStatBlock ? ["extends", "statblock"] : ["extends"];
    const [origin, another] = isMap(written) ? origins.filter((key) => peek(written, key) !== undefined) : [];
    if (!isMap(written) || !origin) return checker.check(system.shapes.character, written, path);
    if (another) checker.complain([...path, another], `A character has "${origin}" or "${another}", but not both.`);
    const parent =
      origin === "extends"
        ? parentOf(peek(written, origin), line)
        : pasted(peek(written, origin), name, Object.keys(written));
    const own = Object.fromEntries(Object.entries(written).filter(([key]) => !findName(key, origins)));
    return parent && checker.check(system.shapes.character, overlaid(parent, own), path);
  }

  function read(line: string[]): object | undefined {
    const name = line[line.length - 1];
    if (!done.has(name)) done.set(name, check(name, line));
    return done.get(name);
  }

  const entries = wanted.map((name) => [name, read([name])] as const);
  return Object.fromEntries(entries.flatMap(([name, character]) => (character ? [[name, character]] : [])));
}
