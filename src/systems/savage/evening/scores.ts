import type { Measure } from "../../../stats/measures.js";
import type { Scoreboard } from "../../shared/scoreboard.js";
import type { Battle } from "../fight/state/battle.js";
import type { Team } from "../fight/state/team.js";
import type { Hero } from "./hero.js";

const LEFT = {
  standing: "fighters of the party left standing",
  wounds: "Wounds on the party",
  bennies: "Bennies left to the party",
  powerPoints: "Power Points left to the party",
};

/** Places in an evening's outcome, for one encounter. */
export interface EncounterScores {
  readonly reached: number;
  readonly cleared: number;
  readonly left: Readonly<Record<keyof typeof LEFT, number>>;
  /** Where a copy of the fight's own outcome begins. */
  readonly own: number;
}

/** `fight` is the scoreboard of the encounter as a fight of its own. */
export function encounterScores(board: Scoreboard, name: string, fight: Scoreboard): EncounterScores {
  const within = (path: readonly string[]): string[] => ["encounters", name, ...path];
  const reached = board.chance(within(["reached"]), "is reached");
  const cleared = board.chance(within(["cleared"]), "is cleared");
  const left = Object.entries(LEFT).map(([key, label]) => [
    key,
    board.measure({ path: within(["left", key]), label, kind: "mean" }, 1, cleared),
  ]);
  const own = board.measures.length;
  for (const measure of fight.measures) board.measure({ ...measure, path: within(measure.path) }, measure.per, reached);
  for (const histogram of fight.histograms) {
    if (histogram.path[0] !== "exits") board.histograms.push({ ...histogram, path: within(histogram.path) });
  }
  return { reached, cleared, left: Object.fromEntries(left), own };
}

/** The dead keep their Wounds, and their Bennies and Power Points are no use to anyone. */
export function scoreWhatIsLeft(
  { regulars: fighters, pool, standing }: Team,
  { left }: EncounterScores,
  outcome: Int32Array,
): void {
  outcome[left.standing] = standing;
  outcome[left.bennies] = pool;
  for (let i = 0; i < fighters.length; i++) {
    const { wounds, bennies, powerPoints, isDead } = fighters[i];
    outcome[left.wounds] += wounds;
    if (isDead) continue;
    outcome[left.bennies] += bennies;
    outcome[left.powerPoints] += powerPoints;
  }
}

/** The figures of a whole evening, which are made from those of its fights. */
export class EveningTotals {
  /** For each fight and each of its measures, the index of the evening's, or -1. */
  private readonly places: Int32Array[];
  private readonly lengths: Float64Array;
  private readonly rounds: number;
  private readonly win: number;
  private readonly allDead: number;
  /** For each fighter of the party: where its member's chances begin, and the histogram of its Wounds. */
  private readonly firstChances: number[];
  private readonly wounds: Float64Array[];
  private readonly isSum: boolean[];

  constructor(board: Scoreboard, fights: readonly Scoreboard[], [first]: readonly Battle[]) {
    const [party] = first.teams;
    const indexes = new Map<string, number>();
    const placeOf = (measure: Measure): number => {
      const key = JSON.stringify(measure.path);
      if (measure.path[0] === "fighters" && measure.path[1] !== party.name) return -1;
      if (!indexes.has(key)) indexes.set(key, board.measure(measure, measure.per));
      return indexes.get(key) as number;
    };
    const places = fights.map(({ measures }) => measures.map(placeOf));
    const isMarked = (index: number): boolean =>
      board.measures[index]?.path[0] === "fighters" && board.measures[index].kind === "chance";
    this.places = places.map((own) => Int32Array.from(own, (index) => (isMarked(index) ? -1 : index)));
    this.isSum = board.measures.map(({ kind }) => kind === "mean");
    this.rounds = places[0][first.scores.rounds];
    this.win = places[0][party.scores.win];
    this.allDead = places[0][party.scores.allDead];
    this.firstChances = party.regulars.map(({ tally }) => places[0][tally.scores.down]);
    this.lengths = board.histogram(["rounds", "histogram"], first.maxRounds * fights.length);
    const histograms = new Map<string, Float64Array>();
    this.wounds = party.regulars.map(
      ({
        profile: {
          memberSetup: { name },
        },
      }) => {
        const path = ["fighters", party.name, name, "wounds"];
        const sizes = fights.flatMap((fight) =>
          fight.histograms.filter((one) => String(one.path) === String(path)).map(({ counts }) => counts.length),
        );
        if (!histograms.has(name)) histograms.set(name, board.histogram(path, Math.max(...sizes) - 1));
        return histograms.get(name) as Float64Array;
      },
    );
  }

  /** Counts are summed, and a chance is that of its happening in any fight. */
  addFight(index: number, own: Int32Array, outcome: Int32Array): void {
    const places = this.places[index];
    for (let i = 0; i < own.length; i++) {
      const place = places[i];
      if (own[i] !== 0 && place >= 0) outcome[place] = this.isSum[place] ? outcome[place] + own[i] : 1;
    }
  }

  /** `party` is as the last fight left it. One who goes down in two fights counts once. */
  close({ regulars: fighters }: Team, heroes: readonly Hero[], isWon: boolean, outcome: Int32Array): void {
    outcome[this.win] = isWon ? 1 : 0;
    this.lengths[outcome[this.rounds]]++;
    outcome[this.allDead] = 1;
    for (let i = 0; i < heroes.length; i++) {
      if (!fighters[i].tally.hasMark(heroes[i].marks, "dead")) outcome[this.allDead] = 0;
      this.wounds[i][fighters[i].wounds]++;
      for (let marks = heroes[i].marks, at = this.firstChances[i]; marks !== 0; marks >>>= 1)
        outcome[at++] += marks & 1;
    }
  }
}
