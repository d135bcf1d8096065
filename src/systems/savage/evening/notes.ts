import { listed } from "../../../common/format.js";
import { fightsOf, partyOf } from "../../encounters.js";
import type { WrittenSetup } from "../catalog/entries.js";
import { equipped } from "../catalog/equip.js";
import { parseRest } from "../rules/rests.js";
import { UNSKILLED, writeTraitDie } from "../rules/traits.js";

const NO_SKILL = writeTraitDie(UNSKILLED);

/** A note that holds for only some of the fights says which. */
function merged(names: readonly string[], notes: readonly (readonly string[])[]): string[] {
  return [...new Set(notes.flat())].map((note) => {
    const where = names.filter((_, i) => notes[i].includes(note));
    return where.length === names.length ? note : `In ${listed(where)}: ${note}`;
  });
}

/** `notesOfFights` are those of each encounter as a fight of its own. */
export function eveningNotes(setup: WrittenSetup, notesOfFights: readonly (readonly string[])[]): string[] {
  const { encounters = [], sides, characters } = setup;
  const [first, ...later] = encounters.map(({ rest }) => parseRest(rest));
  const healers = sides[partyOf(setup)].members.filter(
    ({ character, count }) => count > 0 && (characters[character].skills.healing ?? NO_SKILL) !== NO_SKILL,
  );
  const { characters: plain } = equipped(fightsOf(setup)[0]);
  const casters = sides[partyOf(setup)].members.filter(
    ({ character, count }) => count > 0 && plain[character].powers?.some(({ does }) => does === "heal"),
  );
  const rests = later.some((minutes) => minutes > 0);
  const treatment =
    healers.length > 0
      ? `In a rest, the Healing skill is used by ${listed(healers.map(({ name }) => name))}, with supplies, on the worst hurt first.`
      : "Nobody in the party has the Healing skill, so nobody treats Wounds with it in a rest.";
  return [
    ...(first > 0 ? [`The rest before ${encounters[0].name} does nothing, since that is the first encounter.`] : []),
    ...(later.length > 0
      ? [
          "The party never retreats, and goes on as long as anyone stands. Those who are down stay out until they are healed.",
        ]
      : []),
    ...(rests ? [treatment] : []),
    ...(rests && casters.length > 0
      ? [`In a rest, the healing power is then cast by ${listed(casters.map(({ name }) => name))}.`]
      : []),
    ...merged(
      encounters.map(({ name }) => name),
      notesOfFights,
    ),
  ];
}
