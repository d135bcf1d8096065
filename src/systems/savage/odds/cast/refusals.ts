import { TooMuchWork } from "../../../../dice/exact.js";
import { damageModifier, toughnessOf } from "../../fight/attack/damage-roll.js";
import type { RuleChoice, Rules } from "../../rules/rules.js";
import { checkAttack, flagOf } from "../attack/refusals.js";
import { refuseIf } from "../inputs.js";
import { asShot, CAST_DEFAULTS, type CastInput, OF_DAMAGE, SITUATIONS } from "./fields.js";
import { plainOdds } from "./odds.js";
import { Stage } from "./stage.js";

type Name = keyof typeof CAST_DEFAULTS;

/** The flags whose bearing depends on the power and the rules. */
const DOUBTFUL: readonly Name[] = [...SITUATIONS, "range", "rival", "arcaneSkill", "targetExtra", "targetWounds"];

const OF_THE_ROLL: readonly Name[] = ["die", "tn", "mod", "extra", "rerolls", "extraEffort"];

/** Values that only say what would be so anyway, as a table's first row does. */
const NEUTRAL: readonly unknown[] = [undefined, "none", "bright", "short", "spellcasting"];

const isSet = (input: CastInput, name: Name): boolean =>
  input[name] !== CAST_DEFAULTS[name] && !NEUTRAL.includes(input[name]);

/** Every number that a casting's odds are worked out from. A flag that changes none of them has no effect. */
function numbersIn(stage: Stage): string {
  const { context, spell, harms } = stage;
  const { attacker, attack, target, battle } = context;
  const resisted = stage.resistance(spell.plain);
  const { cover, wounds } = target.profile.memberSetup;
  return JSON.stringify([
    !spell.isSure && [stage.ownModifier(), stage.aimModifier(), stage.needed],
    battle.rules.backlash === "by-background" && spell.skill,
    spell.deviates && cover,
    spell.only?.holds(target, attacker, null),
    resisted && [resisted.check.dice, resisted.modifier],
    harms && [damageModifier(attacker, attack, attack.blows[0], target), toughnessOf(target, attacker, attack)],
    harms && [target.profile.wildCard, wounds],
  ]);
}

/** Null if only a simulation could tell. */
function areAlike(one: Stage, other: Stage): boolean | null {
  try {
    return (
      numbersIn(one) === numbersIn(other) && String(plainOdds(one).entries()) === String(plainOdds(other).entries())
    );
  } catch (error) {
    if (error instanceof TooMuchWork) return null;
    throw error;
  }
}

function refuseIdle(input: CastInput, stage: Stage, rules: Rules, choice: RuleChoice): void {
  const staged = (changes: Partial<CastInput>): Stage => new Stage({ ...input, ...changes }, rules, choice);
  const why = `has no bearing on this casting of ${stage.spell.name} in these rules.`;
  // Each is also tried alone, since one flag or Edge may rightly hide another, as cover hides being prone.
  const bare = {
    ...Object.fromEntries(DOUBTFUL.map((name) => [name, CAST_DEFAULTS[name]])),
    edges: [],
    targetEdges: [],
  };
  for (const name of DOUBTFUL.filter((one) => isSet(input, one))) {
    const isIdle =
      numbersIn(staged({ [name]: CAST_DEFAULTS[name] })) === numbersIn(stage) &&
      numbersIn(staged({ ...bare, [name]: input[name] })) === numbersIn(staged(bare));
    refuseIf(isIdle, `${flagOf(name)} ${why}`);
  }
  for (const list of ["edges", "targetEdges"] as const) {
    for (const edge of input[list]) {
      const alone = { edges: [], targetEdges: [] };
      const isIdle =
        areAlike(stage, staged({ [list]: input[list].filter((other) => other !== edge) })) ??
        areAlike(staged({ ...alone, [list]: [edge] }), staged(alone));
      refuseIf(isIdle, `${edge} ${why}`);
    }
  }
}

function checkRoll(input: CastInput, { spell, names, context }: Stage): void {
  const { name, isSure, isShorted, isOpposed } = spell;
  refuseIf(
    spell.missiles > 1 && ["fatigue", "dynamic"].includes(context.battle.rules.backlash),
    "This kind of Backlash is not followed for several missiles. Put the caster in a fight, with wilddie run.",
  );
  refuseIf(!input.die && !names.caster && !isSure, "Give the caster's die, such as d8, or a character from --file.");
  for (const flag of OF_THE_ROLL)
    refuseIf(
      isSure && isSet(input, flag),
      `${name} takes no casting roll, so leave out ${flag === "die" ? "the die" : flagOf(flag)}.`,
    );
  refuseIf(isShorted && (input.rerolls || input.extraEffort), "No Benny mends a casting that is shorted.");
  refuseIf(
    input.tn !== undefined && (isOpposed || input.parry !== undefined),
    "--tn does not suit a casting that is opposed, or made against Parry. Give --mod instead.",
  );
}

function checkTarget(input: CastInput, stage: Stage): void {
  const { spell, context, names, inches } = stage;
  const { attacker, attack, target } = context;
  const { name, resist } = spell;
  refuseIf(input.resist && resist === null, `${name} is not resisted, so leave out --resist.`);
  refuseIf(
    resist && !input.resist && !names.target,
    `${name} is resisted with ${resist}. Give that die with --resist.`,
  );
  refuseIf(names.target && !spell.isHostile, `${name} is for an ally, so leave out --target.`);
  refuseIf(
    input.parry !== undefined && !attack.meetsParry,
    `${name} is never cast against Parry, so leave out --parry.`,
  );
  refuseIf(input.parry !== undefined && input.range, "A casting has --parry or --range, not both.");
  refuseIf(
    attack.meetsParry && inches <= 1 && input.parry === undefined && !names.target,
    `${name} reaches only an adjacent foe. Give its --parry.`,
  );
  refuseIf(!(spell.only?.holds(target, attacker, null) ?? true), `${name} does not work on this target.`);
  refuseIf(stage.isFearless, `${name} does not work on a target that is immune to Fear.`);
  refuseIf(
    spell.isHostile && spell.area?.layOverMost(attacker, attack) === null,
    `The template of ${name} would cover its caster. Put the two in a fight, with wilddie run.`,
  );
  for (const flag of OF_DAMAGE.filter((one) => isSet(input, one))) {
    refuseIf(!stage.isDamaging, `${name} rolls no damage, so leave out ${flagOf(flag)}.`);
    refuseIf(!stage.harms, `${flagOf(flag)} needs --toughness.`);
  }
}

/** Refuses flags that contradict each other, or that can have no effect on this casting under these rules. */
export function checkCasting(input: CastInput, stage: Stage, rules: Rules, choice: RuleChoice): void {
  checkRoll(input, stage);
  checkTarget(input, stage);
  checkAttack({ ...asShot(input), drop: input.drop && stage.harms }, rules);
  refuseIdle(input, stage, rules, choice);
}
