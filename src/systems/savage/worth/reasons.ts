import { listed } from "../../../common/format.js";
import { Reload } from "../fight/actions/gun-handling.js";
import { gangUpBonus, hasRoomFor } from "../fight/movement/engagement.js";
import { inchesApart } from "../fight/movement/geometry.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Judge } from "../fight/state/judge.js";
import { worthTo } from "../fight/tactics/preference.js";
import type { AttackKind } from "../model/attack-kinds.js";
import { AIMED, EXPOSED, IN_COVER, NAMED, SHAKEN, UNABLE, VULNERABLE } from "../model/flags.js";
import { isKeyFoe } from "./appeal.js";
import type { Candidate, Decision } from "./chooser.js";
import type { Duel } from "./duel.js";
import { highest } from "./highest.js";
import { lifeLeftOf } from "./life.js";
import type { Pairing } from "./pairing.js";
import type { Option } from "./repertoire.js";
import { MOST_OTHERS, type Situation } from "./situation.js";
import { handsOn } from "./stand-ins.js";

// What a replay says of a judge's choices. Nothing here changes a fight.

const MANNERS: Partial<Record<AttackKind, string>> = {
  wild: "a Wild Attack",
  desperate: "a Desperate Attack",
  "all-out": "an all-out Desperate Attack",
  sweep: "a Sweep",
  rapid: "a rapid attack",
  "double-tap": "a Double Tap",
  burst: "a three-round burst",
  "both-barrels": "both barrels",
  thrown: "a throw",
};
const AIMS: Partial<Record<AttackKind, string>> = {
  head: " at the head",
  limb: " at a limb",
  tiny: " at a gap in the armour",
};
const wholePercent = (chance: number): string =>
  chance > 0 && chance < 0.005 ? "under 1%" : `${Math.round(100 * chance)}%`;

/** What a Wound does to this foe. */
const outcomeFor = ({ profile, wounds, bennies }: Fighter, name: string): string =>
  wounds >= profile.woundLimit && !(profile.soaks && bennies > 0) ? `to put ${name} down` : `to wound ${name}`;

function optionWords({ kind, attacks, plan }: Option): string {
  const { attack } = attacks[0];
  const weapons = `its ${listed([...new Set(attacks.map((one) => one.attack.gear.name))])}`;
  if (kind !== "attack") return `to ${kind} ${weapons}`;
  const wordsIn = (table: typeof MANNERS): string[] => [...attack.kinds].flatMap((one) => table[one] ?? []);
  const [usual, several] = attack.melee ? ["a blow", "attacks"] : ["a shot", "shots"];
  const manner =
    wordsIn(MANNERS).join(" and ") ||
    (attack.dice > 1 ? `Rate of Fire ${attack.dice}` : attack.area ? "a blast" : usual);
  const deed =
    attacks.length === 1 ? manner : `${attacks.length} ${several}${manner === usual ? "" : `, each ${manner},`}`;
  return [
    plan.actions[0] instanceof Reload ? "a reload and " : "",
    `${deed}${wordsIn(AIMS).join("")} with ${weapons}`,
    attack.splits ? " (dice spread between foes)" : "",
    attack.without ? `, without ${attack.without}` : "",
  ].join("");
}

/** The situation with nothing rounded or left out, so that the figures are those of the roll that follows. */
function exactly(self: Fighter, foe: Fighter, duel: Duel): Situation {
  const { onGround, standing, gangUpCap } = self.battle;
  const gangUp = Math.min(gangUpCap, gangUpBonus(self, foe, null, null));
  const situation = duel.usualSituation({
    flags: self.flags & ~NAMED & (foe === self.target ? ~0 : ~AIMED),
    hands: handsOn(self),
    edge: self.penalty + self.runPenalty,
    gangUp: gangUp - Math.min(0, gangUp > 0 ? foe.profile.gangUpAgainst.base : 0),
    foeFlags: foe.flags & ~NAMED,
    foeWounds: foe.wounds,
    inches: onGround ? Math.max(1, inchesApart(self, foe)) : 0,
    others: Math.min(MOST_OTHERS, standing - self.team.standing - 1),
  });
  duel.marks.read(situation, self, foe);
  return situation;
}

