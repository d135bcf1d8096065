import type { Quantity } from "../model/effect.js";
import type { Gear } from "../model/gear.js";

/** A fighter, as far as an effect can ask about it. Nothing here changes the fighter. */
export interface Party {
  /** Bits of `model/flags.ts`. */
  readonly flags: number;
  readonly tags: readonly string[];
  /** How often each of its limited effects has applied, by the effect's slot. */
  readonly uses: number[];
  amountOf(quantity: Quantity | "wildCard", other: Party | null): number;
  wields(gear: Gear): boolean;
  /** Whether one of these members of its side stands within so many inches. */
  isNear(members: readonly string[], inches: number): boolean;
}
