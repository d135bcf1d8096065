import { type Chances, certain, chain, memoised } from "../../../../dice/chances.js";
import { Distribution } from "../../../../dice/distribution.js";
import { blowOf, damageModifier, factorOf, markRaise, toughnessOf } from "../../fight/attack/damage-roll.js";
import { SPRAY_ROF } from "../../fight/attack/strike.js";
import { woundsDealt } from "../../fight/harm/harm.js";
import { isUntouched } from "../../fight/harm/immunity.js";
import { traitModifier } from "../../fight/rolling.js";
import { HEAD } from "../../fight/state/attack.js";
import type { Check } from "../../fight/state/check.js";
import { damageTotals } from "../../rules/damage.js";
import { successes, totalOf } from "../../rules/rolls.js";
import { rollOdds } from "../trait-roll.js";
import type { AttackContext } from "./context.js";
import {
  BENNY,
  countOf,
  DISARMED,
  HIT,
  has,
  KNOCKED_OUT,
  type PackedState,
  RAISED,
  SHAKEN_NOW,
  TARGET_BENNY,
  WOUND,
} from "./packed-state.js";

/** The totals of one of the target's rolls. */
export function targetRolls(context: AttackContext, state: PackedState, check: Check, extra = 0): Chances {
  const { target } = context;
  context.assume(state);
  const modifier = traitModifier(target, check) + check.modifiers.read(target) + extra;
  return chain(rollOdds(check.dice).entries(), (roll) => totalOf(roll, modifier));
}

function knockout(context: AttackContext, state: PackedState): Chances | PackedState {
  const { target, attack, battle } = context;
  const { knockoutHeadPenalty, targetNumber } = battle.rules;
  if (!context.knocksOut || context.isSpent(state)) return state;
  const penalty = attack.location === HEAD ? knockoutHeadPenalty : 0;
  const totals = targetRolls(context, state, target.profile.check("vigor", "knockout"), penalty);
  return chain(totals, (total) => (total < targetNumber ? state | KNOCKED_OUT : state));
}

/** Marks damage that had an effect, until the knockout roll that it calls for. */
const HARMED = BENNY * 32;

function suffered(context: AttackContext, state: PackedState, dealt: number): Chances {
  const { profile } = context.target;
  const { targetNumber, raiseSize } = context.battle;
  const room = profile.woundLimit + 1 - countOf(state, WOUND);
  const hurt = (before: PackedState, wounds: number): PackedState =>
    (before + WOUND * Math.min(wounds, room)) | SHAKEN_NOW | HARMED;
  if (dealt === 0 || !profile.soaks || countOf(state, TARGET_BENNY) === 0) return certain(hurt(state, dealt));
  const paid = state - TARGET_BENNY;
  return chain(targetRolls(context, paid, profile.soak), (total) => {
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

function damaged(
  context: AttackContext,
  state: PackedState,
  raise: boolean,
  totalsOf: (dice: number[]) => Distribution,
): Chances {
  const { attacker, target, attack, battle } = context;
  context.assume(state);
  if (isUntouched(target, attacker, attack)) return certain(state);
  markRaise(attacker, target, raise);
  const toughness = toughnessOf(target, attacker, attack);
  const blow = blowOf(attacker, attack, target, context.band);
  const added = attack.damageDice.flatMap(({ clause, dice }) => (clause.holds(attacker, target, attack) ? dice : []));
  const modifier = damageModifier(attacker, attack, blow, target);
  const factor = factorOf(attacker, attack, target);
  const taken = target.profile.damageTaken.read(target, attacker, attack);
  markRaise(attacker, target, false);
  const dice = totalsOf([...blow.damage.dice, ...added, ...(raise ? [blow.raiseDie] : [])]);
  const totals = dice.map((sum) => (sum + modifier) * factor + taken);
  const dealtBy = new Map(
    totals
      .entries()
      .map(([total]) => [Math.max(0, total), woundsDealt(target, Math.max(0, total) - toughness, attacker, attack)]),
  );
  const bennies = attacker.profile.buysDamage && battle.rules.damageRerolls ? attacker.bennies : 0;
  const harmOf = memoised((dealt) => suffered(context, state, dealt));
  const grips = memoised((after) => targetRolls(context, after, target.profile.check("strength")));
  const disarmed = (after: PackedState, total: number): Chances | PackedState =>
    context.isSpent(after) ? after : chain(grips(after), (grip) => (grip < total ? after | DISARMED : after));
  const struck = (total: number): Chances => {
    const harm = total < toughness ? certain(state) : harmOf(dealtBy.get(total) ?? 0);
    return context.canDisarm ? chain(harm, (after) => disarmed(after, total)) : harm;
  };
  const endings = withRerolls(totals, toughness, bennies).flatMap((best, spent) =>
    [...chain(best, struck)].map(([after, p]) => [after - BENNY * spent, p] as const),
  );
  return chain(endings, (after) => (has(after, HARMED) ? knockout(context, after - HARMED) : after));
}

/** Where one hit, with a raise or without, leads from each state. */
export function harmOdds(context: AttackContext, raise: boolean, harmful: boolean): (state: PackedState) => Chances {
  const { attack, target, battle } = context;
  const { rules } = battle;
  const known = new Map<string, Distribution>();
  const totalsOf = (dice: number[]): Distribution => {
    const totals = known.get(String(dice)) ?? damageTotals(dice, rules.damageAces).withoutTail();
    known.set(String(dice), totals);
    return totals;
  };
  const landed = (state: PackedState): Chances => {
    const hit = (state + HIT) | (raise ? RAISED : 0);
    return harmful && attack.blows.length > 0 ? damaged(context, hit, raise, totalsOf) : certain(hit);
  };
  const spray = !attack.melee && (attack.gear.weapon.rof ?? 1) >= SPRAY_ROF ? rules.blindSprayPenalty : 0;
  return memoised((state) => {
    if (context.isSpent(state)) return certain(state);
    const found = landed(state);
    if (!target.profile.unseen) return found;
    const stealth = targetRolls(context, state, target.profile.check("stealth"), spray);
    return chain(stealth, (total) => (total < rules.targetNumber ? found : state));
  });
}
