import { percent, plural, toHundredths } from "../../../../common/format.js";
import { chain } from "../../../../dice/chances.js";
import { endlessWait, MOST_STEPS, waitingOdds } from "../../../../dice/waiting.js";
import { choiceField } from "../../../shared/fields.js";
import type { RuleChoice, Rules } from "../../rules/rules.js";
import { refuseIf } from "../inputs.js";
import { type AnswerFigure, chance, mean, savageQuestion } from "../model.js";
import { harmSplits, hitSplits } from "../splits.js";
import { quantile } from "../words.js";
import { attackOdds, oneAttackOdds, recoveryOdds } from "./attack-odds.js";
import { fillRoles } from "./characters.js";
import { AttackContext } from "./context.js";
import { requireExact } from "./exactness.js";
import { type Explanation, explain } from "./explain.js";
import {
  type AskedInput,
  CONDITION_FIELDS,
  DAMAGE_FIELDS,
  DISARM_FIELDS,
  RECOVERY_FIELDS,
  ROLL_FIELDS,
  SITUATION_FIELDS,
} from "./fields.js";
import { matchupOf } from "./matchup.js";
import { beforeNextAttack, countOf, DISARMED, HIT, has, type PackedState, RAISED, SHAKEN_NOW } from "./packed-state.js";
import { AttackPlayer, oneAttackPlayer } from "./player.js";
import { checkAttack } from "./refusals.js";

function stage(given: AskedInput, rules: Rules, choice: RuleChoice): Explanation & { context: AttackContext } {
  const harms = "shaken" in given;
  const { input, roles } = fillRoles(given, rules, harms);
  checkAttack(input, rules);
  const context = new AttackContext(matchupOf(input, roles, rules, choice));
  return { context, ...explain(input, roles, context, harms) };
}

/** The kernel takes about as long over an attack as over this many plain dice. */
export const workOf = ({ dice }: AttackContext): number => 10 + 15 * dice;

const isMiss = (state: PackedState): boolean => countOf(state, HIT) === 0;

function hitFigures(dice: number): Record<string, AnswerFigure> {
  const counts = Array.from({ length: dice + 1 }, (_, hits) => [
    `hits.${hits}`,
    { ...chance(plural(hits, "hit"), (state) => countOf(state, HIT) === hits), redundant: dice === 1 },
  ]);
  return {
    hit: chance("Hit", (state) => !isMiss(state)),
    raise: chance("With a raise", (state) => has(state, RAISED)),
    ...Object.fromEntries(counts),
  };
}

export const hit = savageQuestion({
  name: "hit",
  summary: "The odds that a Savage Worlds attack hits",
  example: "wilddie hit d8 --parry 6 --wild-attack",
  splits: hitSplits,
  fields: { ...ROLL_FIELDS, ...SITUATION_FIELDS, ...CONDITION_FIELDS },
  model(input, rules, choice) {
    const { context, details, subject, notes } = stage(input, rules, choice);
    const { dice } = context;
    return {
      figures: hitFigures(dice),
      details,
      odds: () => oneAttackOdds(context, false),
      player: () => oneAttackPlayer(context.matchup, false),
      work: () => workOf(context),
      words: ({ hit, raise }) => [
        `${subject} hits ${dice > 1 ? "at least once " : ""}${percent(hit)} of the time, and with a raise ${percent(raise)} of the time.`,
        ...notes,
      ],
    };
  },
});

const MANY_WOUNDS = 4;

export function harmFigures(context: AttackContext): Record<string, AnswerFigure> {
  const isShaken = (state: PackedState): boolean =>
    (has(state, SHAKEN_NOW) || context.isDown(state)) && !has(context.start, SHAKEN_NOW);
  const isScratch = (state: PackedState): boolean => !isMiss(state) && context.newWounds(state) === 0;
  const wounds = (label: string, count: number): AnswerFigure =>
    chance(label, (state) => Math.min(context.newWounds(state), MANY_WOUNDS) === count);
  return {
    wounded: chance("Wounds it", (state) => context.newWounds(state) > 0),
    down: chance("Takes it down", (state) => context.isDown(state)),
    ...(context.attack.disarms && { disarmed: chance("Disarms it", (state) => isDisarmed(context, state)) }),
    miss: chance("Miss", isMiss),
    unharmed: chance("Hit, unharmed", (state) => isScratch(state) && !isShaken(state)),
    shaken: chance("Only Shaken", (state) => isScratch(state) && isShaken(state)),
    "wounds.1": wounds("1 Wound", 1),
    "wounds.2": wounds("2 Wounds", 2),
    "wounds.3": wounds("3 Wounds", 3),
    "wounds.4+": wounds("4+ Wounds", MANY_WOUNDS),
  };
}

