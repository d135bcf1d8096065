import type { Command } from "commander";
import { LIMITS } from "../common/limits.js";
import type { RunFlags } from "./run-batch.js";
import { wholeFlag } from "./whole-flag.js";

const EXAMPLES = `
Examples:
  wilddie run scenarios/
  wilddie run duel.yaml --trials 10000000 --seed 7
  wilddie run duel.yaml --json`;

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("Play scenario files, and write a report for each")
    .argument("<file-or-folder...>", "YAML scenarios, or folders of them")
    .option("--trials <N>", "trials a scenario, in place of its own", wholeFlag(1, LIMITS.trials))
    .option("--seed <N>", "the seed, in place of each scenario's own", wholeFlag(0, LIMITS.seed))
    .option("--workers <N>", "the threads that play them (default: one a core)", wholeFlag(1, LIMITS.workers))
    .option("--out <DIR>", "the folder for reports (default: reports)")
    .option("--json", "print one JSON document, and write no file unless --out is given")
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: RunFlags) => {
      const { runBatch } = await import("./run-batch.js");
      await runBatch(paths, flags);
    });
}
