import { healableWounds } from "../../fight/powers/deeds.js";
import { waitingAlly } from "../../fight/powers/summoning.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Spell } from "../../fight/state/spell.js";
import { SHAKEN, STUNNED } from "../../model/flags.js";
import type { Impact } from "./impact.js";
import { opponentOf, type Tide } from "./tide.js";

// What a helpful deed is worth once it has worked, in hundredths of a Wound to the foe. `rate` is the harm that its
// recipient does in a turn.

function healingWorth(spell: Spell, patient: Fighter, rate: number, { hit, raise }: Impact, tide: Tide): number {
  const { plain, raised } = spell;
  const { wildCard, woundLimit } = patient.profile;
  const least = Math.min(plain.by, healableWounds(patient, spell));
  const healed = least + ((Math.min(raised.by, healableWounds(patient, spell)) - least) * raise) / Math.max(1, hit);
  const woundWorth = Math.max(100, tide.exchange);
  const roundsLeft = tide.rounds / 100 - 1;
  if (!patient.isStanding) return (wildCard ? healed * woundWorth + rate * roundsLeft : (rate * roundsLeft) / 2) | 0;
  // The nearer it is to falling, the more a Wound matters. Each also costs it about a quarter of its harm.
  const urgency = (2 * patient.wounds ** 2) / (woundLimit + 1) / (woundLimit || 1);
  return (healed * (urgency * woundWorth * Math.min(1, roundsLeft) + (rate * roundsLeft) / 4)) | 0;
}

/** A summoned ally fights for up to this many rounds, and draws blows worth this much of a Wound. */
const ALLY_ROUNDS = 3;
const BLOWS_DRAWN = 0.5;

function summoningWorth({ ally, plain }: Spell, caster: Fighter, target: Fighter, tide: Tide): number {
  const rate = tide.rates.of(waitingAlly(caster, ally) ?? caster, target);
  const rounds = Math.min(tide.rounds / 100, plain.states[0].duration.count, ALLY_ROUNDS);
  return (rate * rounds + BLOWS_DRAWN * tide.exchange * Math.min(1, tide.rounds / 100 - 1)) | 0;
}

/** One who is Shaken may lose its turn, and is also nearer to a Wound. */
function reliefWorth({ ends }: Spell, one: Fighter, rate: number, tide: Tide): number {
  const turns = one.is(STUNNED) && ends.includes("stunned") ? 1 : one.is(SHAKEN) ? 0.4 : 0.25;
  return (turns * rate + (one.is(SHAKEN) ? 0.2 * tide.exchange : 0)) | 0;
}

export function helpWorth(
  spell: Spell,
  one: Fighter,
  caster: Fighter,
  target: Fighter,
  impact: Impact,
  tide: Tide,
): number {
  const rate = tide.rates.of(one, opponentOf(one, caster, target));
  if (spell.deed === "heal") return healingWorth(spell, one, rate, impact, tide);
  if (spell.deed === "summon") return summoningWorth(spell, caster, target, tide);
  return spell.deed === "relieve" || spell.deed === "refresh" ? reliefWorth(spell, one, rate, tide) : 0;
}
