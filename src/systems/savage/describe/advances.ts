import { combinations } from "simple-statistics";
import { findName } from "../../../common/names.js";
import type { Upgrade } from "../../system.js";
import type { WrittenCharacter, WrittenSetup } from "../catalog/entries.js";
import { editionOf, equip } from "../catalog/equip.js";
import { arcaneSkillOf } from "../catalog/grimoire.js";
import { CATALOG, findTalent } from "../catalog/lookup.js";
import type { Rank, Requirement } from "../catalog/requirement.js";
import { alternativesIn, parseRequirement, RANKS, WEAPON_SKILL } from "../catalog/requirement.js";
import { spelling, talentsOf } from "../catalog/talents.js";
import { skillOf } from "../compile/attacks.js";
import { arsenalOf } from "../compile/gear.js";
import { rulesIn } from "../compile/roster.js";
import { sheetOf } from "../effects/sheet.js";
import { isShield } from "../model/shield.js";
import { ATTRIBUTES, isAttribute, parseTraitDie, SKILLS, stepOf, UNSKILLED, writeTraitDie } from "../rules/traits.js";
import { ARCANE_BACKGROUND, isCaster } from "./casters.js";
import { powersFor } from "./power-upgrades.js";
import { dieStep, edgesFor, edgesHeld } from "./upgrades.js";

// What one Advance can buy.

const D12 = 4;
const NO_SKILL = -1;
const MAJOR = " (Major)";

/** The step of a Trait's die as it is written, before any Edge or Hindrance changes it. */
function stepIn({ attributes, skills }: WrittenCharacter, trait: string): number {
  const written = isAttribute(trait) ? attributes[trait] : Object.hasOwn(skills, trait) ? skills[trait] : undefined;
  return written === undefined || written === writeTraitDie(UNSKILLED) ? NO_SKILL : stepOf(parseTraitDie(written));
}

/** Its weapons but for shields, in their order and with fists last, each with the skills that it can be used with. */
function armsOf(setup: WrittenSetup, name: string): { name: string; skills: string[] }[] {
  const sheet = sheetOf(equip(setup.characters[name], setup, editionOf(setup)), rulesIn(setup));
  return arsenalOf(sheet)
    .filter(({ weapon }) => !isShield(weapon))
    .map((gear) => ({
      name: gear.name,
      skills: [skillOf(gear, gear.melee, sheet), ...(gear.melee && gear.thrown ? [skillOf(gear, false, sheet)] : [])],
    }));
}

function meets(requirement: Requirement, setup: WrittenSetup, name: string, rank: Rank, weaponSkill: string): boolean {
  const character = setup.characters[name];
  switch (requirement.kind) {
    case "rank":
      return RANKS.indexOf(rank) >= RANKS.indexOf(requirement.rank);
    case "Wild Card":
      return character.wildCard;
    case "Adventure Edition":
      return editionOf(setup) === "swade";
    case "die":
      return requirement.traits.some(
        (trait) => stepIn(character, trait === WEAPON_SKILL ? weaponSkill : trait) >= stepOf(requirement.least),
      );
    case "Edge": {
      const wanted = findTalent(requirement.name, setup);
      const any = alternativesIn(requirement.name);
      if (wanted === undefined && any.length > 1)
        return any.some((one) => meets({ kind: "Edge", name: one }, setup, name, rank, weaponSkill));
      if (wanted?.name === ARCANE_BACKGROUND && isCaster(character, setup)) {
        const worksMiracles = /^miracles$/i.test(wanted.argument ?? "") && arcaneSkillOf(character, setup) === "faith";
        if (wanted.argument === undefined || worksMiracles) return true;
      }
      if (wanted?.argument === undefined) return edgesHeld(setup, name).includes(wanted?.name ?? "");
      return findName(spelling(wanted), character.edges ?? []) !== undefined;
    }
  }
}

