// A sheet counts some Edges in its figures, and a fight plays them by name. This keeps each from counting twice.
import type { Book, WrittenCharacter } from "../../catalog/entries.js";
import { talentsOf } from "../../catalog/talents.js";
import type { Effect } from "../../model/effect.js";
import type { Rules } from "../../rules/rules.js";

type Change = Effect["change"];
type Owner = Pick<WrittenCharacter, "edges" | "hindrances" | "abilities" | "weapons" | "skills" | "wildCard">;

/** A condition that asks only what its owner is holds all the time. */
const isAlways = ({ when = {} }: Effect, { wildCard }: Owner): boolean =>
  Object.entries(when).every(([key, value]) => key === "wildCard" && value === wildCard);

/** What a character's Edges, Hindrances and abilities do by their names alone. */
export class ByName {
  private readonly effects: Effect[];

  /** `counts` picks the ones to count, by name. */
  constructor(owner: Owner, book: Book, edition: Rules["catalog"], counts: (name: string) => boolean = () => true) {
    this.effects = talentsOf(owner as WrittenCharacter, book, edition)
      .filter(({ name }) => counts(name))
      .flatMap(({ effects = [] }) => effects)
      .map((effect) => (isAlways(effect, owner) ? { ...effect, when: undefined } : effect));
  }

  /** What they always add. `roll` is a Trait or a purpose, and `weapon` the one in hand. */
  sum(change: Change, roll?: string, weapon?: string): number {
    return this.effects
      .filter((effect) => effect.change === change && !effect.when && !effect.per && !effect.aura && !effect.on)
      .filter(
        (effect) => (roll === undefined || effect.of?.includes(roll)) && [undefined, weapon].includes(effect.with),
      )
      .reduce((sum, { by = 0 }) => sum + by, 0);
  }

  /** The part of a sheet's bonus that they do not account for. */
  beyond(bonus: number, change: Change, roll?: string, weapon?: string): number {
    const sign = Math.sign(bonus);
    return sign * Math.max(0, Math.abs(bonus) - Math.max(0, sign * this.sum(change, roll, weapon))) || 0;
  }

  /** Whether any of them makes this change, always or at times. */
  has(change: Change): boolean {
    return this.effects.some((effect) => effect.change === change);
  }
}
