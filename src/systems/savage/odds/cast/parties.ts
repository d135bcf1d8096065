import { InputError } from "../../../../common/input-error.js";
import { suggest } from "../../../../common/suggest.js";
import { equip } from "../../catalog/equip.js";
import { doesSomething, entriesNamed } from "../../catalog/grimoire.js";
import type { Casting } from "../../effects/casting.js";
import { castingOf, powerNamed } from "../../effects/casting.js";
import type { Effect } from "../../model/effect.js";
import { ARCANE_SKILL } from "../../model/power.js";
import type { Character } from "../../model/setup.js";
import type { RuleChoice, Rules } from "../../rules/rules.js";
import { ARCANE_SKILLS, ATTRIBUTES, UNSKILLED, writeTraitDie } from "../../rules/traits.js";
import { characterNamed } from "../attack/characters.js";
import type { Matchup } from "../attack/context.js";
import { matchupOf, playedBy } from "../attack/matchup.js";
import { refuseIf } from "../inputs.js";
import { flatOf } from "../mod.js";
import type { CastInput } from "./fields.js";
import { asShot } from "./fields.js";

// The caster and its target, as characters.

/** More than any casting can take. */
const AMPLE_POINTS = 1_000;

const CASTERS_OWN = ["die", "extra", "size", "arcaneSkill"];
const TARGETS_OWN = [
  "parry",
  "toughness",
  "soak",
  "resist",
  "rival",
  "targetExtra",
  "targetSize",
  "targetVigor",
  "targetHeavyArmor",
];

export interface Parties {
  readonly matchup: Matchup;
  readonly casting: Casting;
  /** Those of characters from a file. */
  readonly names: { readonly caster?: string; readonly target?: string };
}

function casterOf(input: CastInput, plain: Character, rules: Rules): Character {
  const { die, edges, power, arcaneSkill = "spellcasting" } = input;
  const skills = die && die !== UNSKILLED ? { [arcaneSkill]: writeTraitDie(die) } : {};
  const written = { ...plain, weapons: [], skills, arcaneSkill, edges, powers: [{ base: power }] };
  const entries = entriesNamed(power, {}, rules.catalog);
  refuseIf(entries.length > 1, `Name one of the pair: ${entries.map(([name]) => name).join(" or ")}.`);
  refuseIf(
    !doesSomething(entries[0][1]),
    `The power ${entries[0][0]} is not simulated. For its roll, use wilddie trait.`,
  );
  return equip(written, {}, rules.catalog);
}

/** It has the die that the power asks for, and is of the kind that the power works on. */
function targetOf(
  input: CastInput,
  plain: Character,
  { plain: power }: Casting,
  skill: string,
  rules: Rules,
): Character {
  const own = ARCANE_SKILLS.find((one) => (one === skill) !== input.rival) ?? skill;
  const trait = power.resist === ARCANE_SKILL ? own : power.resist;
  const isAttribute = ATTRIBUTES.some((one) => one === trait);
  refuseIf(
    isAttribute && input.resist === UNSKILLED,
    "An attribute is never unskilled. Give --resist a die from d4 up.",
  );
  const rated = trait && input.resist && input.resist !== UNSKILLED ? { [trait]: writeTraitDie(input.resist) } : {};
  const written = {
    ...plain,
    ...(isAttribute ? { attributes: { ...plain.attributes, ...rated } } : { skills: rated }),
    tags: power.only?.tags,
    edges: input.targetEdges,
    arcaneSkill: own,
    powers: power.does === "dispel" || power.does === "drain" ? [{ base: "bolt" }] : [],
  };
  return equip(written, {}, rules.catalog);
}

function castingBy({ powers = [] }: Character, name: string, input: CastInput): Casting {
  const power = powerNamed(input.power, powers);
  const known = powers.map((one) => one.name);
  if (power) return castingOf(power, { ...input, cast: power.name });
  throw new InputError(`${name} has no power "${input.power}" that is simulated.${suggest(input.power, known)}`);
}

/** A higher target number is as much of a penalty. */
const ownEffects = ({ mod, tn, ap }: CastInput, { targetNumber }: Rules): Effect[] => [
  { name: "other", change: "roll", of: ["cast"], by: flatOf(mod) },
  { name: `target number ${tn}`, change: "roll", of: ["cast"], by: targetNumber - (tn ?? targetNumber) },
  ...(ap > 0 ? [{ change: "ap", by: ap } as const] : []),
];

export function partiesOf(input: CastInput, rules: Rules, choice: RuleChoice): Parties {
  const hasPoints = !rules.noPowerPoints;
  refuseIf(input.short > 0 && !hasPoints, "With No Power Points there is nothing to short, so leave out --short.");
  const shot = asShot(input);
  const named = (typed: string | undefined, own: string[]) =>
    typed === undefined ? undefined : characterNamed(typed, { ...shot, die: input.die }, rules, own);
  const [hero, foe] = [named(input.attacker, CASTERS_OWN), named(input.target, TARGETS_OWN)];
  refuseIf(input.cast && !hero && !foe, "--file needs a character: a name in place of the die, or --target.");
  refuseIf(hero && input.edges.length > 0, `--edges cannot be given for ${hero?.name}, who has its own.`);
  refuseIf(foe && input.targetEdges.length > 0, `--target-edges cannot be given for ${foe?.name}, who has its own.`);

  const matchup = matchupOf(shot, { target: foe }, rules, choice);
  const { characters } = matchup.setup;
  const plain = { ...characters.attacker, effects: [] };
  const caster = hero ? playedBy(hero.character, plain) : casterOf(input, plain, rules);
  const casting = castingBy(caster, hero?.name ?? "The caster", input);
  const effects = [...caster.effects.filter(({ change }) => change !== "powerPoints"), ...ownEffects(input, rules)];
  const attacker = { ...caster, powerPoints: hasPoints ? AMPLE_POINTS : 0, effects };
  const target = foe ? characters.target : targetOf(input, characters.target, casting, caster.arcaneSkill ?? "", rules);
  return {
    matchup: { ...matchup, setup: { ...matchup.setup, characters: { ...characters, attacker, target } } },
    casting,
    names: { caster: hero?.name, target: foe?.name },
  };
}
