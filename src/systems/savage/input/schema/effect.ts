import { z } from "zod";
import { attempting, InputError } from "../../../../common/input-error.js";
import { findName, requireName } from "../../../../common/names.js";
import { label, listOf, type Objection, oneOf, parsed, setOf, settled, whole } from "../../../../common/shapes.js";
import { parseWhole } from "../../../../common/typed-values.js";
import {
  CHANGES,
  type Change,
  type Effect,
  FREE_ATTACK_TRIGGERS,
  HARMS,
  HIT_TRIGGERS,
  INFLICTIONS,
  PENALTIES,
  PURPOSES,
} from "../../model/effect.js";
import { parseDamage, writeDamage } from "../../rules/damage.js";
import { parseTrait, TRAITS, trait } from "./traits.js";
import { ABOUT_ATTACK, when } from "./when.js";

const MAX_EFFECTS = 100;
const MAX_BY = 100;

/** Where `by` is a count, a factor or a rank, and so has narrower limits. */
const BY_LIMITS: Partial<Record<Change, readonly [min: number, max: number]>> = {
  reroll: [0, 10],
  die: [-10, 10],
  ignore: [1, MAX_BY],
  attackDice: [-10, 10],
  freeActions: [0, 10],
  damageFactor: [1, 10],
  raiseDie: [-10, 10],
  woundLimit: [-10, 10],
  woundPenalty: [0, 10],
  cards: [-5, 5],
  redraw: [2, 10],
  runningDie: [-10, 10],
  sizeWounds: [0, 10],
  strengthDie: [-10, 10],
  rage: [1, MAX_BY],
  cheatDeath: [1, MAX_BY],
  disengage: [1, MAX_BY],
  fear: [-20, 0],
  size: [-4, 30],
  naturalArmor: [0, MAX_BY],
  runPenalty: [1, 20],
  carry: [0, 10],
  loadLimit: [0, MAX_BY],
  immune: [-1, 1],
  fists: [0, 5],
  fasterFire: [1, 10],
};

const CHANGE_NAMES = Object.keys(CHANGES) as Change[];

const PARTICULARS = ["by", "of", "dice", "state", "on", "resist", "orBonus"] as const;

const plainDice = parsed((typed) => {
  const damage = parseDamage(String(typed));
  if (damage.addsStrength || damage.bonus !== 0 || damage.dice.length === 0) {
    throw new InputError(`Expected dice with no bonus, such as d6 or 2d6, not "${typed}".`);
  }
  return writeDamage(damage);
});

const written = z.strictObject({
  name: label.optional(),
  change: oneOf(CHANGE_NAMES, "change"),
  by: whole(-MAX_BY, MAX_BY).optional(),
  of: setOf(label, 30).optional(),
  dice: plainDice.optional(),
  state: oneOf(INFLICTIONS, "state").optional(),
  on: oneOf([...HIT_TRIGGERS, ...FREE_ATTACK_TRIGGERS], "trigger").optional(),
  resist: trait.optional(),
  orBonus: whole(1, MAX_BY).optional(),
  when: when.optional(),
  per: oneOf(["round", "fight"], "period").optional(),
  times: whole(1, 100).optional(),
  exclusive: label.transform((word) => word.trim().toLowerCase()).optional(),
  with: label.optional(),
  aura: whole(1, 1_000).optional(),
});

function checkKeys(effect: Effect, object: Objection): void {
  const { change } = effect;
  const { needs, takes = [] } = CHANGES[change];
  for (const key of PARTICULARS) {
    if (effect[key] === undefined) {
      if (needs.includes(key)) object([], `A change of "${change}" needs "${key}".`);
    } else if (!needs.includes(key) && !takes.includes(key)) {
      object([key], `"${key}" has no effect on a change of "${change}".`);
    }
  }
  if (effect.of?.length === 0) object(["of"], "Expected at least one name.");
  if (effect.times !== undefined && !effect.per) object(["times"], '"times" needs "per": round or fight.');
  if (change === "inflict" && effect.by !== undefined && !effect.resist) {
    object(["by"], '"by" is added to the roll to resist, so it needs "resist".');
  }
}

function checkTiming(effect: Effect, object: Objection): void {
  const { settled: time, inAttack } = CHANGES[effect.change];
  const subject = `A change of "${effect.change}"`;
  const barred = { character: ["per", "exclusive", "with", "aura"], attack: ["per", "exclusive", "aura"] } as const;
  for (const key of time ? barred[time] : []) {
    if (effect[key] !== undefined) object([key], `${subject} is settled before the fight, so it takes no "${key}".`);
  }
  if (
    time === "character" &&
    Object.entries(effect.when ?? {}).some(([key, asked]) => key !== "wildCard" && asked !== undefined)
  ) {
    object(["when"], `${subject} is settled before the fight, so it can ask only about "wildCard".`);
  }
  if (time === "character" || inAttack) return;
  for (const [key, asked] of Object.entries(effect.when ?? {})) {
    const aboutAttack = ABOUT_ATTACK.some((one) => one === key);
    if (asked === undefined || aboutAttack === (time === "attack")) continue;
    const reason = time ? 'can depend only on "attack" and "weaponTags"' : "applies when no attack is under way";
    object(["when", key], `${subject} ${reason}, so it cannot ask about "${key}".`);
  }
}

function parseOf(change: Change, typed: string): string {
  if (change === "ignore" || change === "halve") return requireName(typed, PENALTIES, "penalty");
  if (change === "immune") return requireName(typed, HARMS, "harm");
  if (change === "inflict") return requireName(typed, ["poison"], "cause of a state");
  const name = parseTrait(typed, [...PURPOSES, ...TRAITS]);
  if (change === "die" && findName(name, PURPOSES))
    throw new InputError(`"${typed}" is not a Trait, so it has no die.`);
  // Any other word would pass for a skill of the designer's own, and the effect would never apply.
  const other = findName(name, PURPOSES) ? undefined : findName(name, CHANGE_NAMES);
  if (other) throw new InputError(`"${typed}" is not a Trait roll. Did you mean a change of "${other}"?`);
  return name;
}

/** The values whose meaning depends on the change. */
function readValues(effect: Effect, object: Objection): Effect {
  const { change, by, of, on } = effect;
  const read = attempting(object);
  const limits = BY_LIMITS[change];
  if (limits && by !== undefined) read(["by"], () => parseWhole(by, ...limits));
  if (on && change === "inflict") read(["on"], () => requireName(on, HIT_TRIGGERS, "trigger of a state"));
  if (on && change === "disengage")
    read(["on"], () => requireName(on, effect.resist ? ["hit", "raise"] : [], 'result of its "resist" roll'));
  if (on && change === "freeAttack") {
    read(["on"], () => requireName(on, FREE_ATTACK_TRIGGERS, "trigger of a free attack"));
  }
  if (!of) return effect;
  return { ...effect, of: [...new Set(of.map((name, i) => read(["of", i], () => parseOf(change, name)) ?? name))] };
}

const effect = settled(written, (draft, object) => {
  checkKeys(draft, object);
  checkTiming(draft, object);
  return readValues(draft, object);
});

export const effects: z.ZodType<Effect[]> = listOf(effect, MAX_EFFECTS);
