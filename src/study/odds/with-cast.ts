import { matchName } from "../../common/names.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { equip } from "../../systems/savage/catalog/equip.js";
import { catalogNotes } from "../../systems/savage/describe/catalog-notes.js";
import type { Characters } from "../../systems/savage/odds/attack/characters.js";
import type { Given } from "../../tables/input.js";
import { withRules } from "../../tables/odds-entry.js";

export interface Cast {
  given: Given;
  characters: Characters;
  /** What is assumed of the characters that the question names, or not simulated. */
  notes: string[];
}

/** A scenario's characters, ready for a question. Its rules apply unless others are given. Undefined if it is not of Savage Worlds. */
export function withCast(given: Given, scenario: Scenario): Cast | undefined {
  if ("odds" in scenario || scenario.system !== "savage") return undefined;
  const setup = scenario as object as WrittenSetup;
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
