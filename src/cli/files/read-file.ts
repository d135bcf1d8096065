import { closeSync, openSync, readSync, realpathSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { isatty } from "node:tty";
import { grouped } from "../../common/format.js";
import { InputError } from "../../common/input-error.js";
import { LIMITS } from "../../common/limits.js";
import type { Loader } from "../../scenario/include.js";
import { reasonOf } from "./write-file.js";

const STDIN = 0;
const RETRY_MILLISECONDS = 20;
/** A Linux terminal silently drops the rest of a line that has this many bytes. */
const TERMINAL_LINE_BYTES = 4095;
const END_KEYS = process.platform === "win32" ? "Enter, Ctrl-Z and Enter" : "Enter and Ctrl-D";

/** Every input passes through `readText` and is noted here, so that no output can overwrite one. */
const inputs = new Set<string>();

/** The paths of the files that this command has read, or tried to. */
export const inputPaths = (): string[] => [...inputs];

export const forgetInputs = (): void => inputs.clear();

export function reading<Value>(path: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

/**
 * Reads some bytes, waiting if there are none yet. Another program may have made a shared pipe or terminal
 * non-blocking, so this retries.
 */
function readSome(descriptor: number, into: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, into);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

/** Reads until the end, or one byte past the limit. A pipe or a device has no size that could be checked first. */
function bytesOf(file: string, most: number, what: string): Uint8Array {
  const descriptor = file === "-" ? STDIN : openSync(file, "r");
  try {
    const isTerminal = isatty(descriptor);
    if (isTerminal) process.stderr.write(`Paste ${what}, and then press ${END_KEYS}.\n`);
    const bytes = Buffer.allocUnsafeSlow(most + 1);
    let length = 0;
    let longestRead = 0;
    for (let read = 1; read > 0 && length <= most; length += read) {
      read = readSome(descriptor, bytes.subarray(length));
      longestRead = Math.max(longestRead, read);
    }
    // A terminal gives one line for each read. The error waits until the end, or the rest of the paste would go to the
    // shell.
    if (isTerminal && longestRead >= TERMINAL_LINE_BYTES)
      throw new Error("a line is too long for the terminal. Save the text in a file, and give the file's name");
    return bytes.subarray(0, length);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

interface TextOptions {
  /** The limit, in bytes. */
  most?: number;
  /** What the prompt asks the user to paste, if the input is a terminal. */
  what?: string;
}

/** Reads a file as text. The name "-" means standard input. */
export function readText(file: string, { most = LIMITS.fileBytes, what = "the text" }: TextOptions = {}): string {
  const name = file === "-" ? "standard input" : file;
  inputs.add(file === "-" ? "/dev/stdin" : resolve(file));
  const bytes = reading(name, () => bytesOf(file, most, what));
  if (bytes.length > most) throw new InputError(`${name}: A file is limited to ${grouped(most)} bytes.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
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
