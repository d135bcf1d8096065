import { startWith } from "../compile/profile.js";
import { inchesAt, lengthOf } from "../fight/movement/geometry.js";
import { POSTURE } from "../fight/movement/movement.js";
import type { Fighter } from "../fight/state/fighter.js";
import { IN_COVER } from "../model/flags.js";
import { isShield } from "../model/shield.js";
import { highest } from "./highest.js";
import type { Pairing } from "./pairing.js";
import type { Option } from "./repertoire.js";
import { CATCH_BITS, gearIn, MOST_FOES_CAUGHT } from "./situation.js";

type Opening = Pick<Fighter, "start" | "charges">;

/** About how many inches a template reaches from its centre. */
const BLAST = 2;

const inchesBetween = ({ placement: one }: Fighter, { placement: other }: Fighter): number =>
  inchesAt(lengthOf(one.x - other.x, one.y - other.y));

/** What each template would catch of the foes as they first stand. A sweep is taken to catch one. */
function openingCatches(options: readonly Option[], foe: Fighter): number {
  const bunched = Math.min(
    MOST_FOES_CAUGHT,
    foe.team.fighters.filter((one) => inchesBetween(foe, one) <= BLAST).length,
  );
  return options.reduce(
    (catches, { catcher, isMelee }) =>
      catcher < 0 ? catches : catches | ((isMelee ? 1 : bunched) << (CATCH_BITS * catcher)),
    0,
  );
}

/**
 * What a fighter has in hand at the start, and whether it means to close in. Null where it has nothing to choose.
 * Nobody yet knows who will go first.
 */
export function openingOf(self: Fighter, foe: Fighter, pairingOf: () => Pairing): Opening | null {
  const { profile, battle } = self;
  const arms = profile.gear.filter(({ unarmed, weapon }) => !unarmed && !isShield(weapon));
  const isSimple = arms.length <= 1 && !profile.alwaysArmed && arms.every(({ melee }) => melee);
  if (isSimple && profile.gear.filter(({ weapon }) => weapon.offHand).length <= 1) return null;
  const pairing = pairingOf();
  const { duel, chooser } = pairing;
  const inches = battle.onGround ? Math.max(1, inchesBetween(self, foe)) : 0;
  const [flags, foeFlags] = [self, foe].map(({ start }) => start.flags & (IN_COVER | POSTURE));
  const { options, atFirst } = chooser.repertoire;
  const hasBlast = battle.onGround && options.some(({ catcher, isMelee }) => catcher >= 0 && !isMelee);
  const usual = duel.usualSituation({
    inches,
    flags,
    foeFlags,
    met: atFirst,
    ...(hasBlast && { catches: openingCatches(options, foe) }),
  });
  const handsFor = (option: Option): number => duel.sceneOf(usual).handsFor(option, 0);
  const worthOf = (hands: number): number => {
    const situation = usual.with({ hands });
    const mayBeRushed = inches <= duel.threat.goal + duel.threat.stride.walk;
    return (chooser.decide(situation)?.chosen.worth ?? 0) + (mayBeRushed ? chooser.idleWorth(situation) : 0);
  };
  // Where drawing is free, several are as good, and it may as well hold what it is about to use.
  const first = chooser.decide(usual.with({ hands: 0 }))?.chosen.option;
  const choices = new Set([...(first ? [handsFor(first)] : []), usual.hands, ...options.map(handsFor)]);
  const hands = profile.memberSetup.weaponReady === false ? 0 : (highest([...choices], worthOf) ?? usual.hands);
  const [near, far] = [1, 2 + Math.max(...profile.gear.map(({ reach }) => reach))].map(
    (distance) => pairing.usualBlowsAt(battle.onGround ? distance : 0)?.theirs.harm ?? 0,
  );
  const [main, off] = gearIn(hands, profile);
  return { start: startWith(profile, main, off, main?.melee ? main : profile.start.using), charges: near > far };
}
