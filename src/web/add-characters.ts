import { type Document, isMap, isScalar, isSeq, parse, parseDocument, visit } from "yaml";
import { InputError } from "../common/input-error.js";
import { findName } from "../common/names.js";
import { scalarValue } from "../scenario/yaml-text.js";
import type { WrittenSetup } from "../systems/savage/catalog/entries.js";
import { STARTER_ROSTER } from "../systems/savage/catalog/starter-roster.js";
import { rosterIn } from "../systems/savage/input/statblock/creatures.js";
import type { Roster } from "../systems/savage/input/statblock/roster.js";
import { readInPage } from "./examples.js";

type Characters = Map<string, object>;

export const ROSTER: Characters = new Map(Object.entries(parse(STARTER_ROSTER).characters as object));

/** Parses the YAML for editing. A name such as 007 is kept as text, or it would be written back as 7. */
function documentOf(text: string): Document {
  const document = parseDocument(text, { stringKeys: true });
  visit(document, {
    Scalar(_, node) {
      node.value = scalarValue(node) ?? null;
    },
  });
  return document;
}

/** Finds a top-level key as the text spells it. */
function keyIn(document: Document, wanted: string): string {
  const keys = isMap(document.contents) ? document.contents.items.map(({ key }) => String(key)) : [];
  return findName(wanted, keys) ?? wanted;
}

export function sidesIn(text: string): string[] {
  const document = documentOf(text);
  const sides = document.get(keyIn(document, "sides"));
  return isMap(sides) ? sides.items.map(({ key }) => String(key)) : [];
}

function addToSide(document: Document, side: string, character: string, count: number): void {
  const sides = document.get(keyIn(document, "sides"));
  const pair = isMap(sides) ? sides.items.find(({ key }) => String(key) === side) : undefined;
  if (!pair) throw new InputError("Choose a side.");
  if (isScalar(pair.value)) pair.value = document.createNode([pair.value], { flow: true });
  const members = (isMap(pair.value) && pair.value.get("members")) || pair.value;
  if (isMap(members)) members.set(character, count);
  else if (isSeq(members))
    members.add(document.createNode(count === 1 ? character : { character, count }, { flow: true }));
  else throw new InputError(`Write the side "${side}" as a list or a map first.`);
}

function savageFightIn(text: string): WrittenSetup {
  const scenario = readInPage(text);
  if ("odds" in scenario || scenario.system !== "savage")
    throw new InputError("These characters can only join a Savage Worlds fight.");
  return scenario as object as WrittenSetup;
}

/** Reads pasted stat blocks under a scenario's rules, and with its home-made entries. */
export const pastedInto = (text: string, pasted: string): Roster => rosterIn(pasted, savageFightIn(text));

/**
 * Adds characters to a scenario's text, each under a free name, and puts them on a side. The text's comments are kept.
 */
export function addCharacters(text: string, characters: Characters, side: string, count: number): string {
  const scenario = savageFightIn(text);
  const document = documentOf(text);
  const taken = Object.keys(scenario.characters);
  for (const [stem, character] of characters) {
    let name = stem;
    for (let copy = 2; findName(name, taken); copy++) name = `${stem} ${copy}`;
    taken.push(name);
    const node: unknown = document.createNode(character, { aliasDuplicateObjects: false });
    for (const { value } of isMap(node) ? node.items : []) if (isMap(value) || isSeq(value)) value.flow = true;
    document.setIn([keyIn(document, "characters"), name], node);
    addToSide(document, side, name, count);
  }
  return document.toString({ lineWidth: 0 });
}
