import { sum } from "simple-statistics";
import type { GridPoint } from "../../scenario/grid.js";
import type { Monster } from "../../scenario/monsters.js";
import { pointOf } from "../../scenario/monsters.js";
import { pathText } from "../../scenario/path.js";
import type { Expectation, FightScenario } from "../../scenario/scenario.js";
import type { Metric } from "../../stats/measures.js";
import type { Tally } from "../../stats/tally.js";
import { headCount } from "../../systems/encounters.js";
import type { Setup, System } from "../../systems/system.js";
import { findSystem } from "../../systems/systems.js";
import type { RatedFight, Rating } from "../results/results.js";
import type { PartRunner } from "../runner/with-progress.js";
import { cellsOf } from "./cell.js";
import { standingIn } from "./limits.js";
import { mostWithin } from "./most-within.js";
import type { PlayedPoint } from "./play-point.js";
import { playPoint } from "./play-point.js";

/** The search looks at a count after so many trials, and leaves it as soon as it is clearly fair or clearly not. */
const LOOKS = [60, 240];

/** The trials that check what the Combat Rating suggests. */
const SUGGESTION_TRIALS = 240;

/** What is the same for every monster. */
export interface Terms {
  readonly scenario: FightScenario;
  readonly party: string;
  /** What makes a fight fair, the chance of winning included. */
  readonly limits: readonly Expectation[];
  readonly most: number;
  readonly runner: PartRunner;
}

export interface RatedMonster {
  readonly rating: Rating;
  /** The fight at the fair count and the one after it, as far as there are such. Both were played in full. */
  readonly points: GridPoint[];
  readonly played: PlayedPoint[];
}

export const metricsIn = ({ totals }: Tally): [string, Metric][] =>
  totals.map(({ measure: { path, label, kind } }) => [pathText(path), { path: [...path], label, kind }]);

/** The fights against each number of one monster. Each is played only as far as is asked, and no trial twice. */
class Ladder {
  private readonly rungs = new Map<number, { point: GridPoint; played?: PlayedPoint }>();

  constructor(
    private readonly monster: Monster,
    private readonly terms: Terms,
  ) {}

  /** Plays a count up to so many trials, or else in full. */
  async play(count: number, trials?: number): Promise<Rung> {
    const { scenario, runner, limits, party } = this.terms;
    const rung = this.rungs.get(count) ?? { point: pointOf(this.monster, count, scenario.seed) };
    this.rungs.set(count, rung);
    const extent =
      trials === undefined
        ? scenario
        : { ...scenario, trials: Math.min(trials, scenario.trials), precision: undefined };
    if (!rung.played?.stoppedBy) rung.played = await playPoint(rung.point, extent, runner, rung.played?.tallies);
    const { point, played } = rung;
    const [cell] = cellsOf(played.tallies, point, Number.POSITIVE_INFINITY);
    const { win, anyDown, anyDead, heroDead } = cell.sides[party];
    const risks = { anyDown, anyDead, ...(cell.allies && { heroDead }) };
    const standing = standingIn(cell, limits, new Map(metricsIn(played.tallies[0])));
    return {
      point,
      played,
      fight: { against: count, trials: cell.trials, win, ...risks, timeout: cell.timeout, ...standing },
    };
  }

  async seemsFair(count: number): Promise<boolean> {
    let fight: RatedFight | undefined;
    for (const trials of LOOKS) if (!fight || fight.close) ({ fight } = await this.play(count, trials));
    return fight?.within === true;
  }
}

interface Rung {
  readonly point: GridPoint;
  readonly played: PlayedPoint;
  readonly fight: RatedFight;
}

/** The party's rating by the game's rule of thumb, if it has one. */
export function partyRatingOf(system: System, setup: Setup, party: string): number | undefined {
  const { combatRating } = system;
  return (
    combatRating &&
    sum(setup.sides[party].members.map(({ character, count }) => count * combatRating(setup, character)))
  );
}

/** The nearest whole number of monsters, or none if one alone outweighs the party by half. */
const countFor = (ratio: number): number => (ratio * 1.5 <= 1 ? 0 : Math.round(ratio));

/**
 * Finds the most of a monster that make a fair fight. A quick search says where to look. The answer then rests on full runs alone,
 * whose length does not depend on the search, so their intervals are those that a sweep would give.
 */
export async function rateMonster(monster: Monster, terms: Terms): Promise<RatedMonster> {
  const { scenario, party, most } = terms;
  const system = findSystem(scenario.system);
  const setup = monster.fight(1);
  const ladder = new Ladder(monster, terms);

  const combatRating = system.combatRating?.(setup, monster.character);
  const suggested = combatRating ? countFor((partyRatingOf(system, setup, party) ?? 0) / combatRating) : undefined;
  const isPlayable = suggested !== undefined && suggested >= 1 && suggested <= most;
  const check = isPlayable ? (await ladder.play(suggested, SUGGESTION_TRIALS)).fight : undefined;

  const guess = Math.max(1, Math.min(most, suggested ?? headCount(setup.sides[party].members)));
  const rough = await mostWithin((count) => ladder.seemsFair(count), { guess, stride: Math.ceil(guess / 3), most });
  const isFair = async (count: number): Promise<boolean> => (await ladder.play(count)).fight.within;
  const count = await mostWithin(isFair, { guess: Math.max(1, rough), stride: 1, most });

  const rungs = await Promise.all(
    [count, count + 1].filter((one) => one >= 1 && one <= most).map((one) => ladder.play(one)),
  );
  const [{ fight }, next] = rungs;
  const atSuggested = rungs.find((rung) => rung.fight.against === suggested)?.fight ?? check;
  const rating: Rating = {
    name: monster.name,
    count,
    outcome: count === 0 ? "too strong" : count === most ? "too weak" : "fair",
    ...fight,
    oneMore: next?.fight,
    combatRating,
    suggested:
      suggested === undefined
        ? undefined
        : {
            count: suggested,
            win: atSuggested?.win,
            anyDead: atSuggested?.anyDead,
            heroDead: atSuggested?.heroDead,
            trials: atSuggested?.trials,
          },
  };
  return { rating, points: rungs.map(({ point }) => point), played: rungs.map(({ played }) => played) };
}
