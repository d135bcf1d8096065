import type { Causes } from "../../../../stats/causes.js";
import type { Fear } from "../../model/setup.js";
import type { Lineup } from "../tactics/lineup.js";
import type { Fighter } from "./fighter.js";
import { Positions } from "./positions.js";
import type { TeamScores } from "./scores.js";

/** A side, during a fight. */
export class Team {
  readonly fighters: Fighter[] = [];
  /** The same, but for those who have to be summoned, who come last. */
  readonly regulars: Fighter[] = [];
  /** The regulars, the best at Healing first. */
  healers: readonly Fighter[] = [];
  positions = new Positions();
  /** One for each preference that its foes have. Empty in a small fight, and on open ground. */
  lineups: readonly Lineup[] = [];
  /** Whether any of them files a fighter by how many attack it. */
  lineupsCountAttackers = false;
  /** The one that each foe chooses from, by the `id` of its profile. */
  readonly lineupFor: Lineup[] = [];
  /** Some other side is surprised, and none of this one. */
  ambushes = false;
  /** One for each kind of creature among its foes that causes Fear. */
  terrors: readonly Fear[] = [];
  standing = 0;
  pool = 0;
  /** Under Hard Choices, the side whose pool gains each Benny that this one spends. */
  heir: Team | null = null;
  /** Those who are Bleeding Out, or dying of fright. */
  dying = 0;
  /** Counts what puts its fighters down. Null unless it is the players'. */
  causes: Causes | null = null;
  /** The members who are not heroes, if it is the players'. */
  allies: readonly string[] = [];

  constructor(
    readonly name: string,
    readonly index: number,
    readonly scores: TeamScores,
    readonly startingPool: number,
    /** Who gains a Benny when the side is dealt a Joker. */
    readonly jokerRewards: "nobody" | "wild-cards" | "wild-cards-and-pool",
  ) {}
}

/** Those who act on one Action Card: a Wild Card, or a group of Extras. */
export class InitiativeGroup {
  readonly fighters: Fighter[] = [];
  /** How many of them start the fight. The rest have to be summoned. */
  size = 0;
  standing = 0;
  /** Of its card: 2 to 14, 15 for a Joker, or 0 with none. */
  rank = 0;

  /** `index` is its place in `Battle.groups`. */
  constructor(readonly index: number) {}
}
