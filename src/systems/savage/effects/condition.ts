import { InputError } from "../../../common/input-error.js";
import { plainMinus } from "../../../common/typed-values.js";
import type { AttackFacts, AttackKind } from "../model/attack-kinds.js";
import { BERSERK } from "../model/effect.js";
import { NAMED, RAISE, STATES } from "../model/flags.js";
import { type Comparison, QUANTITIES, type Quantity, SITUATION, splitNegated, type When } from "../model/when.js";
import type { Party } from "./party.js";

export const UNBOUNDED = 1_000_000;

interface Bounds {
  readonly min: number;
  readonly max: number;
}

export function parseComparison(typed: Comparison): Bounds {
  const text = plainMinus(String(typed)).replace("≥", ">=").replace("≤", "<=").replace(/\s/g, "");
  const match = /^(>=|<=|>|<|==?|)(-?\d{1,5})(?:\.\.(-?\d{1,5}))?$/.exec(text);
  if (!match || (match[1] && match[3])) {
    throw new InputError(
      `Expected a whole number, a comparison such as ">= 2" or a range such as 1..3, not "${typed}".`,
    );
  }
  const [sign, value] = [match[1], Number(match[2])];
  if (sign.startsWith(">")) return { min: sign === ">" ? value + 1 : value, max: UNBOUNDED };
  if (sign.startsWith("<")) return { min: -UNBOUNDED, max: sign === "<" ? value - 1 : value };
  const other = Number(match[3] ?? value);
  return { min: Math.min(value, other), max: Math.max(value, other) };
}

/** The quantities that only a change of profile can alter. */
const STEADY_QUANTITIES: readonly string[] = ["size", "sizeGap", "wildCard"];

class TagTest {
  private readonly wanted: readonly string[];
  private readonly barred: readonly string[];

  constructor(words?: readonly string[]) {
    [this.wanted, this.barred] = splitNegated(words);
  }

  passes(tags: readonly string[]): boolean {
    for (let i = 0; i < this.wanted.length; i++) if (!tags.includes(this.wanted[i])) return false;
    for (let i = 0; i < this.barred.length; i++) if (tags.includes(this.barred[i])) return false;
    return true;
  }
}

/** What a condition asks of one of its two parties. */
class PartyTest {
  /** The flags that must be set. */
  readonly needs: number = 0;
  /** The flags that must be set or clear. */
  readonly watched: number = 0;
  private readonly comparisons: (Bounds & { readonly quantity: Quantity | "wildCard" })[] = [];
  private readonly counters: (Bounds & { readonly name: string })[];
  private readonly wantedStates: readonly string[];
  private readonly barredStates: readonly string[];
  private readonly tags: TagTest | null;
  private readonly asksByName: boolean;
  /** Most conditions ask about flags alone. */
  private readonly asksMore: boolean;

  constructor(when: Omit<When, "target">) {
    const berserk = when.berserk === undefined ? [] : [when.berserk ? BERSERK : `not ${BERSERK}`];
    [this.wantedStates, this.barredStates] = splitNegated([...(when.states ?? []), ...berserk]);
    this.counters = Object.entries(when.counters ?? {}).map(([name, wanted]) => ({ name, ...parseComparison(wanted) }));
    if (this.wantedStates.length > 0) this.needs = this.watched = NAMED;
    for (const [name, wanted] of Object.entries(when)) {
      const bit = name === "raise" ? RAISE : (STATES[name as keyof typeof STATES] ?? 0);
      if (wanted !== undefined) this.watched |= bit;
      if (wanted) this.needs |= bit;
    }
    for (const quantity of [...QUANTITIES, ...SITUATION, "wildCard"] as const) {
      const wanted = when[quantity];
      if (wanted === undefined) continue;
      this.comparisons.push({ quantity, ...parseComparison(typeof wanted === "boolean" ? Number(wanted) : wanted) });
    }
    this.tags = when.tags ? new TagTest(when.tags) : null;
    this.asksByName = this.wantedStates.length + this.barredStates.length + this.counters.length > 0;
    this.asksMore = this.comparisons.length > 0 || this.tags !== null || this.asksByName;
  }

