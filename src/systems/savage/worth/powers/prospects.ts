// Whom a spell would go on just now, and what it would be worth there. Spells share these, and each is worked out once a `look`.

import type { Area } from "../../fight/attack/template.js";
import { apart, areAdjacent } from "../../fight/movement/geometry.js";
import { castingPenalty } from "../../fight/powers/casting.js";
import { suits } from "../../fight/powers/recipients.js";
import type { Fighter } from "../../fight/state/fighter.js";
import { FighterStack } from "../../fight/state/fighter-stack.js";
import type { Spell } from "../../fight/state/spell.js";
import { DISTRACTED } from "../../model/flags.js";
import { SpellWorth } from "./spell-worth.js";
import type { SpellChoice } from "./spellbook.js";
import type { Tide } from "./tide.js";

/** Harm to a friend counts this many times. */
const FRIENDS = 3;

/** Whether a spell is worth the same on both, as it is on most of a mob. */
const areAlike = (one: Fighter, other: Fighter, caster: Fighter): boolean =>
  one.profile === other.profile &&
  one.flags === other.flags &&
  one.wounds === other.wounds &&
  one.bennies === other.bennies &&
  one.attackerCount === other.attackerCount &&
  one.target?.profile === other.target?.profile &&
  one.team !== caster.team &&
  areAdjacent(caster, one) === areAdjacent(caster, other);

/** Where one shape of template catches most foes. */
export class Layout {
  centre: Fighter | null = null;
  readonly covered = new FighterStack();
  private look = -1;

  constructor(private readonly spell: Spell) {}

  find(caster: Fighter, area: Area, look: number): void {
    if (look === this.look) return;
    const { fighters } = caster.battle;
    const { covered } = this;
    this.look = look;
    this.centre = area.layOverMost(caster, this.spell.plain.attack);
    covered.size = 0;
    for (let i = 0; i < fighters.length && this.centre !== null; i++)
      if (fighters[i].team !== caster.team && area.covers(fighters[i])) covered.push(fighters[i]);
  }
}

/** The recipients of one family of castings. */
export class Prospects {
  /** Whom it would go on first. */
  recipient: Fighter | null = null;
  private best = 0;
  private sum = 0;
  private count = 0;
  private look = -1;
  private readonly worth: SpellWorth;
  private readonly hasBands: boolean;

  /** `layout` is null unless it has a template, on open ground. */
  constructor(
    private readonly spell: Spell,
    private readonly layout: Layout | null,
    private readonly tide: Tide,
  ) {
    this.worth = new SpellWorth(spell);
    this.hasBands = new Set(spell.plain.attack.gear.ranges).size > 1;
  }

  /** What one casting of the family is worth, for a caster who may first `walk` so far. */
  worthOf(
    { area, targets, cost, isSure, deviates }: Spell,
    caster: Fighter,
    target: Fighter,
    walk: number,
    look: number,
  ): number {
    if (look !== this.look) this.survey(caster, target, walk, look);
    const { best, sum, count, recipient } = this;
    // A template that may deviate is not for foes who are in melee with friends.
    if (this.layout !== null)
      return deviates && recipient !== null && recipient.attackerCount > 0 ? (sum / FRIENDS) | 0 : sum;
    // Further targets are taken to be as good as the others are on average.
    const further = Math.min(count, area?.usualCatch ?? targets) - 1;
    if (area === null && further + 1 < targets && cost > 0 && !isSure) return 0;
    return further <= 0 ? best : best + ((((sum - best) * further) / (count - 1)) | 0);
  }

  private survey(caster: Fighter, target: Fighter, walk: number, look: number): void {
    const { spell, layout } = this;
    const { stack, fighters } = caster.battle;
    const first = stack.size;
    this.look = look;
    if (layout === null || spell.area === null) {
      const among = spell.isHostile ? fighters : caster.team.fighters;
      for (let i = 0; i < among.length; i++) {
        const one = among[i];
        if (spell.isHostile && (one.team === caster.team || !one.isStanding)) continue;
        if (apart(caster, one) <= spell.reach + walk && (spell.ally === null || one === caster)) stack.push(one);
      }
      this.weigh(caster, target, stack, first);
      stack.size = first;
      return;
    }
    layout.find(caster, spell.area, look);
    const isAimable = layout.centre !== null && suits(layout.centre, caster, spell);
    this.weigh(caster, target, layout.covered, isAimable ? 0 : layout.covered.size);
    this.recipient = layout.centre;
  }

  private weigh(caster: Fighter, target: Fighter, among: FighterStack, first: number): void {
    const { spell } = this;
    const penalty =
      caster.penalty +
      caster.runPenalty +
      (caster.is(DISTRACTED) ? -2 : 0) +
      castingPenalty(caster, spell, caster, null) -
      spell.penalty;
    let last: Fighter | null = null;
    let own = 0;
    this.best = this.sum = this.count = 0;
    this.recipient = null;
    for (let i = first; i < among.size; i++) {
      const one = among.at(i);
      if (!suits(one, caster, spell)) continue;
      if (last === null || this.hasBands || !areAlike(one, last, caster))
        own = this.worth.on(one, caster, target, penalty, this.tide);
      last = one;
      this.sum += own;
      this.count++;
      if (own < this.best || (own === this.best && one !== target)) continue;
      this.best = own;
      this.recipient = one;
    }
  }
}

/** The prospects of each casting in a book. */
export function prospectsOf(book: readonly SpellChoice[], tide: Tide, onGround: boolean): Prospects[] {
  const [families, layouts] = [new Map<string, Prospects>(), new Map<string, Layout>()];
  const layoutOf = (spell: Spell): Layout | null => {
    if (!onGround || spell.area === null) return null;
    const shape = [spell.area.template, spell.area.sparesAllies, spell.reach].join();
    return layouts.get(shape) ?? (layouts.set(shape, new Layout(spell)).get(shape) as Layout);
  };
  return book.map(
    ({ spell, family }) =>
      families.get(family) ??
      (families.set(family, new Prospects(spell, layoutOf(spell), tide)).get(family) as Prospects),
  );
}
