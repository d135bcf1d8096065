import { listed } from "../../../common/format.js";
import { Reload } from "../fight/actions/gun-handling.js";
import { hasRoomFor } from "../fight/movement/engagement.js";
import { inchesApart } from "../fight/movement/geometry.js";
import { POSTURE } from "../fight/movement/movement.js";
import type { Fighter } from "../fight/state/fighter.js";
import type { Judge, Phase } from "../fight/state/judge.js";
import { worthTo } from "../fight/tactics/preference.js";
import type { AttackKind } from "../model/attack-kinds.js";
import { EXPOSED, IN_COVER, SHAKEN, VULNERABLE } from "../model/flags.js";
import { isKeyFoe } from "./appeal.js";
import type { Candidate, Decision } from "./chooser.js";
import { highest } from "./highest.js";
import type { Pairing } from "./pairing.js";
import type { Option } from "./repertoire.js";
import type { Gait } from "./scene.js";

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
const MOVES: Readonly<Record<Gait, string>> = {
  stay: "",
  walk: "walking up for ",
  run: "running up for ",
  back: "backing off for ",
};

const wholePercent = (chance: number): string =>
  chance > 0 && chance < 0.005 ? "under 1%" : `${Math.round(100 * chance)}%`;

/** What a Wound does to this foe. */
const outcomeFor = ({ profile, wounds, bennies }: Fighter, name: string): string =>
  wounds >= profile.woundLimit && !(profile.soaks && bennies > 0) ? `to put ${name} down` : `to wound ${name}`;

function optionWords({ kind, attacks, plan }: Option): string {
  const { attack } = attacks[0];
  const weapons = `its ${listed([...new Set(attacks.map((one) => one.attack.gear.name))])}`;
  if (kind !== "attack") return `${kind === "aim" ? "aiming" : "reloading"} ${weapons}`;
  const wordsIn = (table: typeof MANNERS): string[] => [...attack.kinds].flatMap((one) => table[one] ?? []);
  const [usual, several] = attack.melee ? ["a blow", "attacks"] : ["a shot", "shots"];
  const manner =
    wordsIn(MANNERS).join(" and ") ||
    (attack.dice > 1 ? `a burst of ${attack.dice} dice` : attack.area ? "a blast" : usual);
  const deed =
    attacks.length === 1 ? manner : `${attacks.length} ${several}${manner === usual ? "" : `, each ${manner},`}`;
  return [
    plan.actions[0] instanceof Reload ? "reloading and " : "",
    `${deed}${wordsIn(AIMS).join("")} with ${weapons}`,
    attack.splits ? ", split between foes" : "",
    attack.without ? `, without ${attack.without}` : "",
  ].join("");
}

const candidateWords = ({ option, gait }: Candidate): string => MOVES[gait] + optionWords(option);

/** Why a fighter passes up a candidate that would do more in this turn. */
function drawbackOf(self: Fighter, chosen: Candidate, rival: Candidate): string {
  if (self.is(IN_COVER) && chosen.gait === "stay" && rival.gait !== "stay") return "it keeps its cover";
  if (chosen.gait === "walk" || chosen.gait === "run") return "it will do more from close by";
  if (chosen.option.kind === "reload") return "that weapon will do more in the turns to come";
  if (rival.gait === "back") return "backing off would draw a free attack";
  if (rival.risk > chosen.risk * 1.01) return "this is safer for it and its friends";
  if (rival.option.load !== 0 && (rival.option.rate < chosen.option.rate || rival.option.lasts !== 0))
    return rival.option.attacks[0].attack.gear.thrown ? "it keeps its weapon" : "it saves its ammunition";
  return chosen.harm > rival.harm ? "this does more harm on average" : "this does more in the turns to come";
}

/** Says nothing where there was no real choice, or it is the one that the fighter made last time. */
export function explainDecision(self: Fighter, target: Fighter, { chosen, rival }: Decision, phase: Phase): void {
  if (rival === null || (rival.harm === 0 && (chosen.harm === 0 || phase === "act"))) return;
  const strikesSeveral = [chosen, rival].some(
    ({ option: { catcher, attacks } }) => catcher >= 0 || attacks.length > 1 || attacks[0].attack.splits,
  );
  // Aiming takes two turns for one shot.
  const figureOf = ({ option, harm, wounding }: Candidate): number =>
    (strikesSeveral ? harm : wounding) / (option.kind === "aim" ? 2 : 1);
  const [own, other] = [chosen, rival].map((one) =>
    strikesSeveral ? figureOf(one).toFixed(2) : wholePercent(figureOf(one)),
  );
  const aims = [chosen, rival].some(({ option }) => option.kind === "aim");
  const unit = `${strikesSeveral ? "Wounds' worth of harm" : outcomeFor(target, target.name)}${aims ? " for each turn spent" : ""}`;
  if (own === other && (chosen.option === rival.option || rival.gait === chosen.gait)) return;
  const comparison =
    rival.harm === 0 && rival.option.kind === "attack"
      ? `since ${optionWords(rival.option)} would not reach`
      : `against ${other} by ${candidateWords(rival)}`;
  const because = figureOf(chosen) > figureOf(rival) && own !== other ? "" : `, but ${drawbackOf(self, chosen, rival)}`;
  const predicate = `chooses ${candidateWords(chosen)}: ${own} ${unit}, ${comparison}${because}`;
  self.battle.recorder?.reason(self, "option", optionWords(chosen.option), predicate, target);
}

/** How the target differs from the foe who was passed over. */
function distinctionOf(
  self: Fighter,
  target: Fighter,
  other: Fighter,
  isMoreDangerous: boolean,
  isEasier: boolean,
): string {
  const alliesOn = (foe: Fighter): number => foe.attackers[self.team.index] - (self.engagedWith === foe ? 1 : 0);
  const has = (flags: number): boolean => target.is(flags) && !other.is(flags);
  const inches = inchesApart(self, target);
  if (target.wounds > other.wounds) return "is more hurt";
  if (has(SHAKEN)) return "is Shaken";
  if (!isEasier) {
    if (isMoreDangerous) return "is more dangerous";
    return isKeyFoe(target.profile) && !isKeyFoe(other.profile) ? "casts or heals" : "will fall sooner";
  }
  if (has(VULNERABLE | EXPOSED)) return "has left itself open";
  if (other.is(IN_COVER) && !target.is(IN_COVER)) return "is in the open";
  if (target.profile !== other.profile && inches >= inchesApart(self, other)) return "is easier to hurt";
  if (inches <= 2 && alliesOn(target) > alliesOn(other)) return "is outnumbered";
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
    const situation = duel.usualSituation({
      inches: inchesTo(foe),
      gangUp: foe.attackers[self.team.index] - (self.engagedWith === foe ? 1 : 0),
      edge: self.penalty,
      foeFlags: foe.flags & (SHAKEN | POSTURE | VULNERABLE | EXPOSED | IN_COVER),
    });
    return { wounding: appeals.bestBlows(situation)?.wounding ?? 0, threat: duel.threat.worstHarm };
  });
  const outcome = outcomeFor(target, "it");
  const against = outcomeFor(other, "it") === outcome ? `for ${other.name}` : outcomeFor(other, other.name);
  const isMoreDangerous = own.threat > 1.1 * theirs.threat;
  const distinction = distinctionOf(self, target, other, isMoreDangerous, own.wounding > theirs.wounding);
  const figures = `${wholePercent(own.wounding)} ${outcome}, against ${wholePercent(theirs.wounding)} ${against}`;
  recorder?.reason(self, "target", target.name, `goes for ${target.name}, who ${distinction}: ${figures}`, target);
}
