import { z } from "zod";
import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { editionOf } from "../systems/savage/catalog/equip.js";
import { importsIn } from "../systems/savage/input/imports.js";
import { type Remarks, remarksOn } from "../systems/savage/input/statblock/remarks.js";
import { type DraftCharacter, rosterOf, type Skipped } from "../systems/savage/input/statblock/roster.js";
import { PRESETS, type Preset } from "../systems/savage/rules/rule.js";
import { argument, requireOptions } from "./arguments.js";

export interface ImportOptions {
  /** The name of the text's one creature. */
  name?: string;
  /** True makes them all Wild Cards, and false Extras. By default, each is what its source says. */
  wildCard?: boolean;
  /** By default, the edition that the text shows. */
  rules?: Preset;
}

/** Without its name, it is a character as a scenario writes one. */
export type ImportedCharacter = DraftCharacter & { name: string };

export interface Imported extends Remarks {
  characters: ImportedCharacter[];
  rules: Preset;
  /** The blocks that could not be read. */
  skipped: Skipped[];
}

const IMPORT_OPTIONS = { name: z.string(), wildCard: z.boolean(), rules: z.enum(PRESETS) };

/** Reads Savage Worlds stat blocks, or the JSON text of a Foundry VTT or savaged.us export. */
export function importCharacters(text: string, options: ImportOptions = {}): Imported {
  argument("text", z.string(), text);
  requireOptions(options, IMPORT_OPTIONS, []);
  if (Buffer.byteLength(text) > LIMITS.importBytes)
    throw new InputError(`text: An import is limited to ${grouped(LIMITS.importBytes)} bytes.`);
  const { name, wildCard, rules: preset } = options;
  const rules = preset && { preset };
  // Node's readFile keeps a file's byte-order mark, which is not JSON.
  const drafts = importsIn(text.replace(/^\uFEFF/, ""), { edition: rules && editionOf({ rules }) });
  const count = drafts.filter((draft) => "character" in draft).length;
  if (name !== undefined && count > 1)
    throw new InputError(`options.name: A name needs one creature, and this text has ${count}.`);
  const named = drafts.map((draft) => ("character" in draft ? { ...draft, name: name ?? draft.name } : draft));
  const roster = rosterOf(named, { rules, wildCard });
  return {
    characters: roster.creatures.map(({ name, character }) => ({ name, ...character })),
    ...remarksOn(roster, true),
    rules: roster.rules.preset,
    skipped: roster.skipped,
  };
}
