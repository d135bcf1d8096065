import type { Gear } from "../model/gear.js";
import type { Duel } from "./duel.js";
import { chanceToWound, hitOddsOf } from "./hit.js";
import { SHAKEN_WOUNDS } from "./life.js";
import type { Option } from "./repertoire.js";
import { isSustained, repertoireOf } from "./repertoire.js";
import type { Scene } from "./scene.js";
import type { Gambles } from "./ways.js";

/** An attack can hardly harm a foe if a plain hit wounds it less often than this, or the attack Shakes it less often than that. */
const FEW_WOUNDS = 0.05;
const FEW_SHAKES = 0.01;

/** Where an option does most. */
const usualDistanceOf = ({ bestAt }: Option, { onGround }: Duel): number => (onGround ? bestAt : 0);

const harmOf = (option: Option, duel: Duel, scene: Scene): number =>
  scene.readyBlowsOf(option, 0, usualDistanceOf(option, duel)).theirs.harm;

function isFeeble(option: Option, duel: Duel, scene: Scene): boolean {
  if (harmOf(option, duel, scene) < FEW_SHAKES * SHAKEN_WOUNDS) return true;
  scene.stage(option, 0, usualDistanceOf(option, duel), "stay");
  return chanceToWound(hitOddsOf(duel.self, option.attacks[0].attack, duel.foe, 1, 0)) < FEW_WOUNDS;
}

/**
 * Whether a fighter's plain attacks of one kind do so little to this foe that a player would gamble. Where only one of its
 * weapons is that feeble, it gambles if a gamble with that weapon beats them all, or the better weapon would be a handicap.
 */
function hardlyHarms(duel: Duel, needsRoom: boolean): boolean {
  const usual = duel.sceneOf(duel.usualSituation());
  const attacksIn = (gambles: Gambles): Option[] => {
    const { options, atFirst } = repertoireOf(duel.self.profile, duel.onGround, gambles);
    return options.filter(
      (one) => one.kind === "attack" && one.plan.needsRoom === needsRoom && isSustained(one, atFirst),
    );
  };
  const gearOf = ({ attacks }: Option): Gear => attacks[0].attack.gear;
  const plain = attacksIn("none").filter(({ attacks: [{ attack }] }) => attack.blows.length > 0);
  const armed = plain.filter((option) => !gearOf(option).unarmed);
  const sound = new Set(armed.filter((option) => !isFeeble(option, duel, usual)).map(gearOf));
  if (sound.size === 0) return plain.length > 0 && plain.every((option) => isFeeble(option, duel, usual));
  // Fists are weak beside any melee weapon, and nobody who has one would gamble on them.
  const mayPunch = !armed.some(({ isMelee }) => isMelee);
  const weak = new Set(
    plain
      .filter((one) => (gearOf(one).unarmed ? mayPunch && isFeeble(one, duel, usual) : !sound.has(gearOf(one))))
      .map(gearOf),
  );
  const isWeak = (option: Option): boolean => weak.has(gearOf(option));
  if (weak.size === 0) return false;
  const best = Math.max(...plain.map((option) => option.rate * harmOf(option, duel, usual)));
  return attacksIn("all").some((option) => isWeak(option) && harmOf(option, duel, usual) > best);
}

/** The gambles that a fighter weighs against this foe, beside those that its Edges ask for. */
export function gamblesIn(duel: Duel): Gambles {
  if (duel.self.profile.sheet.character.tactics.style === "ruthless") return "all";
  const [close, far] = [false, true].map((needsRoom) => hardlyHarms(duel, needsRoom));
  return close ? (far ? "all" : "close") : far ? "far" : "none";
}
