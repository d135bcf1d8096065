import { type Dice, Stream } from "../../dice/stream.js";
import type { SideScores } from "../shared/fight-scores.js";

export const TARGETING = ["focus", "spread"] as const;
export type Targeting = (typeof TARGETING)[number];

/** A side, during a fight. */
export class Team<Fighter> {
  /** Only the first `standing` are in the fight. */
  readonly fighters: Fighter[] = [];
  standing = 0;
  /** The foe that those who `focus` attack. */
  focusTarget: Fighter | null = null;

  constructor(
    readonly name: string,
    readonly scores: SideScores,
  ) {}
}

/** What a fighter is given when it joins a fight. */
export interface FighterSetup<Fighter> {
  readonly name: string;
  /** The same in every variant, so that it rolls the same dice there. */
  readonly stream: string;
  readonly team: Team<Fighter>;
  readonly targeting: Targeting;
  /** Places in a trial's outcome. */
  readonly down: number;
  readonly downInRoundOne: number;
}

/** What every fighter has in a game without positions. */
export class Combatant<Self> {
  readonly name: string;
  readonly team: Team<Self>;
  dice: Dice;
  isOut = false;
  /** Among its band's fighters. */
  place = 0;
  target: Self | null = null;

  constructor(readonly setup: FighterSetup<Self>) {
    this.name = setup.name;
    this.team = setup.team;
    this.dice = new Stream(setup.stream);
  }
}
