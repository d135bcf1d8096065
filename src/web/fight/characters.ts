// Changes to a fight's characters. Each takes a scenario's text and gives the new text.
import { findName, matchName } from "../../common/names.js";
import { label } from "../../common/shapes.js";
import { STUDY_KEYS } from "../../scenario/scenario.js";
import type { Written } from "../../scenario/yaml-text.js";
import type { WrittenCharacter, WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { editionOf, equip } from "../../systems/savage/catalog/equip.js";
import { areAlike, BOOK_KEYS, briefly, castOf } from "./cast.js";
import { withMember } from "./line-ups.js";
import { type LineUp, lineUpsOf, type Outline, outlineOf, textAt } from "./outline.js";
import { isSame, type Path, partAt, patchIn, renameIn, respeltIn, setIn, treeOf, valueAt } from "./yaml-edits.js";

/** Characters from elsewhere, as a scenario would write them, with the home-made entries that they may name. */
export interface Newcomers {
  fighters: { name: string; character: object; count?: number; member?: object }[];
  book?: Record<string, Record<string, unknown> | undefined>;
}

function withBook(text: string, book: Newcomers["book"] = {}): string {
  const own = castOf(treeOf(text)) as object as Newcomers["book"];
  let result = text;
  for (const kind of BOOK_KEYS)
    for (const [name, entry] of Object.entries(book[kind] ?? {})) {
      const rival = own?.[kind]?.[name];
      if (rival === undefined) result = setIn(result, [kind, name], entry);
      else if (!isSame(rival, entry))
        throw new Error(`This fight already has a different "${name}" among its ${kind}.`);
    }
  return result;
}

/** Defines a character, unless the fight has the very same one. A different one of that name keeps the name. */
function withDefined(text: string, stem: string, character: object): [text: string, name: string] {
  const { characters } = castOf(treeOf(text));
  let name = stem;
  for (let copy = 2; findName(name, Object.keys(characters)); copy++) name = `${stem} ${copy}`;
  const defined = setIn(text, ["characters", name], character);
  const twin = findName(stem, Object.keys(characters));
  const read = castOf(treeOf(defined)).characters[name];
  return twin && areAlike(characters[twin], read) ? [text, twin] : [defined, name];
}

const sameLineUp = (text: string, { path }: LineUp): LineUp =>
  lineUpsOf(outlineOf(text) as Outline).find((one) => isSame(one.path, path)) as LineUp;

export function withNewcomers(text: string, lineUp: LineUp, { fighters, book }: Newcomers): string {
  return fighters.reduce(
    (sofar, { name: stem, character, count, member }) => {
      const [defined, name] = withDefined(sofar, stem, character);
      return withMember(defined, sameLineUp(defined, lineUp), name, count, member);
    },
    withBook(text, book),
  );
}

/**
 * Changes as little of the text as gives the right character. Where inherited keys, a pasted block or a printed Toughness
 * stand in the way, the character is written out in full. Throws if the change is not sound.
 */
export function withChange(text: string, name: string, change: Partial<WrittenCharacter>): string {
  const tree = treeOf(text);
  const path = ["characters", name];
  const present = castOf(tree).characters[name];
  const next = briefly({ ...present, ...change });
  const whole = setIn(text, path, next);
  const wanted = castOf(treeOf(whole)).characters[name];
  const written = valueAt(tree, ...path);
  for (const old of written ? [briefly(present), written] : []) {
    try {
      const patched = patchIn(text, path, old, next);
      if (areAlike(castOf(treeOf(patched)).characters[name], wanted)) return patched;
    } catch {
      // The next way writes more.
    }
  }
  return whole;
}

/** The places of the tactics that pick this foe by name. */
const targetsIn = ({ parts }: Written, name: string, path: Path = []): Path[] =>
  [...parts].flatMap(([key, part]) =>
    findName(key, ["target"]) && matchName(textAt(part), [name])
      ? [[...path, key]]
      : targetsIn(part, name, [...path, key]),
  );

export function withName(text: string, old: string, typed: string): string {
  const { data: name, error } = label.safeParse(typed.trim());
  if (name === undefined) throw new Error(error?.issues[0].message);
  if (name === "<<") throw new Error("YAML keeps << for itself, so it cannot be a name.");
  const others = Object.keys(castOf(treeOf(text)).characters).filter((one) => one !== old);
  if (findName(name, others)) throw new Error(`This fight already has someone called ${name}.`);
  let result = renameIn(withChange(text, old, {}), ["characters", old], name);
  const outline = outlineOf(result) as Outline;
  for (const [child, part] of partAt(outline.tree, ["characters"])?.parts ?? [])
    if (matchName(textAt(part, "extends"), [old])) result = setIn(result, ["characters", child, "extends"], name);
  for (const { members, membersPath } of lineUpsOf(outline))
    for (const { key } of members.filter(({ character }) => matchName(character, [old]))) {
      const path = typeof valueAt(outline.tree, ...membersPath) === "object" ? [...membersPath, key] : membersPath;
      if (typeof key === "string") result = renameIn(result, path, name);
      else
        result = setIn(
          result,
          typeof valueAt(outline.tree, ...path) === "object" ? [...path, "character"] : path,
          name,
        );
    }
  result = targetsIn(outline.tree, old).reduce((sofar, path) => setIn(sofar, path, name), result);
  return respeltIn(result, STUDY_KEYS, (word) =>
    word
      .split(".")
      .map((step) => (step === old ? name : step))
      .join("."),
  );
}

const NEAREST = 6;
const USUAL = 12;
const FARTHEST = 24;

/** The distance at which a character can use all that it has, or 0 if it needs no room. A knife that can be thrown needs none. */
function roomFor(cast: WrittenSetup, name: string): number {
  const { weapons, powers = [] } = equip(cast.characters[name], cast, editionOf(cast));
  const ranges = weapons.flatMap(({ range, melee, template }) =>
    range && !melee ? Number.parseInt(range, 10) : template && !range ? USUAL : [],
  );
  const wanted = [...ranges, ...(powers.length > 0 ? [USUAL] : [])];
  return wanted.length > 0 ? Math.min(Math.max(NEAREST, Math.min(...wanted)), FARTHEST) : 0;
}

/** The distance that each encounter's fighters want, by character. */
function roomsIn(text: string): Map<string, number>[] {
  const { tree, party, encounters } = outlineOf(text) as Outline;
  const cast = castOf(tree);
  return encounters.map(({ foes }) => {
    const names = [party, ...foes].flatMap(({ members }) =>
      members.flatMap(({ character }) => matchName(character, Object.keys(cast.characters)) ?? []),
    );
    return new Map(names.map((name): [string, number] => [name, roomFor(cast, name)]).filter(([, room]) => room > 0));
  });
}

/** Where a change brings a shooter into a fight that starts in reach, the sides are moved apart, and `notice` says so. */
export function withRoom(before: string, after: string): { text: string; notice?: string } {
  const [had, { tree, encounters }] = [roomsIn(before), outlineOf(after) as Outline];
  let result: { text: string; notice?: string } = { text: after };
  for (const [i, rooms] of roomsIn(after).entries()) {
    const { path } = encounters[i];
    const [name, room] = [...rooms].find(([one]) => !had[i]?.has(one)) ?? [];
    if (room && !Number(valueAt(tree, ...path, "distance") ?? valueAt(tree, "distance")))
      result = {
        text: setIn(result.text, [...path, "distance"], room),
        notice: `The sides now start ${room}" apart, so that ${name} has room for its ranged attacks. You can change the Distance.`,
      };
  }
  return result;
}
