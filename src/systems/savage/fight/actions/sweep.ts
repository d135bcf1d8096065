import { CRITICAL } from "../../rules/rolls.js";
import { attackModifier, modifierAgainst, targetNumberOf } from "../attack/modifiers.js";
import { endAttack } from "../attack/sequence.js";
import { resolveDie } from "../attack/strike.js";
import { landHit } from "../harm/harm.js";
import { apart, INCH, SLACK } from "../movement/geometry.js";
import { attempt } from "../rolling.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";
import { commitTo, WeaponAction } from "./attacking.js";

/** One roll against everyone in reach, with damage for each. A weapon that engulfs needs no roll. */
export class Sweep extends WeaponAction {
  constructor(
    attack: Attack,
    private readonly sparesAllies: boolean,
  ) {
    super(attack);
  }

  perform(self: Fighter, target: Fighter): void {
    const { battle } = self;
    const { fighters, stack, bill } = battle;
    const engulfs = this.attack.gear.weapon.engulfs === true;
    const attack = commitTo(self, this.attack, target);
    const modifier = engulfs ? 0 : attackModifier(self, attack, target, bill, battle.openLedger());
    const parry = engulfs ? 0 : targetNumberOf(self, attack, target, bill);
    bill.pay();
    const total = engulfs ? 0 : attempt(self, attack.check, modifier, parry, target);
    const firstMissed = stack.size;
    let room = this.mostCaught(self) - 1;
    for (let i = 0; i < fighters.length && self.isStanding; i++) {
      const victim = fighters[i];
      if (!this.catches(self, victim, target) || (victim !== target && room-- <= 0)) continue;
      if (engulfs) {
        battle.recorder?.tell("attack", self, `engulfs ${victim.name}`, victim);
        landHit(self, attack, victim, 0, false);
        continue;
      }
      if (total === CRITICAL) {
        stack.push(victim);
        continue;
      }
      const own = victim === target ? total : total - modifier + modifierAgainst(self, attack, victim, bill);
      const needed = targetNumberOf(self, attack, victim, bill);
      bill.pay();
      battle.recorder?.tell("sweep", self, `sweeps ${victim.name}: ${own} against ${needed}`, victim);
      resolveDie(self, attack, victim, own - needed, self.lastRoll);
      if (own < needed) stack.push(victim);
    }
    endAttack(self, attack, firstMissed);
  }

  override foesCaught(self: Fighter, target: Fighter): number {
    if (self.battle.onGround) return this.count(self, target, false);
    return Math.min(this.mostCaught(self), self.attackerCount + (target.engagedWith === self ? 0 : 1));
  }

  override alliesCaught(self: Fighter, target: Fighter): number {
    return self.battle.onGround && !this.sparesAllies ? this.count(self, target, true) : 0;
  }

  /** The place in TEMPLATES of the one that a swarm fills now, or -1 for any other attack. */
  private templateOf({ profile: { special }, wounds }: Fighter): number {
    if (special.swarm === 0 || !this.attack.gear.weapon.engulfs) return -1;
    return Math.max(0, special.swarm - 1 - (special.shrinks ? wounds : 0));
  }

  private reachOf(self: Fighter): number {
    const template = this.templateOf(self);
    return template < 0
      ? this.attack.reach
      : Math.max(this.attack.reach, ((self.battle.rules.templateInches[template] * INCH) >> 1) + SLACK);
  }

  /** With no positions, a swarm's template holds only so many. */
  private mostCaught(self: Fighter): number {
    const { onGround, rules, fighters } = self.battle;
    const template = this.templateOf(self);
    return template < 0 || onGround ? fighters.length : rules.templateTargets[template];
  }

  private count(self: Fighter, target: Fighter, ofAllies: boolean): number {
    const { teams } = self.battle;
    const reach = this.reachOf(self);
    let caught = 0;
    for (let side = 0; side < teams.length; side++) {
      if ((teams[side] === self.team) !== ofAllies) continue;
      const { positions } = teams[side];
      const { fighters, ys } = positions;
      for (let at = positions.firstFrom(self.y - reach); at < ys.length && ys[at] <= self.y + reach; at++)
        if (this.catches(self, fighters[at], target)) caught++;
    }
    return caught;
  }

  /** With no positions, those in reach are its target and its attackers. */
  private catches(self: Fighter, victim: Fighter, target: Fighter): boolean {
    if (victim === self || !victim.isStanding || (this.sparesAllies && victim.team === self.team)) return false;
    return self.battle.onGround
      ? apart(self, victim) <= this.reachOf(self)
      : victim === target || victim.engagedWith === self;
  }
}
