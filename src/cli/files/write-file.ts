import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../common/input-error.js";

const draftIn = (folder: string): string => join(folder, `.wilddie-${process.pid}.tmp`);

/**
 * Makes a folder and its parents. Node's own `recursive` hangs if a parent exists but accepts no folders, as with a
 * deleted working folder.
 */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another run may have just made it.
    if (!existsSync(folder)) throw error;
  }
}

/** Makes a folder and tests writing in it, so that a long run does not end with nowhere to put its results. */
export function prepareFolder(folder: string): void {
  try {
    makeFolder(folder);
    writeFileSync(draftIn(folder), "");
    rmSync(draftIn(folder));
  } catch (error) {
    throw new InputError(`Cannot write to "${folder}": ${reasonOf(error)}.`);
  }
}

/** Writes a file whose name wilddie chose, whole or not at all. Synchronous, so that Ctrl-C cannot come between the steps. */
export function writeWhole(path: string, text: string): void {
  const draft = draftIn(dirname(path));
  try {
    makeFolder(dirname(path));
    try {
      writeFileSync(draft, text);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (cause) {
    throw new Error(`Cannot write ${path}: ${reasonOf(cause)}.`, { cause });
  }
}

/** Writes a file that the user named, in place: through a link, into a pipe or device, and keeping its permissions. */
export function writeNamed(path: string, text: string): void {
  try {
    makeFolder(dirname(path));
    writeFileSync(path, text);
  } catch (cause) {
    if (!isClosedPipe(cause)) throw new Error(`Cannot write ${path}: ${reasonOf(cause)}.`, { cause });
  }
}

/** Whether the reader has closed the pipe, as `head` does. That is not a failure. */
export const isClosedPipe = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "EPIPE";

/** A file system error without its code and call, such as "permission denied". */
export const reasonOf = (error: unknown): string => (error as Error).message.replace(/^E[A-Z]+: |, \w+( '.*)?$/g, "");
