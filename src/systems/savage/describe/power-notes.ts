import { capitalised, listed } from "../../../common/format.js";
import type { WrittenSetup } from "../catalog/entries.js";
import { equipped } from "../catalog/equip.js";
import { type Entry, rosterOf } from "../compile/roster.js";
import { powerNamed } from "../effects/casting.js";
import { type Layer, POWER_POINTS, type Power, type PowerEntry } from "../model/power.js";
import { listedPowers, neverCasts, orderedPowers } from "./casters.js";

type Note = string | false;

const layersOf = (power: PowerEntry): Layer[] => [power, ...Object.values(power.choices ?? {})];

/** A default caster never weighs such a power. */
export const isTeleport = (power: PowerEntry): boolean =>
  layersOf(power).some(({ does }) => does === "teleport" || does === "retreat");

/** A modifier that needs a cone only reshapes a template. */
const mayHaveTemplate = (power: Power): boolean =>
  [...layersOf(power), ...Object.values(power.modifiers ?? {}).filter(({ needs }) => needs !== "cone")].some(
    ({ template }) => template !== undefined,
  );

/** An arcane skill that a weapon uses, or Power Points that an effect spends, are no surprise. */
function powerlessNote({ member, sheet: { character, effects } }: Entry): Note {
  const { arcaneSkill, powerPoints, weapons, tactics } = character;
  const steps = tactics.actions.flatMap((plan) => plan.do);
  const isRolled = [...weapons, ...steps].some(({ skill }) => skill === arcaneSkill);
  const isSpent = [...effects, ...weapons.flatMap((weapon) => weapon.effects ?? [])].some(
    ({ change, spend }) => spend === POWER_POINTS || change === "pushSoak",
  );
  const unused = [
    ...(arcaneSkill !== undefined && !isRolled ? [capitalised(arcaneSkill)] : []),
    ...(powerPoints && !isSpent ? ["Power Points"] : []),
  ];
  return unused.length > 0 && `${member.character} has ${listed(unused)} but no "powers", so it casts nothing.`;
}

function casterNotes({ member, sheet: { character, rules } }: Entry, onGround: boolean): Note[] {
  const { powers = [], tactics } = character;
  const who = member.character;
  if (neverCasts(tactics))
    return [
      `${who} has plain tactics, so it never casts. Give it other tactics, or an action such as { cast: ${powers[0].name} }.`,
    ];
  const ordered = orderedPowers(tactics).map((typed) => powerNamed(typed, powers));
  const [small, medium, large, ray] = rules.templateTargets;
  return [
    ...powers
      .filter((power) => isTeleport(power) && !ordered.includes(power))
      .map(({ name }) =>
        onGround
          ? `${who}'s ${name} is cast only when its actions say so, as in { cast: ${name} }.`
          : `${who}'s ${name} does nothing at distance 0, where nobody moves.`,
      ),
    rules.noPowerPoints && "Not simulated, of No Power Points: spending a round to prepare a casting.",
    !onGround &&
      powers.some(mayHaveTemplate) &&
      `With no distance, a power's template is taken to catch no allies, and up to this many foes: small ${small}, medium ${medium}, large ${large}, cone or stream ${ray} (the rule templateTargets).`,
  ];
}

/** What the fighters' powers leave out, and why one who looks like a caster does not cast. */
export function powerNotes(setup: WrittenSetup): string[] {
  return rosterOf(equipped(setup))
    .flatMap((entry): Note[] => {
      const own = listedPowers(setup.characters[entry.member.character], setup);
      const omissions = own.map(({ name, omits }) => omits !== undefined && `Not simulated, of ${name}: ${omits}.`);
      if (entry.sheet.character.powers?.length) return [...omissions, ...casterNotes(entry, Boolean(setup.distance))];
      return own.length > 0 ? omissions : [powerlessNote(entry)];
    })
    .filter((note) => typeof note === "string");
}
