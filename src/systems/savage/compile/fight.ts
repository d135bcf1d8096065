import type { TrialKey } from "../../../dice/trial-key.js";
import { Scoreboard } from "../../shared/scoreboard.js";
import type { Fight, FightEvent, Histogram, Measure } from "../../simulation.js";
import { play } from "../fight/play.js";
import { Recorder } from "../fight/recorder.js";
import type { Battle } from "../fight/state/battle.js";
import type { SavageSetup } from "../model/setup.js";
import { compileBattle } from "./battle.js";

export class SavageFight implements Fight {
  readonly measures: readonly Measure[];
  readonly histograms: readonly Histogram[];
  readonly outcome: Int32Array;
  private readonly battle: Battle;

  constructor(setup: SavageSetup) {
    const board = new Scoreboard();
    this.battle = compileBattle(setup, board);
    this.measures = board.measures;
    this.histograms = board.histograms;
    this.outcome = this.battle.outcome;
  }

  play(key: TrialKey): void {
    play(this.battle, key);
  }

  record(key: TrialKey, most?: number): FightEvent[] {
    const recorder = new Recorder(this.battle);
    this.battle.startRecording(recorder);
    play(this.battle, key, most);
    this.battle.recorder = null;
    return recorder.events;
  }
}
