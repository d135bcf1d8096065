import { AWAY, HELD, UNABLE } from "../../model/flags.js";
import { areAdjacent } from "../movement/geometry.js";
import type { Attack } from "../state/attack.js";
import type { Fighter } from "../state/fighter.js";

/** Whoever takes a hit that was aimed at this fighter. Nobody can step in front of a template. */
export function victimOf(attack: Attack, target: Fighter): Fighter {
  const { battle, profile, team } = target;
  if (!battle.rules.fanatics || !profile.wildCard || profile.memberSetup.isPlayers || attack.blast) return target;
  for (let i = 0; i < team.fighters.length; i++) {
    const guard = team.fighters[i];
    if (
      guard.profile.wildCard ||
      guard.profile.isHelpless ||
      guard.is(UNABLE | HELD | AWAY) ||
      !areAdjacent(guard, target)
    )
      continue;
    battle.recorder?.tell("state", guard, `takes the hit that was meant for ${target.name}`, target);
    return guard;
  }
  return target;
}
