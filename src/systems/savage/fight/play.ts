import type { TrialKey } from "../../../dice/trial-key.js";
import { CUT } from "../../simulation.js";
import { ON } from "../model/events.js";
import { CARDLESS, HOLDING, OUT } from "../model/flags.js";
import { closeRound, openRound } from "./clock.js";
import { fireOnAll } from "./events/fire.js";
import { settleAftermath, testTheDying } from "./harm/aftermath.js";
import { faceTerrors } from "./harm/fear.js";
import { dealRound } from "./initiative/dealing.js";
import { dismissAll, keepWaiting } from "./powers/summoning.js";
import type { Battle } from "./state/battle.js";
import type { InitiativeGroup, Team } from "./state/team.js";
import { updateLineups } from "./tactics/lineup.js";
import { assignTargets } from "./tactics/targeting.js";
import { takeTurn } from "./turn.js";

function resetTeam(team: Team, key: TrialKey): void {
  const { fighters, lineups } = team;
  team.standing = team.regulars.length;
  team.pool = team.startingPool;
  team.dying = 0;
  for (let i = 0; i < lineups.length; i++) lineups[i].clear();
  for (let i = 0; i < fighters.length; i++) {
    fighters[i].dice.rekey(key);
    fighters[i].reset();
    if (fighters[i].isSummoned) keepWaiting(fighters[i]);
    updateLineups(fighters[i]);
  }
  team.positions.reset();
}

/** Puts everyone fresh in their starting places. */
export function reset(battle: Battle, key: TrialKey): void {
  const { teams, groups, outcome } = battle;
  outcome.fill(0);
  battle.dice.rekey(key);
  battle.deck.dice.rekey(key);
  battle.deck.open();
  battle.moves =
    battle.surrounded =
    battle.round =
    battle.turn =
    battle.holders =
    battle.dying =
    battle.teamsStanding =
      0;
  battle.standing = battle.fighters.length - battle.summoned.length;
  for (let i = 0; i < groups.length; i++) {
    groups[i].standing = groups[i].size;
    groups[i].rank = 0;
  }
  for (let i = 0; i < teams.length; i++) {
    resetTeam(teams[i], key);
    if (teams[i].standing > 0) battle.teamsStanding++;
  }
  battle.isMidRound = battle.isAftermath = false;
}

/** All that happens before the first card. */
export function begin(battle: Battle): void {
  const { teams } = battle;
  fireOnAll(ON["fight-start"], battle);
  for (let i = 0; i < teams.length; i++) faceTerrors(teams[i]);
  assignTargets(battle);
}

export function setUp(battle: Battle, key: TrialKey): void {
  reset(battle, key);
  begin(battle);
}

function playGroup(battle: Battle, { fighters }: InitiativeGroup): void {
  for (let i = 0; i < fighters.length && !battle.isOver; i++) {
    if (!fighters[i].is(OUT | CARDLESS | HOLDING)) takeTurn(fighters[i]);
  }
}

export function playRound(battle: Battle): void {
  const { order, groups } = battle;
  battle.round++;
  openRound(battle);
  if (battle.dying > 0) testTheDying(battle);
  if (battle.isOver) return;
  dealRound(battle);
  for (let i = 0; i < order.size; i++) playGroup(battle, groups[order.at(i)]);
  closeRound(battle);
}

function isWipedOut({ regulars }: Team): boolean {
  for (let i = 0; i < regulars.length; i++) if (!regulars[i].isDead) return false;
  return regulars.length > 0;
}

/** Scores the fight as it stands, and plays out its aftermath. */
export function finish(battle: Battle): void {
  const { teams, fighters, outcome, scores, recorder } = battle;
  outcome[scores.rounds] = battle.round;
  scores.lengths[battle.round]++;
  if (battle.teamsStanding === 1) {
    let winner = 0;
    while (teams[winner].standing === 0) winner++;
    outcome[teams[winner].scores.win] = 1;
    recorder?.announce("end", `The fight is won by ${teams[winner].name}.`);
  } else {
    outcome[battle.isOver ? scores.draw : scores.timeout] = 1;
    recorder?.announce("end", battle.isOver ? "Nobody is left standing." : "The round limit is reached.");
  }
  for (let i = 0; i < fighters.length; i++) fighters[i].tally.endedWith(fighters[i].wounds);
  dismissAll(battle);
  settleAftermath(battle);
  for (let i = 0; i < teams.length; i++) if (isWipedOut(teams[i])) outcome[teams[i].scores.allDead] = 1;
}

/** Plays from the first card to the end. A recorder that has `mostEvents` misses the remaining rounds. */
export function playOut(battle: Battle, mostEvents = Number.POSITIVE_INFINITY): void {
  const { recorder } = battle;
  while (!battle.isOver && battle.round < battle.maxRounds) {
    if (battle.recorder !== null && battle.recorder.events.length >= mostEvents) {
      battle.recorder.announce(CUT.kind, CUT.text);
      battle.recorder = null;
    }
    playRound(battle);
  }
  battle.recorder = recorder;
  finish(battle);
}

export function play(battle: Battle, key: TrialKey, mostEvents?: number): void {
  setUp(battle, key);
  playOut(battle, mostEvents);
}