const isDisarmed = (context: AttackContext, state: PackedState): boolean =>
  has(state, DISARMED) && !context.isDown(state);

export function limitNote(context: AttackContext): string {
  const { wildCard, startingWounds } = context.target.profile;
  const wounds = plural(context.woundLimit + 1 - startingWounds, startingWounds > 0 ? "more Wound" : "Wound");
  const knockout = context.knocksOut ? ", or if the Drop knocks it out" : "";
  return `The target is ${wildCard ? "a Wild Card" : "an Extra"}, who goes down with ${wounds}${knockout}.`;
}

export const attack = savageQuestion({
  name: "attack",
  summary: "What a Savage Worlds attack does to its target",
  example: "wilddie attack d8 --parry 6 --damage d8+d6 --toughness '8(2)' --soak d8",
  splits: harmSplits,
  fields: { ...ROLL_FIELDS, ...DAMAGE_FIELDS, ...DISARM_FIELDS, ...SITUATION_FIELDS, ...CONDITION_FIELDS },
  model(input, rules, choice) {
    const { context, details, subject, notes } = stage(input, rules, choice);
    return {
      figures: harmFigures(context),
      details,
      odds: () => oneAttackOdds(context),
      player: () => oneAttackPlayer(context.matchup),
      work: () => workOf(context),
      words: ({ wounded, shaken, miss }) => [
        `${subject} wounds ${percent(wounded)} of the time, only Shakes ${percent(shaken)} and misses ${percent(miss)}.`,
        ...notes,
        limitNote(context),
      ],
    };
  },
});

const until = choiceField("what the target must be", ["wounded", "down"], "down");

export const attacksUntil = savageQuestion({
  name: "attacks-until",
  summary: "How many attacks it takes until a target is wounded or down",
  example: "wilddie attacks-until d8 --parry 6 --damage d8+d6 --toughness '8(2)' --until wounded",
  fields: { ...ROLL_FIELDS, until, ...DAMAGE_FIELDS, ...SITUATION_FIELDS, ...CONDITION_FIELDS, ...RECOVERY_FIELDS },
  model(input, rules, choice) {
    const { context, details, subject, notes } = stage(input, rules, choice);
    refuseIf(
      input.targetHeavyArmor && !input.heavyWeapon,
      "No number of attacks harms Heavy Armor without --heavy-weapon.",
    );
    const isOver = (state: PackedState): boolean =>
      context.isDown(state) || (input.until === "wounded" && context.newWounds(state) > 0);
    return {
      figures: {
        mean: mean("Attacks", (attacks) => attacks),
        first: chance("With the first", (attacks) => attacks === 1),
      },
      unit: "attacks",
      most: MOST_STEPS,
      details,
      odds() {
        requireExact(context, "many");
        const attacked = attackOdds(context);
        const next = (before: PackedState) =>
          chain(chain(attacked(before), beforeNextAttack), (after) =>
            isOver(after) ? after : recoveryOdds(context, after),
          );
        return waitingOdds({ start: context.start, steps: "attacks", next, isOver }, (_, attacks) => attacks);
      },
      player() {
        const player = new AttackPlayer(context.matchup);
        return (key) => {
          let attacks = 1;
          for (player.open(key); !isOver(player.attack()); attacks++) {
            if (isOver(player.endRound()) || isOver(player.beginRound())) break;
            if (attacks === MOST_STEPS) throw endlessWait("attacks");
          }
          return attacks;
        };
      },
      work: (attacks) => attacks * workOf(context),
      words: ({ mean }, distribution) => [
        `${subject} needs ${plural(toHundredths(mean), "attack")} on average until the target is ${input.until}: ${quantile(distribution, 0.5)} or fewer at least half of the time, and ${quantile(distribution, 0.9)} or fewer nine times in ten.`,
        ...notes,
        ...(input.until === "down" ? [limitNote(context)] : []),
        input.targetSpirit
          ? "Between attacks, a Shaken target rolls Spirit to recover."
          : "The target never rolls to recover from being Shaken. With --target-spirit, it does between attacks.",
        "Every attack is made in the same circumstances, and Bennies that are spent stay spent.",
      ],
    };
  },
});
