import { Clause } from "../effects/clause.js";
import { grants, type Sheet } from "../effects/sheet.js";
import { Stat } from "../effects/stat.js";
import { EXTREME } from "../fight/attack/modifiers.js";
import { within } from "../fight/movement/geometry.js";
import { type Attack, type Blow, GAP, HEAD, LIMBS, TORSO, WEAKEST } from "../fight/state/attack.js";
import { Check } from "../fight/state/check.js";
import type { Profile } from "../fight/state/profile.js";
import type { AttackKind } from "../model/attack-kinds.js";
import type { Change } from "../model/changes.js";
import type { Purpose } from "../model/effect.js";
import { EXPOSED, OVEREXTENDED, VULNERABLE } from "../model/flags.js";
import type { Gear } from "../model/gear.js";
import type { Manoeuvre } from "../model/tactics.js";
import { parseDamage, wielded, writeDamage } from "../rules/damage.js";
import { acingTable } from "../rules/dice-tables.js";
import { sidesOf } from "../rules/rule.js";
import type { Rules } from "../rules/rules.js";
import { ARCANE_SKILLS, stepped } from "../rules/traits.js";
import { type AttackOption, ammoOf, diceOf, isArea, needsRoom, suppresses } from "./attack-option.js";
import { gearOf } from "./gear.js";

const KIND_OF: Partial<Record<Manoeuvre, AttackKind>> = {
  "wild-attack": "wild",
  "desperate-attack": "desperate",
  "all-out-desperate-attack": "all-out",
  "rapid-attack": "rapid",
  "nonlethal-attack": "nonlethal",
  disarm: "limb",
  sweep: "sweep",
  "double-tap": "double-tap",
  burst: "burst",
  "both-barrels": "both-barrels",
};

/** The editions name the skill for throwing differently, so a character who has only the other name uses that. */
export function skillOf(gear: Gear, melee: boolean, { rules, dieOf }: Sheet): string {
  if (gear.weapon.skill) return gear.weapon.skill;
  if (melee) return "fighting";
  if (!gear.thrown) return "shooting";
  return [rules.throwingSkill, "throwing", "athletics"].find((skill) => dieOf(skill)) ?? rules.throwingSkill;
}

function kindsOf(option: AttackOption, { rules, effects }: Sheet): AttackKind[] {
  const { gear, melee } = option;
  if (option.indirect) return ["indirect"];
  const { weapon } = gear;
  if (option.power) return ["power", ...option.power, ...(weapon.heavy ? (["heavy"] as const) : [])];
  const fired = !melee && !gear.thrown;
  const sprayed = suppresses(option) && ((weapon.rof ?? 1) > 1 || rules.suppression === "per-target");
  const facts: Partial<Record<AttackKind, boolean>> = {
    melee,
    ranged: !melee,
    thrown: !melee && gear.thrown,
    area: isArea(option),
    unarmed: gear.unarmed,
    natural: gear.natural,
    touch: melee && weapon.touch,
    improvised: weapon.improvised,
    edged: melee && !weapon.blunt && !gear.natural,
    blunt: melee && (weapon.blunt || gear.unarmed),
    heavy: weapon.heavy || grants(effects, "heavyAttacks"),
    "two-handed": gear.twoHanded && !option.paired,
    "in-one-hand": weapon.twoHanded && (weapon.oneHand || option.paired),
    "off-hand": option.offHand,
    paired: option.paired,
    shotgun: fired && weapon.shotgun,
    snapfire: fired && weapon.snapfire,
    automatic: fired && !gear.natural && (option.rof > 1 || sprayed),
    free: option.free,
  };
  const inherent = (Object.keys(facts) as AttackKind[]).filter((kind) => facts[kind]);
  return [...inherent, ...option.manoeuvres.flatMap((name) => KIND_OF[name] ?? []), ...(option.at ? [option.at] : [])];
}

function blowsOf({ gear, melee, manoeuvres }: AttackOption, { rules, attributes }: Sheet, raiseSteps: number): Blow[] {
  const doubled = manoeuvres.includes("both-barrels") && rules.bothBarrels === "double-dice";
  const usual = sidesOf(rules.raiseDie);
  // Steps stop at d4 and d12, unless a house rule's die is already beyond them.
  const raiseDie = Math.min(Math.max(usual + 2 * raiseSteps, Math.min(usual, 4)), Math.max(usual, 12));
  const bands = gear.damage.length === 0 ? 0 : melee ? 1 : EXTREME + 1;
  return Array.from({ length: bands }, (_, band) => {
    const once = wielded(gear.damage[Math.min(band, gear.damage.length - 1)], attributes, gear.tooHeavy);
    const damage = doubled ? { ...once, dice: [...once.dice, ...once.dice] } : once;
    const plain = acingTable(damage.dice, rules.damageAces);
    return { damage, raiseDie, plain, raised: acingTable([...damage.dice, raiseDie], rules.damageAces) };
  });
}

const stronger = (sheet: Sheet, steps: number): Sheet => ({
  ...sheet,
  attributes: { ...sheet.attributes, strength: stepped(sheet.strength, steps) },
});

const purposesOf = ({ free, power }: AttackOption): Purpose[] =>
  free ? ["attack"] : power ? ["attack", "action", "cast"] : ["attack", "action"];

function addedDice(clause: Clause, rules: Rules): Attack["damageDice"][number] {
  const { dice } = parseDamage(clause.effect.dice ?? "");
  return { clause, dice, table: acingTable(dice, rules.damageAces) };
}

