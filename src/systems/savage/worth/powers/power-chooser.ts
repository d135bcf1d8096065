import { walkOf } from "../../fight/movement/pace.js";
import { canPay, costOf, POINTS_AN_ENCOUNTER, pointsToKeep, pointsWantedLater } from "../../fight/powers/points.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Choice } from "../../fight/state/judge.js";
import { BERSERK } from "../../model/effect.js";
import { type Prospects, prospectsOf } from "./prospects.js";
import { Rates } from "./rates.js";
import type { SpellChoice } from "./spellbook.js";
import { spellbookOf } from "./spellbook.js";
import { Tide } from "./tide.js";

/** A spell has to be worth this much more than a weapon, in hundredths of a Wound, since it may Backlash. */
const LEAST_GAIN = 4;
/** The rounds, in hundredths, that a later encounter is taken to last. */
const ROUNDS_AN_ENCOUNTER = 400;

const inWounds = (hundredths: number): string => (hundredths / 100).toFixed(2);

/** Decides whether a caster casts, and what, and on whom. Everything is weighed as harm to the foe, in hundredths of a Wound. */
export class PowerChooser {
  private readonly book: readonly SpellChoice[];
  private readonly prospects: readonly Prospects[];
  private readonly tide: Tide;
  /** Counts the times that it has looked at the field. */
  private look = 0;

  constructor({ baseProfile, battle }: Fighter) {
    const hasHeavyArmor = battle.fighters.some(({ profile }) => profile.heavyArmor);
    this.book = spellbookOf(baseProfile, battle.onGround).filter(
      ({ modifiers }) => hasHeavyArmor || !modifiers.includes("heavy"),
    );
    this.tide = new Tide(new Rates(1 + Math.max(...battle.fighters.map(({ profile }) => profile.id))));
    this.prospects = prospectsOf(this.book, this.tide, battle.onGround);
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
    const look = (this.look + 1) & 0xfffffff;
    this.look = look;
    let best = -1;
    let bestWorth = 0;
    for (let i = 0, most = 0; i < book.length; i++) {
      const { spell } = book[i];
      const cost = costOf(self, spell);
      if (!canPay(self, spell) || (kept > 0 && self.powerPoints - cost < kept && spell.deed !== "heal")) continue;
      const worth = this.prospects[i].worthOf(spell, self, target, walk, look);
      // With too few points to cast it in every turn, it is worth only its share of the turns. A point is never quite free.
      const spread = spell.sustained === null ? cost * turns : 100 * cost;
      const share = cost === 0 ? 100 : Math.min(100, ((10_000 * Math.max(cost, self.powerPoints)) / spread) | 0);
      const gain = (worth - otherwise - LEAST_GAIN) * share - 100 * cost;
      if (gain <= most) continue;
      most = gain;
      best = i;
      bestWorth = worth;
      self.picked = this.prospects[i].recipient;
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
}
