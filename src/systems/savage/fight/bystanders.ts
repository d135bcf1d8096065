import { type Roll, SKILL_ONE, SKILL_TWO } from "../rolls.js";
import type { Attack } from "./attack.js";
import type { Fighter } from "./fighter.js";
import { areAdjacent } from "./geometry.js";
import { landHit } from "./harm.js";
import { bandOf } from "./modifiers.js";

const isBeside = (other: Fighter, target: Fighter): boolean =>
  target.battle.onGround ? areAdjacent(other, target) : other.engagedWith === target || target.engagedWith === other;

/** After a ranged miss: a low skill die hits someone next to the target instead, whether friend or foe. */
export function stray(self: Fighter, attack: Attack, target: Fighter, roll: Roll): void {
  const { fighters, dice, rules, recorder } = self.battle;
  if ((roll & (attack.sprays ? SKILL_ONE | SKILL_TWO : SKILL_ONE)) === 0 || !rules.bystanders) return;
  let victim: Fighter | null = null;
  for (let i = 0, seen = 0; i < fighters.length; i++) {
    const other = fighters[i];
    if (other === self || other === target || !other.isStanding || !isBeside(other, target)) continue;
    if (dice.below(++seen) === 0) victim = other;
  }
  if (victim === null) return;
  recorder?.tell("stray", self, `hits ${victim.name} by mistake`, victim);
  landHit(self, attack, victim, bandOf(self, attack, victim), false);
}
