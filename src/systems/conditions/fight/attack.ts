import { signed } from "../../../common/format.js";
import { type Battlefield, DISABLED, type Fighter, FLAT_FOOTED, HELD, SLEEPING } from "./fighter.js";
import { afflict, suffers, takeDamage, takeMoraleDamage, wake } from "./harm.js";
import type { CompiledAttack, CompiledDefence } from "./profile.js";

const HELD_PENALTY = -1;

const modifierOf = (fighter: Fighter, { needsMobility }: CompiledDefence | CompiledAttack): number =>
  needsMobility ? 0 - fighter.mobilityPenalty : 0;

const guardModifier = (fighter: Fighter, guard: CompiledDefence): number =>
  modifierOf(fighter, guard) + (fighter.is(HELD) ? HELD_PENALTY : 0);

/** Picks the defence that this attack is least likely to beat, among those that the target can still use. */
function bestDefence(target: Fighter, strike: CompiledAttack, modifier: number): CompiledDefence | null {
  if (target.isHelpless || target.is(FLAT_FOOTED)) return null;
  const { guards } = target.profile;
  let best: CompiledDefence | null = null;
  let least = 0;
  for (let i = 0; i < guards.length; i++) {
    if (target.is(HELD) && guards[i].name !== "dodge") continue;
    const chance = strike.chanceAgainst(guards[i], modifier - guardModifier(target, guards[i]));
    if (best !== null && chance >= least) continue;
    best = guards[i];
    least = chance;
  }
  return best;
}

const rollText = (total: number, dice: string, modifier: number): string =>
  `${total} on ${dice}${modifier === 0 ? "" : ` at ${signed(modifier)}`}`;

function lands(field: Battlefield, attacker: Fighter, target: Fighter, strike: CompiledAttack): boolean {
  if (target.isHelpless && !strike.isRanged) {
    field.log?.tell(
      "attack",
      `${attacker.name} uses ${strike.name} on ${target.name}, who is Helpless: a hit.`,
      attacker,
      target,
    );
    return true;
  }
  const modifier = modifierOf(attacker, strike);
  const guard = bestDefence(target, strike, modifier);
  const attack = attacker.dice.roll(strike.roll.table) + modifier;
  const defence =
    guard === null ? field.rules.undefended : target.dice.roll(guard.roll.table) + guardModifier(target, guard);
  field.log?.tell(
    "attack",
    `${attacker.name} uses ${strike.name} on ${target.name}: ${rollText(attack, strike.roll.text, modifier)}, against ${
      guard === null
        ? `${defence} with no defence`
        : `a ${guard.name} of ${rollText(defence, guard.roll.text, guardModifier(target, guard))}`
    }. ${attack > defence ? "A hit" : "A miss"}.`,
    attacker,
    target,
  );
  return attack > defence;
}

export function attack(field: Battlefield, attacker: Fighter, target: Fighter, strike: CompiledAttack): void {
  const { damage, morale, ailment } = strike;
  attacker.uses[strike.index]++;
  if (!lands(field, attacker, target, strike)) return;
  const wasDying = target.dyingDc > 0;
  if (damage !== null) takeDamage(field, target, attacker.dice.roll(damage.table), attacker);
  if (damage !== null && !target.isOut && target.is(SLEEPING)) wake(field, target);
  if (morale !== null && !target.isOut) takeMoraleDamage(field, target, attacker.dice.roll(morale.table), attacker);
  if (ailment === null) return;
  // A wound is the one condition that still tells on the Dying, but not from the blow that felled them.
  const kills = ailment.condition === "wound" && wasDying && target.dyingDc > 0;
  if (kills || !target.isOut) afflict(field, target, ailment, attacker);
}

/** Picks the first attack that fits in the time left, that the attacker may use, and that would have an effect. */
export function firstUsable(
  attacker: Fighter,
  target: Fighter,
  strikes: readonly CompiledAttack[],
  seconds: number,
): CompiledAttack | null {
  for (let i = 0; i < strikes.length; i++) {
    const strike = strikes[i];
    const isSpent = strike.uses > 0 && attacker.uses[strike.index] === strike.uses;
    if (strike.seconds > seconds || isSpent || (attacker.is(DISABLED) && !strike.suitsTheDisabled)) continue;
    const isIdle =
      strike.damage === null && strike.morale === null && strike.ailment !== null && suffers(target, strike.ailment);
    if (!isIdle) return strike;
  }
  return null;
}
