import { Stream } from "../../../dice/stream.js";
import type { TrialKey } from "../../../dice/trial-key.js";
import type { Causes } from "../../../stats/causes.js";
import type { Histogram, Measure } from "../../../stats/measures.js";
import { partyOf } from "../../encounters.js";
import { Scoreboard } from "../../shared/scoreboard.js";
import type { Fight, FightEvent } from "../../simulation.js";
import { compileBattle } from "../compile/battle.js";
import { applyInjuries } from "../fight/harm/injuries.js";
import { begin, playOut, reset } from "../fight/play.js";
import { Recorder } from "../fight/recorder.js";
import type { Battle } from "../fight/state/battle.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Team } from "../fight/state/team.js";
import { OUT } from "../model/flags.js";
import type { SavageEncounter, SavageSetup } from "../model/setup.js";
import { HOUR, parseRest, writeRest } from "../rules/rests.js";
import { addJudges } from "../worth/judges.js";
import { carry, conditionOf, weaponsKept } from "./carry.js";
import { Hero } from "./hero.js";
import type { Rest } from "./rest.js";
import { restAfter, takeRest } from "./rest.js";
import type { EncounterScores } from "./scores.js";
import { EveningTotals, encounterScores, scoreWhatIsLeft } from "./scores.js";

interface Stage {
  readonly name: string;
  readonly battle: Battle;
  readonly party: Team;
  readonly scores: EncounterScores;
  /** Null after the last fight. */
  readonly rest: Rest | null;
  /** For each of the party, what `weaponsKept` says of it. */
  readonly kept: readonly (readonly number[])[];
}

/** The streams go by the encounter's name, so that a variant which drops an earlier one leaves its dice alone. */
function giveOwnDice(battle: Battle, name: string): void {
  const streamOf = (owner: string): Stream => new Stream(JSON.stringify([name, owner]));
  battle.dice = streamOf("field");
  battle.deck.dice = streamOf("deck");
  for (const fighter of battle.fighters) fighter.dice = streamOf(fighter.placement.stream);
}

function rejoin(self: Fighter): void {
  self.clear(OUT);
  self.team.standing++;
  self.battle.recorder?.tell("recovered", self, "comes back to the party");
}

/** Undoes what holds only for the length of a fight. `former` is the same fighter in the encounter before, if any. */
function regroup(self: Fighter, former: Fighter | null): void {
  if (former !== null && !former.isStanding) self.isDead = former.isDead;
  else if (!self.isStanding && self.absence === "flight") rejoin(self);
  // A state that let it stand with more Wounds has ended.
  self.wounds = Math.min(self.wounds, self.profile.woundLimit + (self.isStanding ? 0 : 1));
  applyInjuries(self);
  self.updatePenalty();
}

/** Fights in a row. Each is a battle of its own, which takes over the party's condition from the one before. */
export class Evening implements Fight {
  readonly measures: readonly Measure[];
  readonly histograms: readonly Histogram[];
  readonly outcome: Int32Array;
  readonly causes: Causes;
  readonly stages: readonly Stage[];
  private readonly heroes: readonly Hero[];
  private readonly totals: EveningTotals;
  /** The events so far, while a trial is being recorded. */
  private log: FightEvent[] | null = null;
  private mostEvents = 0;

