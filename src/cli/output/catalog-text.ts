import { parse } from "yaml";
import { InputError } from "../../common/input-error.js";
import { findName } from "../../common/names.js";
import { suggest } from "../../common/suggest.js";
import { documentJson } from "../../study/results/document.js";
import { type Item, TALENT_KINDS, type Talent } from "../../systems/savage/catalog/entries.js";
import { editionOf } from "../../systems/savage/catalog/equip.js";
import { cataloguedAs, POWER_CATALOG } from "../../systems/savage/catalog/grimoire.js";
import { IDLE } from "../../systems/savage/catalog/idle.js";
import { CATALOG, findItem, findTalent, inEdition } from "../../systems/savage/catalog/lookup.js";
import { STARTER_ROSTER } from "../../systems/savage/catalog/starter-roster.js";
import type { Rules } from "../../systems/savage/rules/rules.js";
import { type CatalogFlags, type EntryKind, KINDS } from "../flags/catalog-flags.js";
import { listedPower, powersYaml } from "./powers-text.js";
import { yamlOf } from "./yaml-text.js";

const LEGEND = `# An entry's own keys are the Adventure Edition's. Those under "deluxe" replace them in the deluxe and reference rules.\n`;

const POWER_LEGEND = `# Brackets give what a raise does. "cost" is in Power Points (PP), and "more" is the cost of a further target.\n`;

type PlainKind = Exclude<EntryKind, "powers">;

const entriesOf = (kind: PlainKind): Record<string, Talent | Item> =>
  kind === "characters" ? parse(STARTER_ROSTER).characters : CATALOG[kind];

type Entries = Record<string, Talent | Item>;

const editionIn = ({ rules }: CatalogFlags): Rules["catalog"] | undefined =>
  rules && editionOf({ rules: { preset: rules } });

const powerNames = (edition?: Rules["catalog"]): string[] =>
  Object.keys(edition ? POWER_CATALOG[edition] : { ...POWER_CATALOG.swade, ...POWER_CATALOG.deluxe }).sort();

function print(
  { powers: names = [], ...byKind }: Partial<Record<PlainKind, Entries>> & { powers?: string[] },
  flags: CatalogFlags,
  footnote = "",
): void {
  const edition = editionIn(flags);
  const inRules = (entry: Talent | Item): object => (edition ? inEdition(entry, edition).entry : entry);
  const kinds = Object.entries(byKind).map(
    ([kind, all]) => [kind, Object.entries(all).map(([name, entry]) => [name, inRules(entry)] as const)] as const,
  );
  const book = Object.fromEntries(kinds.map(([kind, entries]) => [kind, Object.fromEntries(entries)]));
  const powers = Object.fromEntries(names.map((name) => [name, listedPower(name, edition)]));
  const all = [...kinds.flatMap(([, entries]) => entries.map(([, entry]) => entry)), ...Object.values(powers)];
  const parts = [
    all.some((entry) => "deluxe" in entry) && LEGEND,
    kinds.length > 0 && yamlOf(book),
    names.length > 0 && POWER_LEGEND + powersYaml(powers),
    footnote,
  ];
  process.stdout.write(
    flags.json ? documentJson({ ...book, ...(names.length > 0 && { powers }) }) : parts.filter(Boolean).join(""),
  );
}

export function list(kind: EntryKind, flags: CatalogFlags): void {
  if (kind === "characters" && flags.rules)
    throw new InputError("The starter characters are the same under any --rules.");
  if (kind === "powers") {
    print({ powers: powerNames(editionIn(flags)) }, flags);
    return;
  }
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
  // Fear is both an ability and a power.
  const [swade, deluxe] = (["swade", "deluxe"] as const).map((one) => cataloguedAs(typed, one));
  const anyPowers = swade.length > 0 ? swade : deluxe;
  const edition = editionIn(flags);
  const powers = edition ? cataloguedAs(typed, edition) : anyPowers;
  if (talents.length > 0 || powers.length > 0) print({ ...Object.fromEntries(talents), powers }, flags);
  else if (found) print({ gear: { [found.name]: found.item } }, flags);
  else if (character) print({ characters: { [character]: characters[character] } }, flags);
  else if (anyPowers.length > 0)
    throw new InputError(
      `These rules have no power "${typed}": only the ${swade.length > 0 ? "swade" : "deluxe"} rules do.`,
    );
  else {
    const known = KINDS.flatMap((kind) => (kind === "powers" ? powerNames() : Object.keys(entriesOf(kind))));
    const lists = ` "wilddie list" shows what is: give it one of ${KINDS.join(", ")}.`;
    throw new InputError(`"${typed}" is not in the catalogue.${suggest(typed, known) || lists}`);
  }
}
