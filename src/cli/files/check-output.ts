import { accessSync, closeSync, constants, existsSync, openSync, realpathSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../common/input-error.js";
import { inputPaths } from "./read-file.js";
import { makeFolder, reasonOf } from "./write-file.js";

const YAML_ENDING = /\.ya?ml$/i;

/** The same for every path and link that leads to one file. A terminal or pipe has none: it holds nothing to lose. */
function identityOf(path: string): string | undefined {
  const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Whether this command has read the file, by any path. */
export function isInput(path: string): boolean {
  const identity = identityOf(path);
  return identity !== undefined && inputPaths().some((input) => identityOf(input) === identity);
}

const isYaml = (path: string): boolean =>
  YAML_ENDING.test(path) || (identityOf(path) !== undefined && YAML_ENDING.test(realpathSync(path)));

/** Makes a file's folder and opens the file, but leaves the file as it was, or absent. */
export function requireWritable(path: string): void {
  try {
    const isNew = !existsSync(path);
    makeFolder(dirname(path));
    // To open and close a pipe would tell its reader that there is no more.
    if (!isNew && statSync(path).isFIFO()) accessSync(path, constants.W_OK);
    else closeSync(openSync(path, "a"));
    if (isNew) rmSync(realpathSync.native(path));
  } catch (error) {
    const isFolder = (error as NodeJS.ErrnoException).code === "EISDIR";
    throw new InputError(`Cannot write "${path}": ${isFolder ? "it is a folder" : reasonOf(error)}.`);
  }
}

/** Checks the file that a flag names. Call it once the inputs have been read, and before any trial. */
export function checkOutput(flag: string, path: string): void {
  const advice = `Give ${flag} a file of its own.`;
  if (isInput(path)) throw new InputError(`${flag} would overwrite ${path}, which this command reads. ${advice}`);
  if (isYaml(path)) throw new InputError(`${flag} cannot write ${path}, which is a YAML file. ${advice}`);
  requireWritable(path);
}
