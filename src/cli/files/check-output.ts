import { accessSync, closeSync, constants, existsSync, openSync, realpathSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../common/input-error.js";
import { inputPaths } from "./read-file.js";
import { makeFolder, reasonOf } from "./write-file.js";

const YAML_ENDING = /\.ya?ml$/i;

/**
 * Identifies a file, by whichever path or link it is reached. A terminal or pipe has no identity, since writing to it
 * loses nothing.
 */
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

/** Checks that a file can be written. It makes the file's folder, but leaves the file itself as it was, or absent. */
export function requireWritable(path: string): void {
  try {
    const isNew = !existsSync(path);
    makeFolder(dirname(path));
    // A pipe is not opened, since closing it again would tell its reader that the output has ended.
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
