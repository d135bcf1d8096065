import { CHANGES, type Change } from "../model/changes.js";
import type { Effect } from "../model/effect.js";
import type { Character, Fear } from "../model/setup.js";
import type { Rules } from "../rules/rules.js";
import {
  ATTRIBUTES,
  type Attribute,
  dieAtStep,
  half,
  isAttribute,
  parseTraitDie,
  stepped,
  type TraitDie,
  UNSKILLED,
  writeTraitDie,
} from "../rules/traits.js";
import { armorOf, inLayers, naturalArmorOf } from "./armor.js";
import { encumbranceEffects, loadLimitOf, requireBearable } from "./encumbrance.js";
import { settledIn } from "./settled.js";

/** A character's figures under one set of rules. Effects on Parry, Toughness and armour come on top of these. */
export interface Sheet {
  readonly character: Character;
  readonly rules: Rules;
  /** Its own, those that it is given, and what its load costs it. */
  readonly effects: readonly Effect[];
  /** The named states in which these are its figures. */
  readonly states: readonly string[];
  /** Undefined for a skill that it lacks. */
  readonly dieOf: (trait: string) => TraitDie | undefined;
  readonly attributes: Readonly<Record<Attribute, TraitDie>>;
  readonly strength: TraitDie;
  /** Its Strength as loads and minimums count it. */
  readonly carrying: TraitDie;
  /** Pounds carried with no penalty. */
  readonly loadLimit: number;
  readonly vigor: TraitDie;
  readonly size: number;
  readonly fear: Fear | undefined;
  readonly parry: number;
  /** Before armour. */
  readonly toughness: number;
  /** On the torso, the head and the limbs, in a gap, and on the weakest of the first three. */
  readonly armor: readonly number[];
  /** The points of AP that go through a higher layer of armour before a lower one can cancel any. */
  readonly apUncancelled: number;
  /** The modifier to hit a creature of its Size. */
  readonly scale: number;
  readonly woundLimit: number;
  readonly woundsIgnored: number;
  readonly pace: number;
  readonly runningDie: number;
  readonly extraBennies: number;
}

const RUNNING_DIE: TraitDie = { sides: 6, bonus: 0 };
const SIZE_ROWS = [-3, -2, -1, 4, 8, 12];
const FIRST_LARGE_ROW = 4;

const sizeRow = (size: number): number => SIZE_ROWS.filter((least) => size >= least).length;

/** The further Wounds that a creature of this Size can take. */
export const sizeWoundsOf = (size: number, rules: Rules): number =>
  rules.sizeWounds[sizeRow(size) - FIRST_LARGE_ROW] ?? 0;

export const sumOf = (effects: readonly Effect[], change: Change): number =>
  effects.reduce((sum, effect) => sum + (effect.change === change ? (effect.by ?? 0) : 0), 0);

export const grants = (effects: readonly Effect[], change: Change): boolean =>
  effects.some((effect) => effect.change === change);

/** It bears on every roll, at all times. */
export const isGeneral = ({ of, when, per, aura, with: weapon }: Effect): boolean =>
  !(of || when || per || aura || weapon);

/** `granted` are effects from outside the character, such as its side's. */
export function sheetOf(
  character: Character,
  rules: Rules,
  granted: readonly Effect[] = [],
  states: readonly string[] = [],
): Sheet {
  const bears = ({ change, when, aura, from }: Effect): boolean =>
    !(aura && !from) &&
    !(CHANGES[change].settled === "character" && (when?.wildCard ?? character.wildCard) !== character.wildCard);
  const given = settledIn([...character.effects, ...granted], states).filter(bears);
  const natural = naturalArmorOf(given, rules);
  const highestLayer = Math.max(natural, character.armor ?? 0, character.underArmor ?? 0);
  const { effects: gained, apUncancelled } = inLayers(given, highestLayer, rules);
  const skills = new Map(Object.entries(character.skills));
  const stepsOf = (trait: string): number =>
    sumOf(
      gained.filter(({ of }) => of?.includes(trait)),
      "die",
    );
  const raised = (trait: string, written: string): TraitDie => stepped(parseTraitDie(written), stepsOf(trait));
  const dieOf = (trait: string): TraitDie | undefined => {
    const written = isAttribute(trait) ? character.attributes[trait] : skills.get(trait);
    if (written !== undefined && (isAttribute(trait) || written !== writeTraitDie(UNSKILLED)))
      return raised(trait, written);
    return stepsOf(trait) > 0 ? dieAtStep(stepsOf(trait) - 1) : undefined;
  };
  const [agility, smarts, spirit, strength, vigor] = ATTRIBUTES.map((name) => raised(name, character.attributes[name]));
  const attributes = { agility, smarts, spirit, strength, vigor };
  const fighting = dieOf("fighting");
  const carrying = stepped(strength, sumOf(gained, "carry"));
  const loadLimit = Math.floor((loadLimitOf(carrying, rules) * (100 + sumOf(gained, "loadLimit"))) / 100);
  if (states.length === 0) requireBearable(character, loadLimit, rules);
  const effects = [...gained, ...encumbranceEffects(character, carrying, loadLimit, rules)];
  const { wildCard, offsets } = character;
  const size = character.size + sumOf(effects, "size");
  const sizeWounds = Math.max(sizeWoundsOf(size, rules), sumOf(effects, "sizeWounds"));
  const terror: Fear | undefined = grants(effects, "fear")
    ? { kind: "terror", penalty: sumOf(effects, "fear") }
    : undefined;
  return {
    character,
    rules,
    effects,
    states,
    dieOf,
    attributes,
    strength,
    carrying,
    loadLimit,
    vigor,
    size,
    fear: character.fear ?? terror,
    parry: 2 + (fighting ? half(fighting) : 0) + (offsets?.parry ?? 0),
    toughness: Math.max(rules.minimumToughness, 2 + half(vigor) + size) + (offsets?.toughness ?? 0),
    armor: armorOf(character, natural, rules),
    apUncancelled,
    scale: grants(effects, "scale") ? sumOf(effects, "scale") : rules.sizeModifiers[sizeRow(size)],
    woundLimit: Math.max(0, (wildCard ? rules.wildCardWounds : 0) + sizeWounds + sumOf(effects, "woundLimit")),
    woundsIgnored: sumOf(effects.filter(isGeneral), "woundPenalty"),
    pace: Math.max(
      sumOf(effects, "leastPace"),
      character.pace === 0 ? 0 : Math.max(1, character.pace + sumOf(effects, "pace")),
    ),
    runningDie: stepped(RUNNING_DIE, sumOf(effects, "runningDie")).sides,
    extraBennies: sumOf(effects, "bennies"),
  };
}
