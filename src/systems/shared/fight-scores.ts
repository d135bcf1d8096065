import type { Scoreboard } from "./scoreboard.js";

/** The indexes, in a trial's outcome, of the figures that every game reports about a whole fight. */
export type FightScores = Readonly<Record<"draw" | "timeout" | "rounds", number>> & { readonly lengths: Float64Array };

export type SideScores = Readonly<Record<"win" | "anyDown", number>> & {
  /** By round, how many of its fighters left the fight. */
  readonly exits: Float64Array;
};

export const fightScores = (board: Scoreboard, maxRounds: number): FightScores => ({
  draw: board.chance(["draw"], "everyone falls"),
  timeout: board.chance(["timeout"], "the round limit is reached"),
  rounds: board.mean(["rounds", "mean"], "rounds"),
  lengths: board.histogram(["rounds", "histogram"], maxRounds),
});

export const sideScores = (board: Scoreboard, side: string, maxRounds: number): SideScores => ({
  win: board.chance(["sides", side, "win"], "wins"),
  anyDown: board.chance(["sides", side, "anyDown"], "has anyone go down"),
  exits: board.histogram(["exits", side], maxRounds),
});

/** Adds the chance that anyone on a side dies. Only games that have rules for death use it. */
export const anyDeadScore = (board: Scoreboard, side: string): number =>
  board.chance(["sides", side, "anyDead"], "has anyone die");
