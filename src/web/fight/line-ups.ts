// Changes to who fights. Each takes a scenario's text and gives the new text.
import { sum } from "simple-statistics";
import { listed } from "../../common/format.js";
import { matchName } from "../../common/names.js";
import { counted } from "../../report/text/chances.js";
import { STUDY_KEYS } from "../../scenario/scenario.js";
import { briefly, ROSTER, starterCast } from "./cast.js";
import {
  type Encounter,
  type Entry,
  headsIn,
  isOn,
  type LineUp,
  lineUpsOf,
  type Outline,
  outlineOf,
  textAt,
} from "./outline.js";
import { isSame, moveIn, type Path, partAt, respeltIn, setIn, treeOf, valueAt } from "./yaml-edits.js";

const MOST_NAMED = 3;
/** Each character that is taken out costs a reading of the text. */
const MOST_LEFT_OUT = 50;

function inWords(lineUps: LineUp[]): string {
  const members = lineUps.flatMap((one) => one.members).filter(({ count }) => count > 0);
  const heads = sum(lineUps.map(headsIn));
  const names = listed(members.map(({ name, count }) => (count === 1 ? name : counted(count, name))));
  return members.length > MOST_NAMED || names.length > 90 ? `${heads} fighters` : names;
}

/** The title that says who fights. */
function titleOf({ party, encounters }: Outline): string {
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

/** One who is there already gains in number. One with keys of its own, such as a name or Wounds, needs the side to be a list. */
export function withMember(text: string, lineUp: LineUp, character: string, count = 1, keys: object = {}): string {
  const { members, membersPath } = lineUp;
  if (Object.keys(keys).length > 0) {
    const asList = isList(text, lineUp)
      ? text
      : setIn(
          text,
          membersPath,
          members.map((one) => ({ character: one.character, count: one.count })),
        );
    return setIn(asList, [...membersPath, members.length], { character, count, ...keys });
  }
  const present = lineUp.members.find(({ name }) => name === character);
  const key = isList(text, lineUp) ? lineUp.members.length : character;
  return withCount(
    text,
    lineUp,
    present ?? { name: character, character, count: 0, key },
    (present?.count ?? 0) + count,
  );
}

function withoutUnused(text: string, characters: string[]): string {
  const outline = outlineOf(text);
  if (!outline || outline.studies.length > 0) return text;
  const parents = [...(partAt(outline.tree, ["characters"])?.parts.values() ?? [])].map((one) =>
    textAt(one, "extends"),
  );
  const used = [...charactersOn(lineUpsOf(outline)), ...parents];
  return characters
    .filter((name) => !matchName(name, used))
    .reduce((result, name) => setIn(result, ["characters", name], undefined), text);
}

/** One of the user's own stays defined when it leaves a side, so that it can join another. One from the roster is still there. */
function withoutSpares(text: string, characters: string[]): string {
  const { characters: roster } = starterCast();
  const isFromRoster = (name: string): boolean =>
    Object.hasOwn(roster, name) &&
    [briefly(roster[name]), valueAt(ROSTER, "characters", name)].some((one) =>
      isSame(one, valueAt(treeOf(text), "characters", name)),
    );
  return withoutUnused(text, characters.filter(isFromRoster));
}

/** The fight without the characters who are on no side, which its reader does not need. */
export function forSharing(text: string): string {
  const characters = partAt(outlineOf(text)?.tree, ["characters"])?.parts.keys() ?? [];
  return withoutUnused(text, [...characters].slice(0, MOST_LEFT_OUT));
}

const charactersOn = (lineUps: LineUp[]): string[] =>
  lineUps.flatMap(({ members }) => members.map(({ character }) => character));

export function withoutMember(text: string, lineUp: LineUp, { key, character }: Entry): string {
  const path = [...lineUp.membersPath, isList(text, lineUp) ? key : character];
  return withoutSpares(setIn(roomy(text, lineUp), path, undefined), [character]);
}

export const withoutMembers = (text: string, lineUp: LineUp): string =>
  withoutSpares(setIn(text, lineUp.membersPath, {}), charactersOn([lineUp]));

/** Sets a key of a side, such as its cover, which takes the side's long form. */
export function withSideKey(text: string, { path, membersPath }: LineUp, key: Path, value: unknown): string {
  if (membersPath.length > path.length) return setIn(text, [...path, ...key], value);
  return value === undefined ? text : setIn(moveIn(text, path, [...path, "members"]), [...path, ...key], value);
}

/** A study names the places that it changes, so it has to follow them. */
const withPathsMoved = (text: string, from: string, to: string): string =>
  respeltIn(text, STUDY_KEYS, (word) => (word.startsWith(from) ? to + word.slice(from.length) : word));

/** A single fight becomes the first of an evening. */
export function withEncounter(text: string, { tree, party, encounters }: Outline): string {
  const [{ path, foes }] = encounters;
  const names = encounters.map(({ name }) => name);
  let number = encounters.length + 1;
  while (names.includes(`encounter ${number}`)) number++;
  // An ambush stays with the fight that it was set for.
  const isAmbushed = isOn(tree, ...party.path, "surprised");
  const calm = isAmbushed ? setIn(text, [...party.path, "surprised"], undefined) : text;
  const evening =
    path.length > 0
      ? text
      : foes.reduce(
          (result, foe) =>
            withPathsMoved(
              moveIn(result, foe.path, ["encounters", 0, "sides", foe.side]),
              `sides.${foe.side}.`,
              `encounters.encounter 1.sides.${foe.side}.`,
            ),
          setIn(
            calm,
            ["encounters"],
            [{ name: "encounter 1", sides: isAmbushed ? { [party.side]: { surprised: true } } : {} }],
          ),
        );
  return setIn(evening, ["encounters", encounters.length], {
    name: `encounter ${number}`,
    rest: "10 minutes",
    sides: { [foes[0].side]: {} },
  });
}

/** The last encounter that is left becomes a single fight again, unless it has something of the party's. */
export function withoutEncounter(text: string, { path, foes }: Encounter): string {
  const fewer = withoutSpares(setIn(text, path, undefined), charactersOn(foes));
  const { tree, party, encounters } = outlineOf(fewer) as Outline;
  const [only] = encounters;
  if (encounters.length > 1 || valueAt(tree, ...only.path, "sides", party.side)) return fewer;
  const keys = [...(partAt(tree, only.path)?.parts.keys() ?? [])].filter(
    (key) => !matchName(key, ["name", "rest", "sides"]),
  );
  const moves = [...keys.map((key) => [key]), ...only.foes.map(({ side }) => ["sides", side])];
  return setIn(
    moves.reduce(
      (result, to) => moveIn(result, [...only.path, ...to], to),
      withPathsMoved(fewer, `encounters.${only.name}.`, ""),
    ),
    ["encounters"],
    undefined,
  );
}

/** Sets the party's cover or surprise in one encounter of several. With no value, it is as in the others. */
export function withPartyKey(
  text: string,
  { party, tree }: Outline,
  { path }: Encounter,
  key: string,
  value: unknown,
): string {
  const own = [...path, "sides", party.side];
  const isAllItHas = [...(partAt(tree, own)?.parts.keys() ?? [])].every((one) => matchName(one, [key]));
  return setIn(text, value === undefined && isAllItHas ? own : [...own, key], value);
}
