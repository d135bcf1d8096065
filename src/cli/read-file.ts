import { closeSync, openSync, readSync, realpathSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { grouped } from "../common/format.js";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import type { Loader } from "../scenario/include.js";
import { reasonOf } from "./write-file.js";

export function reading<Value>(path: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

/** Stops one byte past the limit, since a pipe or a device has no size to ask for. */
function bytesOf(file: string, most: number): Uint8Array {
  const descriptor = file === "-" ? 0 : openSync(file, "r");
  try {
    const bytes = Buffer.allocUnsafeSlow(most + 1);
    let length = 0;
    for (let read = 1; read > 0 && length <= most; length += read)
      read = readSync(descriptor, bytes, length, most + 1 - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

/** "-" is standard input. */
export function readText(file: string, most: number = LIMITS.fileBytes): string {
  const bytes = reading(file, () => bytesOf(file, most));
  if (bytes.length > most) throw new InputError(`${file}: A file is limited to ${grouped(most)} bytes.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}

/** An included file is found from the folder of the file that names it. */
export const loadIncluded: Loader = (name, from) => {
  const path = resolve(dirname(from), name);
  const file = relative(
    ".",
    reading(relative(".", path), () => realpathSync(path)),
  );
  return { file, text: readText(file) };
};