/** Why a fighter passes up a candidate that would do as much or more in this turn. */
function drawbackOf(self: Fighter, chosen: Candidate, rival: Candidate, countsWounds: boolean): string {
  if (rival.gait === "back") return "that would draw a free attack";
  if (self.is(IN_COVER) && rival.gait !== "stay") return "it keeps its cover";
  if (rival.risk > chosen.risk * 1.01) return "this is safer for it and its friends";
  if (rival.option.load !== 0 && (rival.option.rate < chosen.option.rate || rival.option.lasts !== 0))
    return rival.option.attacks[0].attack.gear.thrown ? "it keeps its weapon" : "it saves its ammunition";
  return chosen.harm > rival.harm && !countsWounds
    ? "this does more harm on average"
    : "this does more in the turns to come";
}

const isSpread = ({ option: { catcher, attacks } }: Candidate): boolean =>
  catcher >= 0 || attacks.length > 1 || Boolean(attacks[0].attack.splits);

/** Null where there was no real choice. A fighter who moves says why it does, and chooses its attack when it gets there. */
function reasonFor(
  self: Fighter,
  target: Fighter,
  { chosen, rival, holdsBack, catches }: Decision,
  duel: Duel,
): string | null {
  if (holdsBack) return `keeps its distance, since ${optionWords(chosen.option)} would hardly harm ${target.name}`;
  if (
    rival === null ||
    rival.harm === 0 ||
    (chosen.harm === 0 && chosen.gait === "stay" && chosen.option.kind === "attack")
  )
    return null;
  const situation = exactly(self, target, duel).with({ catches });
  const scene = duel.sceneOf(situation);
  const countsWounds = isSpread(chosen) || isSpread(rival);
  const figureOf = ({ option, gait }: Candidate): number => {
    const inches = gait === "stay" ? situation.inches : gait === "back" ? 2 : duel.goalOf(option);
    const shot = option.kind === "reload" ? { ...option, id: -1 - option.id, kind: "attack" as const } : option;
    const { theirs, wounding } = scene.blowsOf(shot, situation.hands, inches, gait === "stay" ? gait : "walk");
    return countsWounds ? theirs.harm : wounding;
  };
  const [own, other] = [chosen, rival].map(figureOf);
  const [figure, against] = [own, other].map((one) => (countsWounds ? one.toFixed(2) : wholePercent(one)));
  const odds = `${figure} ${countsWounds ? "Wounds on average" : outcomeFor(target, target.name)}`;
  const [deed, alternative] = [chosen, rival].map(({ option }) => optionWords(option));
  const instead = rival.option.kind === "attack" ? `for ${alternative}` : `next turn if it chose ${alternative}`;
  const isRisky = self.battle.rules.withdrawalAttacks && (self.attackerCount > 1 || !target.is(UNABLE));
  if (chosen.gait === "back")
    return `backs off${isRisky ? ", and risks a free attack," : ""} ${chosen.option.kind === "attack" ? "for " : ""}${deed}: ${odds}, against ${against} ${instead}`;
  if (chosen.gait !== "stay")
    return rival.gait === "stay" && own > other
      ? `closes in for ${deed}: ${odds} once it is there, against ${against} ${instead} from here`
      : null;
  if (figure === against) return null;
  if (chosen.option.kind !== "attack")
    return `chooses ${deed}: ${odds} with its next shot, against ${against} ${instead} now`;
  const where = rival.gait === "stay" ? "" : rival.gait === "back" ? " from a step back" : " from closer in";
  const because =
    own > other || rival.option.kind !== "attack" ? "" : `, but ${drawbackOf(self, chosen, rival, countsWounds)}`;
  return `chooses ${deed}: ${odds}, against ${against} ${instead}${where}${because}`;
}

