import { InputError } from "../../common/input-error.js";
import { documentJson } from "../../study/results/document.js";
import { editionOf } from "../../systems/savage/catalog/equip.js";
import type { Creature } from "../../systems/savage/input/statblock/creatures.js";
import { readStatBlocks } from "../../systems/savage/input/statblock/creatures.js";
import { namedCharacters, scenarioOf } from "../../systems/savage/input/statblock/scenario.js";
import { readText } from "../files/read-file.js";
import { yamlOf } from "../output/yaml-text.js";
import type { ImportFlags } from "./import.js";

const HEADING =
  "# The sides below are a start: change them to the fight that you mean, or include this file in another.\n";

export function importFile(file: string, { name, wildCard, extra, rules, json }: ImportFlags): void {
  const read = readStatBlocks(
    readText(file, { what: "a stat block" }),
    {},
    rules && editionOf({ rules: { preset: rules } }),
  );
  if (name !== undefined && read.length > 1)
    throw new InputError(`--name needs one creature, and this text has ${read.length}.`);
  const creatures = read.map((one) => ({
    ...one,
    name: name ?? one.name,
    character: { ...one.character, wildCard: wildCard ?? (!extra && one.character.wildCard) },
  }));
  const characters = namedCharacters(creatures);
  const names = [...characters.keys()];
  const ofEach = (textsOf: (one: Creature) => string[]): string[] =>
    creatures.flatMap((one, i) => textsOf(one).map((text) => (names.length > 1 ? `${names[i]}: ${text}` : text)));
  if (json) {
    process.stdout.write(
      documentJson({
        characters: [...characters].map(([called, fields]) => ({ name: called, ...fields })),
        unmodelled: ofEach(({ unmodelled }) => unmodelled),
        ...(rules && { rules }),
      }),
    );
    return;
  }
  process.stdout.write(HEADING + yamlOf({ rules, ...scenarioOf(characters) }));
  const lost = ofEach(({ unmodelled, idle }) => unmodelled.filter((text) => !idle.includes(text)));
  if (lost.length > 0) process.stderr.write(`Not simulated:\n${lost.map((text) => `  ${text}\n`).join("")}`);
}
