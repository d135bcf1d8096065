import { capitalised } from "../../../common/format.js";
import type { Upgrade } from "../../system.js";
import { ARCANE_EDGES } from "../catalog/arcane-edges.js";
import type { WrittenSetup } from "../catalog/entries.js";
import { editionOf } from "../catalog/equip.js";
import { CATALOG, findTalent, inEdition } from "../catalog/lookup.js";
import { talentsOf } from "../catalog/talents.js";
import type { Effect } from "../model/effect.js";
import { parseTraitDie, SKILLS, stepped, UNSKILLED, writeTraitDie } from "../rules/traits.js";
import { ARCANE_BACKGROUND, isCaster } from "./casters.js";
import { powersFor } from "./power-upgrades.js";

const FIGURES: readonly [string, Effect][] = [
  ["+1 Parry", { change: "parry", by: 1 }],
  ["+1 Toughness", { change: "toughness", by: 1 }],
  ["+1 armour", { change: "armor", by: 1 }],
  ["+1 damage", { change: "damage", by: 1 }],
  ["+1 Benny", { change: "bennies", by: 1 }],
];

export function dieStep(group: string, trait: string, written: string): Upgrade {
  const next = written === writeTraitDie(UNSKILLED) ? "d4" : writeTraitDie(stepped(parseTraitDie(written), 1));
  return { label: `${capitalised(trait)} ${next}`, changes: { [`${group}.${JSON.stringify(trait)}`]: next } };
}

/** The names of a character's Edges, with the lesser tiers that they include. */
export const edgesHeld = (setup: WrittenSetup, name: string): string[] =>
  talentsOf(setup.characters[name], setup, editionOf(setup)).flatMap((talent) => [
    talent.name,
    ...(talent.replaces ?? []).map((lesser) => findTalent(lesser, setup)?.name ?? lesser),
  ]);

/** Whether an arcane Edge, or a tier below it, asks for an Arcane Background. */
function isForCasters(edge: string): boolean {
  if (!Object.hasOwn(ARCANE_EDGES, edge)) return false;
  return (CATALOG.edges[edge].requires ?? []).some((one) => one === ARCANE_BACKGROUND || isForCasters(one));
}

/** Those of the edition and of the scenario that the character lacks. One who is no caster has no use for a caster's. */
export function edgesFor(setup: WrittenSetup, name: string): (Upgrade & { readonly requires: readonly string[] })[] {
  const had = edgesHeld(setup, name);
  const casts = isCaster(setup.characters[name], setup);
  return Object.entries({ ...CATALOG.edges, ...setup.edges }).flatMap(([edge, talent]) => {
    const { entry, isBorrowed } = inEdition(talent, editionOf(setup));
    const isOwn = Object.hasOwn(setup.edges ?? {}, edge);
    const repeats = talent.repeats === true;
    if ((had.includes(edge) && !repeats) || isBorrowed || (!casts && !isOwn && isForCasters(edge))) return [];
    // An Edge is taken one tier at a time.
    const requires = entry.requires ?? entry.replaces ?? [];
    return {
      label: edge,
      changes: { "edges+": edge },
      requires,
      ...(requires.length > 0 && { needs: requires.join(", ") }),
      ...(repeats && { needs: "once a Rank" }),
    };
  });
}

/** Every die step, +1, Edge and power, whether or not the character could take it. */
export function upgradesOf(setup: WrittenSetup, name: string): Upgrade[] {
  const { attributes, skills, weapons, arcaneSkill } = setup.characters[name];
  const isUsed = (skill: string): boolean =>
    SKILLS.has(skill) || skill === arcaneSkill || weapons.some((weapon) => weapon.skill === skill);
  const trained = Object.entries({ fighting: writeTraitDie(UNSKILLED), ...skills }).filter(([skill]) => isUsed(skill));
  return [
    ...Object.entries(attributes).map(([trait, die]) => dieStep("attributes", trait, die)),
    ...trained.map(([trait, die]) => dieStep("skills", trait, die)),
    ...FIGURES.map(([label, effect]) => ({ label, changes: { "effects+": { name: label, ...effect } } })),
    ...edgesFor(setup, name),
    ...powersFor(setup, name),
  ];
}
