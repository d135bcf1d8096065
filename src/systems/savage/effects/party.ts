import type { AuraBearer } from "../model/effect.js";
import type { Gear } from "../model/gear.js";
import type { Quantity } from "../model/when.js";

/** A fighter, as far as an effect can ask about it. Nothing here changes the fighter. */
export interface Party {
  /** Bits of `model/flags.ts`. */
  readonly flags: number;
  readonly tags: readonly string[];
  /** How often each of its limited effects has applied, by the effect's slot. */
  readonly uses: number[];
  amountOf(quantity: Quantity | "wildCard", other: Party | null): number;
  wields(gear: Gear): boolean;
  hasState(name: string): boolean;
  counter(name: string): number;
  /** Whether one of these bearers of an aura stands within so many inches. */
  isNear(bearers: readonly AuraBearer[], inches: number): boolean;
}