  get isEmpty(): boolean {
    return this.watched === 0 && !this.asksMore;
  }

  /** Whether its answer depends on nothing but the party's flags, profile and hands. */
  get isSteady(): boolean {
    const comparesSteadily = this.comparisons.every(({ quantity }) => STEADY_QUANTITIES.includes(quantity));
    return comparesSteadily && !this.asksByName && (this.watched & RAISE) === 0;
  }

  /** Whether the party's flags let it pass, with a raise or without. */
  allows({ flags }: Party): boolean {
    return (((flags & this.watched) ^ this.needs) & ~RAISE) === 0;
  }

  passes(self: Party, other: Party | null): boolean {
    return (self.flags & this.watched) === this.needs && (!this.asksMore || this.passesTheRest(self, other));
  }

  private passesTheRest(self: Party, other: Party | null): boolean {
    for (let i = 0; i < this.comparisons.length; i++) {
      const { quantity, min, max } = this.comparisons[i];
      const amount = self.amountOf(quantity, other);
      if (amount < min || amount > max) return false;
    }
    return (this.tags === null || this.tags.passes(self.tags)) && (!this.asksByName || this.passesByName(self));
  }

  private passesByName(self: Party): boolean {
    const { wantedStates, barredStates, counters } = this;
    for (let i = 0; i < wantedStates.length; i++) if (!self.hasState(wantedStates[i])) return false;
    for (let i = 0; i < barredStates.length; i++) if (self.hasState(barredStates[i])) return false;
    for (let i = 0; i < counters.length; i++) {
      const amount = self.counter(counters[i].name);
      if (amount < counters[i].min || amount > counters[i].max) return false;
    }
    return true;
  }
}

/** A `when`, compiled. */
export class Condition {
  readonly own: PartyTest;
  readonly other: PartyTest | null;
  /** The kinds that the attack must be. */
  readonly kinds: readonly AttackKind[];
  readonly asksOfAttack: boolean;
  private readonly barredKinds: readonly AttackKind[];
  private readonly weaponTags: TagTest | null;
  /** The latest attack that it was asked about, and the answer. The same one tends to come again. */
  private lastAttack: AttackFacts | null = null;
  private suitedLast = false;

  constructor(when: When = {}) {
    const [kinds, barred] = splitNegated(when.attack) as [AttackKind[], AttackKind[]];
    this.own = new PartyTest(when);
    this.other = when.target ? new PartyTest(when.target) : null;
    this.kinds = kinds;
    this.barredKinds = barred;
    this.weaponTags = when.weaponTags ? new TagTest(when.weaponTags) : null;
    this.asksOfAttack = kinds.length + barred.length > 0 || this.weaponTags !== null;
  }

  get asksOfFighters(): boolean {
    return !this.own.isEmpty || this.other !== null;
  }

  suits(attack: AttackFacts | null): boolean {
    if (!this.asksOfAttack) return true;
    if (attack === null) return this.kinds.length === 0 && this.weaponTags === null;
    if (attack !== this.lastAttack) {
      this.lastAttack = attack;
      this.suitedLast = this.matches(attack);
    }
    return this.suitedLast;
  }

  private matches(attack: AttackFacts): boolean {
    const { kinds, barredKinds } = this;
    for (let i = 0; i < kinds.length; i++) if (!attack.kinds.has(kinds[i])) return false;
    for (let i = 0; i < barredKinds.length; i++) if (attack.kinds.has(barredKinds[i])) return false;
    return this.weaponTags === null || this.weaponTags.passes(attack.tags);
  }

  holds(self: Party, other: Party | null, attack: AttackFacts | null): boolean {
    if (!this.own.passes(self, other) || !this.suits(attack)) return false;
    return this.other === null || (other !== null && this.other.passes(other, self));
  }
}
