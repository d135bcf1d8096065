import { JOKER, OUT } from "../../model/flags.js";
import { dropStates } from "../events/update-profile.js";
import { leaveFight } from "../harm/casualties.js";
import { rise } from "../harm/healing.js";
import { apart, INCH } from "../movement/geometry.js";
import type { Battle } from "../state/battle.js";
import type { Fighter } from "../state/fighter.js";
import { updateLineups } from "../tactics/lineup.js";
import { chooseTarget } from "../tactics/targeting.js";
/** One whom the caster can still call as this ally. */
export function waitingAlly({ summons }: Fighter, ally: string | null): Fighter | null {
  for (let i = 0; i < summons.length; i++) {
    if (!summons[i].isStanding && summons[i].profile.memberSetup.character === ally) return summons[i];
  }
  return null;
}

/** Leaves one who can be summoned out of the fight, where nothing can reach it. */
export function keepWaiting(ally: Fighter): void {
  ally.replace(~0, OUT);
  ally.isDead = true;
  ally.awaitsSurvivalRoll = false;
}

/** It comes fresh, a step from its caster toward the caster's foe. */
export function summon(caster: Fighter, ally: Fighter): void {
  const { battle, target } = caster;
  const { x, y } = ally;
  ally.reset();
  const { flags } = ally;
  ally.x = x;
  ally.y = y;
  ally.set(OUT);
  rise(ally, "appears");
  ally.replace(~0, flags | (caster.flags & JOKER));
  if (battle.onGround) {
    const gap = target === null ? 0 : Math.max(1, apart(caster, target));
    ally.x = caster.x + (target === null ? 0 : (((target.x - caster.x) * (INCH >> 1)) / gap) | 0);
    ally.y = caster.y + (target === null ? 0 : (((target.y - caster.y) * (INCH >> 1)) / gap) | 0);
    ally.team.positions.noteMove(ally, y);
  }
  updateLineups(ally);
  chooseTarget(ally);
}

export function dismiss(ally: Fighter): void {
  ally.battle.recorder?.tell("state", ally, "vanishes");
  leaveFight(ally, "flight");
  dropStates(ally, true);
  keepWaiting(ally);
}

/** As a fight ends. */
export function dismissAll({ summoned }: Battle): void {
  for (let i = 0; i < summoned.length; i++) {
    if (summoned[i].isStanding) dismiss(summoned[i]);
    else keepWaiting(summoned[i]);
  }
}
