import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { bin } from "./cli.js";

/** Node cannot open a pseudo-terminal, and Python can. */
const IN_A_TERMINAL = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";

export const hasTerminal = spawnSync("python3", ["-c", "import pty"]).status === 0;
if (!hasTerminal) console.warn("The tests on a terminal are skipped: python3 is not on the PATH.");

/** Starts the command line on a terminal, at which a test can type. */
export function inTerminal(args, options) {
  const child = spawn("python3", ["-c", IN_A_TERMINAL, process.execPath, bin, ...args], options);
  onTestFinished(() => child.kill());
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
  });
  return {
    type: (keys) => child.stdin.write(keys),
    async shows(text) {
      while (!screen.includes(text)) await once(child.stdout, "data");
    },
    ended: once(child, "close").then(([status]) => ({ status, screen })),
  };
}
