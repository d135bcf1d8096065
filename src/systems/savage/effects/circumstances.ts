import type { Effect } from "../model/effect.js";
import { type Circumstances, COVERS, LIGHTS } from "../model/setup.js";
import type { Rules } from "../rules/rules.js";

const NAMES = ["cover", "light", "difficultGround", "unstable", "posture", "speed", "unseen", "weaponReady"] as const;

/** Each circumstance from the first of the layers that gives it. */
export const narrowest = (...layers: Circumstances[]): Circumstances =>
  Object.fromEntries(NAMES.map((name) => [name, layers.find((layer) => layer[name] !== undefined)?.[name]]));

export function circumstanceEffects({ cover, light, unseen, unstable, speed }: Circumstances, rules: Rules): Effect[] {
  const effects: Effect[] = [];
  if (cover && cover !== "none") {
    const by = rules.coverPenalties[COVERS.indexOf(cover)];
    effects.push(
      {
        name: "cover",
        change: "attacksAgainst",
        by,
        when: { attack: ["not area", "not hex"], inCover: true },
        exclusive: "cover",
      },
      {
        name: "cover",
        change: "shelter",
        by: -by,
        when: { inCover: true, ...(!rules.coverSheltersFromPowers && { attack: ["not power"] }) },
        exclusive: "cover",
      },
    );
  }
  if (light && light !== "bright") {
    const by = rules.lightPenalties[LIGHTS.indexOf(light)];
    effects.push({ name: "illumination", change: "attacksAgainst", by, exclusive: "sight" });
  }
  if (unseen) {
    effects.push({ name: "blind attack", change: "attacksAgainst", by: rules.blindPenalty, exclusive: "sight" });
  }
  if (unstable) {
    const by = rules.unstablePenalty;
    effects.push({ name: "unstable platform", change: "roll", of: ["attack"], by, when: { attack: ["ranged"] } });
  }
  if (speed) {
    effects.push({
      name: "fast target",
      change: "attacksAgainst",
      by: speedPenalty(speed, rules),
      when: { attack: ["not area"] },
    });
  }
  return effects;
}

export const speedPenalty = (inches: number, { fastTargetInches }: Rules): number =>
  fastTargetInches === 0 ? 0 : 0 - ((inches / fastTargetInches) | 0);
