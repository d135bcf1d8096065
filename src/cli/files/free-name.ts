import { accessSync, constants, lstatSync, readFileSync, statSync } from "node:fs";
import { isInput } from "./check-output.js";

/** The text of an ordinary file, if there is one and it can be read. */
export function textAt(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path, "utf8") : undefined;
  } catch {
    return undefined;
  }
}

/** Whether nothing is at this path. A broken link counts as something. */
export const isVacant = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) === undefined;

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Whether wilddie may write to this path. It may if nothing is there, or if `isOwn` recognises the text as an earlier
 * version of the same output. An input, a link and a read-only file are always left alone.
 */
export function isFree(path: string, isOwn: (text: string) => boolean): boolean {
  if (isVacant(path)) return true;
  const text = lstatSync(path).isFile() && isWritable(path) && !isInput(path) ? textAt(path) : undefined;
  return text !== undefined && isOwn(text);
}

/** Returns the first of `stem`, `stem-2`, `stem-3` and so on that `willDo` accepts. */
export function firstStem(stem: string, willDo: (stem: string) => boolean): string {
  let found = stem;
  for (let copy = 2; !willDo(found); copy++) found = `${stem}-${copy}`;
  return found;
}

export function tellRenamed(wanted: string, used: string): void {
  process.stderr.write(`The name ${wanted} is taken, so this is saved as ${used}.\n`);
}

/** Finds a path for a file whose name wilddie chooses. It tells the user if the usual name was taken. */
export function freePath(stem: string, ending: string, willDo: (path: string) => boolean): string {
  const path = firstStem(stem, (one) => willDo(one + ending)) + ending;
  if (path !== stem + ending) tellRenamed(stem + ending, path);
  return path;
}
