import { cachedByObject } from "../../../common/cache.js";
import type { AttackFacts } from "../model/attack-kinds.js";
import type { Change } from "../model/changes.js";
import type { AuraBearer, Effect } from "../model/effect.js";
import type { Gear } from "../model/gear.js";
import type { When } from "../model/when.js";
import type { Bill } from "./bill.js";
import { Condition } from "./condition.js";
import type { Party } from "./party.js";

const ALWAYS = new Condition();
const conditionOf = cachedByObject((when: When) => new Condition(when));

/** An effect, compiled. Every field is always present, so that the kernel sees one shape. */
export class Clause {
  readonly name: string;
  readonly change: Change;
  readonly by: number;
  readonly of: readonly string[];
  readonly orBonus: number;
  readonly exclusive: string | null;
  readonly condition: Condition;
  /** How often it may apply, or 0 for always. */
  readonly times: number;
  /** The inches that an aura reaches. */
  private readonly aura: number;
  /** For an aura, the members who give it. */
  readonly from: readonly AuraBearer[] | null;
  /** Its place in `Fighter.uses`, if it is limited. */
  slot = -1;

  /** `gear` is the weapon that carries the effect, which then needs it in hand. */
  constructor(
    readonly effect: Effect,
    readonly gear: Gear | null = null,
  ) {
    this.name = effect.name ?? gear?.name ?? "effect";
    this.change = effect.change;
    this.by = effect.by ?? (effect.change === "immune" || effect.change === "weakestArmor" ? 1 : 0);
    this.of = effect.of ?? [];
    this.orBonus = effect.orBonus ?? 0;
    this.exclusive = effect.exclusive ?? null;
    this.condition = effect.when ? conditionOf(effect.when) : ALWAYS;
    this.aura = effect.aura ?? 0;
    this.from = effect.from ?? null;
    this.times = effect.per ? (effect.times ?? 1) : 0;
  }

  /** Whether it holds or not for as long as both parties keep their flags, profiles and hands. */
  get isSteady(): boolean {
    const { own, other } = this.condition;
    return this.times === 0 && this.from === null && own.isSteady && (other?.isSteady ?? true);
  }

  /** False if it cannot hold for as long as both parties keep their flags, profiles and hands. */
  mayHold(self: Party, other: Party, attack: AttackFacts): boolean {
    const { condition, gear } = this;
    const isAllowed = condition.own.allows(self) && (condition.other?.allows(other) ?? true);
    return isAllowed && condition.suits(attack) && (gear === null || self.wields(gear));
  }

  holds(self: Party, other: Party | null, attack: AttackFacts | null): boolean {
    if (this.times > 0 && self.uses[this.slot] >= this.times) return false;
    if (this.from !== null && !self.isNear(this.from, this.aura)) return false;
    return (this.gear === null || self.wields(this.gear)) && this.condition.holds(self, other, attack);
  }

  /** Whether it holds. If so, and it is limited, it goes on the bill. */
  applies(self: Party, other: Party | null, attack: AttackFacts | null, bill: Bill | null): boolean {
    if (!this.holds(self, other, attack)) return false;
    if (this.times > 0) bill?.add(self, this.slot);
    return true;
  }
}
