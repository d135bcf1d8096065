import { percent, plural, toHundredths } from "../../../../common/format.js";
import { chain } from "../../../../dice/chances.js";
import { endlessWait, MOST_STEPS, waitingOdds } from "../../../../dice/waiting.js";
import { choiceField } from "../../../fields.js";
import type { RuleChoice, Rules } from "../../rules/rules.js";
import { refuseIf } from "../inputs.js";
import { chance, type Figure, mean, savageQuestion } from "../model.js";
import { quantile } from "../words.js";
import { type Account, accountOf } from "./account.js";
import { Bout } from "./bout.js";
import { attackOdds, oneAttackOdds, recoveryOdds } from "./bout-odds.js";
import { BoutPlayer, oneAttackPlayer } from "./bout-player.js";
import { casting } from "./cast.js";
import { requireExact } from "./exactness.js";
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
import { checkAttack } from "./refusals.js";
import { beforeNextAttack, countOf, DISARMED, HIT, has, RAISED, SHAKEN_NOW, type Standing } from "./standing.js";

function stage(given: AskedInput, rules: Rules, choice: RuleChoice): Account & { bout: Bout } {
  const harms = "shaken" in given;
  const { input, roles } = casting(given, rules, harms);
  checkAttack(input, rules);
  const bout = new Bout(matchupOf(input, roles, rules, choice));
  return { bout, ...accountOf(input, roles, bout, harms) };
}

/** The kernel takes about as long over an attack as over this many plain dice. */
const workOf = ({ dice }: Bout): number => 10 + 15 * dice;

const isMiss = (standing: Standing): boolean => countOf(standing, HIT) === 0;

function hitFigures(dice: number): Record<string, Figure> {
  const counts = Array.from({ length: dice + 1 }, (_, hits) => [
    `hits.${hits}`,
    { ...chance(plural(hits, "hit"), (standing) => countOf(standing, HIT) === hits), redundant: dice === 1 },
  ]);
  return {
    hit: chance("Hit", (standing) => !isMiss(standing)),
    raise: chance("With a raise", (standing) => has(standing, RAISED)),
    ...Object.fromEntries(counts),
  };
}

export const hit = savageQuestion({
  name: "hit",
  summary: "The odds that a Savage Worlds attack hits",
  example: "wilddie hit d8 --parry 6 --wild-attack",
  fields: { ...ROLL_FIELDS, ...SITUATION_FIELDS, ...CONDITION_FIELDS },
  model(input, rules, choice) {
    const { bout, details, subject, notes } = stage(input, rules, choice);
    const { dice } = bout;
    return {
      figures: hitFigures(dice),
      details,
      odds: () => oneAttackOdds(bout, false),
      player: () => oneAttackPlayer(bout.matchup, false),
      work: () => workOf(bout),
      words: ({ hit, raise }) => [
        `${subject} hits ${dice > 1 ? "at least once " : ""}${percent(hit)} of the time, and with a raise ${percent(raise)} of the time.`,
        ...notes,
      ],
    };
  },
});

const MANY_WOUNDS = 4;

function harmFigures(bout: Bout): Record<string, Figure> {
  const isShaken = (standing: Standing): boolean =>
    (has(standing, SHAKEN_NOW) || bout.isDown(standing)) && !has(bout.start, SHAKEN_NOW);
  const isScratch = (standing: Standing): boolean => !isMiss(standing) && bout.newWounds(standing) === 0;
  const wounds = (label: string, count: number): Figure =>
    chance(label, (standing) => Math.min(bout.newWounds(standing), MANY_WOUNDS) === count);
  return {
    wounded: chance("Wounds it", (standing) => bout.newWounds(standing) > 0),
    down: chance("Takes it down", (standing) => bout.isDown(standing)),
    ...(bout.attack.disarms && { disarmed: chance("Disarms it", (standing) => isDisarmed(bout, standing)) }),
    miss: chance("Miss", isMiss),
    unharmed: chance("Hit, unharmed", (standing) => isScratch(standing) && !isShaken(standing)),
    shaken: chance("Only Shaken", (standing) => isScratch(standing) && isShaken(standing)),
    "wounds.1": wounds("1 Wound", 1),
    "wounds.2": wounds("2 Wounds", 2),
    "wounds.3": wounds("3 Wounds", 3),
    "wounds.4+": wounds("4+ Wounds", MANY_WOUNDS),
  };
}

