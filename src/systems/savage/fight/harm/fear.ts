import { ADRENALINE, AWAY, FRIGHTENED } from "../../model/flags.js";
import type { Fear } from "../../model/setup.js";
import { afterFailedFear, FRIGHT_DIE, frightAt, frightModifier } from "../../rules/fright.js";
import { CRITICAL, SKILL_ONE } from "../../rules/rolls.js";
import { apart } from "../movement/geometry.js";
import { runFrom } from "../movement/movement.js";
import { rollPlain, rollTrait, succeeds } from "../rolling.js";
import type { Fighter } from "../state/fighter.js";
import type { Team } from "../state/team.js";
import { updateLineups } from "../tactics/lineup.js";
import { finishFalling, flee, goDown, setPeril } from "./casualties.js";
import { inflict, shake } from "./conditions.js";
import { shrugsOff } from "./immunity.js";

function sufferHeartAttack(self: Fighter): void {
  const { rules } = self.battle;
  if (succeeds(self, self.profile.check("vigor"), rules.heartAttackPenalty, "heart attack")) {
    inflict(self, rules.frightStuns ? "stunned" : "shaken");
    if (!rules.frightStuns) self.reeling = rollPlain(self, 4);
    return;
  }
  goDown(self, "collapses with a heart attack", "harm", "Fear");
  setPeril(self, "heart attack");
  self.roundsLeft = rollPlain(self, 6) + rollPlain(self, 6);
  finishFalling(self);
}

/** The nearest foe who causes this Fear, or the fighter itself if an earlier encounter has put them all out. */
function sourceOf(self: Fighter, fear: Fear): Fighter {
  const { fighters } = self.battle;
  let nearest = self;
  for (let i = 0; i < fighters.length; i++) {
    const foe = fighters[i];
    if (foe.team === self.team || foe.isDead || foe.baseProfile.sheet.fear !== fear) continue;
    if (nearest === self || apart(self, foe) < apart(self, nearest)) nearest = foe;
  }
  return nearest;
}

function panic(self: Fighter, source: Fighter): void {
  const { rules, onGround, recorder } = self.battle;
  if (rules.panicRouts) {
    flee(self);
    return;
  }
  recorder?.tell("fear", self, onGround ? "panics" : "panics, and runs off");
  if (onGround) runFrom(self, source);
  else self.set(AWAY);
  if (self.isStanding) shake(self);
  updateLineups(self);
}

/** By its Hindrance, or from an earlier fright. */
const isHesitant = (self: Fighter): boolean => self.is(FRIGHTENED) || self.profile.cards.read(self) < 0;

function rollFright(self: Fighter, source: Fighter, modifier: number): void {
  const { rules, recorder } = self.battle;
  const total = Math.max(1, rollPlain(self, FRIGHT_DIE) + modifier + self.profile.frightBonus);
  const fright = frightAt(total, rules);
  recorder?.tell("fear", self, `rolls ${total} on the Fright Table: ${fright}`);
  if (fright === "adrenaline") self.become(ADRENALINE);
  else if (fright === "marked") inflict(self, rules.frightStuns ? "stunned" : "shaken");
  else if (fright === "panicked" || (fright === "frightened" && isHesitant(self))) panic(self, source);
  else if (fright === "frightened") self.become(FRIGHTENED);
  else if (fright === "heart attack") sufferHeartAttack(self);
  else if (fright === "minor phobia" || fright === "major phobia") {
    self.phobia = Math.min(self.phobia, rules.phobiaPenalties[fright === "minor phobia" ? 0 : 1]);
    self.updatePenalty();
  } else inflict(self, fright);
}

function testFear(self: Fighter, fear: Fear): void {
  const { kind, penalty } = fear;
  const { rules, targetNumber } = self.battle;
  if (shrugsOff(self, "fear", null, null)) return;
  const total = rollTrait(self, self.profile.check("spirit", "fear"), targetNumber, null, penalty, "Fear");
  if (total >= targetNumber) return;
  const isTerror = kind === "terror";
  const isFumble = total === CRITICAL;
  const outcome = afterFailedFear(isTerror, self.profile.wildCard, isFumble, (self.lastRoll & SKILL_ONE) !== 0, rules);
  if (!isTerror) shake(self);
  // The results of one test come together, so that neither bears on the other's Vigor roll.
  const sickened =
    !isTerror && !(rules.nauseaAllowsVigor && succeeds(self, self.profile.check("vigor", "resist-fatigue")));
  if (outcome === "panic") panic(self, sourceOf(self, fear));
  if (outcome === "Fright Table")
    rollFright(self, sourceOf(self, fear), frightModifier(isTerror, penalty, isFumble, rules));
  if (sickened && self.isStanding) inflict(self, "fatigued");
}

/** For one who has failed to resist a power. `modifier` is for the Fright Table. */
export function terrify(self: Fighter, source: Fighter, modifier: number): void {
  if (self.profile.wildCard) rollFright(self, source, modifier);
  else panic(self, source);
}

/** Before the first card: one test for each kind of creature. */
export function faceTerrors({ terrors, fighters }: Team): void {
  for (let i = 0; i < terrors.length; i++) {
    if (sourceOf(fighters[0], terrors[i]) === fighters[0]) continue;
    for (let j = 0; j < fighters.length; j++) if (fighters[j].isStanding) testFear(fighters[j], terrors[i]);
  }
}