/** Says nothing of a choice that is the one that the fighter made last time. */
export function explainDecision(self: Fighter, target: Fighter, decision: Decision, duel: Duel): void {
  const reason = reasonFor(self, target, decision, duel);
  const { option, gait } = decision.chosen;
  const chose = `${optionWords(option)} ${decision.holdsBack} ${gait === "back" ? self.battle.turn : ""}`;
  if (reason !== null) self.battle.recorder?.reason(self, "option", chose, reason, target);
}

/** How the target differs from the foe who was passed over. */
function distinctionOf(
  self: Fighter,
  target: Fighter,
  other: Fighter,
  isMoreDangerous: boolean,
  isEasier: boolean,
): string | null {
  const alliesOn = (foe: Fighter): number => foe.attackers[self.team.index] - (self.engagedWith === foe ? 1 : 0);
  const has = (flags: number): boolean => target.is(flags) && !other.is(flags);
  const inches = inchesApart(self, target);
  if (target.wounds > other.wounds) return "is more hurt, and nearer to falling";
  if (!isEasier) {
    if (isMoreDangerous) return "is more dangerous";
    if (
      self.profile.sheet.character.tactics.style === "ruthless" &&
      isKeyFoe(target.profile) &&
      !isKeyFoe(other.profile)
    )
      return "casts or heals";
    if (inches > 2 && alliesOn(other) > alliesOn(target)) return "is clear of its friends";
    return lifeLeftOf(target) < lifeLeftOf(other) ? "will fall sooner" : null;
  }
  if (has(SHAKEN)) return "is Shaken";
  if (has(VULNERABLE | EXPOSED)) return "has left itself open";
  if (other.is(IN_COVER) && !target.is(IN_COVER)) return "is in the open";
  if (target.profile !== other.profile && inches >= inchesApart(self, other)) return "is easier to hurt";
  if (inches <= 2 && alliesOn(target) > alliesOn(other)) return "faces its friends too";
  return inches < inchesApart(self, other) ? "is nearer" : "is easier to hurt";
}

/** Compares the target with the best of the foes who are really different. Says nothing if there is none. */
export function explainTarget(
  self: Fighter,
  target: Fighter,
  judge: Judge,
  pairingWith: (foe: Fighter) => Pairing,
): void {
  const { fighters, onGround, recorder } = self.battle;
  const inchesTo = (foe: Fighter): number => (onGround ? Math.max(1, inchesApart(self, foe)) : 0);
  const appealOf = (foe: Fighter): number => worthTo(self, judge, foe, inchesTo(foe));
  const foes = fighters.filter((foe) => foe.team !== self.team && foe.isStanding && hasRoomFor(foe, self));
  const other = highest(
    foes.filter((foe) => appealOf(foe) > 0 && appealOf(foe) < appealOf(target)),
    appealOf,
  );
  if (other === null) return;
  const [own, theirs] = [target, other].map((foe) => {
    const { duel, appeals } = pairingWith(foe);
    const situation = exactly(self, foe, duel);
    return { wounding: appeals.bestBlows(situation)?.wounding ?? 0, threat: duel.threat.worstHarm };
  });
  if (own.wounding === 0) return;
  const outcome = outcomeFor(target, "it");
  const against = outcomeFor(other, "it") === outcome ? `for ${other.name}` : outcomeFor(other, other.name);
  const isMoreDangerous = own.threat > 1.1 * theirs.threat;
  const distinction = distinctionOf(self, target, other, isMoreDangerous, own.wounding > theirs.wounding);
  const figures = `${wholePercent(own.wounding)} ${outcome}, against ${wholePercent(theirs.wounding)} ${against}`;
  if (distinction !== null)
    recorder?.reason(self, "target", target.name, `goes for ${target.name}, who ${distinction}: ${figures}`, target);
}
