import { plural } from "../../common/format.js";
import { DISARMED, FUMBLED, LOSES_A_HAND, luckOf } from "./attack-rules.js";
import { BLOW_NAMES } from "./chart.js";
import { type Code, NOTHING, writeCode } from "./code.js";
import type { CodeRoll } from "./code-roll.js";
import type { Defence, Exchange, Offence } from "./exchange.js";

export function rollText(code: Code, { total, net }: CodeRoll): string {
  const wild = net > 0 ? plural(net, "success", "successes") : plural(-net, "botch", "botches");
  return `${total} on ${writeCode(code)}${net === 0 ? "" : ` with ${wild}`}`;
}

export function strikeText(
  { attack, parry, grip, blow, isCritical }: Exchange,
  { skill }: Offence,
  parrying: Code,
): string {
  const rolls = `${rollText(skill, attack)}, ${parrying === NOTHING ? "with no parry" : `less a parry of ${rollText(parrying, parry)}`}`;
  if (grip === DISARMED) return `${rolls}. It is disarmed.`;
  if (grip === LOSES_A_HAND) return `${rolls}. It loses a hand from its weapon.`;
  if (luckOf(skill.dice, attack.sixes, attack.ones) === FUMBLED) return `${rolls}. A third of its dice show 1: a miss.`;
  return `${rolls}. A ${isCritical ? "critical " : ""}${BLOW_NAMES[blow]}.`;
}

export function harmText(exchange: Exchange, offence: Offence, defence: Defence, protection: Code): string {
  if (exchange.isTurnedBy(defence)) return "The armour turns it.";
  const damage = rollText(exchange.isCritical ? offence.criticalDamage : offence.damage, exchange.damage);
  const constitution = rollText(defence.constitution, exchange.constitution);
  return `Damage ${damage}, less armour ${rollText(protection, exchange.armor)} and Constitution ${constitution}.`;
}
