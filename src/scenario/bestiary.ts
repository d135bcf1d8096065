import { InputError } from "../common/input-error.js";
import { findName } from "../common/names.js";
import type { System } from "../systems/system.js";
import type { Loader } from "./include.js";
import { Includer, sharedKeys } from "./include.js";
import { isMap, peek } from "./path.js";
import type { Bestiary } from "./scenario.js";
import { ScenarioError } from "./scenario-error.js";
import { parseYaml } from "./yaml-text.js";

/** Where a bestiary's name is looked up from. */
export interface Origin {
  file: string;
  load?: Loader;
}

const IS_YAML = /(^|[{,])\s*"?(characters|include)"?\s*:/im;

/** No file's name has several lines, or a colon with a space after it. */
const isPasted = (given: string): boolean => /\n|: /.test(given);

function find(given: string, { rosters = {} }: System, { file, load }: Origin): ReturnType<Loader> {
  if (isPasted(given)) return { file, text: given };
  const builtIn = findName(given, Object.keys(rosters));
  if (builtIn) return { file, text: rosters[builtIn] };
  try {
    if (!load) throw new InputError(`No file can be read from here. Paste in what "${given}" holds.`);
    return load(given, file);
  } catch (error) {
    if (!(error instanceof InputError) || /[./\\]/.test(given)) throw error;
    throw new InputError(`${error.message} To rate characters by name, use "among".`);
  }
}

function fromYaml({ file, text }: ReturnType<Loader>, system: System, load?: Loader): Bestiary {
  const { root, mistakes } = parseYaml(text, file, true);
  if (isMap(root.value)) new Includer(system, load, mistakes).expand(root, [file]);
  if (mistakes.length > 0) throw new ScenarioError(file, mistakes);
  const written = isMap(root.value) ? root.value : {};
  const game = peek(written, "system");
  if (game !== undefined && !findName(String(game), [system.name]))
    throw new InputError(`This bestiary is for the game "${game}", and the scenario is for "${system.name}".`);
  const parts = sharedKeys(system).map((key) => [key, peek(written, key)] as const);
  const stray = parts.find(([, part]) => part !== undefined && !isMap(part));
  if (stray) throw new InputError(`Expected the bestiary's "${stray[0]}" to be a map of names.`);
  const characters = Object.entries(peek(written, "characters") ?? {}).map(([name, one]) => [name, one ?? {}]);
  if (characters.length === 0) throw new InputError('A bestiary needs "characters".');
  return { ...Object.fromEntries(parts), characters: Object.fromEntries(characters) };
}

/** Reads a built-in roster's name, a file's name, pasted text, or a bestiary that is written in place. */
export function readBestiary(given: unknown, system: System, origin: Origin): Bestiary {
  if (isMap(given)) return fromYaml({ file: origin.file, text: JSON.stringify(given) }, system, origin.load);
  const source = find(String(given), system, origin);
  if (IS_YAML.test(source.text)) return fromYaml(source, system, origin.load);
  const blocks = [...(system.statBlocksIn?.(source.text) ?? [])];
  if (blocks.length > 0)
    return { characters: Object.fromEntries(blocks.map(([name, statblock]) => [name, { statblock }])) };
  const orPasted = system.statBlocksIn
    ? ', or stat blocks that each have "Attributes:" with dice. An export needs "wilddie import" first'
    : "";
  throw new InputError(`This is no bestiary. Expected YAML with "characters"${orPasted}.`);
}
