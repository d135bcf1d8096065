import type { Table } from "../../../../dice/table.js";
import type { Clause } from "../../effects/clause.js";
import type { Stat } from "../../effects/stat.js";
import type { AttackFacts } from "../../model/attack-kinds.js";
import type { Gear } from "../../model/gear.js";
import type { Step } from "../../model/tactics.js";
import type { Damage } from "../../rules/damage.js";
import type { Check } from "./check.js";
import type { Profile } from "./profile.js";

/** The damage of an attack in one range band. */
export interface Blow {
  readonly damage: Damage;
  /** The sides of the die that a raise adds. */
  readonly raiseDie: number;
  readonly plain: Table;
  readonly raised: Table;
}

export const TORSO = 0;
export const HEAD = 1;
export const LIMBS = 2;
/** A gap in the armour, which a tiny called shot finds. */
export const GAP = 3;
/** Wherever the armour is thinnest, short of a gap. */
export const WEAKEST = 4;

/** One way to attack with one weapon, with all that can be settled before the fight. */
export interface Attack extends AttackFacts {
  readonly name: string;
  /** The profile that it was made for. */
  readonly profile: Profile;
  /** The same attack, for when a named state has changed its maker's profile in the middle of a turn. */
  readonly remadeFor: (profile: Profile) => Attack;
  readonly gear: Gear;
  readonly check: Check;
  readonly melee: boolean;
  /** It is aimed at the ground, not at a fighter. */
  readonly area: boolean;
  /** Whether an adjacent target's Parry is its target number. */
  readonly meetsParry: boolean;
  /** An area attack against which cover counts as armour. */
  readonly blast: boolean;
  readonly free: boolean;
  /** Damage that an effect does, such as burning, which is nobody's blow or shot. */
  readonly indirect: boolean;
  readonly heavy: boolean;
  readonly nonlethal: boolean;
  readonly disarms: boolean;
  readonly splits: Step["split"];
  /** The optional Edge that it does without. */
  readonly without: string | undefined;
  /** Automatic fire or shot, which hits bystanders more often. */
  readonly sprays: boolean;
  readonly location: typeof TORSO | typeof HEAD | typeof LIMBS | typeof GAP | typeof WEAKEST;
  /** The farthest that it is made from, short of extreme range. */
  readonly reach: number;
  /** It cannot be made on someone adjacent. */
  readonly needsRoom: boolean;
  readonly dice: number;
  /** Rounds that it uses. */
  readonly ammo: number;
  /** The states that it leaves its maker in. */
  readonly exposes: number;
  /** One for each range band. Empty for an attack that does no damage. */
  readonly blows: readonly Blow[];
  /** What the blows become while one of these applies. */
  readonly strongerBlows: readonly { readonly clause: Clause; readonly blows: readonly Blow[] }[];
  readonly extraDice: Stat;
  readonly damageBonus: Stat;
  readonly ap: Stat;
  /** Above 0 while it meets the thinnest armour. */
  readonly weakestArmor: Stat;
  readonly ignores: readonly Clause[];
  readonly damageDice: readonly { readonly clause: Clause; readonly dice: readonly number[]; readonly table: Table }[];
  readonly damageFactors: readonly Clause[];
  readonly damageRerolls: readonly Clause[];
  /** For a called shot, the same attack as it lands on a bystander. */
  readonly uncalled: Attack | null;
  /** The Wild Attack that it becomes while one of these effects applies. */
  readonly forcedWild: { readonly clauses: readonly Clause[]; readonly attack: Attack } | null;
}
