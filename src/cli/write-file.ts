import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Writes a file whole or not at all, and makes its folder. Synchronous, so that Ctrl-C cannot come between the steps. */
export function writeWhole(path: string, text: string): void {
  const draft = join(dirname(path), `.wilddie-${process.pid}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true });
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

/** A file system error without its code and call, such as "permission denied". */
export const reasonOf = (error: unknown): string => (error as Error).message.replace(/^E[A-Z]+: |, \w+( '.*)?$/g, "");
