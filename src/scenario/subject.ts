import { matchName } from "../common/names.js";
import { suggest } from "../common/suggest.js";
import { allSideNames, membersOn } from "../systems/encounters.js";
import type { Setup, Side, Subject, System } from "../systems/system.js";
import type { Changes } from "./change.js";
import { pathText } from "./path.js";
import { CellError, variedIfValid } from "./varied.js";

// `weights` and `findTactics` each change one character, or one side, in many ways.

/** The first side that has the character. */
export const sideOf = (setup: Setup, character: string): string | undefined =>
  allSideNames(setup).find((name) =>
    membersOn(setup, name).some((one) => one.character === character && one.count > 0),
  );

/** The character or the side of this name. A character comes first, and a member's name stands for its character. */
export function subjectOf(setup: Setup, typed: string): Subject {
  const sides = allSideNames(setup);
  const members = sides.flatMap((side) => membersOn(setup, side).filter(({ count }) => count > 0));
  const characters = members.map(({ character }) => character);
  const side = matchName(typed, sides);
  const member = side ? undefined : members.find(({ name }) => matchName(typed, [name]));
  const character = matchName(typed, characters) ?? member?.character;
  if (character !== undefined) return { side: sideOf(setup, character) as string, character };
  if (side !== undefined) return { side };
  const hint = suggest(typed, [...new Set([...characters, ...sides])]);
  throw new CellError(["findTactics"], `"${typed}" is not a side, or a character who is in the fight.${hint}`);
}

/**
 * Gives the fight with changes to the subject, by their paths within it, or undefined if they make a mistake. A character
 * who fights on several sides is changed on the first alone. The members keep their names, and so their dice.
 */
export function changerOf(
  system: System,
  base: Setup,
  { side, character }: Subject,
): (changes: Changes) => Setup | undefined {
  const changed = (setup: Setup, path: string[], changes: Changes): Setup | undefined => {
    const entries = Object.entries(changes).map(([within, value]) => [`${pathText(path)}.${within}`, value]);
    return variedIfValid(system, setup, Object.fromEntries(entries));
  };
  if (character === undefined) return (changes) => changed(base, ["sides", side], changes);
  let copy = `${character}, improved`;
  while (Object.hasOwn(base.characters, copy)) copy += " more";
  const withCopy = <Written extends Partial<Side>>(sides: Record<string, Written>): Record<string, Written> => {
    const members = Object.hasOwn(sides, side) ? sides[side].members : undefined;
    const recast = members?.map((one) => (one.character === character ? { ...one, character: copy } : one));
    return recast ? { ...sides, [side]: { ...sides[side], members: recast } } : sides;
  };
  const characters = { ...base.characters, [copy]: base.characters[character] };
  const encounters = base.encounters?.map((one) => ({ ...one, sides: withCopy(one.sides) }));
  const apart = { ...base, characters, sides: withCopy(base.sides), ...(encounters && { encounters }) };
  return (changes) => changed(apart, ["characters", copy], changes);
}
