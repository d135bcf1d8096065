import type { Attack } from "./attack.js";
import type { Fighter } from "./fighter.js";
/** Stands for a number that has to be worked out each time. */
export const VARIES = -(2 ** 30);

/** What effects make of one attack on one kind of target, while both parties keep certain flags and weapons in hand. */
export class AttackNumbers {
  extraDice = VARIES;
  /** The attack's modifier, but for what `momentaryModifier` gives. */
  toHit = VARIES;
  parry = VARIES;
  /** It also counts as varying if the damage roll is more than dice and a bonus. */
  toughness = VARIES;
  /** What effects add to the damage. */
  damageBonus = VARIES;

  /** Whether the attack is one die with a known modifier, against a known Parry, on a foe who cannot slip it. */
  isOneKnownRoll = false;

  /** The numbers for other flags or weapons. */
  next: AttackNumbers | null = null;

  private attack: Attack | null = null;
  private ownLoadout = 0;
  private ownMask = 0;
  private ownFlags = 0;
  private targetLoadout = 0;
  private targetMask = 0;
  private targetFlags = 0;

  /** Ties them to the two as they are now. The masks have the flags that any effect on these numbers asks about. */
  keepFor(self: Fighter, attack: Attack, target: Fighter, ownMask: number, targetMask: number): this {
    this.attack = attack;
    this.ownLoadout = self.loadout;
    this.ownMask = ownMask;
    this.ownFlags = self.flags & ownMask;
    this.targetLoadout = target.loadout;
    this.targetMask = targetMask;
    this.targetFlags = target.flags & targetMask;
    return this;
  }

  areFor(self: Fighter, attack: Attack, target: Fighter): boolean {
    return (
      attack === this.attack &&
      self.loadout === this.ownLoadout &&
      target.loadout === this.targetLoadout &&
      (self.flags & this.ownMask) === this.ownFlags &&
      (target.flags & this.targetMask) === this.targetFlags
    );
  }
}

/** Used when nothing is kept. `areFor` is never true of it. */
export const ALL_VARY = new AttackNumbers();
