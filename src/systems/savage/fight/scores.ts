import type { Scoreboard } from "../../scoreboard.js";

const MEMBER_CHANCES = {
  down: "goes down",
  downInRoundOne: "goes down in round 1",
  droppedInOneTurn: "is dropped from unhurt in one turn",
  knockedOut: "is knocked out",
  walksAway: "goes down but can walk afterwards",
  maimed: "lives with a permanent injury",
  dead: "dies",
  fled: "flees",
};

const MEMBER_MEANS = {
  woundsDealt: "Wounds dealt",
  woundsTaken: "Wounds taken",
  benniesSpent: "Bennies spent",
  ammoSpent: "ammunition spent",
};

/** Places in a trial's outcome. */
export type MemberScores = Readonly<Record<keyof typeof MEMBER_CHANCES | keyof typeof MEMBER_MEANS, number>> & {
  readonly wounds: Float64Array;
};

export type SideScores = Readonly<Record<"win" | "anyDown" | "anyDead", number>>;

export type FightScores = Readonly<Record<"draw" | "timeout" | "rounds", number>> & { readonly lengths: Float64Array };

export const fightScores = (board: Scoreboard, maxRounds: number): FightScores => ({
  draw: board.chance(["draw"], "everyone falls"),
  timeout: board.chance(["timeout"], "the round limit is reached"),
  rounds: board.mean(["rounds", "mean"], "rounds"),
  lengths: board.histogram(["rounds", "histogram"], maxRounds),
});

export const sideScores = (board: Scoreboard, side: string): SideScores => ({
  win: board.chance(["sides", side, "win"], "wins"),
  anyDown: board.chance(["sides", side, "anyDown"], "has anyone go down"),
  anyDead: board.chance(["sides", side, "anyDead"], "has anyone die"),
});

export function memberScores(
  board: Scoreboard,
  side: string,
  { name, count }: { name: string; count: number },
  woundLimit: number,
): MemberScores {
  const path = (metric: string): string[] => ["fighters", side, name, metric];
  return Object.fromEntries([
    ...Object.entries(MEMBER_CHANCES).map(([metric, label]) => [metric, board.chance(path(metric), label, count)]),
    ...Object.entries(MEMBER_MEANS).map(([metric, label]) => [metric, board.mean(path(metric), label, count)]),
    ["wounds", board.histogram(path("wounds"), woundLimit + 1)],
  ]);
}
