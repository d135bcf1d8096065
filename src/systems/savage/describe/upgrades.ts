import { capitalised } from "../../../common/format.js";
import type { Upgrade } from "../../system.js";
import type { WrittenSetup } from "../catalog/entries.js";
import { editionOf } from "../catalog/equip.js";
import { CATALOG, inEdition } from "../catalog/lookup.js";
import { talentsOf } from "../catalog/talents.js";
import type { Effect } from "../model/effect.js";
import { parseTraitDie, SKILLS, stepped, UNSKILLED, writeTraitDie } from "../rules/traits.js";

const FIGURES: readonly [string, Effect][] = [
  ["+1 Parry", { change: "parry", by: 1 }],
  ["+1 Toughness", { change: "toughness", by: 1 }],
  ["+1 armour", { change: "armor", by: 1 }],
  ["+1 damage", { change: "damage", by: 1 }],
  ["+1 Benny", { change: "bennies", by: 1 }],
];

function dieStep(group: string, trait: string, written: string): Upgrade {
  const next = written === writeTraitDie(UNSKILLED) ? "d4" : writeTraitDie(stepped(parseTraitDie(written), 1));
  return { label: `${capitalised(trait)} ${next}`, changes: { [`${group}.${JSON.stringify(trait)}`]: next } };
}

/** Those of the edition and of the scenario that the character lacks. */
function edgesFor(setup: WrittenSetup, name: string): string[] {
  const edition = editionOf(setup);
  const had = talentsOf(setup.characters[name], setup, edition).flatMap((talent) => [
    talent.name,
    ...(talent.replaces ?? []),
  ]);
  const known = Object.entries({ ...CATALOG.edges, ...setup.edges });
  return known.flatMap(([edge, talent]) => (had.includes(edge) || inEdition(talent, edition).isBorrowed ? [] : edge));
}

export function upgradesOf(setup: WrittenSetup, name: string): Upgrade[] {
  const { attributes, skills, weapons } = setup.characters[name];
  const isUsed = (skill: string): boolean => SKILLS.has(skill) || weapons.some((weapon) => weapon.skill === skill);
  const trained = Object.entries({ fighting: writeTraitDie(UNSKILLED), ...skills }).filter(([skill]) => isUsed(skill));
  return [
    ...Object.entries(attributes).map(([trait, die]) => dieStep("attributes", trait, die)),
    ...trained.map(([trait, die]) => dieStep("skills", trait, die)),
    ...FIGURES.map(([label, effect]) => ({ label, changes: { "effects+": { name: label, ...effect } } })),
    ...edgesFor(setup, name).map((edge) => ({ label: edge, changes: { "edges+": edge } })),
  ];
}
