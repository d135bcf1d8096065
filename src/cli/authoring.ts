import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../common/input-error.js";
import { examples, withSet } from "./run.js";
import type { ReadFlags } from "./scenario-files.js";

const SCHEMA_FILE = "wilddie.schema.json";

const STARTER = `# yaml-language-server: $schema=${SCHEMA_FILE}
name: My first fight
rules: swade # or reference, or deluxe. For house rules: { preset: swade, woundCap: 4 }
trials: 100000
include: starter # about twenty characters: wilddie list characters

characters:
  hero:
    wildCard: true
    attributes: { spirit: d8, strength: d8, vigor: d8 } # d6 where left out
    skills: { fighting: d8 }
    armor: chain # a number, or a name from: wilddie list gear
    weapons: [long sword] # or your own: { name: blade, damage: Str+d8, ap: 1 }
    edges: [Block] # from: wilddie list edges
    tactics:
      bennies: [soak, unshake]
      actions: # each turn, the first that can be done
        - { do: wild-attack, if: { engaged: 1 } }
        - attack

sides: # the first is the players'
  heroes: { hero: 1 }
  foes: { orc: 4 }

# Take away the # to ask more.
# sweep:
#   sides.foes.orc: { from: 1, to: 8 }
# variants:
#   with a shield: { characters.hero.weapons+: medium shield }
`;

async function schemaText(): Promise<string> {
  return `${JSON.stringify((await import("../scenario/json-schema.js")).scenarioSchema())}\n`;
}

async function init(file: string): Promise<void> {
  if (existsSync(file))
    throw new InputError(`${file} already exists. Give another name, as in: wilddie init second.yaml`);
  const { writeWhole } = await import("./write-file.js");
  writeWhole(join(dirname(file), SCHEMA_FILE), await schemaText());
  writeWhole(file, STARTER);
  process.stdout.write(`Wrote ${file}, and ${SCHEMA_FILE} for your editor. Next: wilddie run ${file}\n`);
}

export function addAuthoringCommands(program: Command): void {
  program
    .command("init")
    .description("Write a commented scenario to start from")
    .argument("[file]", "its name", "scenario.yaml")
    .addHelpText("after", examples("wilddie init my-fight.yaml"))
    .action(init);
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
    .action(async () => void process.stdout.write(await schemaText()));
}
