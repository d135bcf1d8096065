import { type Command, Option } from "commander";
import { requireName } from "../../common/names.js";
import { PRESETS, type Preset } from "../../systems/savage/rules/rule.js";
import { flagValue } from "../flags/flag-values.js";
import { examples } from "./run.js";

export interface ImportFlags {
  name?: string;
  wildCard?: boolean;
  extra?: boolean;
  rules?: Preset;
  json?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("Turn Savage Worlds stat blocks, or Foundry VTT and savaged.us exports, into a scenario")
    .argument("[files...]", "text files or JSON exports, or - for standard input", ["-"])
    .option("--name <NAME>", "the name of its one creature")
    .addOption(new Option("--wild-card", "they are Wild Cards").conflicts("extra"))
    .option("--extra", "they are Extras")
    .addOption(
      new Option("--rules <PRESET>", "the rules of the scenario (default: the edition that the text shows)").argParser(
        flagValue((text) => requireName(text, PRESETS, "preset")),
      ),
    )
    .option("--json", "print one JSON document")
    .addHelpText("after", examples("wilddie import scenarios/statblocks/marsh.txt --wild-card"))
    .action(async (files: string[], flags: ImportFlags) =>
      (await import("./import-file.js")).importFiles(files, flags),
    );
}
