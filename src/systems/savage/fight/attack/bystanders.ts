import { DROP } from "../../model/flags.js";
import { type Roll, SKILL_ONE, SKILL_TWO } from "../../rules/rolls.js";
import { landHit } from "../harm/harm.js";
import { areAdjacent, isBeside } from "../movement/geometry.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { bandOf } from "./modifiers.js";

function isInMelee(self: Fighter): boolean {
  const { fighters, onGround } = self.battle;
  if (self.engagedCount > 0 || !onGround) return self.engagedCount > 0;
  for (let i = 0; i < fighters.length; i++) {
    if (fighters[i].team !== self.team && fighters[i].isStanding && areAdjacent(fighters[i], self)) return true;
  }
  return false;
}

/** After a shot into a melee has missed: a low skill die hits someone next to the target instead, friend or foe. */
export function stray(self: Fighter, attack: Attack, target: Fighter, roll: Roll): void {
  const { fighters, dice, rules, recorder } = self.battle;
  if ((roll & (attack.sprays ? SKILL_ONE | SKILL_TWO : SKILL_ONE)) === 0 || !rules.bystanders || !isInMelee(target))
    return;
  let victim: Fighter | null = null;
  for (let i = 0, seen = 0; i < fighters.length; i++) {
    const other = fighters[i];
    if (other === self || other === target || !other.isStanding || !isBeside(other, target)) continue;
    if (dice.below(++seen) === 0) victim = other;
  }
  if (victim === null) return;
  recorder?.tell("stray", self, `hits ${victim.name} by mistake`, victim);
  // The Drop, like a called shot, was on the target and not on the bystander.
  const drop = self.flags & DROP;
  self.clear(DROP);
  landHit(self, attack.uncalled ?? attack, victim, bandOf(self, attack, victim), false);
  self.set(drop);
}
