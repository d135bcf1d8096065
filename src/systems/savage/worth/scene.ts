import { takeUp, wield } from "../fight/attack/weapons.js";
import { POSTURE } from "../fight/movement/movement.js";
import type { Fighter } from "../fight/state/fighter.js";
import { AIMED, MOVED, PRONE } from "../model/flags.js";
import type { Bands } from "./bands.js";
import type { Marks } from "./marks.js";
import type { Option } from "./repertoire.js";
import { servesAt } from "./repertoire.js";
import { CATCH_BITS, gearIn, MOST_ALLIES_CAUGHT, MOST_FOES_CAUGHT, NOT_COUNTED, type Situation } from "./situation.js";
import { confront, handsOn, pose, prepare } from "./stand-ins.js";
import type { Threat } from "./threat.js";
import type { Surroundings, TurnOdds } from "./turn-odds.js";
import { NO_ATTACK, turnOddsOf } from "./turn-odds.js";
export type Gait = "stay" | "run" | "walk" | "back";

/** What a fighter does in one turn, once it has moved. */
export interface Blows extends TurnOdds {
  /** What it then holds. */
  readonly hands: number;
}

/** One of a few shots is kept for later if it would do less than this share of what it could. */
const POOR_SHOT = 0.5;
const HELD_FIRE: TurnOdds = { ...NO_ATTACK, theirs: { harm: 0, turns: 0 } };

export const holdsFire = ({ theirs }: Blows): boolean => theirs === HELD_FIRE.theirs;

interface Cast {
  readonly self: Fighter;
  readonly foe: Fighter;
  readonly bands: Bands;
  readonly marks: Marks;
  readonly threat: Threat;
}

/** Two fighters in certain states. It says what each option does from each distance, and keeps the answers. */
export class Scene {
  /** By what is in hand, and then by the option, the band and the gait. */
  private readonly known = new Map<number, Map<number, Blows>>();

  constructor(
    private readonly cast: Cast,
    private readonly situation: Situation,
  ) {}

  blowsOf(option: Option, hands: number, inches: number, gait: Gait): Blows {
    const { bands } = this.cast;
    const band = bands.at(inches);
    const key = (option.id * bands.ends.length + band) * 3 + (gait === "stay" ? 0 : gait === "run" ? 1 : 2);
    let known = this.known.get(hands);
    if (known === undefined) {
      known = new Map();
      this.known.set(hands, known);
    }
    let blows = known.get(key);
    if (blows === undefined) {
      blows = this.workOut(option, hands, bands.ends[band], gait);
      known.set(key, blows);
    }
    return blows;
  }

  /** The same for one who stands still, and has drawn its weapons already. */
  readyBlowsOf(option: Option, hands: number, inches: number): Blows {
    return this.blowsOf(option, this.handsFor(option, hands), inches, "stay");
  }

  handsFor({ plan }: Option, hands: number): number {
    const { self } = this.cast;
    wield(self, ...gearIn(hands, self.profile));
    takeUp(self, plan);
    return handsOn(self);
  }

  /** Poses the stand-ins as they are when the fighter acts. Returns the chance that it gets to. */
  stage({ plan, kind }: Option, hands: number, inches: number, gait: Gait): number {
    const { self, foe, marks } = this.cast;
    const { flags, edge, foeFlags, foeWounds, gangUp } = this.situation;
    const moved = gait !== "stay" || (flags & PRONE && plan.posture !== PRONE) ? MOVED : 0;
    pose(self, hands, (flags & ~POSTURE) | plan.posture | moved | (kind === "aim" ? AIMED : 0));
    pose(foe, this.cast.threat.hands, foeFlags, foeWounds);
    if (!marks.isEmpty) marks.apply(this.situation, self, foe);
    confront(self, foe, inches, gangUp);
    self.support = edge;
    self.runPenalty = gait === "run" ? self.profile.runPenalty : 0;
    if (kind === "aim") takeUp(self, plan);
    return prepare(self, plan);
  }

  private workOut(option: Option, hands: number, inches: number, gait: Gait): Blows {
    if (option.kind === "reload" || !servesAt(option, inches))
      return blowsWith(NO_ATTACK, this.handsFor(option, hands));
    const { self, foe } = this.cast;
    const oddsFrom = (from: number, how: Gait, held: number, edge: number): TurnOdds => {
      const share = this.stage(option, held, from, how);
      self.support = edge;
      return turnOddsOf(self, option.attacks, foe, this.surroundingsOf(option, gait), share);
    };
    const odds = oddsFrom(inches, gait, hands, this.situation.edge);
    const after = handsOn(self);
    const mayWait =
      option.isScarce && option.kind === "attack" && self.profile.sheet.pace > 0 && this.cast.bands.ends.length > 1;
    const isWasted =
      mayWait &&
      odds.theirs.harm <
        POOR_SHOT *
          oddsFrom(option.bestAt, "stay", after, inches > option.bestAt ? 0 : this.situation.edge).theirs.harm;
    return blowsWith(isWasted ? HELD_FIRE : odds, after);
  }

  private surroundingsOf({ catcher, isMelee }: Option, gait: Gait): Surroundings {
    const { others, catches, company } = this.situation;
    // Whom it would catch later, or from somewhere else, is not known. A template cannot be counted on in a melee.
    const guess = catcher >= 0 && !isMelee && company !== "alone" ? 0 : 1;
    const caught =
      catcher < 0 || gait !== "stay" || catches === NOT_COUNTED ? guess : catches >> (CATCH_BITS * catcher);
    return {
      others,
      foes: caught & MOST_FOES_CAUGHT,
      allies: (caught >> 3) & MOST_ALLIES_CAUGHT,
      isMelee: company !== "alone",
    };
  }
}

export const blowsWith = ({ theirs, own, wounding, exposes }: TurnOdds, hands: number): Blows => ({
  theirs,
  own,
  wounding,
  exposes,
  hands,
});