function skillAdvances(setup: WrittenSetup, name: string): Upgrade[] {
  const character = setup.characters[name];
  const arcane = isCaster(character, setup) ? (arcaneSkillOf(character, setup) ?? []) : [];
  const ofAttacks = armsOf(setup, name)
    .flatMap(({ skills }) => skills)
    .concat(arcane);
  const skills = [
    ...new Set([...Object.keys(character.skills).filter((skill) => SKILLS.has(skill)), ...ofAttacks]),
  ].filter((skill) => stepIn(character, skill) < D12);
  const takesHalf = (skill: string): boolean => {
    const [step, linked] = [stepIn(character, skill), SKILLS.get(skill)];
    if (step === NO_SKILL) return editionOf(setup) === "swade";
    return linked !== undefined && step < stepIn(character, linked);
  };
  const stepUp = (skill: string): Upgrade =>
    dieStep(
      "skills",
      skill,
      stepIn(character, skill) === NO_SKILL ? writeTraitDie(UNSKILLED) : character.skills[skill],
    );
  const paired = skills.filter((skill) => takesHalf(skill) && ofAttacks.includes(skill)).map(stepUp);
  return [
    ...skills.map((skill) => ({ ...stepUp(skill), ...(takesHalf(skill) && { needs: "half an Advance" }) })),
    ...combinations(paired, 2).map(([one, other]) => ({
      label: `${one.label} and ${other.label}`,
      changes: { ...one.changes, ...other.changes },
    })),
  ];
}

/** An Edge that is for one weapon is offered for each, and its higher tier for the weapon of the lower. */
function edgeAdvances(setup: WrittenSetup, name: string, rank: Rank): Upgrade[] {
  const all = armsOf(setup, name);
  const arms = all.length > 1 ? all.slice(0, -1) : all;
  const held = talentsOf(setup.characters[name], setup, editionOf(setup));
  return edgesFor(setup, name).flatMap(({ label, changes, requires, needs }): Upgrade[] => {
    const isOpen = ({ skills }: (typeof arms)[number]): boolean =>
      requires.every((one) => meets(parseRequirement(one), setup, name, rank, skills[0]));
    const talent = findTalent(label, setup)?.talent;
    if (!talent?.effects?.some((effect) => effect.with === "*"))
      return isOpen(arms[0]) ? [{ label, changes, ...(talent?.repeats && { needs }) }] : [];
    const chosen = held.find((lower) => requires.includes(lower.name))?.effects?.find((effect) => effect.with)?.with;
    return arms
      .filter((arm) => isOpen(arm) && (chosen ?? arm.name) === arm.name)
      .map((arm) => ({
        label: arms.length > 1 ? `${label} (${arm.name})` : label,
        changes: { "edges+": `${label} (${arm.name})` },
      }));
  });
}

function hindranceAdvances(setup: WrittenSetup, name: string): Upgrade[] {
  const { hindrances = [] } = setup.characters[name];
  if (editionOf(setup) !== "swade") return [];
  return hindrances.map((hindrance) => {
    const others = hindrances.filter((other) => other !== hindrance);
    const minor = hindrance.slice(0, -MAJOR.length);
    if (hindrance.endsWith(MAJOR)) return { label: `${minor} made Minor`, changes: { hindrances: [...others, minor] } };
    const isMinor = Object.hasOwn(CATALOG.hindrances, hindrance + MAJOR);
    return {
      label: `No longer ${hindrance}`,
      changes: { hindrances: others },
      ...(!isMinor && { needs: "two Advances if it is Major" }),
    };
  });
}

/** `rank` is the one that the Advance reaches. */
export function advancesOf(setup: WrittenSetup, name: string, rank: Rank): Upgrade[] {
  const character = setup.characters[name];
  const needs = rank === "legendary" ? "every second Advance" : "once a Rank";
  const attributes = ATTRIBUTES.filter((trait) => stepIn(character, trait) < D12);
  return [
    ...attributes.map((trait) => ({ ...dieStep("attributes", trait, character.attributes[trait]), needs })),
    ...skillAdvances(setup, name),
    ...edgeAdvances(setup, name, rank),
    ...powersFor(setup, name).map((power) => ({ ...power, needs: "its Rank (not checked)" })),
    ...hindranceAdvances(setup, name),
  ];
}
