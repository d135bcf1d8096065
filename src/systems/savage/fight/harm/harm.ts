import { plural } from "../../../../common/format.js";
import type { Bill } from "../../effects/bill.js";
import { OF_A_HIT, ON } from "../../model/events.js";
import { DROP, SHAKEN } from "../../model/flags.js";
import { woundsFrom } from "../../rules/damage.js";
import { CRITICAL, successes } from "../../rules/rolls.js";
import { blowOf, damageBonusOf, markRaise, rollDamage, toughnessOf } from "../attack/damage-roll.js";
import { disarm } from "../attack/disarm.js";
import { numbersOf } from "../attack/numbers.js";
import { fire } from "../events/fire.js";
import { testConcentration } from "../powers/running.js";
import { rollTrait, succeeds } from "../rolling.js";
import { payPoints, spendBenny } from "../spending.js";
import { type Attack, HEAD } from "../state/attack.js";
import { VARIES } from "../state/attack-numbers.js";
import type { Fighter } from "../state/fighter.js";
import { updateLineups } from "../tactics/lineup.js";
import { incapacitate, knockOut } from "./casualties.js";
import { shake, unshake } from "./conditions.js";
import { canHealFrom } from "./healing.js";
import { capped, isImmune, isOutOfReach, isUntouched } from "./immunity.js";
import { injure } from "./injuries.js";

// What a hit came to.
const UNHARMED = 0;
const SHOOK = 1;
const WOUNDED = 2;

/** Buys as much as Soaks one more Wound, if it can. */
function pushSoak(self: Fighter, total: number, wounds: number): number {
  const { targetNumber, raiseSize, recorder } = self.battle;
  const soaked = successes(total, targetNumber, raiseSize);
  const points = targetNumber + soaked * raiseSize - total;
  if (soaked >= wounds || points > Math.min(self.profile.soakPush, self.powerPoints)) return total;
  payPoints(self, points);
  recorder?.tell("power", self, `spends ${plural(points, "Power Point")} to add as much to its Soak roll`);
  return total + points;
}

/** Returns the Wounds that are left. */
function soak(self: Fighter, wounds: number): number {
  const { targetNumber, raiseSize, recorder } = self.battle;
  const rolled = rollTrait(self, self.profile.soak, targetNumber + (wounds - 1) * raiseSize);
  const total = self.profile.soakPush > 0 && rolled !== CRITICAL ? pushSoak(self, rolled, wounds) : rolled;
  const soaked = successes(total, targetNumber, raiseSize);
  recorder?.soaked(self, soaked, wounds);
  return wounds - soaked;
}

function noteFelling(self: Fighter, attacker: Fighter, attack: Attack): void {
  const by =
    attacker === self ? "itself" : attacker.team === self.team ? "a friend" : attacker.profile.memberSetup.name;
  self.tally.felled(self.wounds === 0, by, attack.gear.name);
}

function wound(self: Fighter, dealt: number, attacker: Fighter, attack: Attack): void {
  const { battle, profile } = self;
  const wounds = Math.min(dealt, profile.woundLimit + 1 - self.wounds);
  self.tally.tookWounds(wounds, self.wounds === 0);
  self.wounds += wounds;
  if (profile.regenerations.length > 0 && !canHealFrom(self, attacker, attack)) self.lastingWounds += wounds;
  self.updatePenalty();
  if (attacker.team !== self.team) attacker.tally.dealtWounds(wounds);
  battle.recorder?.wounded(self, wounds);
  if (self.wounds <= profile.woundLimit) {
    shake(self);
    updateLineups(self);
    return;
  }
  noteFelling(self, attacker, attack);
  if (attack.nonlethal) knockOut(self);
  else incapacitate(self);
}

/** Before any Soak. */
export function woundsDealt(
  self: Fighter,
  over: number,
  attacker: Fighter,
  attack: Attack,
  bill: Bill | null = null,
): number {
  const { shakenAgainWounds, raiseSize } = self.battle;
  // Each immunity is asked only where it matters, since one that is limited goes on the bill when it is asked.
  const reshakes =
    shakenAgainWounds && over < raiseSize && self.is(SHAKEN) && !isImmune(self, "reshaking", attacker, attack, bill);
  const wounds = woundsFrom(over, reshakes, raiseSize, attacker.profile.woundCap);
  return wounds > 0 && isImmune(self, "wounds", attacker, attack, bill) ? 0 : wounds;
}

/** A Wound from being Shaken twice brings no injury, and one who falls has the injury of its Incapacitation roll. */
const isGritty = ({ battle, profile, isStanding }: Fighter, over: number): boolean =>
  battle.rules.grittyDamage && profile.wildCard && isStanding && over >= battle.raiseSize;

/** Takes damage that is `over` Toughness by 0 or more. */
function suffer(self: Fighter, over: number, attacker: Fighter, attack: Attack): number {
  const { bill, hasSettingRules } = self.battle;
  const dealt = woundsDealt(self, over, attacker, attack, bill);
  bill.pay();
  const before = self.wounds;
  const harm = takeWounds(self, dealt, attacker, attack);
  if (harm === WOUNDED && hasSettingRules && isGritty(self, over)) injure(self, before);
  return harm;
}

function shrugOffWounds(self: Fighter, wounds: number, attacker: Fighter, attack: Attack): number {
  const { bill, recorder } = self.battle;
  const left = capped(self, wounds, attacker, attack, bill);
  bill.pay();
  if (left < wounds) recorder?.tell("soak", self, `shrugs off all but ${left} of ${plural(wounds, "Wound")}`);
  return left;
}

