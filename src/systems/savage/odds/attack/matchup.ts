import { withOffsets } from "../../compile/offsets.js";
import { EXPOSED, VULNERABLE } from "../../model/flags.js";
import { PLENTY } from "../../model/gear.js";
import type { Character, SavageMember, SavageSetup, Weapon } from "../../model/setup.js";
import type { BennyUse, Manoeuvre } from "../../model/tactics.js";
import type { RuleChoice, Rules } from "../../rules/rules.js";
import { type Attribute, type TraitDie, UNSKILLED, writeTraitDie } from "../../rules/traits.js";
import { flatOf, modDieOf } from "../mod.js";
import { benniesFor } from "../trait.js";
import { without } from "./alterations.js";
import type { Roles } from "./characters.js";
import type { Matchup } from "./context.js";
import type { AttackInput } from "./fields.js";
import { isGiven, isMelee } from "./refusals.js";
import { SWITCHES, type Switch } from "./switches.js";

/** The weapon's ranges are made up to put the target in the band that was asked for. */
const INCHES = { close: 2, short: 100, medium: 200, long: 400, extreme: 800 };
export const ADJACENT = 1;

const DESPERATE: Readonly<Record<string, Manoeuvre>> = { 2: "desperate-attack", 4: "all-out-desperate-attack" };

const written = (die: TraitDie | undefined): string | undefined => die && writeTraitDie(die);

const skillsOf = (dice: Record<string, TraitDie | undefined>): Character["skills"] =>
  Object.fromEntries(
    Object.entries(dice).flatMap(([skill, die]) => (die && die !== UNSKILLED ? [[skill, writeTraitDie(die)]] : [])),
  );

const attributesOf = (dice: Partial<Record<Attribute, TraitDie>> = {}): Character["attributes"] => ({
  agility: written(dice.agility) ?? "d6",
  smarts: written(dice.smarts) ?? "d6",
  spirit: written(dice.spirit) ?? "d6",
  strength: written(dice.strength) ?? "d6",
  vigor: written(dice.vigor) ?? "d6",
});

const bystander = (foe: string, bennies: BennyUse[] = []): Character => ({
  wildCard: false,
  attributes: attributesOf(),
  skills: {},
  size: 0,
  pace: 6,
  weapons: [],
  effects: [],
  tactics: { style: "plain", target: foe, bennies, actions: [] },
});

function weaponOf(input: AttackInput, switches: readonly Switch[]): Weapon {
  const { damage, ap, rof, minStrength } = input;
  const range = [INCHES.short, INCHES.medium, INCHES.long].join("/");
  const ranged = { range, rof, ammo: PLENTY, semiAuto: true, burst: true, doubleBarrel: true };
  // A weapon with neither damage nor effects cannot attack, so this one has an empty list of effects.
  const weapon = { name: "weapon", damage, effects: [], ap, minStrength: written(minStrength) };
  return Object.assign(weapon, isMelee(input) ? {} : ranged, ...switches.map((one) => one.weapon));
}

function attackerOf(input: AttackInput, switches: readonly Switch[], rules: Rules): Character {
  const { die, damageRerolls = 0 } = input;
  const uses: (BennyUse | false)[] = [
    input.rerolls > 0 && "reroll",
    input.extraEffort && "extra-effort",
    damageRerolls > 0 && "reroll-damage",
  ];
  return {
    ...bystander(
      "target",
      uses.filter((use) => use !== false),
    ),
    wildCard: !input.extra,
    attributes: attributesOf(input),
    skills: skillsOf({ fighting: die, shooting: die, [rules.throwingSkill]: die }),
    size: input.size,
    load: input.load,
    armorMinStrength: written(input.armorMinStrength),
    weapons: [weaponOf(input, switches)],
    effects: [{ change: "doubleTap" }, { name: "other", change: "roll", of: ["attack"], by: flatOf(input.mod) }],
    bennies: benniesFor(input) + damageRerolls,
  };
}

function targetOf(input: AttackInput, rules: Rules): Character {
  const { soak, targetBennies = 1 } = input;
  const printed: Character = {
    ...bystander("attacker", ["soak"]),
    wildCard: !input.targetExtra,
    attributes: attributesOf({
      strength: input.targetStrength,
      vigor: soak ?? input.targetVigor,
      spirit: input.targetSpirit,
    }),
    skills: skillsOf({ fighting: input.targetFullDefense, stealth: input.targetStealth }),
    size: input.targetSize,
    parry: input.parry,
    toughness: input.toughness,
    heavyArmor: input.targetHeavyArmor,
    weapons: input.targetUnarmed ? [] : [{ name: "weapon" }],
    bennies: soak ? targetBennies : 0,
  };
  return withOffsets(printed, rules);
}

