// Who fights whom, as the builder shows it. It is read from the text and not from a checked scenario, so that a fight
// with a mistake or an empty side can still be seen and mended.
import { sum } from "simple-statistics";
import { matchName } from "../../common/names.js";
import { STUDY_KEYS } from "../../scenario/scenario.js";
import { isLongForm } from "../../scenario/sides.js";
import type { Written } from "../../scenario/yaml-text.js";
import { type Path, partAt, treeOf, valueAt } from "./yaml-edits.js";

/** The most sides and members that the form draws. */
const MOST_ROWS = 200;

export interface Entry {
  name: string;
  character: string;
  count: number;
  /** Its key in a map of members, or its place in a list. */
  key: string | number;
}

export interface LineUp {
  side: string;
  path: Path;
  /** Where its members are written: the side itself, unless that has the long form. */
  membersPath: Path;
  members: Entry[];
}

export interface Encounter {
  /** Empty for a single fight, whose keys are at the top of the file. */
  path: Path;
  name: string;
  foes: LineUp[];
}

export interface Outline {
  tree: Written;
  isSavage: boolean;
  party: LineUp;
  encounters: Encounter[];
  /** The keys that ask more than how the fight goes. */
  studies: string[];
}

export const textAt = (tree: Written, ...path: Path): string => {
  const value = valueAt(tree, ...path);
  return typeof value === "object" ? "" : String(value ?? "");
};

export const isOn = (tree: Written, ...path: Path): boolean => /^(true|yes|on)$/i.test(textAt(tree, ...path));

export const numberIn = (text: string): number => Number(text.replaceAll(",", "")) || 0;

const countOf = (part: Written, ...path: Path): number => numberIn(textAt(part, ...path) || "1");

function entriesOf(members: Written | undefined): Entry[] {
  if (members?.value === undefined) return [];
  if (typeof members.value !== "object")
    return [{ name: String(members.value), character: String(members.value), count: 1, key: 0 }];
  return [...members.parts].map(([key, part]) => {
    if (!Array.isArray(members.value)) return { name: key, character: key, count: countOf(part), key };
    const character = textAt(part) || textAt(part, "character");
    return {
      name: textAt(part, "name") || character,
      character,
      count: countOf(part, "count"),
      key: Number(key),
    };
  });
}

function lineUpAt(tree: Written, sides: Path, side: string): LineUp {
  const path = [...sides, side];
  const membersPath = isLongForm(valueAt(tree, ...path)) ? [...path, "members"] : path;
  return { side, path, membersPath, members: entriesOf(partAt(tree, membersPath)) };
}

const keysAt = (tree: Written, path: Path): string[] => [...(partAt(tree, path)?.parts.keys() ?? [])];

/** Undefined for a text that is not YAML, that is too large to draw, or that holds something other than sides, such as odds. */
export function outlineOf(text: string): Outline | undefined {
  let tree: Written;
  try {
    tree = treeOf(text);
  } catch {
    return undefined;
  }
  const isMapOrEmpty = (value: unknown): boolean =>
    value === undefined || (typeof value === "object" && !Array.isArray(value));
  if (![tree.value, valueAt(tree, "sides")].every(isMapOrEmpty) || valueAt(tree, "odds") || valueAt(tree, "tournament"))
    return undefined;
  const sides = keysAt(tree, ["sides"]);
  const party = matchName(textAt(tree, "players"), sides) ?? sides[0] ?? "party";
  const encounterAt = (path: Path, name: string): Encounter => {
    const foes = keysAt(tree, [...path, "sides"]).filter((side) => !matchName(side, [party]));
    const spare = party === "foes" ? "rivals" : "foes";
    return {
      path,
      name,
      foes: (foes.length > 0 ? foes : [spare]).map((side) => lineUpAt(tree, [...path, "sides"], side)),
    };
  };
  const listed = valueAt(tree, "encounters");
  if (listed !== undefined && (!Array.isArray(listed) || listed.length > MOST_ROWS)) return undefined;
  const encounters = (listed ?? []).map((_, i) =>
    encounterAt(["encounters", i], textAt(tree, "encounters", i, "name") || `encounter ${i + 1}`),
  );
  const outline = {
    tree,
    isSavage: /^(savage)?$/i.test(textAt(tree, "system")),
    party: lineUpAt(tree, ["sides"], party),
    encounters: encounters.length > 0 ? encounters : [encounterAt([], "")],
    studies: STUDY_KEYS.filter((key) => valueAt(tree, key) !== undefined),
  };
  return sum(lineUpsOf(outline).map(({ members }) => 1 + members.length)) > MOST_ROWS ? undefined : outline;
}

export const lineUpsOf = ({ party, encounters }: Outline): LineUp[] => [
  party,
  ...encounters.flatMap(({ foes }) => foes),
];

export const headsIn = ({ members }: LineUp): number => sum(members.map(({ count }) => count));
