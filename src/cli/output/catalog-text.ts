import { parse } from "yaml";
import { InputError } from "../../common/input-error.js";
import { findName } from "../../common/names.js";
import { suggest } from "../../common/suggest.js";
import { documentJson } from "../../study/results/document.js";
import { type Item, TALENT_KINDS, type Talent } from "../../systems/savage/catalog/entries.js";
import { editionOf } from "../../systems/savage/catalog/equip.js";
import { IDLE } from "../../systems/savage/catalog/idle.js";
import { CATALOG, findItem, findTalent, inEdition } from "../../systems/savage/catalog/lookup.js";
import { STARTER_ROSTER } from "../../systems/savage/catalog/starter-roster.js";
import { type CatalogFlags, type EntryKind, KINDS } from "../flags/catalog-flags.js";
import { yamlOf } from "./yaml-text.js";

const LEGEND = `# An entry's own keys are the Adventure Edition's. Those under "deluxe" replace them in the deluxe and reference rules.\n`;

const entriesOf = (kind: EntryKind): Record<string, Talent | Item> =>
  kind === "characters" ? parse(STARTER_ROSTER).characters : CATALOG[kind];

type Entries = Record<string, Talent | Item>;

function print(byKind: Partial<Record<EntryKind, Entries>>, { rules, json }: CatalogFlags, footnote = ""): void {
  const inRules = (entry: Talent | Item): object =>
    rules ? inEdition(entry, editionOf({ rules: { preset: rules } })).entry : entry;
  const kinds = Object.entries(byKind).map(
    ([kind, all]) => [kind, Object.entries(all).map(([name, entry]) => [name, inRules(entry)] as const)] as const,
  );
  const book = Object.fromEntries(kinds.map(([kind, entries]) => [kind, Object.fromEntries(entries)]));
  const legend = kinds.some(([, entries]) => entries.some(([, entry]) => "deluxe" in entry)) ? LEGEND : "";
  process.stdout.write(json ? documentJson(book) : legend + yamlOf(book) + footnote);
}

export function list(kind: EntryKind, flags: CatalogFlags): void {
  if (kind === "characters" && flags.rules)
    throw new InputError("The starter characters are the same under any --rules.");
  const idle =
    kind === "gear" || kind === "characters" ? "" : `# Also accepted, and not simulated: ${IDLE[kind].join(", ")}.\n`;
  print({ [kind]: entriesOf(kind) }, flags, idle);
}

export function show(typed: string, flags: CatalogFlags): void {
  // Small is both a Hindrance and an ability.
  const talents = TALENT_KINDS.flatMap((kind) => findTalent(typed, {}, kind) ?? []).map(({ kind, name, talent }) => [
    kind,
    { [name]: talent ?? { description: "Accepted, and not simulated." } },
  ]);
  const found = findItem(typed, {});
  const characters = entriesOf("characters");
  const character = findName(typed, Object.keys(characters));
  if (talents.length > 0) print(Object.fromEntries(talents), flags);
  else if (found) print({ gear: { [found.name]: found.item } }, flags);
  else if (character) print({ characters: { [character]: characters[character] } }, flags);
  else {
    const known = KINDS.flatMap((kind) => Object.keys(entriesOf(kind)));
    throw new InputError(`"${typed}" is not in the catalogue.${suggest(typed, known) || " See: wilddie list edges."}`);
  }
}
