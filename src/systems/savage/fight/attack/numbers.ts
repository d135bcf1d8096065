import type { Clause } from "../../effects/clause.js";
import type { Stat } from "../../effects/stat.js";
import { isUntouched } from "../harm/immunity.js";
import type { Attack } from "../state/attack.js";
import { ALL_VARY, AttackNumbers, VARIES } from "../state/attack-numbers.js";
import type { Fighter } from "../state/fighter.js";
import { damageBonusOf, toughnessOf } from "./damage-roll.js";
import { attackModifier, isAgainstParry, momentaryModifier, parryOf, targetNumberOf } from "./modifiers.js";

// Most of what effects do to an attack is the same from one turn to the next, so it is worked out once and kept.

/** Past this many mixes of flags and weapons, looking through the list would cost as much as it saves. */
const MOST_KEPT = 24;

/** The effects on some of an attack's numbers: those of its maker, and those of its target. */
type Sources = readonly [own: readonly Clause[], targets: readonly Clause[]];

const conditionalsOf = (...stats: (Stat | undefined)[]): Clause[] => stats.flatMap((stat) => stat?.conditionals ?? []);

const watchedBy = (owned: readonly Clause[], opposed: readonly Clause[]): number =>
  owned.reduce((bits, { condition }) => bits | condition.own.watched, 0) |
  opposed.reduce((bits, { condition }) => bits | (condition.other?.watched ?? 0), 0);

function workOut(self: Fighter, attack: Attack, target: Fighter): AttackNumbers {
  const { check, ignores } = attack;
  const { attacksAgainst, parry, shelter, armor, apAgainst, toughness, damageTaken, immuneTo } = target.profile;
  const rollChangers = [...attack.strongerBlows, ...attack.damageDice]
    .map(({ clause }) => clause)
    .concat(attack.damageFactors);
  const ofDice: Sources = [attack.extraDice.conditionals, []];
  const ofHitting: Sources = [check.modifiers.conditionals, attacksAgainst.conditionals];
  const ofParry: Sources = [[], parry.conditionals];
  const ofToughness: Sources = [
    conditionalsOf(attack.ap, attack.weakestArmor),
    conditionalsOf(shelter, armor, apAgainst, toughness, immuneTo?.damage),
  ];
  const ofDamage: Sources = [attack.damageBonus.conditionals, damageTaken.conditionals];
  const all = [ofDice, ofHitting, ofParry, ofToughness, ofDamage];
  const own = [...all.flatMap(([clauses]) => clauses), ...ignores, ...rollChangers];
  const targets = all.flatMap(([, clauses]) => clauses);

  const noneMayHold = (clauses: readonly Clause[]): boolean =>
    !clauses.some((one) => one.mayHold(self, target, attack));
  const areSteady = ([own, targets]: Sources): boolean =>
    own.every((one) => one.isSteady || !one.mayHold(self, target, attack)) &&
    targets.every((one) => one.isSteady || !one.mayHold(target, self, attack));

  const numbers = new AttackNumbers().keepFor(self, attack, target, watchedBy(own, targets), watchedBy(targets, own));
  if (areSteady(ofDice)) numbers.extraDice = attack.extraDice.read(self, target, attack);
  if (areSteady(ofParry)) numbers.parry = parryOf(target, self, attack, null);
  if (areSteady(ofHitting) && noneMayHold(ignores) && check.relief === null)
    numbers.toHit = attackModifier(self, attack, target) - momentaryModifier(self, attack, target, null);
  if (
    areSteady(ofToughness) &&
    noneMayHold(rollChangers) &&
    !self.profile.buysDamage &&
    !isUntouched(target, self, attack)
  ) {
    numbers.toughness = toughnessOf(target, self, attack);
    if (areSteady(ofDamage)) numbers.damageBonus = damageBonusOf(self, attack, target, null);
  }
  numbers.isOneKnownRoll =
    attack.dice + numbers.extraDice === 1 &&
    numbers.toHit !== VARIES &&
    numbers.parry !== VARIES &&
    !check.addsDice &&
    !target.profile.unseen;
  return numbers;
}

function findOrAdd(self: Fighter, attack: Attack, target: Fighter): AttackNumbers {
  const { attackNumbers, recorder } = self.battle;
  // A replay names every modifier.
  if (recorder !== null) return ALL_VARY;
  let byTarget = attackNumbers.get(attack);
  if (byTarget === undefined) {
    byTarget = [];
    attackNumbers.set(attack, byTarget);
  }
  const { id } = target.profile;
  byTarget[id] ??= workOut(self, attack, target);
  let numbers = byTarget[id];
  for (let kept = 1; !numbers.areFor(self, attack, target); kept++) {
    if (kept === MOST_KEPT) return ALL_VARY;
    numbers.next ??= workOut(self, attack, target);
    numbers = numbers.next;
  }
  return numbers;
}

/** The numbers of an attack as things stand. */
export function numbersOf(self: Fighter, attack: Attack, target: Fighter): AttackNumbers {
  const { numbers, formerNumbers } = self;
  if (numbers.areFor(self, attack, target)) return numbers;
  self.numbers = formerNumbers.areFor(self, attack, target) ? formerNumbers : findOrAdd(self, attack, target);
  self.formerNumbers = numbers;
  return self.numbers;
}

/** What is added to each die of an attack. Its limited effects go on the battle's bill. */
export function toHitOf(numbers: AttackNumbers, self: Fighter, attack: Attack, target: Fighter): number {
  const { battle } = self;
  return numbers.toHit === VARIES
    ? attackModifier(self, attack, target, battle.bill, battle.openLedger())
    : numbers.toHit + momentaryModifier(self, attack, target, battle.bill);
}

/** The total that an attack needs. Its limited effects go on the battle's bill. */
export function neededOf({ parry }: AttackNumbers, self: Fighter, attack: Attack, target: Fighter): number {
  if (parry === VARIES) return targetNumberOf(self, attack, target, self.battle.bill);
  return isAgainstParry(self, attack, target) ? Math.max(target.guard, parry) : self.battle.targetNumber;
}
