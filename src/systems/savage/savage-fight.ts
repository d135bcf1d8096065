import type { TrialKey } from "../../dice/trial-key.js";
import type { Causes } from "../../stats/causes.js";
import type { Histogram, Measure } from "../../stats/measures.js";
import { Scoreboard } from "../shared/scoreboard.js";
import type { Fight, FightEvent } from "../simulation.js";
import { compileBattle } from "./compile/battle.js";
import { play } from "./fight/play.js";
import { Recorder } from "./fight/recorder.js";
import type { Battle } from "./fight/state/battle.js";
import type { SavageSetup } from "./model/setup.js";
import { addJudges } from "./worth/judges.js";

export class SavageFight implements Fight {
  readonly measures: readonly Measure[];
  readonly histograms: readonly Histogram[];
  readonly outcome: Int32Array;
  readonly causes: Causes;
  private readonly battle: Battle;

  constructor(setup: SavageSetup) {
    const board = new Scoreboard();
    this.battle = compileBattle(setup, board, addJudges);
    this.measures = board.measures;
    this.histograms = board.histograms;
    this.causes = board.causes;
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
