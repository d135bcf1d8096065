import { capitalised } from "../../common/format.js";
import type { Upgrade } from "../system.js";
import { EDGES } from "./effects/edges.js";
import type { Effect } from "./effects/effect.js";
import type { SavageSetup } from "./setup.js";
import { parseTraitDie, SKILLS, stepped, UNSKILLED, writeTraitDie } from "./traits.js";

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

export function upgradesOf({ characters }: SavageSetup, name: string): Upgrade[] {
  const { attributes, skills, weapons, edges } = characters[name];
  const isUsed = (skill: string): boolean => SKILLS.has(skill) || weapons.some((weapon) => weapon.skill === skill);
  const trained = Object.entries({ fighting: writeTraitDie(UNSKILLED), ...skills }).filter(([skill]) => isUsed(skill));
  return [
    ...Object.entries(attributes).map(([trait, die]) => dieStep("attributes", trait, die)),
    ...trained.map(([trait, die]) => dieStep("skills", trait, die)),
    ...FIGURES.map(([label, effect]) => ({ label, changes: { "effects+": { name: label, ...effect } } })),
    ...Object.keys(EDGES).flatMap((edge) => (edges.includes(edge) ? [] : { label: edge, changes: { "edges+": edge } })),
  ];
}
