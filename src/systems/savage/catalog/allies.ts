import type { Power } from "../model/power.js";
import { BY_STYLE } from "../model/tactics.js";
import { parseTraitDie, stepped, writeTraitDie } from "../rules/traits.js";
import type { WrittenCharacter, WrittenWeapon } from "./entries.js";

const allAt = (die: string): WrittenCharacter["attributes"] => ({
  agility: die,
  smarts: die,
  spirit: die,
  strength: die,
  vigor: die,
});

const conjured = (own: Partial<WrittenCharacter>): WrittenCharacter => ({
  attributes: allAt("d6"),
  skills: {},
  size: 0,
  pace: 6,
  weapons: [],
  effects: [],
  ...own,
  wildCard: false,
  abilities: [...(own.abilities ?? []), "Construct", "Fearless"],
  tactics: { target: BY_STYLE, bennies: [], actions: [] },
});

const striking = (damage: string): WrittenWeapon[] => [{ name: "blows", damage, natural: true }];

const ALLIES: Readonly<Record<string, WrittenCharacter>> = {
  attendant: conjured({ attributes: allAt("d4"), skills: { fighting: "d4" }, pace: 4, weapons: striking("Str+d4") }),
  bodyguard: conjured({
    attributes: { ...allAt("d6"), smarts: "d4" },
    skills: { fighting: "d6" },
    armor: 2,
    weapons: striking("Str+d6"),
    edges: ["First Strike"],
  }),
  sentinel: conjured({
    attributes: { ...allAt("d6"), spirit: "d8", strength: "d12+2", vigor: "d10" },
    skills: { fighting: "d10" },
    size: 2,
    armor: 4,
    weapons: striking("Str+d8"),
    edges: ["Improved Sweep", "Arcane Resistance"],
  }),
};

/** The caster as an Extra, with its skills a step lower and no powers. */
function mirrorOf(caster: WrittenCharacter): WrittenCharacter {
  const skills = Object.entries(caster.skills).map(([skill, die]) => [
    skill,
    writeTraitDie(stepped(parseTraitDie(die), -1)),
  ]);
  return conjured({ ...caster, skills: Object.fromEntries(skills), powers: [], powerPoints: 0, bennies: 0 });
}

/** Everyone whom these powers can summon, by name. */
export const alliesOf = (powers: readonly Power[], caster: WrittenCharacter): [string, WrittenCharacter][] =>
  powers
    .flatMap(({ choices = {} }) => Object.values(choices).flatMap(({ ally }) => ally ?? []))
    .map((name) => [name, ALLIES[name] ?? mirrorOf(caster)]);
