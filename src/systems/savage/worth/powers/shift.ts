import { shakeOffCheckOf } from "../../fight/powers/running.js";
import type { Fighter } from "../../fight/state/fighter.js";
import type { PowerState, Spell } from "../../fight/state/spell.js";
import { faceNeeded, rollAtLeast } from "../chances.js";
import { pose, standInsFor } from "../stand-ins.js";
import type { Bearer } from "./rates.js";
import { harmPerTurn, hundredths } from "./rates.js";

/** What a spell's states change in each round that they last, against one kind of opponent. All are whole hundredths. */
export class Shift {
  constructor(
    /** The Wounds that their bearer deals, and that each attacker deals it: after a success, and after a raise. */
    readonly dealt: readonly number[],
    readonly taken: readonly number[],
    /** The rounds before they end. */
    readonly rounds: number,
  ) {}
}

/** One who is helpless until it is attacked is left alone for about this many rounds. */
const LEFT_ALONE = 2;
const ALL_FIGHT = 100;

function roundsOn(one: Fighter, state: PowerState): number {
  const { unit, count } = state.duration;
  if (state.shakeOff.length === 0) return unit !== "fight" ? count : state.isHostile ? LEFT_ALONE : ALL_FIGHT;
  const [standIn] = standInsFor(one.baseProfile, one.baseProfile);
  pose(standIn, 0, 0);
  const check = shakeOffCheckOf(standIn, state);
  return 1 / Math.max(0.1, rollAtLeast(check.table, faceNeeded(standIn, check, state.shakeOffBy)));
}

function workOut({ plain, raised }: Spell, one: Fighter, opponent: Fighter): Shift {
  const [bare, other] = [one, opponent].map((fighter): Bearer => ({ fighter, states: [] }));
  const bearers = [plain, raised].map(({ states }): Bearer => ({ fighter: one, states }));
  return new Shift(
    bearers.map((under) => hundredths(harmPerTurn(under, other) - harmPerTurn(bare, other))),
    bearers.map((under) => hundredths(harmPerTurn(other, under) - harmPerTurn(other, bare))),
    hundredths(roundsOn(one, plain.states[0])),
  );
}

/** The shifts of one spell, each worked out at first need. */
export class Shifts {
  /** By the `id`s of the profiles of the bearer and of its opponent. */
  private readonly known: Shift[][] = [];

  constructor(private readonly spell: Spell) {}

  on(one: Fighter, opponent: Fighter): Shift {
    this.known[one.profile.id] ??= [];
    const known = this.known[one.profile.id];
    known[opponent.profile.id] ??= workOut(this.spell, one, opponent);
    return known[opponent.profile.id];
  }
}
