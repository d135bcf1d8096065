import type { AttackKind } from "./attack-kinds.js";
import type { StateName } from "./flags.js";

/** The numbers that a condition can compare, of a fighter or of the other party. */
export const QUANTITIES = [
  "wounds",
  "fatigue",
  "bennies",
  "size",
  "engaged",
  "ammo",
  "allies",
  "card",
  "powerPoints",
  "inchesMoved",
  "provoked",
] as const;
/** Numbers of the situation as a whole. `sizeGap` is how much larger the other party is, and `action` counts the actions of a turn from 1. */
export const SITUATION = ["round", "range", "sizeGap", "action"] as const;
export type Quantity = (typeof QUANTITIES)[number] | (typeof SITUATION)[number];

/** A number that must be matched, or a comparison such as ">= 2". */
export type Comparison = number | string;

export type FighterWhen = { [State in StateName]?: boolean } & {
  [Name in (typeof QUANTITIES)[number]]?: Comparison;
} & {
  wildCard?: boolean;
  /** Short for `states: [berserk]`, or its opposite. */
  berserk?: boolean;
  /** Named states that it is in, or with "not " before them, is not. */
  states?: string[];
  counters?: Record<string, Comparison>;
  /** Tags that it has, or with "not " before them, lacks. */
  tags?: string[];
};

/** A condition: everything in it must hold. `target` is the other party, who for a defender is the attacker. */
export type When = FighterWhen & { [Name in (typeof SITUATION)[number]]?: Comparison } & {
  attack?: (AttackKind | `not ${AttackKind}`)[];
  weaponTags?: string[];
  /** Whether the hit that is doing damage had a raise. */
  raise?: boolean;
  target?: FighterWhen;
};

const NOT = "not ";

/** The words of a list that must be so, and those with "not " before them, which must not. */
export function splitNegated(words: readonly string[] = []): [wanted: string[], barred: string[]] {
  const barred = words.filter((word) => word.startsWith(NOT));
  return [words.filter((word) => !barred.includes(word)), barred.map((word) => word.slice(NOT.length))];
}
