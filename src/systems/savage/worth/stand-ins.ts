import { cachedByObject } from "../../../common/cache.js";
import { fightScores } from "../../shared/fight-scores.js";
import { Scoreboard } from "../../shared/scoreboard.js";
import { isAwkwardDraw, mainToDraw, offToDraw, takeUp, wield } from "../fight/attack/weapons.js";
import { INCH } from "../fight/movement/geometry.js";
import { distanceOf } from "../fight/movement/pace.js";
import { Battle } from "../fight/state/battle.js";
import { Fighter } from "../fight/state/fighter.js";
import type { Plan } from "../fight/state/plan.js";
import type { Profile } from "../fight/state/profile.js";
import { memberScores, teamScores } from "../fight/state/scores.js";
import { InitiativeGroup, Team } from "../fight/state/team.js";
import { faceNeeded, rollAtLeast } from "./chances.js";
import { gearIn, handsOf } from "./situation.js";

/** A round that is neither the first nor a late one, for conditions that ask. */
const SOME_ROUND = 2;

function standInFor(profile: Profile, battle: Battle, board: Scoreboard): Fighter {
  const index = battle.teams.length;
  const name = String(index);
  const team = new Team(name, index, teamScores(board, name, 0), 0, "nobody");
  const scores = memberScores(board, name, { name, count: 1 }, 0);
  const spot = { x: 0, y: 0, facingX: 0, facingY: 0 };
  const group = new InitiativeGroup(index);
  const fighter = new Fighter(battle, profile, { name, stream: name, team, group, scores, variants: null, ...spot }, 2);
  // A profile for a named state may have slots beyond its own limited effects.
  for (const { slot } of profile.limited) while (fighter.uses.length <= slot) fighter.uses.push(0);
  team.standing = 1;
  battle.teams.push(team);
  return fighter;
}

/** Two fighters in a fight that is never played, who can be posed in any way to ask the kernel for its numbers. */
export function standInsFor(self: Profile, foe: Profile): [self: Fighter, foe: Fighter] {
  const board = new Scoreboard();
  const battle = new Battle(self.sheet.rules, fightScores(board, 0), true, false);
  battle.round = SOME_ROUND;
  return [standInFor(self, battle, board), standInFor(foe, battle, board)];
}

export function pose(fighter: Fighter, hands: number, flags: number, wounds = 0): void {
  fighter.reset();
  fighter.replace(~0, flags);
  wield(fighter, ...gearIn(hands, fighter.profile));
  fighter.wounds = wounds;
  fighter.fatigue = 0;
  // One who has moved is taken to have come a full move, straight at its foe.
  fighter.movedX = fighter.profile.sheet.pace * INCH;
  fighter.movedY = 0;
  fighter.updatePenalty();
}

/** Stands a posed attacker so many inches from its target, with so many allies on that target. */
export function confront(attacker: Fighter, target: Fighter, inches: number, gangUp: number): void {
  target.x = inches * INCH;
  target.attackerCount = target.attackers[attacker.team.index] = gangUp;
}

export const handsOn = ({ held, offHeld }: Pick<Fighter, "held" | "offHeld">): number => handsOf(held, offHeld);

/** What a fighter is taken to hold when nothing more is known: what its priority list would fight hand to hand with. */
export const usualHandsOf = cachedByObject(({ plans }: Profile): number => {
  const plan = plans.find(({ attacks, needsRoom, condition }) => attacks && !needsRoom && condition === null);
  return plan ? handsOf(plan.mainHand, plan.offHand ?? plan.spare) : 0;
});

/** Readies a stand-in for a plan, and returns the chance that it does not fumble the draw. */
export function prepare(fighter: Fighter, plan: Plan): number {
  const { rules } = fighter.battle;
  const [main, off] = [mainToDraw(fighter, plan), offToDraw(fighter, plan)];
  takeUp(fighter, plan);
  fighter.multiPenalty = plan.multiPenalty;
  if (!rules.drawIsAction || (main === null && off === null)) return 1;
  fighter.multiPenalty += plan.drawPenalty;
  if (!isAwkwardDraw(main, off)) return 1;
  const agility = fighter.profile.check("agility");
  return rollAtLeast(agility.table, faceNeeded(fighter, agility, fighter.multiPenalty));
}

/** The inches that a fresh fighter walks, and what a low, a middling and a high roll of its running die add. */
export interface Stride {
  readonly walk: number;
  readonly runs: readonly number[];
}

export function strideOf(standIn: Fighter): Stride {
  const { sheet, runningBonus } = standIn.profile;
  pose(standIn, 0, 0);
  const inchesWith = (running: number): number => (distanceOf(standIn, 0, running) / INCH) | 0;
  const walk = sheet.pace === 0 ? 0 : Math.max(1, inchesWith(0));
  const faces = [1, 3, 5].map((sixths) => Math.round((sixths * sheet.runningDie) / 6 + 0.4));
  return { walk, runs: faces.map((face) => Math.max(0, inchesWith(Math.max(1, face + runningBonus)) - walk)) };
}
