import type { WeaponAction } from "../fight/actions/attacking.js";
import { Blast } from "../fight/actions/blast.js";
import { Sweep } from "../fight/actions/sweep.js";
import { attackModifier, targetNumberOf } from "../fight/attack/modifiers.js";
import { isOutOfReach } from "../fight/harm/immunity.js";
import { inchesApart } from "../fight/movement/geometry.js";
import type { Attack } from "../fight/state/attack.js";
import type { Fighter } from "../fight/state/fighter.js";
import { OF_A_HIT, ON } from "../model/events.js";
import { isRay } from "../model/setup.js";
import { faceNeeded, rollAtLeast, shareAtLeast } from "./chances.js";
import { chanceToShake, chanceToWound, harmOfAHit, hitOddsOf } from "./hit.js";
import type { Toll } from "./riders.js";
import { addRiders, addUpkeep } from "./riders.js";
import { WoundTrack } from "./wound-track.js";

/** A Wound that may be regenerated counts for this much of one. */
const REGENERATED = 0.5;
/** The share of a template's catch that a miss still gets, and the chance that it gets a friend who is close by. */
const DEVIATED = 0.3;

/** Who else an attack may strike. */
export interface Surroundings {
  /** The other foes that further dice or actions could go to. */
  readonly others: number;
  /** Those whom a sweep or a template catches. */
  readonly foes: number;
  readonly allies: number;
  /** The attacker has a friend beside the target. */
  readonly isMelee: boolean;
}

export const ALONE: Surroundings = { others: 0, foes: 1, allies: 0, isMelee: false };

/** What the attacks of one turn come to, on average. */
export interface TurnOdds {
  readonly theirs: Toll;
  /** To the attacker, or to its friends. */
  readonly own: Toll;
  /** The chance of dealing a Wound, before any Soak. */
  readonly wounding: number;
  /** The flags that the attacker is left with. */
  readonly exposes: number;
}

export const NO_ATTACK: TurnOdds = {
  theirs: { harm: 0, turns: 0 },
  own: { harm: 0, turns: 0 },
  wounding: 0,
  exposes: 0,
};

function asMade(self: Fighter, attack: Attack, target: Fighter): Attack {
  const { forcedWild } = attack;
  return forcedWild?.clauses.some((clause) => clause.holds(self, target, attack)) ? forcedWild.attack : attack;
}

/** The dice of an attack, and the share of them that hit, and that hit with a raise. */
function rollOf(self: Fighter, attack: Attack, target: Fighter): { dice: number; hit: number; raise: number } {
  const { bill, raiseSize } = self.battle;
  if (attack.gear.weapon.engulfs) return { dice: 1, hit: 1, raise: 0 };
  const isOneRoll = attack.area || attack.kinds.has("sweep");
  const dice = isOneRoll ? 1 : Math.max(1, attack.dice + attack.extraDice.read(self, target, attack, bill));
  const face = targetNumberOf(self, attack, target, bill) - attackModifier(self, attack, target, bill);
  bill.pay();
  return {
    dice,
    hit: shareAtLeast(attack.check, dice, face),
    raise: shareAtLeast(attack.check, dice, face + raiseSize),
  };
}

/** The share of those under a template who stay there. */
function shareCaught(action: WeaponAction, target: Fighter): number {
  if (!(action instanceof Blast && action.evadable)) return 1;
  const dive = target.profile.check("agility", "dive");
  return 1 - rollAtLeast(dive.table, faceNeeded(target, dive, target.battle.rules.divePenalty));
}

/** How many friends an attack hits, on average. */
function friendsHit(
  self: Fighter,
  attack: Attack,
  target: Fighter,
  dice: number,
  hit: number,
  near: Surroundings,
): number {
  const { rules } = self.battle;
  if (attack.area) {
    if (isRay(attack.gear.weapon.template)) return 0;
    const isClose = near.isMelee || inchesApart(self, target) <= rules.templateInches[1];
    return isClose ? DEVIATED * (1 - hit) : 0;
  }
  if (attack.melee) return near.allies * hit;
  return near.isMelee && rules.bystanders ? (dice * (1 - hit) * (attack.sprays ? 2 : 1)) / attack.check.dice.sides : 0;
}

/** `share` is the chance that the attacks are made at all. Both fighters must be stand-ins, since it spends their uses. */
export function turnOddsOf(
  self: Fighter,
  actions: readonly WeaponAction[],
  target: Fighter,
  near: Surroundings,
  share = 1,
): TurnOdds {
  const track = new WoundTrack(target);
  const tolls = { theirs: { harm: 0, turns: 0 }, own: { harm: 0, turns: 0 } };
  let exposes = 0;
  for (const action of actions) {
    const attack = asMade(self, action.attack, target);
    const { dice, hit: rolled, raise } = rollOf(self, attack, target);
    const caught = isOutOfReach(target, self, attack) ? 0 : share * shareCaught(action, target);
    const hit = attack.area && !isRay(attack.gear.weapon.template) ? rolled + DEVIATED * (1 - rolled) : rolled;
    const odds = hitOddsOf(self, attack, target, caught * hit, caught * raise);
    const mayHeal = target.profile.regenerations.some((clause) => clause.holds(target, self, attack));
    const strikesAll = attack.area || action instanceof Sweep;
    const blows = strikesAll ? near.foes : dice;
    if (self.actionsTaken > 0 && near.others > 0) track.turnIfDown();
    for (let blow = 0; blow < blows; blow++) {
      if (blow > 0 && (strikesAll || (attack.splits && blow <= near.others))) track.turnToAnother();
      track.take(odds, mayHeal ? REGENERATED : 1);
    }
    const friends = friendsHit(self, attack, target, dice, rolled, near);
    if (friends > 0) tolls.own.harm += friends * harmOfAHit(self, attack, self);
    if (self.profile.listens & (OF_A_HIT | ON.miss)) {
      const events = { hit: caught * hit, raise: caught * raise, miss: share * (1 - rolled) };
      addRiders(
        tolls,
        self,
        attack,
        target,
        { ...events, shaken: chanceToShake(odds), wound: chanceToWound(odds) },
        blows,
      );
    }
    exposes |= attack.exposes;
    self.clear(action.spends);
    self.actionsTaken++;
  }
  if (self.profile.listens !== 0) addUpkeep(tolls, self, actions[0].attack, target);
  const survives = 1 - track.felling;
  const theirs = { harm: track.harm + survives * tolls.theirs.harm, turns: survives * tolls.theirs.turns };
  return { theirs, own: tolls.own, wounding: track.wounding, exposes };
}
