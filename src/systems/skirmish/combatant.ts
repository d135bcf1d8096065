import { type Dice, Stream } from "../../dice/stream.js";
import type { SideScores } from "../shared/fight-scores.js";

export const TARGETING = ["focus", "spread"] as const;
export type Targeting = (typeof TARGETING)[number];

/** A side, during a fight. */
export class Team<Fighter> {
  /** The first `standing` of these are still in the fight. */
  readonly fighters: Fighter[] = [];
  standing = 0;
  /** The foe whom all its fighters with `target: focus` attack. */
  focusTarget: Fighter | null = null;

  constructor(
    readonly name: string,
    readonly scores: SideScores,
  ) {}
}

/** What a fighter is given when it joins a fight. */
export interface FighterSetup<Fighter> {
  readonly name: string;
  /** The name of its stream of dice. It is the same in every variant, so that it rolls the same dice in each. */
  readonly stream: string;
  readonly team: Team<Fighter>;
  readonly targeting: Targeting;
  /** The indexes of these two metrics in a trial's outcome. */
  readonly down: number;
  readonly downInRoundOne: number;
}

/** What every fighter has in a game without positions. */
export class Combatant<Self> {
  readonly name: string;
  readonly team: Team<Self>;
  dice: Dice;
  isOut = false;
  /** Its index in `team.fighters`. */
  place = 0;
  target: Self | null = null;

  constructor(readonly setup: FighterSetup<Self>) {
    this.name = setup.name;
    this.team = setup.team;
    this.dice = new Stream(setup.stream);
  }
}