const isDisarmed = (bout: Bout, standing: Standing): boolean => has(standing, DISARMED) && !bout.isDown(standing);

function limitNote(bout: Bout): string {
  const { wildCard, startingWounds } = bout.target.profile;
  const wounds = plural(bout.woundLimit + 1 - startingWounds, startingWounds > 0 ? "more Wound" : "Wound");
  const knockout = bout.knocksOut ? ", or if the Drop knocks it out" : "";
  return `The target is ${wildCard ? "a Wild Card" : "an Extra"}, who goes down with ${wounds}${knockout}.`;
}

export const attack = savageQuestion({
  name: "attack",
  summary: "What a Savage Worlds attack does to its target",
  example: "wilddie attack d8 --parry 6 --damage d8+d6 --toughness '8(2)' --soak d8",
  fields: { ...ROLL_FIELDS, ...DAMAGE_FIELDS, ...DISARM_FIELDS, ...SITUATION_FIELDS, ...CONDITION_FIELDS },
  model(input, rules, choice) {
    const { bout, details, subject, notes } = stage(input, rules, choice);
    return {
      figures: harmFigures(bout),
      details,
      odds: () => oneAttackOdds(bout),
      player: () => oneAttackPlayer(bout.matchup),
      work: () => workOf(bout),
      words: ({ wounded, shaken, miss }) => [
        `${subject} wounds ${percent(wounded)} of the time, only Shakes ${percent(shaken)} and misses ${percent(miss)}.`,
        ...notes,
        limitNote(bout),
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
    const { bout, details, subject, notes } = stage(input, rules, choice);
    refuseIf(
      input.targetHeavyArmor && !input.heavyWeapon,
      "No number of attacks harms Heavy Armor without --heavy-weapon.",
    );
    const isOver = (standing: Standing): boolean =>
      bout.isDown(standing) || (input.until === "wounded" && bout.newWounds(standing) > 0);
    return {
      figures: {
        mean: mean("Attacks", (attacks) => attacks),
        first: chance("With the first", (attacks) => attacks === 1),
      },
      unit: "attacks",
      most: MOST_STEPS,
      details,
      odds() {
        requireExact(bout, "many");
        const attacked = attackOdds(bout);
        const next = (before: Standing) =>
          chain(chain(attacked(before), beforeNextAttack), (after) =>
            isOver(after) ? after : recoveryOdds(bout, after),
          );
        return waitingOdds({ start: bout.start, steps: "attacks", next, isOver }, (_, attacks) => attacks);
      },
      player() {
        const player = new BoutPlayer(bout.matchup);
        return (key) => {
          let attacks = 1;
          for (player.open(key); !isOver(player.attack()); attacks++) {
            if (attacks === MOST_STEPS) throw endlessWait("attacks");
            player.betweenAttacks();
          }
          return attacks;
        };
      },
      work: (attacks) => attacks * workOf(bout),
      words: ({ mean }, distribution) => [
        `${subject} needs ${plural(toHundredths(mean), "attack")} on average until the target is ${input.until}: ${quantile(distribution, 0.5)} or fewer at least half of the time, and ${quantile(distribution, 0.9)} or fewer nine times in ten.`,
        ...notes,
        ...(input.until === "down" ? [limitNote(bout)] : []),
        input.targetSpirit
          ? "Between attacks, a Shaken target rolls Spirit to recover."
          : "The target never rolls to recover from being Shaken. With --target-spirit, it does between attacks.",
        "Every attack is made in the same circumstances, and Bennies that are spent stay spent.",
      ],
    };
  },
});