function forcedWild(option: AttackOption, clauses: readonly Clause[], profile: Profile): Attack["forcedWild"] {
  if (clauses.length === 0 || !option.melee || option.free || option.manoeuvres.includes("wild-attack")) return null;
  const kept = option.manoeuvres.filter((name) => name !== "desperate-attack" && name !== "all-out-desperate-attack");
  return { clauses, attack: compileAttack({ ...option, manoeuvres: [...kept, "wild-attack"] }, profile) };
}

function uncalled(option: AttackOption, profile: Profile): Attack | null {
  const manoeuvres = option.manoeuvres.filter((name) => name !== "disarm");
  const isCalled = option.at !== undefined || manoeuvres.length < option.manoeuvres.length;
  return isCalled && !option.melee ? compileAttack({ ...option, at: undefined, manoeuvres }, profile) : null;
}

function remaker(option: AttackOption, own: readonly Clause[]): Attack["remadeFor"] {
  const remade = new Map<Profile, Attack>();
  const remake = (profile: Profile): Attack => {
    const attack = compileAttack({ ...option, gear: profile.gear[option.gear.index] ?? option.gear }, profile, own);
    remade.set(profile, attack);
    return attack;
  };
  return (profile) => remade.get(profile) ?? remake(profile);
}

/** The damage of a `harm` effect. Its victim's effects bear on it, but not those of whoever caused it. */
export function compileHarm({ name, by, effect }: Clause, profile: Profile): Attack {
  const damage = writeDamage({ ...parseDamage(effect.dice ?? ""), bonus: by });
  const gear = gearOf({ name, damage, tags: effect.tags, natural: true }, -1, profile.sheet);
  const ap = new Clause({ change: "ap", by: effect.ap ?? 0 });
  return compileAttack({ gear, melee: true, manoeuvres: [], rof: 1, indirect: true }, profile, [ap]);
}

/** What a fighter has for its shots and throws does nothing for its powers, unless it is a hindrance. */
const isForWeapons = ({ condition, by }: Clause): boolean =>
  by >= 0 && condition.kinds.includes("ranged") && !condition.kinds.includes("power");

/** `own` are the clauses of a harm or a power, which has no weapon to carry them. */
export function compileAttack(option: AttackOption, profile: Profile, own: readonly Clause[] = []): Attack {
  const { sheet } = profile;
  const ofProfile = option.power ? profile.clauses.filter((clause) => !isForWeapons(clause)) : profile.clauses;
  const clauses = option.indirect ? own : [...ofProfile, ...own];
  const { gear, melee } = option;
  const { rules } = sheet;
  const kinds = kindsOf(option, sheet);
  const is = (kind: AttackKind): boolean => kinds.includes(kind);
  const isArcane = ARCANE_SKILLS.some((skill) => skill === gear.weapon.skill);
  const facts = {
    kinds: new Set(kinds),
    tags: [...(gear.weapon.tags ?? []), ...(isArcane ? ["magic", "arcane"] : [])],
  };
  const isDeclined = ({ effect, name }: Clause): boolean => effect.optional === true && name === option.without;
  const bearing = clauses.filter(
    (clause) => (clause.gear ?? gear) === gear && clause.condition.suits(facts) && !isDeclined(clause),
  );
  const changing = (change: Change): Clause[] => bearing.filter((clause) => clause.change === change);
  const statOf = (change: Change): Stat => new Stat(changing(change), true);
  const wildCost = rules.wildAttackCost === "parry" ? EXPOSED : VULNERABLE;
  const attack: Attack = {
    name: gear.name,
    profile,
    remadeFor: remaker(option, own),
    gear,
    kinds: facts.kinds,
    tags: facts.tags,
    check: new Check(skillOf(gear, melee, sheet), purposesOf(option), sheet, bearing),
    melee,
    area: is("area"),
    meetsParry: is("ranged") && !is("area") && (rules.boltAgainstParry || !is("power")),
    blast: is("area") && !suppresses(option),
    free: option.free === true,
    indirect: is("indirect"),
    heavy: is("heavy"),
    nonlethal: is("nonlethal"),
    disarms: option.manoeuvres.includes("disarm"),
    without: option.without,
    splits: option.split ?? false,
    sprays: is("automatic") || is("shotgun"),
    location: is("limb") ? LIMBS : is("head") ? HEAD : is("tiny") ? GAP : gear.weapon.weakestArmor ? WEAKEST : TORSO,
    reach: within(melee ? 1 + gear.reach : gear.ranges[2]),
    needsRoom: needsRoom(option),
    dice: diceOf(option, rules),
    ammo: ammoOf(option, rules),
    exposes: (is("wild") ? wildCost : 0) | (is("rapid") && melee ? OVEREXTENDED : 0),
    blows: blowsOf(option, sheet, statOf("raiseDie").base),
    strongerBlows: changing("strengthDie").map((clause) => ({
      clause,
      blows: blowsOf(option, stronger(sheet, clause.by), statOf("raiseDie").base),
    })),
    extraDice: statOf("attackDice"),
    damageBonus: statOf("damage"),
    ap: statOf("ap"),
    weakestArmor: statOf("weakestArmor"),
    ignores: [...changing("halve"), ...changing("ignore")],
    damageDice: changing("damageDice").map((clause) => addedDice(clause, rules)),
    damageFactors: changing("damageFactor"),
    damageRerolls: changing("damageReroll"),
    uncalled: uncalled(option, profile),
    forcedWild: forcedWild(option, changing("wildAttacks"), profile),
  };
  attack.check.attack = attack;
  return attack;
}
