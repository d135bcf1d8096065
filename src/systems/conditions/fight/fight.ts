import { anyDeadScore } from "../../shared/fight-scores.js";
import { Skirmish } from "../../skirmish/skirmish.js";
import { Confusion, tableWith } from "../confusion.js";
import { RULES, type Rules } from "../rules.js";
import type { ConditionsMember, ConditionsSetup } from "../setup.js";
import { Fighter } from "./fighter.js";
import { afflict, checkEndurance } from "./harm.js";
import { profileOf } from "./profile.js";
import { takeTurn } from "./turn.js";

export class ConditionsFight extends Skirmish<Fighter, ConditionsMember> {
  readonly rules: Rules;

  constructor(setup: ConditionsSetup) {
    const rules = RULES.of(setup.rules);
    const table = tableWith(rules.confusionTable);
    const deaths = new Map<string, number>();
    super(setup, ({ character, count, conditions }, path, board) => {
      const [, side] = path("");
      const anyDead = deaths.get(side) ?? anyDeadScore(board, side);
      deaths.set(side, anyDead);
      const profile = profileOf(setup.characters[character], conditions);
      const scores = {
        anyDead,
        dying: board.chance(path("dying"), "is still Dying at the end", count),
        dead: board.chance(path("dead"), "dies before the end", count),
        broken: board.chance(path("broken"), "is Broken", count),
        fled: board.chance(path("fled"), "flees", count),
        woundsDealt: board.mean(path("woundsDealt"), "wounds dealt", count),
        woundsTaken: board.mean(path("woundsTaken"), "wounds taken", count),
      };
      return (setup) => new Fighter(setup, profile, scores, new Confusion(table));
    });
    this.rules = rules;
  }

  protected ready(fighter: Fighter): void {
    const { ailments } = fighter.profile;
    fighter.reset();
    for (let i = 0; i < ailments.length; i++) afflict(this, fighter, ailments[i], null);
  }

  /** This game has no initiative, so the random tie-break alone decides the order of turns. */
  protected startRound(fighter: Fighter): number {
    if (fighter.dyingDc > 0) checkEndurance(this, fighter);
    return 0;
  }

  takeTurn(fighter: Fighter): void {
    takeTurn(this, fighter);
  }
}
