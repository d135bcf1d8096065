// A fight's characters, read apart from its sides.

import { cachedByContent, FEW_ENTRIES } from "../../common/cache.js";
import { findName } from "../../common/names.js";
import { ScenarioError } from "../../scenario/scenario-error.js";
import type { Written } from "../../scenario/yaml-text.js";
import type { WrittenCharacter, WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { STARTER_ROSTER } from "../../systems/savage/catalog/starter-roster.js";
import { findSystem } from "../../systems/systems.js";
import { readInPage } from "../examples.js";
import { isSame, treeOf, valueAt } from "./yaml-edits.js";

/** The keys that hold a scenario's home-made Edges, gear and the like. */
export const BOOK_KEYS = findSystem("savage").shared ?? [];

const readCast = cachedByContent(
  (given: object): WrittenSetup => readInPage(JSON.stringify(given), { orRoster: true }) as object as WrittenSetup,
  FEW_ENTRIES,
);

/** Throws the first mistake in any character. */
export function castOf(tree: Written): WrittenSetup {
  const given = Object.fromEntries(
    ["rules", "include", "characters", ...BOOK_KEYS].map((key) => [key, valueAt(tree, key)]),
  );
  const isEmpty = !given.include && Object.keys(given.characters ?? {}).length === 0;
  try {
    return isEmpty ? { ...readCast({ ...given, characters: { nobody: {} } }), characters: {} } : readCast(given);
  } catch (error) {
    throw error instanceof ScenarioError ? new Error(error.mistakes[0].message) : error;
  }
}

/** The lines of a character's sheet, by their labels. */
export const sheetIn = (cast: WrittenSetup, name: string): Map<string, string> =>
  new Map(findSystem("savage").sheet(cast, name));

const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;

const unlike = (given: object, usual: object): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(given).filter(
      ([key, value]) => value !== undefined && !isEmpty(value) && !isSame(value, Reflect.get(usual, key)),
    ),
  );

/** A character as a person would write it, with nothing that goes without saying. */
export function briefly(character: WrittenCharacter): Record<string, unknown> {
  const usual = readCast({ characters: { nobody: {} } }).characters.nobody;
  const byName = <Item extends { name?: string; base?: string }>(item: Item): Item | string =>
    item.base !== undefined && isEmpty(unlike(item, { base: item.base, name: findName(item.base, [item.name ?? ""]) }))
      ? (item.name ?? item.base)
      : item;
  return unlike(
    {
      ...character,
      attributes: unlike(character.attributes, usual.attributes),
      tactics: unlike(character.tactics ?? {}, usual.tactics),
      weapons: character.weapons.map(byName),
      powers: character.powers?.map(byName),
    },
    usual,
  );
}

export const areAlike = (one: WrittenCharacter, other: WrittenCharacter): boolean =>
  isEmpty(unlike(briefly(one), briefly(other))) && isEmpty(unlike(briefly(other), briefly(one)));

export const starterCast = (): WrittenSetup => readCast({ include: "starter", rules: "swade" });

/** The starter roster as it is written. */
export const ROSTER = treeOf(STARTER_ROSTER);
