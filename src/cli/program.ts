import { Command, CommanderError } from "commander";
import { InputError } from "../common/input-error.js";
import { VERSION } from "../study/results/document.js";
import { addAuthoringCommands } from "./commands/authoring.js";
import { addCatalogCommands } from "./commands/catalog.js";
import { addImportCommand } from "./commands/import.js";
import { addOddsCommands } from "./commands/odds.js";
import { addReplayCommand } from "./commands/replay.js";
import { addReportCommand } from "./commands/report.js";
import { addRulesCommand } from "./commands/rules.js";
import { addRunCommand } from "./commands/run.js";
import { addStudyCommands } from "./commands/studies.js";
import { addWebCommand } from "./commands/web.js";
import { EXIT } from "./exit-status.js";
import { forgetInputs } from "./files/read-file.js";
import { quotingHint } from "./flags/split-names.js";

const EXAMPLES = `
Examples:
  wilddie hit d8 --parry 6
  wilddie roll '2d6!+1' --at-least 12
  wilddie run scenarios/`;

/** Prints the error, and sets the exit status that it calls for. */
export function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its message.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    return;
  }
  process.stderr.write(`error: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.failure;
}

/** Every command. An odds command has its flags only if its name is among `args`. */
export function programFor(args: string[]): Command {
  const program = new Command("wilddie")
    .description("Exact odds and simulated fights for tabletop game designers")
    .version(VERSION)
    .addHelpText("after", EXAMPLES)
    .exitOverride();
  program.commandsGroup("Exact odds:");
  addOddsCommands(program, args);
  program.commandsGroup("Fights:");
  addRunCommand(program);
  addStudyCommands(program);
  addReplayCommand(program);
  addReportCommand(program);
  addWebCommand(program);
  program.commandsGroup("Characters and rules:");
  addAuthoringCommands(program);
  addImportCommand(program);
  addCatalogCommands(program);
  addRulesCommand(program);
  return program;
}

/** Runs one command, given the words after "wilddie". A process may run many, one at a time. */
export async function runCommand(args: string[]): Promise<void> {
  forgetInputs();
  const program = programFor(args);
  let hasExcess = false;
  await program.parseAsync(args, { from: "user" }).catch((error) => {
    hasExcess = error instanceof CommanderError && error.code === "commander.excessArguments";
    fail(error);
  });
  if (process.exitCode !== EXIT.badInput) return;
  const hint = quotingHint(program, args) ?? (hasExcess && "If a name or a value has a space in it, put it in quotes.");
  if (hint) process.stderr.write(`${hint}\n`);
}
