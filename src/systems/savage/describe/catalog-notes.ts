import { cachedByContent, FEW_ENTRIES } from "../../../common/cache.js";
import { listed as inWords } from "../../../common/format.js";
import { type Book, bookOf, type WrittenCharacter, type WrittenSetup } from "../catalog/entries.js";
import { editionOf, equip } from "../catalog/equip.js";
import { findItem, inEdition } from "../catalog/lookup.js";
import { type Owned, talentsOf } from "../catalog/talents.js";
import { isRepeater } from "../compile/gear.js";
import { grants } from "../effects/sheet.js";
import type { Change } from "../model/changes.js";
import { isRay } from "../model/setup.js";
import { isShield } from "../model/shield.js";
import type { ActionName } from "../model/tactics.js";
import { BY_STYLE, withFallbacks } from "../model/tactics.js";
import { UNMARKED } from "../model/unmarked.js";

export const isIdle = ({
  effects = [],
  weapons = [],
  tags = [],
  actions = [],
  compels = [],
  powers = [],
}: Owned): boolean => [effects, weapons, tags, actions, compels, powers].every(({ length }) => length === 0);

const OF_TESTS: readonly Change[] = ["bolster", "feint", "provoke", "rouse"];
const TESTS: readonly ActionName[] = ["test", "taunt", "intimidate", "trick"];

/** All that the notes on a character depend on, beside the character itself. */
type Setting = Book & Pick<WrittenSetup, "rules" | "distance">;

/** `character` has the tactics that it fights with, its side's included. */
function notesOnCharacter(who: string, character: WrittenCharacter, setup: Setting): (string | boolean)[] {
  const edition = editionOf(setup);
  const talents = talentsOf(character, setup, edition);
  const { unmodelled = [], tactics, armor, underArmor } = character;
  const isPlain = tactics.style === "plain";
  const idle = [...talents.filter((one) => isIdle(one) && !one.isQuiet).map(({ name }) => name), ...unmodelled];
  const items = [armor, underArmor, ...character.weapons.map(({ base }) => base)]
    .flatMap((name) => (typeof name === "string" ? (findItem(name, setup) ?? []) : []))
    .map(({ name, item }) => ({ name, ...inEdition(item, edition) }));
  const borrowed = [...talents, ...items].filter(({ isBorrowed }) => isBorrowed).map(({ name }) => name);
  const listed = tactics.actions.flatMap((plan) => plan.do.flatMap((step) => [step.do, ...(step.and ?? [])]));
  const arms = equip(character, setup, edition).weapons.filter((weapon) => !weapon.natural);
  const oneHanded = arms.filter((weapon) => !weapon.twoHanded && !isShield(weapon));
  const usesOffHand =
    arms.length === 0 ||
    oneHanded.length > 1 ||
    arms.some(({ offHand }) => offHand) ||
    tactics.actions.some((plan) => plan.do.some((step) => step.with));
  return [
    grants(
      talents.flatMap(({ effects = [] }) => effects),
      "oneArm",
    ) &&
      arms.some(isShield) &&
      `${who} has one arm, so it never takes up its shield.`,
    idle.length > 0 && `Not simulated, of ${who}: ${idle.join("; ")}.`,
    borrowed.length > 0 && `Deluxe has no ${borrowed.join(" or ")}, so ${who} has the Adventure Edition's.`,
    ...items.map(({ name, entry: { omits } }) => omits !== undefined && `Not simulated, of ${name}: ${omits}.`),
    ...talents.flatMap((talent) => {
      const { name, omits, effects = [], weapons = [], actions = [] } = talent;
      const unused =
        tactics.actions.length > 0 && actions.find((plan) => plan.do.length === 1 && !listed.includes(plan.do[0].do));
      const waits = (change: string, use: "reroll" | "reroll-damage"): string | false =>
        effects.some((effect) => effect.change === change) &&
        !tactics.bennies.some((one) => one === use || (one === BY_STYLE && !isPlain)) &&
        `${who}'s ${name} adds to rerolls, and its tactics list no "${use}".`;
      return [
        omits !== undefined && !isIdle(talent) && `Not simulated, of ${name}: ${omits}.`,
        !setup.distance &&
          weapons.some(({ template }) => template !== undefined && !isRay(template)) &&
          `${who} cannot use ${name} at distance 0, since a template needs positions.`,
        !setup.distance &&
          effects.some(({ when }) => when?.inchesMoved !== undefined) &&
          `${who} cannot use ${name} at distance 0, since nobody moves.`,
        effects.some(({ change }) => OF_TESTS.includes(change)) &&
          !listed.some((one) => TESTS.includes(one)) &&
          `${who}'s ${name} is for Tests, and its actions include none.`,
        effects.some(({ change }) => change === "inspire" || change === "supportDice") &&
          !listed.includes("support") &&
          `${who} has ${name}, but its actions never include "support".`,
        unused ? `${who} has ${name}, but its actions never include "${unused.do[0].do}".` : false,
        /"paired"|"off hand"/.test(JSON.stringify(effects)) &&
          !usesOffHand &&
          `${who}'s ${name} is for a weapon in each hand, and it has no such pair.`,
        usesOffHand &&
          (isPlain || tactics.actions.length > 0) &&
          /"paired"/.test(JSON.stringify(effects)) &&
          (tactics.actions.length > 0 ? tactics.actions : actions).every((plan) => plan.do.length === 1) &&
          `${who}'s ${name} does nothing until its actions include two attacks, as in { do: [attack, attack] }.`,
        (grants(effects, "doubleTap") || grants(effects, "fasterFire")) &&
          !arms.some(isRepeater) &&
          `${who}'s ${name} needs a gun with two "shots" or more, and it has none.`,
        waits("bennyReroll", "reroll"),
        waits("damageReroll", "reroll-damage"),
      ];
    }),
  ];
}

const notesIn = cachedByContent(
  (setting: Setting) =>
    cachedByContent(([who, character]: [string, WrittenCharacter]) => notesOnCharacter(who, character, setting)),
  FEW_ENTRIES,
);

/** What was taken for granted in reading the fighters. Those of whom the same was assumed share a note. */
export function assumptionNotes(setups: readonly WrittenSetup[]): string[] {
  const names = new Map<string, Set<string>>();
  for (const { sides, characters } of setups) {
    const present = Object.values(sides).flatMap(({ members }) => members.filter(({ count }) => count > 0));
    for (const { character: name } of present) {
      const { assumed = [], wildCard } = characters[name];
      for (const text of assumed)
        if (!(wildCard && text === UNMARKED)) names.set(text, (names.get(text) ?? new Set<string>()).add(name));
    }
  }
  return [...names].map(([text, who]) => `Assumed of ${inWords([...who])}: ${text}`);
}

/** What the fighters have that does nothing, or less than its name promises. */
export function catalogNotes(setup: WrittenSetup): string[] {
  const notesOn = notesIn({ ...bookOf(setup), rules: setup.rules, distance: setup.distance });
  const notes = Object.values(setup.sides)
    .flatMap((side) =>
      side.members.flatMap(({ character: name, count }) => {
        const character = setup.characters[name];
        const tactics = withFallbacks(character.tactics, side.tactics, setup.tactics);
        return count > 0 ? notesOn([name, { ...character, tactics }]) : [];
      }),
    )
    .filter((note) => typeof note === "string");
  return [...assumptionNotes([setup]), ...notes];
}
