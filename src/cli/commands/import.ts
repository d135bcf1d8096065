import { type Command, Option } from "commander";
import { examples } from "./run.js";

export interface ImportFlags {
  name?: string;
  wildCard?: boolean;
  extra?: boolean;
  json?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("Turn pasted Savage Worlds stat blocks into a scenario")
    .argument("[file]", "a text file, or - for standard input", "-")
    .option("--name <NAME>", "the name of its one creature")
    .addOption(new Option("--wild-card", "they are Wild Cards").conflicts("extra"))
    .option("--extra", "they are Extras")
    .option("--json", "print one JSON document")
    .addHelpText("after", examples("wilddie import scenarios/statblocks/marsh.txt --wild-card"))
    .action(async (file: string, flags: ImportFlags) => (await import("./import-file.js")).importFile(file, flags));
}
