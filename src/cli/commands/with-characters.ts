import { InputError } from "../../common/input-error.js";
import { matchName } from "../../common/names.js";
import { readScenario } from "../../scenario/read-scenario.js";
import type { WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { equip } from "../../systems/savage/catalog/equip.js";
import { catalogNotes } from "../../systems/savage/describe/catalog-notes.js";
import type { Characters } from "../../systems/savage/odds/attack/characters.js";
import type { Given } from "../../tables/input.js";
import { withRules } from "../../tables/odds-entry.js";
import { readScenarioFile } from "../files/scenario-files.js";

const IS_DIE = /^\s*(1?d\d|unskilled)/i;

/**
 * Loads a file's characters for a question. The file's rules apply unless others are given, and a character's name may
 * stand in place of the die.
 */
export function withCharacters(
  { die, ...flags }: Given,
  file: string,
): { given: Given; characters: Characters; notes: string[] } {
  const scenario =
    file === "starter"
      ? readScenario("include: starter", { orRoster: true })
      : readScenarioFile(file, {}, { orRoster: true });
  if ("odds" in scenario || scenario.system !== "savage")
    throw new InputError(`${file} holds no Savage Worlds characters.`);
  const setup = scenario as object as WrittenSetup;
  const equipped = (edition: keyof Characters): Characters[keyof Characters] =>
    Object.fromEntries(
      Object.entries(setup.characters).map(([name, character]) => [name, equip(character, setup, edition, false)]),
    );
  const actor = die === undefined ? {} : IS_DIE.test(String(die)) ? { die } : { attacker: die };
  const given = withRules({ rules: setup.rules, ...actor, ...flags }) as Given;
  const named = String([given.attacker, given.target])
    .split(",")
    .map((typed) => matchName(typed.trim(), Object.keys(setup.characters)));
  const members = named.flatMap((name) => (name ? { character: name, name, count: 1 } : []));
  const notes = catalogNotes({ ...setup, sides: { all: { members } } }).filter((note) =>
    /^(Not simulated|Deluxe|Assumed)/.test(note),
  );
  return { given, characters: { swade: equipped("swade"), deluxe: equipped("deluxe") }, notes: [...new Set(notes)] };
}