  /** `fights` are the encounters, each as a whole fight whose first side is the party. */
  constructor(encounters: readonly SavageEncounter[], fights: readonly SavageSetup[]) {
    const board = new Scoreboard();
    const boards = fights.map(() => new Scoreboard(board.causes));
    const battles = fights.map((fight, i) => compileBattle(fight, boards[i], addJudges, partyOf(fight)));
    const minutes = encounters.map(({ rest }) => parseRest(rest));
    this.totals = new EveningTotals(board, boards, battles);
    this.stages = battles.map((battle, i): Stage => {
      const { name } = encounters[i];
      const [party] = battle.teams;
      battle.encountersToCome = battles.length - 1 - i;
      battle.hoursOfRest = minutes.slice(i + 1).map((rest) => Math.floor(rest / HOUR));
      if (i > 0) giveOwnDice(battle, name);
      return {
        name,
        battle,
        party,
        scores: encounterScores(board, name, boards[i]),
        rest: battle.encountersToCome > 0 ? restAfter(i, minutes, battle) : null,
        kept: i > 0 ? party.regulars.map((one) => weaponsKept(battles[i - 1].teams[0].fighters[one.place], one)) : [],
      };
    });
    const { length } = this.stages[0].party.regulars;
    this.heroes = Array.from({ length }, () => new Hero(battles.length, length));
    this.measures = board.measures;
    this.histograms = board.histograms;
    this.causes = board.causes;
    this.outcome = new Int32Array(board.measures.length);
  }

  play(key: TrialKey): void {
    const { stages, heroes, outcome, totals } = this;
    outcome.fill(0);
    for (let i = 0; i < heroes.length; i++) heroes[i].reset();
    for (let index = 0; ; index++) {
      const { battle, party, rest } = stages[index];
      const isWon = this.fight(index, key);
      if (isWon && rest !== null) {
        takeRest(party, heroes, rest);
        if (this.log !== null) this.noteRest(battle, stages[index + 1].name, rest);
      }
      totals.addFight(index, battle.outcome, outcome);
      for (let i = 0; i < heroes.length; i++) heroes[i].marks |= party.regulars[i].tally.marks;
      if (isWon && rest !== null) continue;
      totals.close(party, heroes, isWon, outcome);
      return;
    }
  }

  record(key: TrialKey, most = Number.POSITIVE_INFINITY): FightEvent[] {
    const log: FightEvent[] = [];
    this.log = log;
    this.mostEvents = most;
    for (const { battle } of this.stages) battle.startRecording(new Recorder(battle));
    this.play(key);
    for (const { battle } of this.stages) battle.recorder = null;
    this.log = null;
    return log;
  }

  /** Plays and scores one encounter, and returns whether the party won it. */
  private fight(index: number, key: TrialKey): boolean {
    const { heroes, outcome, log } = this;
    const { name, battle, party, scores, kept } = this.stages[index];
    const fighters = party.regulars;
    const former = index > 0 ? this.stages[index - 1].party : null;
    reset(battle, key);
    if (former !== null) party.pool = former.pool;
    if (former?.heir && party.heir) party.heir.pool += former.heir.pool;
    for (let i = 0; i < fighters.length; i++) {
      if (former !== null) {
        carry(former.fighters[i], fighters[i], kept[i]);
        battle.recorder?.tell("arrive", fighters[i], conditionOf(former.fighters[i]));
      }
      heroes[i].woundsBefore[index] = former === null ? fighters[i].oldWounds : fighters[i].wounds;
    }
    if (!battle.isOver) begin(battle);
    if (log === null) playOut(battle);
    else playOut(battle, this.mostEvents - log.length);
    const isWon = battle.outcome[party.scores.win] === 1;
    outcome[scores.reached] = 1;
    outcome.set(battle.outcome, scores.own);
    if (isWon) {
      for (let i = 0; i < fighters.length; i++) regroup(fighters[i], former === null ? null : former.fighters[i]);
      outcome[scores.cleared] = 1;
      scoreWhatIsLeft(party, scores, outcome);
    }
    if (log !== null) this.note(battle, { encounter: name });
    return isWon;
  }

  /** Moves a battle's events to the log. */
  private note({ recorder }: Battle, place: Partial<FightEvent>): void {
    for (const event of recorder?.events.splice(0) ?? []) this.log?.push({ ...event, ...place });
  }

  private noteRest(battle: Battle, encounter: string, { minutes }: Rest): void {
    const place = { encounter, resting: true, round: 0 } as const;
    if (minutes > 0) this.log?.push({ kind: "rest", text: `The party rests for ${writeRest(minutes)}.`, ...place });
    this.note(battle, place);
  }
}
