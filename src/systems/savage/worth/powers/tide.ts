import type { Fighter } from "../../fight/state/fighter.js";
import { SHAKEN } from "../../model/flags.js";
import type { Rates } from "./rates.js";

/** Fights that would go on longer than this are all alike to a caster. In hundredths of a round. */
const LONGEST = 800;

/** As `lifeLeftOf`, in hundredths, so that it can be asked in a trial without allocating. */
export const lifeLeft = ({ profile, wounds, bennies, flags }: Fighter): number =>
  100 * (profile.woundLimit + 1 - wounds) + (profile.soaks ? 60 * bennies : 0) - (flags & SHAKEN ? 35 : 0);

/** How a fight stands, as one side sees it. All its figures are whole hundredths. */
export class Tide {
  /** The rounds that the fight has left, with the present one. */
  rounds = 0;
  /** The harm to its foes that is worth as much as a Wound to itself. */
  exchange = 100;
  /** Its foes, for each of its own fighters. */
  odds = 100;
  /** The harm that its side does in a round. */
  ownRate = 0;
  isInDoubt = false;

  constructor(readonly rates: Rates) {}

  read(self: Fighter, target: Fighter): void {
    const { fighters, standing } = self.battle;
    let ownLife = 0;
    let foeLife = 0;
    let ownRate = 1;
    let foeRate = 1;
    for (let i = 0; i < fighters.length; i++) {
      const one = fighters[i];
      if (!one.isStanding) continue;
      const rate = one.profile.isHelpless ? 0 : this.rates.of(one, opponentOf(one, self, target));
      if (one.team === self.team) {
        ownLife += lifeLeft(one);
        ownRate += rate;
      } else {
        foeLife += lifeLeft(one);
        foeRate += rate;
      }
    }
    const toWin = ((100 * foeLife) / ownRate) | 0;
    const toLose = ((100 * ownLife) / foeRate) | 0;
    this.rounds = Math.max(100, Math.min(toWin, toLose, LONGEST));
    this.exchange = Math.max(30, Math.min(300, Math.sqrt((10_000 * foeLife * ownRate) / (ownLife * foeRate))) | 0);
    this.odds = ((100 * (standing - self.team.standing)) / self.team.standing) | 0;
    this.ownRate = ownRate;
    this.isInDoubt = 2 * toLose < 3 * toWin;
  }
}

/** Whom a fighter is fighting, or failing that the caster or its target. */
export const opponentOf = (one: Fighter, caster: Fighter, target: Fighter): Fighter =>
  one.target?.isStanding ? one.target : one.team === caster.team ? target : caster;
