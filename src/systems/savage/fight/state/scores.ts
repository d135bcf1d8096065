import type { SideScores } from "../../../shared/fight-scores.js";
import { anyDeadScore, sideScores } from "../../../shared/fight-scores.js";
import type { Scoreboard } from "../../../shared/scoreboard.js";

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
  powerPointsSpent: "Power Points spent",
};

export type MemberChance = keyof typeof MEMBER_CHANCES;

/** Places in a trial's outcome. */
export type MemberScores = Readonly<Record<MemberChance | keyof typeof MEMBER_MEANS, number>> & {
  readonly wounds: Float64Array;
};

export type TeamScores = SideScores &
  Readonly<Record<"anyDead" | "allDead" | "benniesSpent" | "heroDown" | "heroDead", number>>;

/** Only the players have heroes. Any other side counts them in the same places as anyone. */
export function teamScores(board: Scoreboard, side: string, maxRounds: number, isPlayers = false): TeamScores {
  const { win, anyDown, exits } = sideScores(board, side, maxRounds);
  const anyDead = anyDeadScore(board, side);
  // Not spread, which would give each fight's record a shape of its own.
  return {
    win,
    anyDown,
    exits,
    anyDead,
    allDead: board.chance(["sides", side, "allDead"], "has everyone die"),
    benniesSpent: board.mean(["sides", side, "benniesSpent"], "Bennies spent"),
    heroDown: isPlayers ? board.chance(["sides", side, "heroDown"], "has a hero go down") : anyDown,
    heroDead: isPlayers ? board.chance(["sides", side, "heroDead"], "has a hero die") : anyDead,
  };
}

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
