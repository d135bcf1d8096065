import { type Chances, certain, chain, memoised } from "../../../../dice/chances.js";
import { Distribution } from "../../../../dice/distribution.js";
import { TooMuchWork } from "../../../../dice/exact.js";
import { compileSpell } from "../../compile/spells.js";
import type { Clause } from "../../effects/clause.js";
import { CONVICTION } from "../../effects/setting.js";
import { hasBacklash } from "../../fight/powers/backlash.js";
import { castingPenalty } from "../../fight/powers/casting.js";
import { pointsOwed, push } from "../../fight/powers/points.js";
import { bearsOn, type Check } from "../../fight/state/check.js";
import type { Spell } from "../../fight/state/spell.js";
import { eventOf } from "../../model/changes.js";
import { CRITICAL, opposedSuccesses, opposedTotal, successes, totalOf } from "../../rules/rolls.js";
import type { Rules } from "../../rules/rules.js";
import { attackOdds } from "../attack/attack-odds.js";
import { AttackContext } from "../attack/context.js";
import { requireExact } from "../attack/exactness.js";
import { harmOdds } from "../attack/harm-odds.js";
import { BENNY } from "../attack/packed-state.js";
import { modDieOdds } from "../mod.js";
import { rollOdds } from "../trait-roll.js";
import { ACTIVATED, BACKLASH, landed, POINT, packTarget } from "./result.js";
import { attemptOdds, benniesIn, packRolled, type Rolled, showsOne, totalIn } from "./roll-odds.js";
import type { Stage } from "./stage.js";

// The exact form of the kernel's `cast`, on one target.

/** Throws unless the exact odds are known to follow every effect that the two have. */
function requireFollowed(stage: Stage): void {
  const { context, spell, check } = stage;
  const { attacker, target } = context;
  requireExact(context, stage.harms ? "harm" : "hits");
  const isUnfollowed = (clause: Clause, roll: Check | undefined): boolean => {
    const { change, effect } = clause;
    if (roll === undefined || !bearsOn(clause, roll.subjects)) return false;
    // Nobody spends Conviction here.
    if (change === "rollDice") return clause.name !== CONVICTION;
    if (change === "reroll" || eventOf(effect) === "fail") return true;
    return change === "bennyReroll" ? roll.buysRerolls : change === "roll" && clause.times > 0;
  };
  const resisted = stage.resistance(spell.plain)?.check;
  const unknown =
    attacker.profile.clauses.find((clause) => clause.effect.spend || isUnfollowed(clause, check)) ??
    target.profile.clauses.find((clause) => isUnfollowed(clause, resisted));
  if (unknown) throw new TooMuchWork(`There are no exact odds for this with ${unknown.name}.`);
}

/** The degree to which the power takes effect, by the caster's own total. */
function degreeOdds(stage: Stage): (total: number) => Chances {
  const { spell, needed } = stage;
  const { rules } = stage.context.battle;
  const aim = stage.aimModifier();
  const [plain, raised] = [spell.plain, spell.raised].map((outcome) => {
    const roll = stage.resistance(outcome);
    return roll && chain(rollOdds(roll.check.dice).entries(), (dice) => totalOf(dice, roll.modifier));
  });
  return memoised((total) => {
    if (total < rules.targetNumber) return certain(0);
    const degree = successes(total + aim, needed, rules.raiseSize);
    const resisted = degree > 1 ? raised : plain;
    if (degree === 0 || !spell.isHostile || resisted === null) return certain(Math.min(2, degree));
    return chain(resisted, (theirs) => {
      if (spell.isOpposed) return Math.min(2, opposedSuccesses(total + aim, opposedTotal(theirs), rules));
      return theirs >= rules.targetNumber ? 0 : Math.min(2, degree);
    });
  });
}

/** What each degree does to the target, by the Bennies that the casting roll has taken. */
function effectOdds({ context, spell, casting, harms }: Stage): ((spent: number) => Chances)[] {
  return [0, 1, 2].map((degree) => {
    if (degree === 0 || !harms) return () => certain(packTarget(context.start + landed(degree)));
    const outcome = degree > 1 ? spell.raised : spell.plain;
    const own =
      outcome.attack === spell.plain.attack
        ? context
        : new AttackContext({ ...context.matchup, attackOf: (one) => compileSpell(casting, one, true).raised.attack });
    const harm = harmOdds(own, outcome.addsRaiseDie, true);
    return memoised((spent) => chain(harm(own.start - BENNY * spent), (state) => packTarget(state | landed(degree))));
  });
}

