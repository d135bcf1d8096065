import { findName, matchName } from "../common/names.js";
import { label } from "../common/shapes.js";
import { suggest } from "../common/suggest.js";
import type { Setup, System } from "../systems/system.js";
import type { Checker } from "./checker.js";
import { isMap, peek } from "./path.js";

const LONGEST_LINE = 50;

/** Maps are merged key by key. A list is replaced, unless its key ends in +. */
function overlaid(parent: unknown, child: unknown): unknown {
  if (!isMap(parent) || !isMap(child)) return child ?? parent;
  const merged = { ...parent };
  for (const [typed, value] of Object.entries(child)) {
    const name = typed.replace(/\s*\+$/, "");
    const key = matchName(name, Object.keys(parent)) ?? name;
    const old = Object.hasOwn(parent, key) ? parent[key] : undefined;
    merged[key] = name === typed ? overlaid(old, value) : [old ?? [], value ?? []].flat();
  }
  return merged;
}

/** `setting` is the rest of the fight. Characters that are among `sound` have been checked before. */
export function readCharacters(
  checker: Checker,
  system: System,
  given: Record<string, unknown>,
  setting: Pick<Setup, "rules">,
  sound: readonly unknown[],
): Setup["characters"] {
  const done = new Map<string, object | undefined>();

  /** Resolved, so that a child's changes move the figures that were printed for its parent. */
  function parentOf(typed: unknown, line: string[]): object | undefined {
    const path = ["characters", line[line.length - 1], "extends"];
    const names = Object.keys(given);
    const written = checker.check(label, typed, path);
    const name = written && matchName(written, names);
    if (!name) {
      if (written) checker.complain(path, `"${written}" is not one of the characters.${suggest(written, names)}`);
      return undefined;
    }
    if (line.includes(name) || line.length > LONGEST_LINE) {
      const fault = line.includes(name) ? "These extend each other" : `A line is limited to ${LONGEST_LINE} characters`;
      checker.complain(path, `${fault}: ${[...line, name].join(" → ")}.`);
      return undefined;
    }
    const character = read([...line, name]);
    const alone = character && { ...setting, characters: { parent: character }, sides: {}, players: "" };
    return alone && system.resolve(alone, () => {}).characters.parent;
  }

  function check(name: string, line: string[]): object | undefined {
    const written = given[name] ?? {};
    if (sound.includes(written)) return written;
    checker.check(label, name, ["characters", name]);
    if (!isMap(written) || peek(written, "extends") === undefined) {
      return checker.check(system.shapes.character, written, ["characters", name]);
    }
    const parent = parentOf(peek(written, "extends"), line);
    const own = Object.entries(written).filter(([key]) => !findName(key, ["extends"]));
    return (
      parent && checker.check(system.shapes.character, overlaid(parent, Object.fromEntries(own)), ["characters", name])
    );
  }

  function read(line: string[]): object | undefined {
    const name = line[line.length - 1];
    if (!done.has(name)) done.set(name, check(name, line));
    return done.get(name);
  }

  const entries = Object.keys(given).map((name) => [name, read([name])] as const);
  return Object.fromEntries(entries.flatMap(([name, character]) => (character ? [[name, character]] : [])));
}
