import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { requireSizeWithinLimit } from "../scenario/yaml-text.js";
import { reasonOf } from "./write-file.js";

const YAML_FILE = /^[^.].*\.ya?ml$/i;

const unreadable =
  (path: string) =>
  (error: unknown): never => {
    throw new InputError(`Cannot read ${path}: ${reasonOf(error)}.`);
  };

/** A file itself, or the YAML files directly in a folder, by name. */
export async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(unreadable(path))).isDirectory()) return [path];
  const names = (await readdir(path).catch(unreadable(path))).filter((name) => YAML_FILE.test(name));
  if (names.length === 0) throw new InputError(`${path} holds no .yaml or .yml file.`);
  return names.sort().map((name) => join(path, name));
}

export async function readText(file: string): Promise<string> {
  // `end` is inclusive, so this reads one byte past the limit and no more.
  const bytes = await buffer(createReadStream(file, { end: LIMITS.fileBytes })).catch(unreadable(file));
  requireSizeWithinLimit(bytes.length, file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}
