import type { Bill } from "../../effects/bill.js";
import { speedPenalty } from "../../effects/circumstances.js";
import { entered, type Ledger } from "../../effects/ledger.js";
import { MOVED, UPPER_HAND } from "../../model/flags.js";
import { gangUpBonus } from "../movement/engagement.js";
import { apart, areAdjacent, inchesAcross, within } from "../movement/geometry.js";
import { actionModifier, itemiseTrait, traitModifier } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Check } from "../state/check.js";
import type { Fighter } from "../state/fighter.js";

export const EXTREME = 3;

/** 0 for short range, and so on up to EXTREME. */
export function bandOf(self: Fighter, { melee, gear }: Attack, target: Fighter): number {
  if (melee) return 0;
  const distance = apart(self, target);
  let band = 0;
  while (band < EXTREME && distance > within(gear.ranges[band])) band++;
  return band;
}

function rangeModifier(self: Fighter, attack: Attack, target: Fighter, ledger: Ledger | null): number {
  const { rules } = self.battle;
  const dodging = !attack.area && target.is(MOVED) && target.profile.memberSetup.speed === undefined;
  return (
    entered(ledger, "range", rules.rangePenalties[bandOf(self, attack, target)]) +
    entered(ledger, "fast target", dodging ? speedPenalty(inchesAcross(target, self), rules) : 0)
  );
}

function sumModifiers(
  self: Fighter,
  attack: Attack,
  target: Fighter,
  bill: Bill | null,
  ledger: Ledger | null,
): number {
  return (
    traitModifier(self, attack.check, bill, ledger) +
    attack.check.modifiers.read(self, target, attack, bill, ledger) +
    (attack.free ? 0 : actionModifier(self, ledger)) +
    target.profile.attacksAgainst.read(target, self, attack, bill, ledger) +
    entered(ledger, "size", attack.area ? 0 : target.profile.scale - self.profile.ownScale) +
    (attack.melee
      ? entered(ledger, "ganging up", gangUpBonus(self, target, attack, bill))
      : rangeModifier(self, attack, target, ledger))
  );
}

/** The part of `sumModifiers` that changes from one attack to the next, whatever effects the two have. */
export const momentaryModifier = (self: Fighter, attack: Attack, target: Fighter, bill: Bill | null): number =>
  self.penalty +
  (attack.free ? 0 : actionModifier(self, null)) +
  (attack.melee ? gangUpBonus(self, target, attack, bill) : rangeModifier(self, attack, target, null));

/** What the attack's `ignore` effects give back of the penalties in the ledger. */
function forgiven(self: Fighter, attack: Attack, target: Fighter, bill: Bill | null, ledger: Ledger): number {
  let total = 0;
  for (let i = 0; i < attack.ignores.length; i++) {
    const clause = attack.ignores[i];
    const owed = ledger.owed(clause.of);
    const cancelled = clause.change === "halve" ? (owed + 1) >> 1 : clause.by > 0 ? Math.min(clause.by, owed) : owed;
    const gain = Math.max(cancelled, clause.orBonus);
    if (gain === 0 || !clause.applies(self, target, attack, bill)) continue;
    if (cancelled > clause.orBonus) ledger.forgive(clause.of, cancelled);
    total += entered(ledger, clause.name, gain);
  }
  return total;
}

/** What the two parties and the light add to a grapple. `grab` is the unarmed attack whose effects it shares. */
export function grappleModifier(
  self: Fighter,
  grab: Attack,
  check: Check,
  target: Fighter,
  sizeGap: number,
  bill: Bill,
): number {
  const ledger = self.battle.ledger.open();
  itemiseTrait(self, check, ledger);
  actionModifier(self, ledger);
  const hindrance =
    target.profile.attacksAgainst.read(target, self, grab, bill, ledger) + entered(ledger, "size", 0 - sizeGap);
  return hindrance + forgiven(self, grab, target, bill, ledger);
}

/** Everything that is added to each die of an attack. */
export function attackModifier(
  self: Fighter,
  attack: Attack,
  target: Fighter,
  bill: Bill | null = null,
  ledger: Ledger | null = null,
): number {
  if (attack.ignores.length === 0) return sumModifiers(self, attack, target, bill, ledger);
  // Penalties are cancelled by name, so they are itemised even when nobody is recording.
  const itemised = ledger ?? self.battle.ledger.open();
  return sumModifiers(self, attack, target, bill, itemised) + forgiven(self, attack, target, bill, itemised);
}

/** For one of those whom a single roll reaches. A Test of Wills was won against the fighter's target alone. */
export function modifierAgainst(
  self: Fighter,
  attack: Attack,
  victim: Fighter,
  bill: Bill | null,
  ledger: Ledger | null = null,
): number {
  const wonElsewhere = victim === self.target ? 0 : self.flags & UPPER_HAND;
  self.clear(wonElsewhere);
  const modifier = attackModifier(self, attack, victim, bill, ledger);
  self.set(wonElsewhere);
  return modifier;
}

/** A shot at an adjacent foe is made against its Parry too. */
export const isAgainstParry = (self: Fighter, attack: Attack, target: Fighter): boolean =>
  attack.melee || (attack.meetsParry && areAdjacent(self, target));

export const parryOf = (self: Fighter, attacker: Fighter, attack: Attack, bill: Bill | null): number =>
  self.profile.baseParry + self.profile.parry.read(self, attacker, attack, bill);

/** The total that an attack needs. */
export const targetNumberOf = (self: Fighter, attack: Attack, target: Fighter, bill: Bill | null = null): number =>
  isAgainstParry(self, attack, target)
    ? Math.max(target.guard, parryOf(target, self, attack, bill))
    : self.battle.targetNumber;
