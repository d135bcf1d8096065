import type { WrittenCharacter, WrittenSetup } from "../catalog/entries.js";
import { editionOf } from "../catalog/equip.js";
import { powersOf } from "../catalog/grimoire.js";
import { findTalent } from "../catalog/lookup.js";
import type { Power } from "../model/power.js";
import type { Step, Tactics } from "../model/tactics.js";

export const ARCANE_BACKGROUND = "Arcane Background";

/** Those that it lists, simulated or not. */
export const listedPowers = (character: WrittenCharacter, setup: WrittenSetup): Power[] =>
  (character.powers ?? []).flatMap((power) => powersOf(power, character, setup, editionOf(setup)));

export const isCaster = ({ powers = [], edges = [] }: WrittenCharacter, setup: WrittenSetup): boolean =>
  powers.length > 0 || edges.some((edge) => findTalent(edge, setup)?.name === ARCANE_BACKGROUND);

/** The powers that tactics name, as they are typed. */
export const orderedPowers = ({ actions }: Tactics): string[] =>
  actions.flatMap((plan) => plan.do.flatMap(({ cast }) => cast ?? []));

export const neverCasts = (tactics: Tactics): boolean =>
  tactics.style === "plain" && orderedPowers(tactics).length === 0;

/** An action in a word or two, as in "attack" or "cast bolt". */
export const deedOf = (step: Step): string => (step.cast === undefined ? step.do : `cast ${step.cast}`);
