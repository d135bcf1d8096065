import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../common/input-error.js";
import { scenarioSchema } from "../../scenario/json-schema.js";
import { requireWritable } from "../files/check-output.js";
import { freePath, isFree } from "../files/free-name.js";
import { writeNamed, writeWhole } from "../files/write-file.js";

const STARTER = `name: My first fight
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
    tactics: sensible # or cautious, or ruthless. For better ones: wilddie tactics FILE --for hero

sides: # the first is the players'
  heroes: { hero: 1 }
  foes: { orc: 4 }

# Take away the # to ask more.
# sweep:
#   sides.foes.orc: { from: 1, to: 8 }
# variants:
#   with a shield: { characters.hero.weapons+: medium shield }
`;

export const schemaText = (): string => `${JSON.stringify(scenarioSchema())}\n`;

/**
 * Whether the text is a schema that wilddie wrote, which is always on one line. A reformatted copy belongs to the user.
 */
const isSchema = (text: string): boolean => /^\{"\$schema":"[^"]*","title":"wilddie scenario",.*\s*$/.test(text);

export function init(file: string): void {
  if (existsSync(file))
    throw new InputError(`${file} already exists. Give another name, as in: wilddie init second.yaml`);
  requireWritable(file);
  const willDo = (path: string): boolean => basename(path) !== basename(file) && isFree(path, isSchema);
  const schema = freePath(join(dirname(file), "wilddie"), ".schema.json", willDo);
  writeWhole(schema, schemaText());
  writeNamed(file, `# yaml-language-server: $schema=${basename(schema)}\n${STARTER}`);
  process.stdout.write(`Wrote ${file}, and ${schema} for your editor. Next: wilddie run ${file}\n`);
}
