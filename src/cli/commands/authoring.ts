import type { Command } from "commander";
import type { ReadFlags } from "../files/scenario-files.js";
import { examples, withSet } from "./run.js";

export function addAuthoringCommands(program: Command): void {
  program
    .command("init")
    .description("Write a commented scenario to start from")
    .argument("[file]", "its name", "scenario.yaml")
    .addHelpText("after", examples("wilddie init my-fight.yaml"))
    .action(async (file: string) => (await import("./init.js")).init(file));
  withSet(program.command("check"))
    .description("Check scenarios and rosters, and print each character's derived sheet")
    .argument("<file-or-folder...>", "YAML files, or folders of them")
    .option("--json", "print one JSON document")
    .addHelpText("after", examples("wilddie check scenarios/duel.yaml"))
    .action(async (paths: string[], flags: ReadFlags & { json?: boolean }) =>
      (await import("./check.js")).check(paths, flags),
    );
  program
    .command("schema")
    .description("Print the JSON Schema of scenario files")
    .addHelpText("after", examples("wilddie schema"))
    .action(async () => void process.stdout.write((await import("./init.js")).schemaText()));
}
