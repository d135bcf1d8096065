import { findName } from "../../../common/names.js";
import type { Upgrade } from "../../system.js";
import type { WrittenCharacter, WrittenSetup } from "../catalog/entries.js";
import { editionOf, equip } from "../catalog/equip.js";
import { CATALOG, findTalent } from "../catalog/lookup.js";
import type { Rank, Requirement } from "../catalog/requirement.js";
import { parseRequirement, RANKS, WEAPON_SKILL } from "../catalog/requirement.js";
import { spelling } from "../catalog/talents.js";
import { skillOf } from "../compile/attacks.js";
import { arsenalOf } from "../compile/gear.js";
import { rulesIn } from "../compile/roster.js";
import { sheetOf } from "../effects/sheet.js";
import { ATTRIBUTES, isAttribute, parseTraitDie, SKILLS, stepOf, UNSKILLED, writeTraitDie } from "../rules/traits.js";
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

/** The skill of each of its weapons, in their order, and last that of its fists. */
function weaponSkillsOf(setup: WrittenSetup, name: string): string[] {
  const sheet = sheetOf(equip(setup.characters[name], setup, editionOf(setup)), rulesIn(setup));
  return arsenalOf(sheet).flatMap((gear) => [
    skillOf(gear, gear.melee, sheet),
    ...(gear.melee && gear.thrown ? [skillOf(gear, false, sheet)] : []),
  ]);
}

function meets(requirement: Requirement, setup: WrittenSetup, name: string, rank: Rank): boolean {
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
        (trait) =>
          stepIn(character, trait === WEAPON_SKILL ? weaponSkillsOf(setup, name)[0] : trait) >=
          stepOf(requirement.least),
      );
    case "Edge": {
      const wanted = findTalent(requirement.name, setup);
      if (wanted?.argument === undefined) return edgesHeld(setup, name).includes(wanted?.name ?? "");
      return findName(spelling(wanted), character.edges ?? []) !== undefined;
    }
  }
}

function skillAdvances(setup: WrittenSetup, name: string): Upgrade[] {
  const character = setup.characters[name];
  const ofWeapons = weaponSkillsOf(setup, name);
  const skills = [
    ...new Set([...Object.keys(character.skills).filter((skill) => SKILLS.has(skill)), ...ofWeapons]),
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
  const paired = skills.filter((skill) => takesHalf(skill) && ofWeapons.includes(skill)).map(stepUp);
  return [
    ...skills.map((skill) => ({ ...stepUp(skill), ...(takesHalf(skill) && { needs: "half an Advance" }) })),
    ...paired.flatMap((one, i) =>
      paired
        .slice(i + 1)
        .map((other) => ({ label: `${one.label} and ${other.label}`, changes: { ...one.changes, ...other.changes } })),
    ),
  ];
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
  const edges = edgesFor(setup, name).filter(({ requires }) =>
    requires.every((one) => meets(parseRequirement(one), setup, name, rank)),
  );
  return [
    ...attributes.map((trait) => ({ ...dieStep("attributes", trait, character.attributes[trait]), needs })),
    ...skillAdvances(setup, name),
    ...edges.map(({ label, changes }) => ({ label, changes })),
    ...hindranceAdvances(setup, name),
  ];
}
