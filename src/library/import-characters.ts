import { z } from "zod";
import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { editionOf } from "../systems/savage/catalog/equip.js";
import { type Imported, importedOf, importsIn, withName } from "../systems/savage/input/imports.js";
import { rosterOf } from "../systems/savage/input/statblock/roster.js";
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

const IMPORT_OPTIONS = { name: z.string(), wildCard: z.boolean(), rules: z.enum(PRESETS) };

/** Reads Savage Worlds stat blocks, or the JSON text of a Foundry VTT or savaged.us export. */
export function importCharacters(text: string, options: ImportOptions = {}): Imported {
  argument("text", z.string(), text);
  requireOptions(options, IMPORT_OPTIONS, []);
  if (Buffer.byteLength(text) > LIMITS.importBytes)
    throw new InputError(`text: An import is limited to ${grouped(LIMITS.importBytes)} bytes.`);
  const { name, wildCard, rules: preset } = options;
  const rules = preset && { preset };
  const drafts = importsIn(text, { edition: rules && editionOf({ rules }) });
  return importedOf(rosterOf(withName(drafts, name, "options.name"), { rules, wildCard }));
}
