import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { vi } from "vitest";
import { runCommand } from "../../dist/program.js";

export const bin = resolve("dist/wilddie.js");

/** Less than a test's timeout, so that a run which should have been refused does not go on into other tests. */
const PATIENCE_MILLISECONDS = 110_000;

/** Gathers what is written to a stream, until the function that it returns is called for the text. */
function capture(stream) {
  const write = vi.spyOn(stream, "write").mockReturnValue(true);
  return () => {
    const text = write.mock.calls.map(([chunk]) => chunk).join("");
    write.mockRestore();
    return text;
  };
}

/**
 * Runs a command of the built command line in this process, and gives its `status`, `stdout` and `stderr`.
 * It borrows the process's folder and streams, so each call must be awaited before the next.
 */
export async function wilddie(args, { cwd = "." } = {}) {
  const home = process.cwd();
  const listeners = process.listeners("SIGINT");
  process.chdir(cwd);
  const [stdout, stderr] = [process.stdout, process.stderr].map(capture);
  const ctrlC = setTimeout(() => process.emit("SIGINT"), PATIENCE_MILLISECONDS);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, stdout: stdout(), stderr: stderr() };
  } finally {
    clearTimeout(ctrlC);
    process.chdir(home);
    process.exitCode = undefined;
    for (const added of process.listeners("SIGINT")) if (!listeners.includes(added)) process.off("SIGINT", added);
  }
}

export async function wilddieJson(args, options) {
  const { status, stdout, stderr } = await wilddie([...args, "--json"], options);
  if (status !== 0) throw new Error(`wilddie ${args.join(" ")} exited with ${status}:\n${stderr}`);
  return JSON.parse(stdout);
}

/** Spares a command that plays fights the cost of starting threads, whose cores the other tests are using. */
export const onOneThread = (args) =>
  ["run", "solve", "weights", "tournament", "rate"].includes(args[0]) && !args.includes("--workers")
    ? [...args, "--workers", "1"]
    : args;

/** Like `wilddie`, in a process of its own. That is far slower, and is for `input`, `env` and the like. */
export const wilddieProcess = (args, options) =>
  spawnSync(process.execPath, [bin, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });

/** A new temporary folder that holds the given files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wilddie-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
