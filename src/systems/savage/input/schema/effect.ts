import { z } from "zod";
import { attempting, InputError } from "../../../../common/input-error.js";
import { findName, requireName } from "../../../../common/names.js";
import { label, listOf, type Objection, oneOf, parsed, setOf, settled, whole } from "../../../../common/shapes.js";
import { suggest } from "../../../../common/suggest.js";
import { parseWhole } from "../../../../common/typed-values.js";
import { CHANGES, type Change } from "../../model/changes.js";
import { parseDuration, writeDuration } from "../../model/duration.js";
import {
  AURA_RECIPIENTS,
  BENNY,
  type Effect,
  HARMS,
  INFLICTIONS,
  PENALTIES,
  PURPOSES,
  RECIPIENTS,
} from "../../model/effect.js";
import type { EventName } from "../../model/events.js";
import { ON } from "../../model/events.js";
import { parseDamage, writeDamage } from "../../rules/damage.js";
import { checkEffect } from "./effect-checks.js";
import { parseTrait, TRAITS, trait } from "./traits.js";
import { tags, when, word } from "./when.js";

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
  heal: [1, 20],
  woundCap: [1, 10],
  borrowBennies: [0, 10],
  leastPace: [0, MAX_BY],
  throwRange: [1, 20],
  wildDie: [1, 3],
  swarm: [1, 3],
  commandRange: [1, MAX_BY],
  inspire: [1, MAX_BY],
  supportDice: [1, 10],
  movement: [-100, MAX_BY],
  turns: [1, 3],
  refund: [1, 10],
  powerDuration: [1, MAX_BY],
  pushSoak: [1, 10],
  regain: [1, MAX_BY],
};

const CHANGE_NAMES = Object.keys(CHANGES) as Change[];

const EVENTS = Object.keys(ON) as EventName[];
const MAX_COUNT = 1_000;

export const duration = parsed((typed) => writeDuration(parseDuration(String(typed)))).meta({
  examples: ["1 turn", "2 rounds", "1 attack", "fight"],
});

function parseDice(typed: string, mayAddAttribute: boolean): string {
  const damage = parseDamage(typed);
  if (damage.bonus !== 0 || (damage.attributes.length > 0 ? !mayAddAttribute : damage.dice.length === 0)) {
    throw new InputError(`Expected dice with no bonus, such as d6 or 2d6, not "${typed}".`);
  }
  return writeDamage(damage);
}

export const plainDice = parsed((typed) => parseDice(String(typed), false));

const COMMON_CHANGES: readonly Change[] = [
  "roll",
  "reroll",
  "damage",
  "damageDice",
  "ap",
  "parry",
  "toughness",
  "pace",
  "freeAttack",
  "heal",
  "harm",
  "inflict",
];

/** There are too many changes to list, and a state is often mistaken for one. */
function parseChange(typed: string): Change {
  const change = findName(typed, CHANGE_NAMES);
  if (change !== undefined) return change;
  const state = findName(typed, INFLICTIONS);
  if (state)
    throw new InputError(`"${typed}" is a state, and not a change. Write "change: inflict" and "state: ${state}".`);
  const hint =
    suggest(typed, CHANGE_NAMES) ||
    ` The common ones are ${COMMON_CHANGES.join(", ")}. With inflict, the "state" may be ${INFLICTIONS.join(", ")}. All are under "Changes" in docs/effects.md.`;
  throw new InputError(`"${typed}" is not a known change.${hint}`);
}

const written = z.strictObject({
  name: label.optional(),
  change: parsed((typed) => parseChange(String(typed))).meta({ only: { enum: CHANGE_NAMES } }),
  by: whole(-MAX_BY, MAX_BY).optional(),
  of: setOf(label, 30).optional(),
  dice: parsed((typed) => writeDamage(parseDamage(String(typed)))).optional(),
  state: word
    .transform((name) => findName(name, INFLICTIONS) ?? name)
    .meta({ examples: INFLICTIONS })
    .optional(),
  on: oneOf(EVENTS, "event").optional(),
  to: oneOf(RECIPIENTS, "recipient").optional(),
  within: whole(1, 1_000).optional(),
  lasts: duration.optional(),
  chance: whole(1, 100).optional(),
  spend: word.transform((name) => (name === "bennies" ? BENNY : name)).optional(),
  cost: whole(1, MAX_COUNT).optional(),
  counter: word.optional(),
  upTo: whole(1, MAX_COUNT).optional(),
  roll: trait.optional(),
  tags: tags.optional(),
  ap: whole(0, MAX_BY).optional(),
  resist: trait.optional(),
  orBonus: whole(1, MAX_BY).optional(),
  when: when.optional(),
  per: oneOf(["round", "fight"], "period").optional(),
  times: whole(1, 100).optional(),
  exclusive: label.transform((word) => word.trim().toLowerCase()).optional(),
  with: label.optional(),
  aura: whole(1, 1_000).optional(),
  auraOn: oneOf(AURA_RECIPIENTS, "recipient of an aura").optional(),
});

function parseOf(change: Change, typed: string): string {
  if (change === "ignore" || change === "halve") return requireName(typed, PENALTIES, "penalty");
  if (change === "immune") return requireName(typed, HARMS, "harm");
  if (change === "inflict" || change === "paralyse") return requireName(typed, ["poison"], "cause of a state");
  const name = parseTrait(typed, [...PURPOSES, ...TRAITS]);
  if ((change === "die" || change === "wildDie") && findName(name, PURPOSES))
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
  const { dice } = effect;
  if (dice !== undefined) read(["dice"], () => parseDice(dice, change === "harm" || change === "swallow"));
  const limits = BY_LIMITS[change];
  if (limits && by !== undefined) read(["by"], () => parseWhole(by, ...limits));
  if (on && change === "disengage")
    read(["on"], () => requireName(on, effect.resist ? ["hit", "raise"] : [], 'result of its "resist" roll'));
  if (!of) return effect;
  return { ...effect, of: [...new Set(of.map((name, i) => read(["of", i], () => parseOf(change, name)) ?? name))] };
}

const effect = settled(written, (draft, object) => {
  checkEffect(draft, object);
  return readValues(draft, object);
});

export const effects: z.ZodType<Effect[]> = listOf(effect, MAX_EFFECTS);
