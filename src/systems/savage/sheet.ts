import { burdenEffects } from "./effects/burdens.js";
import { EDGES } from "./effects/edges.js";
import type { Change, Effect } from "./effects/effect.js";
import type { Rules } from "./rules/rules.js";
import type { Character } from "./setup.js";
import {
  dieAtStep,
  half,
  isAttribute,
  parseTraitDie,
  stepped,
  type TraitDie,
  UNSKILLED,
  writeTraitDie,
} from "./traits.js";

/** A character's figures under one set of rules. Effects on Parry, Toughness and armour come on top of these. */
export interface Sheet {
  readonly character: Character;
  readonly rules: Rules;
  /** Its own, those of its Edges, and what its load costs it. */
  readonly effects: readonly Effect[];
  /** Undefined for a skill that it lacks. */
  readonly dieOf: (trait: string) => TraitDie | undefined;
  readonly strength: TraitDie;
  readonly vigor: TraitDie;
  readonly parry: number;
  /** Before armour. */
  readonly toughness: number;
  /** On the torso, the head, the limbs and in a gap. */
  readonly armor: readonly number[];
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

export const sumOf = (effects: readonly Effect[], change: Change): number =>
  effects.reduce((sum, effect) => sum + (effect.change === change ? (effect.by ?? 0) : 0), 0);

function armorOf({ armor = 0, underArmor = 0, armorAt, offsets }: Character, rules: Rules): number[] {
  const layered = Math.max(armor, underArmor) + (rules.layeredArmor ? Math.floor(Math.min(armor, underArmor) / 2) : 0);
  const torso = Math.max(0, layered + (offsets?.armor ?? 0));
  return [torso, armorAt?.head ?? torso, armorAt?.limbs ?? torso, 0];
}

/** `granted` are effects from outside the character, such as its side's. */
export function sheetOf(character: Character, rules: Rules, granted: readonly Effect[] = []): Sheet {
  const edges = character.edges.flatMap((name) => EDGES[name](rules).map((effect) => ({ name, ...effect })));
  const gained = [...edges, ...character.effects, ...granted];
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
  const strength = raised("strength", character.attributes.strength);
  const vigor = raised("vigor", character.attributes.vigor);
  const fighting = dieOf("fighting");
  const effects = [...gained, ...burdenEffects(character, strength, rules)];
  const { size, wildCard, offsets } = character;
  const sizeWounds = rules.sizeWounds[sizeRow(size) - FIRST_LARGE_ROW] ?? 0;
  return {
    character,
    rules,
    effects,
    dieOf,
    strength,
    vigor,
    parry: 2 + (fighting ? half(fighting) : 0) + (offsets?.parry ?? 0),
    toughness: Math.max(rules.minimumToughness, 2 + half(vigor) + size) + (offsets?.toughness ?? 0),
    armor: armorOf(character, rules),
    scale: rules.sizeModifiers[sizeRow(size)],
    woundLimit: Math.max(0, (wildCard ? rules.wildCardWounds : 0) + sizeWounds + sumOf(effects, "woundLimit")),
    woundsIgnored: sumOf(effects, "woundPenalty"),
    pace: character.pace === 0 ? 0 : Math.max(1, character.pace + sumOf(effects, "pace")),
    runningDie: stepped(RUNNING_DIE, sumOf(effects, "runningDie")).sides,
    extraBennies: sumOf(effects, "bennies"),
  };
}
