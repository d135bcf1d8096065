import { sum } from "simple-statistics";
import type { WrittenSetup } from "../catalog/entries.js";
import { editionOf, equip } from "../catalog/equip.js";
import type { Owned } from "../catalog/talents.js";
import { talentsOf } from "../catalog/talents.js";
import { arsenalOf } from "../compile/gear.js";
import { figuresOf } from "../compile/offsets.js";
import { rulesIn } from "../compile/roster.js";
import type { Sheet } from "../effects/sheet.js";
import { sheetOf } from "../effects/sheet.js";
import type { Damage } from "../rules/damage.js";
import { parseDamage, wielded } from "../rules/damage.js";
import { isIdle } from "./catalog-notes.js";

/** Toughness up to this adds nothing. */
const PLAIN_TOUGHNESS = 5;

/** These are in Toughness already, or are no help to their owner. */
const UNCOUNTED = /^(Armor|Size|Small|Large|Huge|(Environmental )?Weakness)$/;

/** A lasting change to Toughness is counted there, and what a character can carry is no help by itself. */
const isNotBuild = ({ change, when }: NonNullable<Owned["effects"]>[number]): boolean =>
  when !== undefined || !["toughness", "size", "carry", "loadLimit"].includes(change);

const mostOf = ({ dice, bonus }: Damage): number => sum(dice) + bonus;

/** The most that its hardest-hitting weapon or power can roll, with no aces. A blast or a breath is not a usual attack. */
function mostDamage(sheet: Sheet): number {
  const { attributes, character } = sheet;
  const weapons = arsenalOf(sheet).flatMap(({ weapon, damage, tooHeavy }) =>
    weapon.template ? [] : damage.map((band) => wielded(band, attributes, tooHeavy)),
  );
  const powers = (character.powers ?? []).flatMap(({ damage, template }) =>
    damage === undefined || template ? [] : wielded(parseDamage(damage), attributes, false),
  );
  return Math.max(0, ...[...weapons, ...powers].map(mostOf));
}

/**
 * Deluxe's rule of thumb: half the usual attack's greatest damage, 1 for each Edge or ability that bears on a fight, and 1 for
 * each point of Toughness over 5. An Extra has half of that.
 */
export function combatRating(setup: WrittenSetup, name: string): number {
  const written = setup.characters[name];
  const sheet = sheetOf(equip(written, setup, editionOf(setup)), rulesIn(setup));
  const talents = talentsOf({ ...written, hindrances: [] }, setup, editionOf(setup)).filter(
    (talent) => !UNCOUNTED.test(talent.name) && !isIdle({ ...talent, effects: talent.effects?.filter(isNotBuild) }),
  );
  const rating = mostDamage(sheet) / 2 + talents.length + Math.max(0, figuresOf(sheet).toughness - PLAIN_TOUGHNESS);
  return written.wildCard ? rating : rating / 2;
}
