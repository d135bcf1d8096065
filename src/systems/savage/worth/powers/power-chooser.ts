import type { Area } from "../../fight/attack/template.js";
import { apart } from "../../fight/movement/geometry.js";
import { walkOf } from "../../fight/movement/pace.js";
import { castingPenalty } from "../../fight/powers/casting.js";
import { canPay, costOf, POINTS_AN_ENCOUNTER, pointsToKeep, pointsWantedLater } from "../../fight/powers/points.js";
import { gatherCovered, suits } from "../../fight/powers/recipients.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Choice } from "../../fight/state/judge.js";
import { BERSERK } from "../../model/effect.js";
import { DISTRACTED } from "../../model/flags.js";
import { Rates } from "./rates.js";
import { SpellWorth } from "./spell-worth.js";
import type { SpellChoice } from "./spellbook.js";
import { spellbookOf } from "./spellbook.js";
import { Tide } from "./tide.js";

/** A spell has to be worth this much more than a weapon, in hundredths of a Wound, since it may Backlash. */
const LEAST_GAIN = 4;
/** Harm to a friend counts this many times. */
const FRIENDS = 3;
/** The rounds, in hundredths, that a later encounter is taken to last. */
const ROUNDS_AN_ENCOUNTER = 400;

const inWounds = (hundredths: number): string => (hundredths / 100).toFixed(2);

/** Decides whether a caster casts, and what, and on whom. Everything is weighed as harm to the foe, in hundredths of a Wound. */
export class PowerChooser {
  private readonly book: readonly SpellChoice[];
  private readonly worths: readonly SpellWorth[];
  private readonly tide: Tide;
  /** Whom the spell that was weighed last would go on first. */
  private recipient: Fighter | null = null;

  constructor({ baseProfile, battle }: Fighter) {
    this.book = spellbookOf(baseProfile, battle.onGround);
    this.worths = this.book.map(({ spell }) => new SpellWorth(spell));
    this.tide = new Tide(new Rates(1 + Math.max(...battle.fighters.map(({ profile }) => profile.id))));
  }

  /** Null unless some spell beats the `otherwise` that the fighter's weapons are worth. */
  choose(self: Fighter, target: Fighter, otherwise: number, mayMove: boolean): Choice | null {
    const { book, tide } = this;
    if ((self.powerPoints === 0 && !this.hasAnyToCast(self)) || self.hasState(BERSERK)) return null;
    tide.read(self, target);
    const kept = tide.isInDoubt ? 0 : pointsToKeep(self);
    const turns =
      tide.rounds + (tide.isInDoubt ? 0 : (ROUNDS_AN_ENCOUNTER / POINTS_AN_ENCOUNTER) * pointsWantedLater(self));
    const walk = mayMove && self.battle.onGround && self.attackerCount === 0 ? walkOf(self) : 0;
    let best = -1;
    let bestWorth = 0;
    for (let i = 0, most = 0; i < book.length; i++) {
      const { spell } = book[i];
      const cost = costOf(self, spell);
      if (!canPay(self, spell) || (kept > 0 && self.powerPoints - cost < kept && spell.deed !== "heal")) continue;
      const worth = this.worthOf(this.worths[i], self, target, walk);
      // With too few points to cast it in every turn, it is worth only its share of the turns. A point is never quite free.
      const spread = spell.sustained === null ? cost * turns : 100 * cost;
      const share = cost === 0 ? 100 : Math.min(100, ((10_000 * Math.max(cost, self.powerPoints)) / spread) | 0);
      const gain = (worth - otherwise - LEAST_GAIN) * share - 100 * cost;
      if (gain <= most) continue;
      most = gain;
      best = i;
      bestWorth = worth;
      self.picked = this.recipient;
    }
    if (best < 0) return null;
    self.battle.recorder?.reason(
      self,
      "option",
      book[best].spell.name,
      `chooses ${book[best].spell.name}: it is worth ${inWounds(bestWorth)} Wounds, against ${inWounds(otherwise)} for its weapons`,
      null,
    );
    return book[best];
  }

  private hasAnyToCast(self: Fighter): boolean {
    for (let i = 0; i < this.book.length; i++) if (canPay(self, this.book[i].spell)) return true;
    return false;
  }

  /** On its best recipients. */
  private worthOf(worth: SpellWorth, self: Fighter, target: Fighter, walk: number): number {
    const { spell } = worth;
    const { fighters, onGround } = self.battle;
    const penalty =
      self.penalty +
      self.runPenalty +
      (self.is(DISTRACTED) ? -2 : 0) +
      castingPenalty(self, spell, self, null) -
      spell.penalty;
    if (spell.area !== null && onGround) return this.worthOfTemplate(worth, spell.area, self, target, penalty);
    const among = spell.isHostile ? fighters : self.team.fighters;
    let best = 0;
    let sum = 0;
    let count = 0;
    this.recipient = null;
    for (let i = 0; i < among.length; i++) {
      const one = among[i];
      if (apart(self, one) > spell.reach + walk || (spell.ally !== null && one !== self) || !suits(one, self, spell))
        continue;
      const own = worth.on(one, self, target, penalty, this.tide);
      sum += own;
      count++;
      if (own < best || (own === best && one !== target)) continue;
      best = own;
      this.recipient = one;
    }
    // Further targets are taken to be as good as the others are on average.
    const further = Math.min(count, spell.area?.usualCatch ?? spell.targets) - 1;
    if (spell.area === null && further + 1 < spell.targets && spell.cost > 0 && !spell.isSure) return 0;
    return further <= 0 ? best : best + ((((sum - best) * further) / (count - 1)) | 0);
  }

  private worthOfTemplate(worth: SpellWorth, area: Area, self: Fighter, target: Fighter, penalty: number): number {
    const { spell } = worth;
    const { stack } = self.battle;
    const first = stack.size;
    let sum = 0;
    this.recipient = area.layOverMost(self, spell.plain.attack);
    if (this.recipient === null || !suits(this.recipient, self, spell)) return 0;
    gatherCovered(self, area);
    for (let i = first; i < stack.size; i++)
      if (suits(stack.at(i), self, spell)) sum += worth.on(stack.at(i), self, target, penalty, this.tide);
    stack.size = first;
    // A template that may deviate is not for foes who are in melee with friends.
    return spell.deviates && this.recipient.attackerCount > 0 ? (sum / FRIENDS) | 0 : sum;
  }
}