/** The power works after all, with a raise and at no cost. */
const GIFT = -1;

/** What the Dynamic Backlash table does to a casting: a gift, or the Power Points that it takes beyond those `owed`. */
function dynamicOdds({ fullCost }: Spell, owed: number, { noPowerPoints }: Rules): Chances {
  const d6 = Distribution.die(6);
  return chain(d6.plus(d6).entries(), (roll) => {
    if ((roll === 4 || roll === 5) && !noPowerPoints) return chain(d6.entries(), (face) => fullCost + face - owed);
    return roll === 12 ? GIFT : 0;
  });
}

function oneRollOdds(stage: Stage): Chances {
  const { context, spell, check } = stage;
  const { attacker, battle, matchup } = context;
  const { rules } = battle;
  const { refund = 0, pushes = false } = attacker.profile.caster ?? {};
  const own = stage.ownModifier();
  const bennies = spell.isShorted ? 0 : attacker.bennies;
  const rolls = spell.isSure
    ? certain(packRolled(rules.targetNumber))
    : chain(modDieOdds(matchup.modDie).entries(), (added) => attemptOdds(check, own + added, bennies, rules));
  const [degrees, effects] = [degreeOdds(stage), effectOdds(stage)];
  const { powerPoints } = attacker.profile;
  const ending = (total: number, points: number, rolled: Rolled): Chances => {
    const casters = POINT * points + (total >= rules.targetNumber ? ACTIVATED : 0);
    const targets = chain(degrees(total), (through) => effects[through](benniesIn(rolled)));
    return chain(targets, (part) => casters + part);
  };
  return chain(rolls, (rolled: Rolled) => {
    attacker.powerPoints = powerPoints;
    const thrown = totalIn(rolled);
    const total = pushes && !spell.isSure && thrown !== CRITICAL ? push(attacker, thrown, spell.cost) : thrown;
    const degree = successes(total, rules.targetNumber, rules.raiseSize);
    const owed = pointsOwed(spell.cost, degree, refund, rules);
    const points = powerPoints - attacker.powerPoints + owed;
    const isFumbled = total === CRITICAL || (spell.isShorted && degree === 0);
    if (spell.isSure || !hasBacklash(spell, isFumbled, isFumbled || showsOne(rolled), rules))
      return ending(total, points, rolled);
    const endings = chain(rules.backlash === "dynamic" ? dynamicOdds(spell, owed, rules) : certain(0), (lost) =>
      lost === GIFT
        ? ending(rules.targetNumber + rules.raiseSize, 0, rolled)
        : ending(total, Math.min(powerPoints, points + lost), rolled),
    );
    return chain(endings, (result) => result + BACKLASH);
  });
}

/** No figure reads both the Backlash and the hits, so the two are worked out apart. */
function volleyOdds({ context, spell, check, harms }: Stage): Chances {
  const { attacker, target, battle, matchup } = context;
  if (attacker.profile.caster?.refund || battle.rules.failedCasting !== "full-cost")
    throw new TooMuchWork("There are no exact odds for several missiles whose cost depends on the roll.");
  const anyOne = hasBacklash(spell, false, true, battle.rules) ? 1 - (1 - 1 / check.dice.sides) ** spell.missiles : 0;
  attacker.support += castingPenalty(attacker, spell, target, null);
  const hits = chain(attackOdds(context, harms)(context.start), (state) => POINT * spell.cost + packTarget(state));
  attacker.support = matchup.support;
  return chain(hits, (result) => [
    [result, 1 - anyOne],
    [result + BACKLASH, anyOne],
  ]);
}

/** The odds, but for a template's deviation and for the Backlash of missiles that are rerolled. */
export function plainOdds(stage: Stage): Distribution {
  const { context } = stage;
  requireFollowed(stage);
  const odds = Distribution.of([...(stage.isVolley ? volleyOdds(stage) : oneRollOdds(stage))]);
  context.assume(context.start);
  return odds;
}

export function castOdds(stage: Stage): Distribution {
  const { attacker, attack } = stage.context;
  if (stage.spell.deviates) throw new TooMuchWork("There are no exact odds for a template that can deviate.");
  if (stage.isVolley && attacker.bennies > 0 && attack.check.retried)
    throw new TooMuchWork("There are no exact odds for Bennies on several missiles.");
  return plainOdds(stage);
}
