import { bennyHabitsOf } from "../effects/bennies.js";
import type { Duel } from "./duel.js";
import { highest } from "./highest.js";
import { hitOddsOf, meanHarm } from "./hit.js";
import { lifeOf, SOAK_WOUNDS } from "./life.js";
import type { Outlook } from "./outlook.js";
/** When a Benny does more on a reroll than it would on a Soak roll. */
export interface Rerolls {
  /** The least chance of hitting, in percent, for which a miss is worth rerolling. */
  readonly leastChance: number;
  /** Whether damage that falls short is worth rerolling. */
  readonly ofDamage: boolean;
}

/** The share of hits that are taken to have a raise. */
const RAISED = 0.25;
/** A reroll must be this many times as good, since a Benny that is kept can also end being Shaken, or save a life. */
const CARE = 1.5;

const NEVER: Rerolls = { leastChance: 101, ofDamage: false };

export function rerollsIn(duel: Duel, outlook: Outlook): Rerolls {
  const { self, foe } = duel;
  if (bennyHabitsOf(self.profile.sheet).weighed.length === 0) return NEVER;
  const scene = duel.sceneOf(duel.usualSituation());
  const usual = [...outlook.mainstaysAt(0), ...outlook.mainstaysAt(2)].flatMap((option) => {
    const inches = duel.onGround ? option.bestAt : 0;
    return option.kind === "attack" ? [{ option, inches, blows: scene.readyBlowsOf(option, 0, inches) }] : [];
  });
  const best = highest(usual, ({ option, blows }) => option.rate * blows.theirs.harm);
  if (best === null) return NEVER;
  const { option, inches, blows } = best;
  const { attack } = option.attacks[0];
  const winning = duel.worthForGood(blows, option.rate, duel.threat.worstHarm);
  const cost = self.profile.soaks ? (winning * SOAK_WOUNDS) / lifeOf(self.profile) : 0;
  const gainOf = (bonus: number): number => {
    scene.stage(option, blows.hands, inches, "stay");
    return (1 - winning) * duel.progressOf(meanHarm(hitOddsOf(self, attack, foe, 1, RAISED, bonus)));
  };
  const bonus = attack.damageRerolls.reduce((sum, { by }) => sum + Math.max(0, by), 0);
  const ofAHit = gainOf(0);
  return {
    leastChance: ofAHit > 0 ? Math.min(101, Math.ceil((100 * CARE * cost) / ofAHit)) : 101,
    ofDamage: gainOf(bonus) > CARE * cost,
  };
}
