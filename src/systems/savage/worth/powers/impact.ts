import { bandOf } from "../../fight/attack/modifiers.js";
import { areAdjacent } from "../../fight/movement/geometry.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { Outcome, Spell } from "../../fight/state/spell.js";
import type { Infliction } from "../../model/effect.js";
import { IN_COVER, SHAKEN, VULNERABLE } from "../../model/flags.js";
import type { DeedName } from "../../model/power.js";
import { TURNS_LOST } from "../riders.js";
import { confront, pose, standInsFor, usualHandsOf } from "../stand-ins.js";
import { hundredths } from "./rates.js";
import { damageOf, landingOf } from "./spell-odds.js";

/** What a spell does at once to one kind of fighter in one situation. All are whole hundredths. */
export class Impact {
  constructor(
    /** In Wounds. */
    readonly harm: number,
    /** The turns that its target loses. */
    readonly turns: number,
    /** The chances that it takes effect: at all, and with a raise. */
    readonly hit: number,
    readonly raise: number,
  ) {}
}

/** The turns that a deed is taken to cost its target. */
const TURNS_OF: Partial<Record<DeedName, number>> = { frighten: 1.5, scatter: 0.5, dispel: 1.5, drain: 1 };

const WORST_PENALTY = 6;
const BANDS = 4;

const turnsOf = (inflictions: readonly Infliction[]): number =>
  inflictions.reduce((sum, one) => sum + TURNS_LOST[one], 0);

const turnsIn = ({ inflicts, tires }: Outcome, deed: DeedName | null): number =>
  turnsOf(inflicts) + (tires ? TURNS_LOST.fatigued : 0) + ((deed && TURNS_OF[deed]) ?? 0);

/** `band` is 0 for an adjacent target, and `penalty` is 0 or more. */
function workOut(spell: Spell, caster: Fighter, one: Fighter, flags: number, band: number, penalty: number): Impact {
  const [self, other] = standInsFor(caster.baseProfile, one.baseProfile);
  pose(self, usualHandsOf(self.profile), 0);
  pose(other, usualHandsOf(other.profile), flags);
  confront(self, other, band === 0 ? 1 : spell.plain.attack.gear.ranges[band - 1], 0);
  self.support = -penalty;
  const landing = landingOf(self, spell, other);
  const { hit, raise, reached } = landing;
  const harm = spell.isHostile ? damageOf(self, spell, other, landing) : 0;
  const turns =
    (hit - raise) * turnsIn(spell.plain, spell.deed) +
    raise * turnsIn(spell.raised, spell.deed) +
    reached * turnsOf(spell.plain.regardless);
  return new Impact(hundredths(harm), hundredths(turns), hundredths(hit), hundredths(raise));
}

/** The impacts of one caster's spell, each worked out at first need. */
export class Impacts {
  /** By the `id` of the recipient's profile, and then by the situation. */
  private readonly known: Impact[][] = [];

  constructor(private readonly spell: Spell) {}

  /** `modifier` is what the caster's condition adds to its roll. */
  on(one: Fighter, caster: Fighter, modifier: number): Impact {
    const { spell } = this;
    const far = spell.isHostile ? Math.min(bandOf(caster, spell.plain.attack, one), BANDS - 2) + 1 : 1;
    const band = spell.isAimed && areAdjacent(caster, one) ? 0 : far;
    const flags = spell.isHostile ? one.flags & (SHAKEN | IN_COVER | VULNERABLE) : 0;
    const states = (flags & SHAKEN ? 1 : 0) | (flags & IN_COVER ? 2 : 0) | (flags & VULNERABLE ? 4 : 0);
    const penalty = Math.max(0, Math.min(WORST_PENALTY, 0 - modifier));
    const place = (penalty * BANDS + band) * 8 + states;
    this.known[one.profile.id] ??= [];
    const known = this.known[one.profile.id];
    known[place] ??= workOut(spell, caster, one, flags, band, penalty);
    return known[place];
  }
}
