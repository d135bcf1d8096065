import { resolve } from "node:path";
import { plural } from "../../common/format.js";
import { InputError } from "../../common/input-error.js";
import type { Scenario } from "../../scenario/scenario.js";
import { RosterError, ScenarioError } from "../../scenario/scenario-error.js";
import { filesAt } from "./scenario-files.js";

function show(error: unknown, subject?: string): void {
  process.stderr.write(`${subject ? `${subject}: ` : ""}${error instanceof Error ? error.message : error}\n`);
}

/** Shows each failure as it happens, so that the other files can go on. */
export class Failures {
  private readonly errors: unknown[] = [];
  private isUnsaved = false;

  /** Records and shows the error of a scenario that gave no result. */
  add(error: unknown, file?: string): void {
    this.errors.push(error);
    show(error, file);
  }

  /** Writes an output. If that fails, the results can still reach the other outputs. */
  async saving<Value>(write: () => Promise<Value> | undefined, name?: string): Promise<Value | undefined> {
    try {
      return await write();
    } catch (error) {
      this.isUnsaved = true;
      show(error, name);
      return undefined;
    }
  }

  throwIfAny(done: number): void {
    if (this.isUnsaved) throw new Error("Not every file could be written.");
    if (this.errors.length === 0) return;
    const Failure = this.errors.every((error) => error instanceof InputError) ? InputError : Error;
    throw new Failure(`${this.errors.length} of ${plural(this.errors.length + done, "scenario")} gave no result.`);
  }
}

/** Reads the scenarios in the order given, and returns them by file. A file that is named twice is read once. */
export function readAll(paths: string[], read: (file: string) => Scenario, failures: Failures): Map<string, Scenario> {
  const files = new Map<string, string>();
  for (const path of paths) {
    try {
      for (const file of filesAt(path)) files.set(resolve(file), file);
    } catch (error) {
      failures.add(error);
    }
  }
  const scenarios = new Map<string, Scenario>();
  for (const file of files.values()) {
    try {
      scenarios.set(file, read(file));
    } catch (error) {
      if (error instanceof RosterError && !paths.includes(file))
        process.stderr.write(`Skipped ${file}, which is a roster.\n`);
      else failures.add(error, error instanceof ScenarioError || String(error).includes(file) ? undefined : file);
    }
  }
  return scenarios;
}
