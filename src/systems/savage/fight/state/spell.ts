import type { Condition } from "../../effects/condition.js";
import type { Duration } from "../../model/duration.js";
import type { Curable, Infliction } from "../../model/effect.js";
import type { DeedName } from "../../model/power.js";
import type { Area } from "../attack/template.js";
import type { Attack } from "./attack.js";
import type { GivenState } from "./named-states.js";
/** A named state that a power gives. */
export interface PowerState extends GivenState {
  readonly label: string;
  /** Of two states of one kind, a fighter has only the later. */
  readonly kind: string;
  /** For a modifier's state, the kind of the one that it lasts and ends with. */
  readonly partOf: string | null;
  readonly duration: Duration;
  /** The rounds that maintaining it buys, and the Power Points that they cost. */
  readonly renewal: number;
  readonly upkeep: number;
  readonly isHostile: boolean;
  /** The Traits that shake it off, with what is added to that roll. */
  readonly shakeOff: readonly string[];
  readonly shakeOffBy: number;
  /** What it becomes when it is shaken off without a raise. */
  readonly lesser: PowerState | null;
}

export const isPowerState = (state: GivenState): state is PowerState => "label" in state;

/** What a casting does to one target, at one degree of success. */
export interface Outcome {
  /** Its damage, if it has any, and what the target's defences ask of it. */
  readonly attack: Attack;
  readonly addsRaiseDie: boolean;
  readonly resistBy: number;
  readonly inflicts: readonly Infliction[];
  readonly regardless: readonly Infliction[];
  readonly tires: boolean;
  readonly by: number;
  readonly states: readonly PowerState[];
}

/** One way to cast one power, with all that can be settled before the fight. */
export interface Spell {
  readonly name: string;
  /** The name of the power alone. */
  readonly power: string;
  readonly skill: string;
  readonly purpose: "cast" | "cast-healing";
  /** What it would cost in full, and what is paid of that. */
  readonly fullCost: number;
  readonly cost: number;
  /** To the casting roll, for Shorting or in place of Power Points. */
  readonly penalty: number;
  readonly isShorted: boolean;
  readonly isSure: boolean;
  /** Its bearer then harms whoever is next to it, friends too. */
  readonly harmsNeighbours: boolean;
  readonly healsAnyAge: boolean;
  readonly isHostile: boolean;
  readonly isAimed: boolean;
  readonly reach: number;
  readonly area: Area | null;
  readonly deviates: boolean;
  readonly targets: number;
  readonly missiles: number;
  readonly only: Condition | null;
  /** The Edge that it gives, which is no use to one who has it. */
  readonly edge: string | null;
  readonly resist: string | null;
  readonly isOpposed: boolean;
  readonly deed: DeedName | null;
  readonly ends: readonly Curable[];
  readonly ally: string | null;
  /** While the caster is in this state, the spell costs nothing. */
  readonly sustained: PowerState | null;
  readonly plain: Outcome;
  readonly raised: Outcome;
  /** The damage that a Backlash may do to its caster, by the number of d6s. */
  readonly mishap: (dice: number, bonus: number) => Attack;
}
