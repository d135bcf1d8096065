import { basename } from "node:path";
import { grouped } from "../../common/format.js";
import { InputError } from "../../common/input-error.js";
import { LIMITS } from "../../common/limits.js";
import { documentJson } from "../../study/results/document.js";
import { editionOf } from "../../systems/savage/catalog/equip.js";
import { importedOf, importsIn, withName } from "../../systems/savage/input/imports.js";
import type { ReadingOptions } from "../../systems/savage/input/statblock/drafts.js";
import { remarksText } from "../../systems/savage/input/statblock/remarks.js";
import type { Draft, Skipped } from "../../systems/savage/input/statblock/roster.js";
import { type Roster, rosterOf } from "../../systems/savage/input/statblock/roster.js";
import { scenarioOf } from "../../systems/savage/input/statblock/scenario.js";
import { readText } from "../files/read-file.js";
import { yamlOf } from "../output/yaml-text.js";
import type { ImportFlags } from "./import.js";

const HEADING =
  "# The sides below are a start: change them to the fight that you mean, or include this file in another.\n";

function printScenario(roster: Roster): void {
  const text = HEADING + yamlOf({ rules: roster.rules.preset, ...scenarioOf(roster.creatures) });
  process.stdout.write(text);
  process.stderr.write(remarksText(roster, true));
  if (Buffer.byteLength(text) > LIMITS.fileBytes) {
    const limit = `A scenario is limited to ${grouped(LIMITS.fileBytes)} bytes, and this one is longer.`;
    process.stderr.write(`${limit} Before you run it, delete the creatures that you do not need.\n`);
  }
}

/** Among several files, one that holds no character does not stop the others. */
function draftsOf(files: string[], options: ReadingOptions): (Draft | Skipped)[] {
  return files.flatMap((file) => {
    const text = readText(file, { what: "a stat block", most: LIMITS.importBytes });
    try {
      return importsIn(text, options);
    } catch (error) {
      if (!(error instanceof InputError) || files.length === 1) throw error;
      return { name: basename(file), why: error.message };
    }
  });
}

export function importFiles(files: string[], { name, wildCard, extra, rules: preset, json }: ImportFlags): void {
  const rules = preset && { preset };
  const drafts = draftsOf(files, { edition: rules && editionOf({ rules }) });
  const roster = rosterOf(withName(drafts, name, "--name"), { rules, wildCard: extra ? false : wildCard });
  if (json) process.stdout.write(documentJson(importedOf(roster)));
  else printScenario(roster);
}