/** One who would have to Soak this many Wounds before any Soaking told keeps its Benny. */
const HOPELESS_SOAK = 3;

/** Only a fighter who decides for itself weighs this, and not when it would fall. */
function isSoakHopeless(self: Fighter, dealt: number, attacker: Fighter, attack: Attack): boolean {
  const { judge, wounds, profile } = self;
  if (judge === null || !profile.sheet.character.tactics.bennies.includes("by-style")) return false;
  const left = capped(self, dealt, attacker, attack, null);
  return dealt - left + 1 >= HOPELESS_SOAK && wounds + left <= profile.woundLimit;
}

/** Shakes a fighter, and deals these Wounds unless it Soaks them. */
export function takeWounds(self: Fighter, dealt: number, attacker: Fighter, attack: Attack): number {
  if (dealt === 0) {
    shake(self);
    return SHOOK;
  }
  const { soaks, woundCaps, soak: check } = self.profile;
  const tries = soaks && (woundCaps.length === 0 || !isSoakHopeless(self, dealt, attacker, attack));
  const wounds = tries && spendBenny(self, check.reserve, "a Soak roll") ? soak(self, dealt) : dealt;
  if (wounds <= 0) {
    unshake(self);
    return UNHARMED;
  }
  wound(self, woundCaps.length === 0 ? wounds : shrugOffWounds(self, wounds, attacker, attack), attacker, attack);
  return WOUNDED;
}

const isDropped = (self: Fighter, attacker: Fighter, attack: Attack): boolean =>
  (attacker.is(DROP) || (self.profile.special.defenceless && !attack.area)) && !attack.indirect;

function testKnockout(self: Fighter, attacker: Fighter, attack: Attack): void {
  const { rules } = self.battle;
  const penalty = attack.location === HEAD ? rules.knockoutHeadPenalty : 0;
  if (!rules.dropKnockout || succeeds(self, self.profile.check("vigor", "knockout"), penalty, "blow to the head"))
    return;
  noteFelling(self, attacker, attack);
  knockOut(self);
}

/** What follows from a damage roll. */
function takeDamage(self: Fighter, damage: number, toughness: number, attacker: Fighter, attack: Attack): number {
  const harm = damage < toughness ? UNHARMED : suffer(self, damage - toughness, attacker, attack);
  if (harm !== UNHARMED) fire(harm === WOUNDED ? ON.hurt | ON.wounded : ON.hurt, self, attacker, attack);
  if (harm !== UNHARMED && self.profile.caster !== null) testConcentration(self, damage);
  if (attack.disarms && self.isStanding) disarm(self, damage);
  if (harm !== UNHARMED && isDropped(self, attacker, attack) && self.isStanding) testKnockout(self, attacker, attack);
  return harm;
}

/** For damage whose numbers are not kept. */
function dealVaryingDamage(self: Fighter, attack: Attack, target: Fighter, band: number, raise: boolean): number {
  const { bill } = self.battle;
  if (isUntouched(target, self, attack, bill)) {
    bill.pay();
    self.battle.recorder?.tell("damage", target, "cannot be harmed by that");
    return UNHARMED;
  }
  markRaise(self, target, raise);
  const toughness = toughnessOf(target, self, attack, bill);
  const damage = rollDamage(self, attack, blowOf(self, attack, target, band, bill), raise, target, toughness);
  markRaise(self, target, false);
  return takeDamage(target, damage, toughness, self, attack);
}

function useDamageBonus(self: Fighter, attack: Attack, target: Fighter, raise: boolean): number {
  const { bill } = self.battle;
  markRaise(self, target, raise);
  const bonus = damageBonusOf(self, attack, target, bill);
  bill.pay();
  markRaise(self, target, false);
  return bonus;
}

function dealDamage(self: Fighter, attack: Attack, target: Fighter, band: number, raise: boolean): number {
  const { damageBonus, toughness } = numbersOf(self, attack, target);
  if (toughness === VARIES) return dealVaryingDamage(self, attack, target, band, raise);
  const bonus = damageBonus === VARIES ? useDamageBonus(self, attack, target, raise) : damageBonus;
  const blow = attack.blows[band];
  const damage = self.dice.roll(raise ? blow.raised : blow.plain) + blow.damage.bonus + bonus;
  return takeDamage(target, Math.max(0, damage), toughness, self, attack);
}

function fireHitEvents(self: Fighter, attack: Attack, target: Fighter, raise: boolean, harm: number): void {
  if (!attack.indirect) {
    const harmed = (harm >= SHOOK ? ON.shaken : 0) | (harm === WOUNDED ? ON.wound : 0);
    fire(ON.hit | (raise ? ON.raise : 0) | harmed, self, target, attack);
    fire(ON.struck, target, self, attack);
  }
  // A reaction to this hit may have felled the target, and had the credit for it.
  if (target.isStanding || !target.isNewlyDown || target.team === self.team) return;
  target.isNewlyDown = false;
  fire(ON.fell, self, target, attack);
}

/** Resolves one hit, from its damage roll to its last consequence. */
export function landHit(self: Fighter, attack: Attack, target: Fighter, band: number, raise: boolean): void {
  if (isOutOfReach(target, self, attack, self.battle.bill)) {
    self.battle.bill.pay();
    self.battle.recorder?.tell("damage", target, "is out of reach");
    return;
  }
  const harm = attack.blows.length === 0 ? UNHARMED : dealDamage(self, attack, target, band, raise);
  if ((self.battle.listens & (OF_A_HIT | ON.struck | ON.fell)) !== 0) fireHitEvents(self, attack, target, raise, harm);
}
