// Changes to who fights. Each takes a scenario's text and gives the new text.
import { listed } from "../../common/format.js";
import { matchName } from "../../common/names.js";
import { counted } from "../../report/text/chances.js";
import {
  type Encounter,
  type Entry,
  headsIn,
  type LineUp,
  lineUpsOf,
  type Outline,
  outlineOf,
  textAt,
} from "./outline.js";
import { moveIn, type Path, partAt, setIn, treeOf, valueAt } from "./yaml-edits.js";

const MOST_NAMED = 3;

function inWords(lineUps: LineUp[]): string {
  const members = lineUps.flatMap((one) => one.members).filter(({ count }) => count > 0);
  const heads = lineUps.reduce((sum, one) => sum + headsIn(one), 0);
  const names = listed(members.map(({ name, count }) => (count === 1 ? name : counted(count, name))));
  return members.length > MOST_NAMED || names.length > 90 ? `${heads} fighters` : names;
}

/** The title that says who fights. */
export function titleOf({ party, encounters }: Outline): string {
  const [ours, theirs] = [inWords([party]), inWords(encounters[0].foes)];
  if (!ours || !theirs) return "A new fight";
  const who =
    party.members.length > MOST_NAMED ? `A party of ${headsIn(party)}` : ours[0].toUpperCase() + ours.slice(1);
  return encounters.length > 1 ? `${who} through ${encounters.length} encounters` : `${who} against ${theirs}`;
}

/** After a change, a title that the user did not choose is made to fit. `isGiven` tells an example's title. */
export function retitled(before: string, after: string, isGiven: (title: string) => boolean): string {
  const [old, now] = [outlineOf(before), outlineOf(after)];
  if (!old || !now || titleOf(old) === titleOf(now)) return after;
  const title = textAt(now.tree, "name");
  const isOurs = title === "" || title === titleOf(old) || (isGiven(title) && now.studies.length === 0);
  return isOurs ? setIn(after, ["name"], titleOf(now)) : after;
}

/** A lone name becomes a map, so that it can take a count or a neighbour. */
const roomy = (text: string, { membersPath, members }: LineUp): string =>
  typeof valueAt(treeOf(text), ...membersPath) === "object"
    ? text
    : setIn(text, membersPath, Object.fromEntries(members.map(({ name }) => [name, 1])));

const isList = (text: string, { membersPath }: LineUp): boolean => Array.isArray(valueAt(treeOf(text), ...membersPath));

export function withCount(text: string, lineUp: LineUp, { key, character }: Entry, count: number): string {
  if (!isList(text, lineUp)) return setIn(roomy(text, lineUp), [...lineUp.membersPath, character], count);
  const path = [...lineUp.membersPath, key];
  if (typeof valueAt(treeOf(text), ...path) === "object") return setIn(text, [...path, "count"], count);
  return setIn(text, path, count === 1 ? character : { character, count });
}

/** One who is there already gains in number. */
export function withMember(text: string, lineUp: LineUp, character: string, count = 1): string {
  const present = lineUp.members.find(({ name }) => name === character);
  const key = isList(text, lineUp) ? lineUp.members.length : character;
  return withCount(
    text,
    lineUp,
    present ?? { name: character, character, count: 0, key },
    (present?.count ?? 0) + count,
  );
}

/** Takes out those of some characters that nothing mentions any more, so that a link does not carry them. */
function withoutUnused(text: string, characters: string[]): string {
  const outline = outlineOf(text);
  if (!outline || outline.studies.length > 0 || /[&*]\w/.test(text)) return text;
  const used = lineUpsOf(outline).flatMap(({ members }) => members.map(({ character }) => character));
  const parents = [...(partAt(outline.tree, ["characters"])?.parts.values() ?? [])].map((one) =>
    textAt(one, "extends"),
  );
  return characters
    .filter((name) => !matchName(name, [...used, ...parents]))
    .reduce((result, name) => setIn(result, ["characters", name], undefined), text);
}

const charactersOn = (lineUps: LineUp[]): string[] =>
  lineUps.flatMap(({ members }) => members.map(({ character }) => character));

export function withoutMember(text: string, lineUp: LineUp, { key, character }: Entry): string {
  const path = [...lineUp.membersPath, isList(text, lineUp) ? key : character];
  return withoutUnused(setIn(roomy(text, lineUp), path, undefined), [character]);
}

export const withoutMembers = (text: string, lineUp: LineUp): string =>
  withoutUnused(setIn(text, lineUp.membersPath, {}), charactersOn([lineUp]));

/** Sets a key of a side, such as its cover, which takes the side's long form. */
export function withSideKey(text: string, { path, membersPath }: LineUp, key: Path, value: unknown): string {
  if (membersPath.length > path.length) return setIn(text, [...path, ...key], value);
  return value === undefined ? text : setIn(moveIn(text, path, [...path, "members"]), [...path, ...key], value);
}

/** A single fight becomes the first of an evening. */
export function withEncounter(text: string, { encounters }: Outline): string {
  const [{ path, foes }] = encounters;
  const names = encounters.map(({ name }) => name);
  let number = encounters.length + 1;
  while (names.includes(`encounter ${number}`)) number++;
  const evening =
    path.length > 0
      ? text
      : foes.reduce(
          (result, foe) => moveIn(result, foe.path, ["encounters", 0, "sides", foe.side]),
          setIn(text, ["encounters"], [{ name: "encounter 1", sides: {} }]),
        );
  return setIn(evening, ["encounters", encounters.length], {
    name: `encounter ${number}`,
    rest: "10 minutes",
    sides: { [foes[0].side]: {} },
  });
}

/** The last encounter that is left becomes a single fight again, unless it has something of the party's. */
export function withoutEncounter(text: string, { path, foes }: Encounter): string {
  const fewer = withoutUnused(setIn(text, path, undefined), charactersOn(foes));
  const { tree, party, encounters } = outlineOf(fewer) as Outline;
  const [only] = encounters;
  if (encounters.length > 1 || valueAt(tree, ...only.path, "sides", party.side)) return fewer;
  const keys = [...(partAt(tree, only.path)?.parts.keys() ?? [])].filter(
    (key) => !matchName(key, ["name", "rest", "sides"]),
  );
  const moves = [...keys.map((key) => [key]), ...only.foes.map(({ side }) => ["sides", side])];
  return setIn(
    moves.reduce((result, to) => moveIn(result, [...only.path, ...to], to), fewer),
    ["encounters"],
    undefined,
  );
}
