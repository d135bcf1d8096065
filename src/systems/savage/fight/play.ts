import type { TrialKey } from "../../../dice/trial-key.js";
import { CUT } from "../../simulation.js";
import { CARDLESS, HOLDING, OUT } from "../effects/states.js";
import { settleAftermath, testTheDying } from "./aftermath.js";
import type { Battle } from "./battle.js";
import { faceTerrors } from "./fear.js";
import { dealRound, endRound } from "./initiative.js";
import { refile } from "./lineup.js";
import { regenerate } from "./regeneration.js";
import { assignTargets } from "./targeting.js";
import type { Hand, Team } from "./team.js";
import { takeTurn } from "./turn.js";

function resetTeam(team: Team, key: TrialKey): void {
  const { fighters, lineups } = team;
  team.standing = fighters.length;
  team.pool = team.startingPool;
  team.dying = 0;
  for (let i = 0; i < lineups.length; i++) lineups[i].clear();
  for (let i = 0; i < fighters.length; i++) {
    fighters[i].dice.rekey(key);
    fighters[i].reset();
    refile(fighters[i]);
  }
}

/** Brings a battle to the moment before its first card. */
export function setUp(battle: Battle, key: TrialKey): void {
  const { teams, hands, outcome } = battle;
  outcome.fill(0);
  battle.dice.rekey(key);
  battle.deck.dice.rekey(key);
  battle.deck.open();
  battle.round = battle.turn = battle.holders = battle.dying = battle.teamsStanding = 0;
  battle.standing = battle.fighters.length;
  for (let i = 0; i < hands.length; i++) {
    hands[i].standing = hands[i].fighters.length;
    hands[i].rank = 0;
  }
  for (let i = 0; i < teams.length; i++) {
    resetTeam(teams[i], key);
    if (teams[i].standing > 0) battle.teamsStanding++;
  }
  for (let i = 0; i < teams.length; i++) faceTerrors(teams[i]);
  assignTargets(battle);
}

function playHand(battle: Battle, { fighters }: Hand): void {
  for (let i = 0; i < fighters.length && !battle.isOver; i++) {
    if (!fighters[i].is(OUT | CARDLESS | HOLDING)) takeTurn(fighters[i]);
  }
}

export function playRound(battle: Battle): void {
  const { order } = battle;
  battle.round++;
  for (let i = 0; i < battle.regenerators.length; i++) regenerate(battle.regenerators[i]);
  if (battle.dying > 0) testTheDying(battle);
  if (battle.isOver) return;
  dealRound(battle);
  for (let first = order.take(); first !== null; first = order.take()) {
    for (let hand: Hand | null = first; hand !== null; hand = hand.next) playHand(battle, hand);
  }
  endRound(battle);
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
  for (let i = 0; i < fighters.length; i++) fighters[i].scores.wounds[fighters[i].wounds]++;
  settleAftermath(battle);
}

/** A recorder that has `mostEvents` misses the remaining rounds. */
export function play(battle: Battle, key: TrialKey, mostEvents = Number.POSITIVE_INFINITY): void {
  const { recorder } = battle;
  setUp(battle, key);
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
