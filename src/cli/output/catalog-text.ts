import { parse } from "yaml";
import { InputError } from "../../common/input-error.js";
import { findName } from "../../common/names.js";
import { suggest } from "../../common/suggest.js";
import { documentJson } from "../../study/results/document.js";
import type { Item, Talent } from "../../systems/savage/catalog/entries.js";
import { editionOf } from "../../systems/savage/catalog/equip.js";
import { IDLE } from "../../systems/savage/catalog/idle.js";
import { CATALOG, findItem, findTalent, inEdition } from "../../systems/savage/catalog/lookup.js";
import { STARTER_ROSTER } from "../../systems/savage/catalog/starter-roster.js";
import { type CatalogFlags, type EntryKind, KINDS } from "../flags/catalog-flags.js";
import { yamlOf } from "./yaml-text.js";

const LEGEND = `# An entry's own keys are the Adventure Edition's. Those under "deluxe" replace them in the deluxe and reference rules.\n`;

const entriesOf = (kind: EntryKind): Record<string, Talent | Item> =>
  kind === "characters" ? parse(STARTER_ROSTER).characters : CATALOG[kind];

function print(
  kind: EntryKind,
  all: Record<string, Talent | Item>,
  { rules, json }: CatalogFlags,
  footnote = "",
): void {
  const inRules = (entry: Talent | Item): object =>
    rules ? inEdition(entry, editionOf({ rules: { preset: rules } })).entry : entry;
  const entries = Object.entries(all).map(([name, entry]) => [name, inRules(entry)] as const);
  const book = { [kind]: Object.fromEntries(entries) };
  const legend = entries.some(([, entry]) => "deluxe" in entry) ? LEGEND : "";
  process.stdout.write(json ? documentJson(book) : legend + yamlOf(book) + footnote);
}

export function list(kind: EntryKind, flags: CatalogFlags): void {
  if (kind === "characters" && flags.rules)
    throw new InputError("The starter characters are the same under any --rules.");
  const idle =
    kind === "gear" || kind === "characters" ? "" : `# Also accepted, and not simulated: ${IDLE[kind].join(", ")}.\n`;
  print(kind, entriesOf(kind), flags, idle);
}

export function show(typed: string, flags: CatalogFlags): void {
  const [named, found] = [findTalent(typed, {}), findItem(typed, {})];
  const characters = entriesOf("characters");
  const character = findName(typed, Object.keys(characters));
  if (named)
    print(named.kind, { [named.name]: named.talent ?? { description: "Accepted, and not simulated." } }, flags);
  else if (found) print("gear", { [found.name]: found.item }, flags);
  else if (character) print("characters", { [character]: characters[character] }, flags);
  else {
    const known = KINDS.flatMap((kind) => Object.keys(entriesOf(kind)));
    throw new InputError(`"${typed}" is not in the catalogue.${suggest(typed, known) || " See: wilddie list edges."}`);
  }
}
