import { Argument, type Command, Option } from "commander";
import { requireName } from "../../common/names.js";
import { PRESETS } from "../../systems/savage/rules/rule.js";
import { type CatalogFlags, type EntryKind, KINDS } from "../flags/catalog-flags.js";
import { flagValue } from "../flags/flag-values.js";
import { examples } from "./run.js";

const withFlags = (command: Command): Command =>
  command
    .addOption(
      new Option("--rules <PRESET>", "only as this edition has it").argParser(
        flagValue((text) => requireName(text, PRESETS, "preset")),
      ),
    )
    .option("--json", "print one JSON document");

export function addCatalogCommands(program: Command): void {
  withFlags(program.command("list"))
    .description("Print the catalogue as YAML, to copy and alter")
    .addArgument(
      new Argument("<kind>", KINDS.join(", ")).argParser(flagValue((text) => requireName(text, KINDS, "kind"))),
    )
    .addHelpText("after", examples("wilddie list edges --rules swade"))
    .action(async (kind: EntryKind, flags: CatalogFlags) =>
      (await import("../output/catalog-text.js")).list(kind, flags),
    );
  withFlags(program.command("show"))
    .description("Print one entry of the catalogue as YAML, to copy and alter")
    .argument("<name...>", "an Edge, Hindrance, ability, power, item or starter character")
    .addHelpText("after", examples("wilddie show Improved Frenzy"))
    .action(async (words: string[], flags: CatalogFlags) =>
      (await import("../output/catalog-text.js")).show(words.join(" "), flags),
    );
}
