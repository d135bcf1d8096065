import { z } from "zod";
import { cachedByObject } from "../common/cache.js";
import { grouped } from "../common/format.js";
import { LIMITS } from "../common/limits.js";
import { findName, matchName } from "../common/names.js";
import { label, whole } from "../common/shapes.js";
import { suggest } from "../common/suggest.js";
import { headCount } from "../systems/encounters.js";
import type { Member, Side, System } from "../systems/system.js";
import type { Checker } from "./checker.js";
import { isMap, type Path } from "./path.js";

/** What is needed to read a side. `characters` has every name that the file defines. */
export interface SideContext {
  system: System;
  characters: string[];
}

const count = whole(0, Number.MAX_SAFE_INTEGER);

const sideShape = cachedByObject(({ shapes }: System) => ({ members: z.unknown(), ...shapes.side }));

/** Reads a side in any form, and returns its long form. Members with mistakes are left out. */
export function readSide(checker: Checker, context: SideContext, given: unknown, path: Path): Side {
  const long = isLongForm(given);
  const { members: written, ...side } = checker.checkEach(
    sideShape(context.system),
    long ? given : { members: given },
    path,
  );
  const before = checker.mistakes.length;
  const members = new Map<string, Member>();
  for (const [item, at] of itemsOf(checker, written, long ? [...path, "members"] : path)) {
    const member = readMember(checker, context, item, at);
    if (!member) continue;
    if (members.has(member.name)) {
      checker.complain(at, `This side has two members called "${member.name}". Use a count, or give one a name.`);
      continue;
    }
    checker.standsFor(at, [...path, "members", members.size]);
    members.set(member.name, member);
  }
  if (checker.mistakes.length === before && headCount([...members.values()]) === 0) {
    checker.complain(path, "A side needs at least one fighter, as in { orc: 3 }.");
  }
  return { members: [...members.values()], ...side };
}

/** What `players` says for no side. */
export const NOBODY = "none";

export function checkSideName(checker: Checker, name: string, path: Path): void {
  checker.check(label, name, path);
  if (name === NOBODY)
    checker.complain(path, `A side cannot be called "${NOBODY}", which "players" takes for no side.`);
}

export function checkHeadCount(checker: Checker, sides: Side[], path: Path = ["sides"]): void {
  const fighters = headCount(sides.flatMap(({ members }) => members));
  if (fighters > LIMITS.fighters) {
    checker.complain(path, `A fight is limited to ${LIMITS.fighters} fighters, and this has ${grouped(fighters)}.`);
  }
}

/**
 * The long form has a `members` key. But `{ members: 3 }` is the short form for three of a character called "members".
 */
export const isLongForm = (side: unknown): boolean =>
  isMap(side) &&
  Object.entries(side).some(
    ([key, value]) => findName(key, ["members"]) && (Array.isArray(value) || !count.safeParse(value).success),
  );

/** Each member as a map, with the path at which it is written. */
function itemsOf(checker: Checker, members: unknown, path: Path): [unknown, Path][] {
  const expand = (item: unknown): unknown => (typeof item === "object" ? item : { character: item });
  if (members === undefined) return [];
  // A `null` in a list that was set leaves a hole, which `map` would keep.
  if (Array.isArray(members)) return Array.from(members, (item, i) => [expand(item), [...path, i]]);
  if (!isMap(members)) return [[expand(members), path]];
  return checker.entries(members, path).map(([character, number]) => {
    const at = [...path, character];
    for (const key of ["character", "count"]) checker.standsFor(at, [...at, key]);
    return [{ character, count: number }, at];
  });
}

export const memberShape = cachedByObject(({ shapes }: System) => ({
  character: label,
  name: label.optional(),
  count: count.default(1),
  ...shapes.member,
}));

/** Finds a key of the long form, such as `count`, that was written in the short form as if it were a character. */
function strayKeyOf({ system, characters }: SideContext, given: unknown): string | undefined {
  if (!isMap(given) || typeof given.character !== "string" || matchName(given.character, characters)) return undefined;
  return findName(given.character, Object.keys({ ...memberShape(system), ...system.shapes.side }));
}

function readMember(checker: Checker, context: SideContext, given: unknown, path: Path): Member | undefined {
  const { system, characters } = context;
  const stray = strayKeyOf(context, given);
  if (stray) {
    checker.complain(path, `"${stray}" needs a side's long form, { members: [{ character: orc, count: 3 }], … }.`);
    return undefined;
  }
  const before = checker.mistakes.length;
  const { character: typed, name, ...member } = checker.checkEach(memberShape(system), given, path);
  if (typed === undefined) return undefined;
  const character = matchName(typed, characters);
  if (character === undefined) {
    checker.complain([...path, "character"], `"${typed}" is not one of the characters.${suggest(typed, characters)}`);
    return undefined;
  }
  return checker.mistakes.length > before ? undefined : ({ character, name: name ?? character, ...member } as Member);
}
