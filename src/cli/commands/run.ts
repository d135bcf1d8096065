import type { Command } from "commander";
import { InputError } from "../../common/input-error.js";
import { LIMITS } from "../../common/limits.js";
import { parseAmount } from "../../common/typed-values.js";
import { flagValue, pathFlag, wholeFlag } from "../flags/flag-values.js";
import type { RunFlags } from "./run-batch.js";

export const METRIC = 'the figure to go by, such as deaths, rounds or "knight downs"';

export const examples = (...lines: string[]): string =>
  `\nExample${lines.length > 1 ? "s" : ""}:\n  ${lines.join("\n  ")}`;

function addAssignment(text: string, earlier: string[] = []): string[] {
  if (!text.includes("=")) throw new InputError("Expected a path and a value, such as characters.knight.armor=4.");
  return [...earlier, text];
}

/** The flags that change a scenario as it is read. */
export const withSet = (command: Command): Command =>
  command.option("--set <PATH=VALUE>", "change a value; may be repeated", flagValue(addAssignment));

export const withChanges = (command: Command): Command =>
  withSet(command).option("--seed <N>", "the seed, in place of the scenario's own", wholeFlag(0, LIMITS.seed));

/** The flags of every command that plays a scenario. */
export const withRunFlags = (command: Command): Command =>
  withChanges(command)
    .option("--trials <N>", "trials of each case; with --precision, the most", wholeFlag(1, LIMITS.trials))
    .option("--precision <P>", "play until each win chance is known to within P, such as 0.001", flagValue(parseAmount))
    .option("--workers <N>", "the threads that play them (default: one a core)", wholeFlag(1, LIMITS.workers))
    .option("--out <DIR>", "the folder for reports (default: reports)", pathFlag)
    .option("--csv <FILE>", "also write one row for each case", pathFlag)
    .option("--json", "print one JSON document, and write no report unless --out is given");

export function addRunCommand(program: Command): void {
  withRunFlags(program.command("run"))
    .description("Play scenario files, and write a report for each")
    .argument("<file-or-folder...>", "YAML scenarios, or folders of them")
    .option("--metric <M>", METRIC)
    .addHelpText(
      "after",
      examples("wilddie run scenarios/", "wilddie run scenarios/duel.yaml --set rules.woundCap=2 --precision 0.005"),
    )
    .action(async (paths: string[], flags: RunFlags) => (await import("./run-batch.js")).runBatch(paths, flags));
}
