#!/usr/bin/env node
import { isClosedPipe, reasonOf } from "./files/write-file.js";
import { fail, runCommand } from "./program.js";

// Without a listener, an error on either stream would end the process before the run's reports were saved.
process.stdout.on("error", (error) => {
  if (!isClosedPipe(error)) fail(new Error(`Cannot write to standard output: ${reasonOf(error)}.`));
});
process.stderr.on("error", () => {});

void runCommand(process.argv.slice(2));
