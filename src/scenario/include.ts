import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { findName, matchName } from "../common/names.js";
import type { System } from "../systems/system.js";
import { isMap } from "./path.js";
import { type Mistake, ScenarioError } from "./scenario-error.js";
import { parseYaml, type Written } from "./yaml-text.js";

/** Loads the file that `from` includes as `name`. It must return the same `file` for every name of the same file. */
export type Loader = (name: string, from: string) => { file: string; text: string };

const MOST_FILES = 100;
const MOST_CHARACTERS = 5_000_000;

/** The top-level keys that an included file may hold. */
export const sharedKeys = ({ shared = [] }: System): string[] => ["characters", ...shared];

const partOf = ({ parts }: Written, key: string): Written | undefined =>
  parts.get(matchName(key, [...parts.keys()]) ?? key);

function put(map: Written, key: string, part: Written): void {
  map.parts.set(key, part);
  (map.value as Record<string, unknown>)[key] = part.value;
}

function take(map: Written, key: string): Written | undefined {
  const part = partOf(map, key);
  const written = matchName(key, [...map.parts.keys()]) ?? key;
  map.parts.delete(written);
  delete (map.value as Record<string, unknown>)[written];
  return part;
}

/**
 * Copies the definitions of included files into the including one, with their positions, so that a mistake is shown in
 * the right file.
 */
export class Includer {
  private readonly loaded = new Map<string, Written>();
  private size = 0;

  constructor(
    private readonly system: System,
    private readonly load: Loader | undefined,
    private readonly mistakes: Mistake[],
  ) {}

  /**
   * Includes all that `root` asks for. `chain` lists the files that led here, ending with this one. A file's own names
   * override those that it includes.
   */
  expand(root: Written, chain: string[]): void {
    const list = take(root, "include");
    if (list?.value === undefined) return;
    const isOwn = new Set(sharedKeys(this.system).flatMap((key) => [...(partOf(root, key)?.parts.values() ?? [])]));
    for (const item of Array.isArray(list.value) ? list.parts.values() : [list]) {
      try {
        const included = this.open(item.value, chain);
        for (const key of sharedKeys(this.system)) this.merge(root, included, key, isOwn);
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof ScenarioError) throw error;
        throw new ScenarioError(chain[0], [{ ...item.position, path: ["include"], message: error.message }]);
      }
    }
  }

  private open(name: unknown, chain: string[]): Written {
    if (typeof name !== "string") throw new InputError("Expected the name of a file.");
    const { file, text } = this.find(name, chain[chain.length - 1]);
    if (chain.includes(file)) throw new InputError(`These files include each other: ${[...chain, file].join(" → ")}.`);
    const known = this.loaded.get(file);
    if (known) return known;
    this.size += text.length;
    if (this.loaded.size >= MOST_FILES || this.size > MOST_CHARACTERS) {
      throw new InputError(
        `A scenario may include ${MOST_FILES} files, of ${grouped(MOST_CHARACTERS)} bytes together.`,
      );
    }
    const { root, mistakes } = parseYaml(text, file, true);
    this.mistakes.push(...mistakes);
    const allowed = [...sharedKeys(this.system), "include"];
    if (!isMap(root.value)) throw new InputError(`Expected ${file} to hold "characters".`);
    // A file with sides is a whole scenario, and its other keys are ignored. In any other file they are mistakes.
    for (const [key, { position }] of partOf(root, "sides") ? [] : root.parts) {
      const message = `An included file holds only ${allowed.join(", ")}.`;
      if (!findName(key, allowed)) this.mistakes.push({ ...position, path: [key], message });
    }
    this.loaded.set(file, root);
    this.expand(root, [...chain, file]);
    return root;
  }

  private find(name: string, from: string): ReturnType<Loader> {
    const { rosters = {} } = this.system;
    const builtIn = findName(name, Object.keys(rosters));
    if (builtIn) return { file: builtIn, text: rosters[builtIn] };
    if (!this.load) throw new InputError(`No file can be read from here. Paste in what "${name}" holds.`);
    const found = this.load(name, from);
    // A program may supply its own loader, so the result is checked.
    if (typeof found?.file === "string" && typeof found.text === "string") return found;
    throw new InputError(`Expected "load" to give { file, text } for "${name}".`);
  }

  private merge(root: Written, included: Written, key: string, isOwn: Set<Written>): void {
    const given = partOf(included, key);
    if (given?.value === undefined) return;
    if (!isMap(given.value)) throw new InputError(`Expected the "${key}" of that file to be a map of names.`);
    const written = take(root, key);
    const map: Written = written?.value === undefined ? { ...given, value: {}, parts: new Map() } : written;
    put(root, key, map);
    for (const [name, part] of isMap(map.value) ? given.parts : []) {
      const earlier = map.parts.get(name);
      if (earlier === undefined) put(map, name, part);
      else if (earlier !== part && !isOwn.has(earlier)) {
        throw new InputError(`"${name}" is defined in both ${earlier.position.file} and ${part.position.file}.`);
      }
    }
  }
}
