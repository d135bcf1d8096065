import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const bin = resolve("dist/wilddie.js");

/** Runs the built command line, and returns its `status`, `stdout` and `stderr`. */
export const wilddie = (args, options) =>
  spawnSync(process.execPath, [bin, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });

export function wilddieJson(args, options) {
  const { status, stdout, stderr } = wilddie([...args, "--json"], options);
  if (status !== 0) throw new Error(`wilddie ${args.join(" ")} exited with ${status}:\n${stderr}`);
  return JSON.parse(stdout);
}

/** A new temporary folder that holds the given files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wilddie-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