/** A named character, who brings its traits, Edges and weapons, and takes its Bennies and tactics from the flags. */
export function playedBy(
  character: Character,
  { tactics, bennies, effects }: Character,
  weapons = character.weapons,
): Character {
  const own = effects.filter(({ name }) => name === "other");
  const { forcedActions, defaultActions, ...rest } = character;
  return {
    ...rest,
    weapons,
    tactics,
    bennies,
    effects: [...character.effects.filter(({ change }) => change !== "bennies"), ...own],
  };
}

function partiesOf(
  input: AttackInput,
  roles: Roles,
  switches: readonly Switch[],
  rules: Rules,
): Record<string, Character> {
  const [attacker, target] = [attackerOf(input, switches, rules), targetOf(input, rules)];
  const { character, gear } = roles.attacker ?? {};
  const soaks = roles.target?.character.tactics.bennies.includes("soak");
  // Fear and counterattacks are no part of one attack.
  const harmless = (one: Character): Character =>
    without({ ...one, fear: undefined }, ({ change }) => change === "fear" || change === "freeAttack");
  return {
    attacker: character && gear ? harmless(playedBy(character, attacker, gear.unarmed ? [] : [gear.weapon])) : attacker,
    target: roles.target
      ? harmless(playedBy(roles.target.character, { ...target, bennies: soaks ? (input.targetBennies ?? 1) : 0 }))
      : target,
  };
}

function distanceOf({ range, pistol }: AttackInput, { attacker }: Roles): number {
  if (!range) return pistol ? ADJACENT : 0;
  const [short, medium, long] = attacker?.gear.ranges ?? [];
  return (attacker ? { ...INCHES, short, medium, long, extreme: 2 * long } : INCHES)[range];
}

function setupOf(
  input: AttackInput,
  roles: Roles,
  switches: readonly Switch[],
  rules: Rules,
  choice: RuleChoice,
): SavageSetup {
  const { wounds, fatigue, unstable, cover, light } = input;
  const member = (name: string, count = 1): SavageMember => ({ name, character: name, count });
  const allies = (name: string, count: number): SavageMember[] =>
    count === 0 ? [] : [member(name, Math.min(count, rules.maxAttackers - 1))];
  const exposure = { cover, light, speed: input.targetSpeed, unseen: input.blind, wounds: input.targetWounds };
  return {
    // The question is what a hit does to this target, so none of its allies steps in front.
    rules: { ...choice, fanatics: false },
    characters: {
      ...partiesOf(input, roles, switches, rules),
      ally: bystander("target"),
      guard: bystander("attacker"),
    },
    sides: {
      attackers: { members: [{ ...member("attacker"), wounds, fatigue, unstable }, ...allies("ally", input.gangUp)] },
      targets: { members: [{ ...member("target"), ...exposure }, ...allies("guard", input.targetAllies)] },
    },
    players: "none",
    distance: distanceOf(input, roles),
    aftermath: { aid: "none" },
  };
}

/** The characters and circumstances that the flags describe. */
export function matchupOf(input: AttackInput, roles: Roles, rules: Rules, choice: RuleChoice): Matchup {
  const { calledShot, desperateAttack = "0", rof } = input;
  const switches = Object.entries(SWITCHES).flatMap(([name, one]) => (isGiven(input, name) ? [one] : []));
  const isHurled = roles.attacker?.gear.melee && input.range;
  const manoeuvres = [
    isHurled ? ("throw" as const) : undefined,
    ...switches.map(({ manoeuvre }) => manoeuvre),
    DESPERATE[desperateAttack],
  ];
  const wildCost = rules.wildAttackCost === "parry" ? EXPOSED : VULNERABLE;
  return {
    setup: setupOf(input, roles, switches, rules, choice),
    step: {
      do: "attack",
      and: manoeuvres.filter((name) => name !== undefined),
      at: calledShot === "none" ? undefined : calledShot,
      rof,
    },
    actions: input.actions + (input.draw ? 1 : 0),
    running: input.running,
    support: input.support,
    modDie: modDieOf(input.mod),
    states: switches.reduce((bits, { state = 0 }) => bits | state, 0),
    targetStates: switches.reduce(
      (bits, { targetState = 0 }) => bits | targetState,
      input.targetWildAttack ? wildCost : 0,
    ),
    fullDefense: input.targetFullDefense !== undefined,
    recovers: input.targetSpirit !== undefined,
  };
}
