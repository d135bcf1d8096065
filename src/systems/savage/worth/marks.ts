import type { Clause } from "../effects/clause.js";
import { standardEffects } from "../effects/standard.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Profile } from "../fight/state/profile.js";
import { CHANGES, DEFENCES, eventBitOf } from "../model/changes.js";
import { BENNY, BERSERK, FLAGS_OF, isInfliction } from "../model/effect.js";
import { OF_OWN_ATTACK } from "../model/events.js";
import { NAMED } from "../model/flags.js";
import { splitNegated } from "../model/when.js";
import type { Situation } from "./situation.js";

const MOST_STATES = 10;
const MOST_SPENT = 10;
const MOST_COUNTERS = 4;
const COUNTER_BITS = 5;
const MOST_COUNTED = (1 << COUNTER_BITS) - 1;

/** The flags, Wounds, named states, once-a-fight effects and counters that two fighters' own effects ask about. */
export class Marks {
  private readonly states: readonly string[];
  private readonly limited: readonly Clause[];
  private readonly counters: readonly string[];
  private readonly asksOfWounds: boolean;
  readonly flags: number = 0;
  readonly foeFlags: number = 0;
  /** Whether `read` would find nothing. */
  readonly isEmpty: boolean;

  constructor(self: Profile, foe: Profile) {
    const standard = standardEffects(self.sheet.rules);
    const isOwn = ({ effect }: Clause): boolean => !standard.includes(effect);
    const isRider = ({ effect }: Clause): boolean => (eventBitOf(effect) & OF_OWN_ATTACK) !== 0;
    const own = self.clauses.filter((clause) => isOwn(clause) && (CHANGES[clause.change].inAttack || isRider(clause)));
    const foes = foe.clauses.filter((clause) => isOwn(clause) && DEFENCES.includes(clause.change));
    for (const { condition, effect } of own) {
      this.flags |= condition.own.watched;
      this.foeFlags |= (condition.other?.watched ?? 0) | (isInfliction(effect.state) ? FLAGS_OF[effect.state] : 0);
    }
    for (const { condition } of foes) this.foeFlags |= condition.own.watched;
    const effects = [...own, ...foes].map(({ effect }) => effect);
    const whens = effects.flatMap(({ when }) => [when, when?.target]);
    const states = [
      ...effects.flatMap(({ state }) => (state === undefined || isInfliction(state) ? [] : state)),
      ...whens.flatMap((when) => [
        ...splitNegated(when?.states).flat(),
        ...(when?.berserk === undefined ? [] : [BERSERK]),
      ]),
    ];
    const counters = own.flatMap(({ effect: { spend = BENNY, when } }) => [
      ...(spend === BENNY ? [] : [spend]),
      ...Object.keys(when?.counters ?? {}),
    ]);
    this.states = [...new Set(states)].slice(0, MOST_STATES);
    this.limited = own.filter(({ effect }) => effect.per === "fight").slice(0, MOST_SPENT);
    this.counters = [...new Set(counters)].slice(0, MOST_COUNTERS);
    this.asksOfWounds = whens.some((when) => when?.wounds !== undefined);
    this.isEmpty = this.states.length + this.limited.length + this.counters.length === 0 && !this.asksOfWounds;
  }

  /** The marks of one who has spent all that can be spent, which is what a judge counts on for later turns. */
  get allSpent(): number {
    return ((1 << this.limited.length) - 1) << (2 * MOST_STATES);
  }

  read(situation: Situation, self: Fighter, foe: Fighter): void {
    const { states, limited, counters } = this;
    let marks = 0;
    let counts = 0;
    for (let i = 0; ((self.flags | foe.flags) & NAMED) !== 0 && i < states.length; i++) {
      if (self.hasState(states[i])) marks |= 1 << i;
      if (foe.hasState(states[i])) marks |= 1 << (MOST_STATES + i);
    }
    for (let i = 0; i < limited.length; i++)
      if (self.uses[limited[i].slot] >= limited[i].times) marks |= 1 << (2 * MOST_STATES + i);
    for (let i = 0; i < counters.length; i++)
      counts |= Math.min(MOST_COUNTED, self.counter(counters[i])) << (COUNTER_BITS * i);
    if (this.asksOfWounds) {
      counts |= Math.min(MOST_COUNTED, self.wounds) << (COUNTER_BITS * MOST_COUNTERS);
      situation.foeWounds = foe.wounds;
    }
    situation.marks = marks;
    situation.counters = counts;
  }

  /** Puts them on two stand-ins. */
  apply({ marks, counters }: Situation, self: Fighter, foe: Fighter): void {
    // Their penalty is in the situation's edge already, so it is not brought up to date.
    self.wounds = counters >> (COUNTER_BITS * MOST_COUNTERS);
    for (const [i, name] of this.states.entries()) {
      for (const [side, fighter] of [self, foe].entries()) {
        if ((marks & (1 << (side * MOST_STATES + i))) === 0) continue;
        fighter.states.put({ name, begins: "", ends: "", endsOnFalling: false }, "fight", 1, fighter);
        fighter.set(NAMED);
      }
    }
    for (const [i, { slot, times }] of this.limited.entries())
      if (marks & (1 << (2 * MOST_STATES + i))) self.uses[slot] = times;
    for (const [i, name] of this.counters.entries())
      self.counters.set(name, (counters >> (COUNTER_BITS * i)) & MOST_COUNTED);
  }
}
