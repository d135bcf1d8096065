import { type Chances, certain, chain, memoised } from "../../../../dice/chances.js";
import { Distribution } from "../../../../dice/distribution.js";
import { damageTotals } from "../../damage.js";
import { HEAD } from "../../fight/attack.js";
import type { Check } from "../../fight/check.js";
import { blowOf, damageModifier, factorOf, toughnessOf } from "../../fight/damage-roll.js";
import { woundsDealt } from "../../fight/harm.js";
import { isUntouched } from "../../fight/immunity.js";
import { traitModifier } from "../../fight/rolling.js";
import { SPRAY_ROF } from "../../fight/strike.js";
import { successes, totalOf } from "../../rolls.js";
import { rollOdds } from "../check.js";
import type { Bout } from "./bout.js";
import {
  BENNY,
  countOf,
  DISARMED,
  HIT,
  has,
  KNOCKED_OUT,
  RAISED,
  SHAKEN_NOW,
  type Standing,
  TARGET_BENNY,
  WOUND,
} from "./standing.js";

/** The totals of one of the target's rolls. */
export function targetRolls(bout: Bout, standing: Standing, check: Check, extra = 0): Chances {
  const { target } = bout;
  bout.assume(standing);
  const modifier = traitModifier(target, check, null) + check.modifiers.of(target, null, null) + extra;
  return chain(rollOdds(check.dice).entries(), (roll) => totalOf(roll, modifier));
}

function knockout(bout: Bout, standing: Standing): Chances | Standing {
  const { target, attack, battle } = bout;
  const { knockoutHeadPenalty, targetNumber } = battle.rules;
  if (!bout.knocksOut || bout.isSpent(standing)) return standing;
  const penalty = attack.location === HEAD ? knockoutHeadPenalty : 0;
  const totals = targetRolls(bout, standing, target.profile.check("vigor", "knockout"), penalty);
  return chain(totals, (total) => (total < targetNumber ? standing | KNOCKED_OUT : standing));
}

/** Marks damage that had an effect, until the knockout roll that it calls for. */
const HARMED = BENNY * 32;

function suffered(bout: Bout, standing: Standing, dealt: number): Chances {
  const { profile } = bout.target;
  const { targetNumber, raiseSize } = bout.battle;
  const room = profile.woundLimit + 1 - countOf(standing, WOUND);
  const hurt = (before: Standing, wounds: number): Standing =>
    (before + WOUND * Math.min(wounds, room)) | SHAKEN_NOW | HARMED;
  if (dealt === 0 || !profile.soaks || countOf(standing, TARGET_BENNY) === 0) return certain(hurt(standing, dealt));
  const paid = standing - TARGET_BENNY;
  return chain(targetRolls(bout, paid, profile.soak), (total) => {
    const left = dealt - successes(total, targetNumber, raiseSize);
    return left > 0 ? hurt(paid, left) : paid & ~SHAKEN_NOW;
  });
}

/** The best of the damage rolls, by the Bennies that went on rerolling those short of Toughness. */
function withRerolls(damage: Distribution, toughness: number, bennies: number): [total: number, p: number][][] {
  const endings: [number, number][][] = [];
  for (let best = damage.higher(Distribution.constant(0)); ; ) {
    const short = endings.length < bennies ? best.entries().filter(([total]) => total < toughness) : [];
    endings.push(best.entries().slice(short.length));
    if (short.length === 0) return endings;
    best = Distribution.of(short).higher(damage);
  }
}

function damaged(bout: Bout, standing: Standing, raise: boolean, totalsOf: (dice: number[]) => Distribution): Chances {
  const { attacker, target, attack, battle } = bout;
  bout.assume(standing);
  if (isUntouched(target, attacker, attack)) return certain(standing);
  const toughness = toughnessOf(target, attacker, attack);
  const blow = blowOf(attacker, attack, target, bout.band);
  const added = attack.damageDice.flatMap(({ clause, dice }) => (clause.applies(attacker, target, attack) ? dice : []));
  const modifier = damageModifier(attacker, attack, blow, target, null);
  const factor = factorOf(attacker, attack, target);
  const taken = target.profile.damageTaken.in(attack, target, attacker, null);
  const dice = totalsOf([...blow.damage.dice, ...added, ...(raise ? [blow.raiseDie] : [])]);
  const totals = dice.map((sum) => (sum + modifier) * factor + taken);
  const dealtBy = new Map(
    totals
      .entries()
      .map(([total]) => [Math.max(0, total), woundsDealt(target, Math.max(0, total) - toughness, attacker, attack)]),
  );
  const bennies = attacker.profile.buysDamage && battle.rules.damageRerolls ? attacker.bennies : 0;
  const harmOf = memoised((dealt) => suffered(bout, standing, dealt));
  const grips = memoised((after) => targetRolls(bout, after, target.profile.check("strength")));
  const disarmed = (after: Standing, total: number): Chances | Standing =>
    bout.isSpent(after) ? after : chain(grips(after), (grip) => (grip < total ? after | DISARMED : after));
  const struck = (total: number): Chances => {
    const harm = total < toughness ? certain(standing) : harmOf(dealtBy.get(total) ?? 0);
    return bout.canDisarm ? chain(harm, (after) => disarmed(after, total)) : harm;
  };
  const endings = withRerolls(totals, toughness, bennies).flatMap((best, spent) =>
    [...chain(best, struck)].map(([after, p]) => [after - BENNY * spent, p] as const),
  );
  return chain(endings, (after) => (has(after, HARMED) ? knockout(bout, after - HARMED) : after));
}

/** Where one hit, with a raise or without, leads from each Standing. */
export function harmOdds(bout: Bout, raise: boolean, harmful: boolean): (standing: Standing) => Chances {
  const { attack, target, battle } = bout;
  const { rules } = battle;
  const known = new Map<string, Distribution>();
  const totalsOf = (dice: number[]): Distribution => {
    const totals = known.get(String(dice)) ?? damageTotals(dice, rules.damageAces).withoutTail();
    known.set(String(dice), totals);
    return totals;
  };
  const landed = (standing: Standing): Chances => {
    const hit = (standing + HIT) | (raise ? RAISED : 0);
    return harmful && attack.blows.length > 0 ? damaged(bout, hit, raise, totalsOf) : certain(hit);
  };
  const spray = !attack.melee && (attack.gear.weapon.rof ?? 1) >= SPRAY_ROF ? rules.blindSprayPenalty : 0;
  return memoised((standing) => {
    if (bout.isSpent(standing)) return certain(standing);
    const found = landed(standing);
    if (!target.profile.unseen) return found;
    const stealth = targetRolls(bout, standing, target.profile.check("stealth"), spray);
    return chain(stealth, (total) => (total < rules.targetNumber ? found : standing));
  });
}
