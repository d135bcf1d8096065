import { sidesOf } from "../../common/side-order.js";
import { type Dice, Stream } from "../../dice/stream.js";
import type { TrialKey } from "../../dice/trial-key.js";
import { type FightScores, fightScores, sideScores } from "../shared/fight-scores.js";
import { Scoreboard } from "../shared/scoreboard.js";
import type { Fight, FightEvent, Histogram, Measure } from "../simulation.js";
import { CUT } from "../simulation.js";
import type { Member } from "../system.js";
import { type Combatant, type FighterSetup, Team } from "./combatant.js";
import { Log } from "./log.js";
import { DEFAULT_ROUNDS, type SkirmishSetup } from "./setup.js";

/** Turns are sorted by one packed number: initiative, then a random tie-break, then the fighter's index. */
const INDICES = 512;
const LOTS = 2 ** 20;

/**
 * Called once for each member, to add its metrics to the board. It returns a function that makes one of its fighters.
 */
export type FighterFactory<Fighter, GameMember> = (
  member: GameMember,
  path: (metric: string) => string[],
  board: Scoreboard,
) => (setup: FighterSetup<Fighter>) => Fighter;

/**
 * The base class for a fight in which everyone can reach everyone. It handles rounds, turn order, targets and scores.
 */
export abstract class Skirmish<Fighter extends Combatant<Fighter>, GameMember extends Member = Member>
  implements Fight
{
  readonly fighters: Fighter[] = [];
  readonly teams: Team<Fighter>[] = [];
  readonly measures: readonly Measure[];
  readonly histograms: readonly Histogram[];
  readonly outcome: Int32Array;
  /** The dice that break ties in the turn order and pick targets. */
  dice: Dice = new Stream("field");
  log: Log | null = null;
  round = 0;
  private standing = 0;
  private teamsStanding = 0;
  private readonly maxRounds: number;
  private readonly scores: FightScores;
  private readonly order: Float64Array;

  constructor(setup: SkirmishSetup, factory: FighterFactory<Fighter, GameMember>) {
    const board = new Scoreboard();
    this.maxRounds = setup.maxRounds ?? DEFAULT_ROUNDS;
    this.scores = fightScores(board, this.maxRounds);
    const names = Object.values(setup.sides).flatMap(({ members }) => members.map(({ name }) => name));
    for (const [side, { members }] of sidesOf(setup)) {
      const team = new Team<Fighter>(side, sideScores(board, side, this.maxRounds));
      this.teams.push(team);
      for (const member of members.filter(({ count }) => count > 0)) {
        const { name, count, character } = member;
        const path = (metric: string): string[] => ["fighters", side, name, metric];
        const shared = {
          team,
          targeting: setup.characters[character].tactics.target,
          down: board.chance(path("down"), "goes down", count),
          downInRoundOne: board.chance(path("downInRoundOne"), "goes down in round 1", count),
        };
        const createFighter = factory(member as GameMember, path, board);
        const ofSide = names.indexOf(name) === names.lastIndexOf(name) ? "" : ` (${side})`;
        for (let i = 1; i <= count; i++) {
          const called = `${name}${count > 1 ? ` ${i}` : ""}${ofSide}`;
          const fighter = createFighter({ ...shared, name: called, stream: JSON.stringify([side, name, i]) });
          this.fighters.push(fighter);
          team.fighters.push(fighter);
        }
      }
    }
    this.measures = board.measures;
    this.histograms = board.histograms;
    this.outcome = new Int32Array(board.measures.length);
    this.order = new Float64Array(this.fighters.length);
  }

  /** Resets a fighter to its state before the first round. */
  protected abstract ready(fighter: Fighter): void;
  /**
   * Starts the round for a fighter, even one who is out, and returns its initiative. That is 0 or more, and the highest
   * acts first.
   */
  protected abstract startRound(fighter: Fighter): number;
  abstract takeTurn(fighter: Fighter): void;

  get isOver(): boolean {
    return this.teamsStanding < 2;
  }

  play(key: TrialKey): void {
    this.setUp(key);
    while (!this.isOver && this.round < this.maxRounds) this.playRound();
    this.finish();
  }

  record(key: TrialKey, most = Number.POSITIVE_INFINITY): FightEvent[] {
    const log = new Log(this);
    this.log = log;
    this.setUp(key);
    while (!this.isOver && this.round < this.maxRounds) {
      if (this.log !== null && log.events.length >= most) {
        log.tell(CUT.kind, CUT.text);
        this.log = null;
      }
      this.playRound();
    }
    this.log = log;
    this.finish();
    this.log = null;
    return log.events;
  }

  setUp(key: TrialKey): void {
    const { teams, fighters } = this;
    this.outcome.fill(0);
    this.dice.rekey(key);
    this.round = 0;
    this.standing = fighters.length;
    this.teamsStanding = teams.length;
    for (let i = 0; i < teams.length; i++) {
      teams[i].standing = 0;
      teams[i].focusTarget = null;
    }
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.dice.rekey(key);
      fighter.isOut = false;
      fighter.target = null;
      fighter.place = fighter.team.standing++;
      fighter.team.fighters[fighter.place] = fighter;
      this.ready(fighter);
    }
  }

  playRound(): void {
    const { fighters, order } = this;
    this.round++;
    for (let i = 0; i < fighters.length; i++) {
      order[i] = (this.startRound(fighters[i]) * LOTS + this.dice.below(LOTS)) * INDICES + i;
    }
    order.sort();
    for (let i = order.length - 1; i >= 0 && !this.isOver; i--) {
      const fighter = fighters[order[i] % INDICES];
      if (!fighter.isOut) this.takeTurn(fighter);
    }
  }

  /**
   * A fighter keeps its target until that is out, and then picks another at random. Those who focus share one target.
   */
  targetOf(fighter: Fighter): Fighter {
    const { team } = fighter;
    const focuses = fighter.setup.targeting === "focus";
    let target = focuses ? team.focusTarget : fighter.target;
    if (target === null || target.isOut) target = this.anyoneOutside(team);
    if (focuses) team.focusTarget = target;
    fighter.target = target;
    return target;
  }

  /** Picks at random anyone else who is standing, friend or foe. */
  anyoneBut(fighter: Fighter): Fighter {
    const { team } = fighter;
    const lot = this.dice.below(this.standing - 1);
    if (lot >= team.standing - 1) return this.anyoneOutside(team);
    return team.fighters[lot < fighter.place ? lot : lot + 1];
  }

  /** Takes a fighter out of the fight. `isDown` is false for one who leaves on its feet. */
  remove(fighter: Fighter, isDown: boolean): void {
    const { team, setup } = fighter;
    const last = team.fighters[--team.standing];
    team.fighters[fighter.place] = last;
    last.place = fighter.place;
    fighter.isOut = true;
    this.standing--;
    if (team.standing === 0) this.teamsStanding--;
    team.scores.exits[this.round]++;
    if (!isDown) return;
    this.outcome[team.scores.anyDown] = 1;
    this.outcome[setup.down]++;
    if (this.round === 1) this.outcome[setup.downInRoundOne]++;
  }

  private anyoneOutside(own: Team<Fighter>): Fighter {
    let lot = this.dice.below(this.standing - own.standing);
    for (let i = 0; ; i++) {
      const team = this.teams[i];
      if (team === own) continue;
      if (lot < team.standing) return team.fighters[lot];
      lot -= team.standing;
    }
  }

  private finish(): void {
    const { teams, outcome, scores } = this;
    outcome[scores.rounds] = this.round;
    scores.lengths[this.round]++;
    if (!this.isOver) {
      outcome[scores.timeout] = 1;
      this.log?.tell("end", "The round limit is reached.");
      return;
    }
    // Fighters leave one at a time, and the fight stops when one side is left, so there is never a draw.
    let winner = 0;
    while (teams[winner].standing === 0) winner++;
    outcome[teams[winner].scores.win] = 1;
    this.log?.tell("end", `The fight is won by ${teams[winner].name}.`);
  }
}
