import { InputError } from "../../common/input-error.js";
import { matchName } from "../../common/names.js";
import { readScenario } from "../../scenario/read-scenario.js";
import type { WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { equip } from "../../systems/savage/catalog/equip.js";
import { catalogNotes } from "../../systems/savage/describe/catalog-notes.js";
import type { Characters } from "../../systems/savage/odds/attack/characters.js";
import { FieldError, type Given } from "../../tables/input.js";
import { withRules } from "../../tables/odds-entry.js";

function setupIn(text: string): WrittenSetup {
  try {
    const scenario = readScenario(text, {
      orRoster: true,
      load(file) {
        throw new InputError(`The page cannot read files. Paste in what "${file}" holds.`);
      },
    });
    if ("odds" in scenario || scenario.system !== "savage")
      throw new InputError("It holds no Savage Worlds characters.");
    return scenario as object as WrittenSetup;
  } catch (error) {
    throw error instanceof InputError ? new FieldError("characters", error.message) : error;
  }
}

/** Loads the characters that a question names. Their rules apply unless others are given. */
export function withCharacters(
  given: Given,
  text = "include: starter",
): { given: Given; characters: Characters; notes: string[] } {
  const setup = setupIn(text);
  const equipped = (edition: keyof Characters): Characters[keyof Characters] =>
    Object.fromEntries(
      Object.entries(setup.characters).map(([name, character]) => [name, equip(character, setup, edition, false)]),
    );
  const members = String([given.attacker, given.target])
    .split(",")
    .flatMap((typed) => matchName(typed.trim(), Object.keys(setup.characters)) ?? [])
    .map((name) => ({ character: name, name, count: 1 }));
  const notes = catalogNotes({ ...setup, sides: { all: { members } } });
  return {
    given: withRules({ rules: setup.rules, ...given }) as Given,
    characters: { swade: equipped("swade"), deluxe: equipped("deluxe") },
    notes: [...new Set(notes.filter((note) => /^(Not simulated|Deluxe|Assumed)/.test(note)))],
  };
}
