import { isHarmless } from "../compile/attack-option.js";
import { skillOf } from "../compile/attacks.js";
import { arsenalOf } from "../compile/gear.js";
import { weaponEffects } from "../compile/granted.js";
import { type Entry, rosterOf } from "../compile/roster.js";
import { bennyHabitsOf } from "../effects/bennies.js";
import { parseComparison } from "../effects/condition.js";
import type { Sheet } from "../effects/sheet.js";
import type { Change } from "../model/changes.js";
import { eventBitOf, isReaction } from "../model/changes.js";
import { BENNY, type Effect, isInfliction } from "../model/effect.js";
import { WITH_A_TARGET } from "../model/events.js";
import type { Gear } from "../model/gear.js";
import type { SavageSetup } from "../model/setup.js";
import type { ActionName, BennyUse, WrittenPlan } from "../model/tactics.js";
import type { Comparison } from "../model/when.js";
import { outweighs, wielded, writeDamage } from "../rules/damage.js";
import { SKILLS, writeTraitDie } from "../rules/traits.js";
import { MOST_JUDGED_MEMBERS } from "../worth/judges.js";
import { deedOf } from "./casters.js";

type Note = string | false | undefined;

const SURVIVAL_ROLLS = ["vigor", "incapacitation", "bleeding"];

const buysSurvival = ({ change, spend, of = SURVIVAL_ROLLS }: Effect): boolean =>
  change === "addDie" && spend === BENNY && of.some((roll) => SURVIVAL_ROLLS.includes(roll));

function aftermathNote({ aftermath }: SavageSetup, roster: readonly Entry[]): Note {
  const wildCards = roster.filter(({ sheet }) => sheet.character.wildCard);
  if (wildCards.length === 0) return "A downed Extra dies if it fails a Vigor roll after the fight.";
  const survivors = new Set(
    wildCards
      .filter(({ sheet }) => bennyHabitsOf(sheet).uses.includes("survive") || sheet.effects.some(buysSurvival))
      .map(({ member }) => member.name),
  );
  const aid =
    aftermath.aid === "allies"
      ? "a standing ally tries Healing each round after the fight"
      : "nobody gives first aid after the fight";
  const bennies =
    survivors.size === 0
      ? "nobody spends Bennies to survive"
      : wildCards.every(({ member }) => survivors.has(member.name))
        ? "Wild Cards spend any Bennies that are left to survive"
        : `Bennies are spent to survive by ${[...survivors].join(", ")}`;
  return `Chances of death assume that Wound penalties apply to Incapacitation and Bleeding Out, that a failed Bleeding Out roll kills, that nobody finishes off the fallen, that ${aid}, and that ${bennies}.`;
}

function weakArmNote(who: string, { name, damage, tooHeavy }: Gear, { strength, attributes }: Sheet): Note {
  if (!tooHeavy) return false;
  const capped = damage.some((band) => outweighs(band, strength))
    ? `rolls ${writeDamage(wielded(damage[0], attributes, true))} for damage and `
    : "";
  return `${who} has Strength ${writeTraitDie(strength)}, too little for its ${name}: it ${capped}loses any bonuses that the weapon has.`;
}

function weaponNotes({ member, sheet }: Entry, onGround: boolean): Note[] {
  const who = member.character;
  const arsenal = arsenalOf(sheet);
  return (arsenal.length > 1 ? arsenal.slice(0, -1) : arsenal).flatMap((gear) => {
    const skill = skillOf(gear, gear.melee, sheet);
    const isCramped = !onGround && !gear.melee && !gear.natural && !gear.weapon.pistol;
    const throwing = gear.thrown && skillOf(gear, false, sheet);
    if (isHarmless(gear) || gear.weapon.engulfs) return [weakArmNote(who, gear, sheet)];
    return [
      weakArmNote(who, gear, sheet),
      isCramped &&
        `At distance 0 everyone is in melee, so ${who} never uses its ${gear.name}. Only a weapon with "pistol: true" is fired there.`,
      !isCramped && !sheet.dieOf(skill) && `${who} lacks the skill ${skill}, and uses its ${gear.name} unskilled.`,
      throwing &&
        !gear.weapon.skill &&
        throwing !== sheet.rules.throwingSkill &&
        `${who} throws with ${throwing}, since it lacks ${sheet.rules.throwingSkill}.`,
    ];
  });
}

function bennyNotes({ member, sheet, memberSetup }: Entry): Note[] {
  const { character, rules, effects } = sheet;
  const { pool } = character.tactics;
  const { uses } = bennyHabitsOf(sheet);
  const lacking: Partial<Record<BennyUse, boolean>> = {
    soak: !character.wildCard && !rules.extrasSoak && (memberSetup.bennies > 0 || pool),
    "reroll-soak": !uses.includes("soak"),
    "extra-effort": !rules.extraEffort,
    redraw: !rules.bennyCards,
    "reroll-damage": !rules.damageRerolls && !effects.some(({ change }) => change === "damageReroll"),
    survive: !character.wildCard,
    "power-points": rules.bennyPowerPoints === 0 || !character.powers?.length,
  };
  const unused = uses.filter((use) => lacking[use] && character.tactics.bennies.includes(use));
  return [
    unused.length > 0 && `These rules give ${member.character} no chance to spend a Benny on: ${unused.join(", ")}.`,
  ];
}

function unusedNotes({ member, sheet, memberSetup }: Entry, onGround: boolean): Note[] {
  const { skills, weapons, tactics, arcaneSkill } = sheet.character;
  const called = [...weapons, ...tactics.actions.flatMap((plan) => plan.do)].map(({ skill }) => skill);
  const idle = Object.keys(skills).filter(
    (skill) => !SKILLS.has(skill) && skill !== arcaneSkill && !called.includes(skill),
  );
  const waiting = onGround ? [] : sheet.effects.filter(({ on }) => on === "approached");
  const isAllWaiting = (name?: string): boolean =>
    name !== undefined && sheet.effects.every((effect) => effect.name !== name || waiting.includes(effect));
  const needsGround = [
    waiting.some(({ name }) => !isAllWaiting(name)) && "an effect that waits for a foe to approach",
    memberSetup.difficultGround && "difficult ground",
    weapons.some(({ reach }) => reach) && "Reach",
  ].filter(Boolean);
  return [
    idle.length > 0 && `Not simulated, of ${member.character}'s skills: ${idle.join(", ")}.`,
    ...waiting.map(
      ({ name }) => isAllWaiting(name) && `${member.character} cannot use ${name} at distance 0, since nobody moves.`,
    ),
    !onGround &&
      needsGround.length > 0 &&
      `Nobody moves at distance 0, so this does nothing for ${member.character}: ${needsGround.join(", ")}.`,
    onGround &&
      (memberSetup.cover ?? "none") !== "none" &&
      (sheet.rules.coverFollows
        ? "A fighter keeps its cover when it moves, and in melee."
        : "A fighter loses its cover when it moves. Until then it counts, in melee too."),
  ];
}

/** The changes of which more is worse for whoever has them. */
const LESS_IS_BETTER: readonly Change[] = ["attacksAgainst", "gangUpAgainst", "damageTaken", "apAgainst", "fright"];

function isHarmful(effect: Effect): boolean {
  const { change, by = 0, state, to } = effect;
  if (!isReaction(change)) return LESS_IS_BETTER.includes(change) ? by > 0 : by < 0;
  const isOnItself =
    (to ?? (change === "gain" || !(eventBitOf(effect) & WITH_A_TARGET) ? "self" : "target")) === "self";
  return isOnItself && (change === "harm" || (change !== "end" && isInfliction(state)));
}

/** An aura is on allies unless it says otherwise, which is easy to forget. */
function auraNotes({ side, member, sheet }: Entry, { sides }: SavageSetup): Note[] {
  const { character } = sheet;
  const effects = [...character.effects, ...weaponEffects(character), ...(sides[side].effects ?? [])];
  return effects
    .filter((effect) => effect.aura && effect.auraOn !== "foes" && isHarmful(effect))
    .map(
      ({ name, change }) =>
        `Warning: ${member.character}'s ${name ?? `effect on ${change}`} is a harmful aura, and it lands on its own side. For one on foes, write "auraOn: foes".`,
    );
}

const ALWAYS_POSSIBLE: readonly ActionName[] = ["defend", "full-defense", "wait"];

function tacticsNotes({ member, sheet }: Entry, distance: number): Note[] {
  const who = member.character;
  const { actions, style } = sheet.character.tactics;
  const least = (comparison: Comparison = 0): number => parseComparison(comparison).min;
  const named = (plan: WrittenPlan): string => `"${plan.do.map(deedOf).join(", ")}"`;
  const last = actions.slice(0, -1).find((plan) => !plan.if && ALWAYS_POSSIBLE.includes(plan.do[0].do));
  const ranges = arsenalOf(sheet).flatMap(({ melee, ranges }) => (melee ? [] : [ranges[0]]));
  return [
    last && `${who} can always take the action ${named(last)}, so it never takes those that are listed after it.`,
    ...actions.flatMap((plan) => [
      least(plan.if?.wounds) > sheet.woundLimit &&
        `${who} is down before it has the Wounds that its action ${named(plan)} waits for.`,
      distance === 0 &&
        least(plan.if?.range) > 0 &&
        `At distance 0 the range is always 0, so ${who} never takes its action ${named(plan)}.`,
    ]),
    ranges.length > 0 &&
      (style === "plain" || actions.length > 0) &&
      distance > Math.max(...ranges) &&
      !actions.some(({ move }) => move) &&
      'A shooter who is in range stays where it is. With "move: advance" it closes to short range.',
  ];
}

export function notesOn(setup: SavageSetup): string[] {
  const roster = rosterOf(setup);
  const onGround = (setup.distance ?? 0) > 0;
  const unspent = Object.entries(setup.sides).filter(
    ([name, { bennies }]) =>
      bennies && !roster.some(({ side, sheet }) => side === name && sheet.character.tactics.pool),
  );
  const notes = [
    ...roster.flatMap((entry) => [
      ...weaponNotes(entry, onGround),
      ...auraNotes(entry, setup),
      ...bennyNotes(entry),
      ...unusedNotes(entry, onGround),
      ...tacticsNotes(entry, setup.distance ?? 0),
    ]),
    roster.length > MOST_JUDGED_MEMBERS &&
      `Fighters weigh their options only in a fight of up to ${MOST_JUDGED_MEMBERS} kinds of fighter, so these choose weapons and targets as plain ones do. Give like fighters a count in place of a name each.`,
    ...unspent.map(
      ([name]) => `Nobody spends the pool of Bennies of ${name}, since no tactics there say "pool: true".`,
    ),
    !onGround && setup.spacing !== undefined && '"spacing" does nothing at distance 0.',
    roster.some(({ sheet }) => sheet.fear) &&
      `Fear is tested once, before the first card. A fighter who panics ${roster[0].sheet.rules.panicRouts ? "does not come back" : "is Shaken and runs off, but may come back"}.`,
    aftermathNote(setup, roster),
  ];
  return [...new Set(notes.filter((note) => typeof note === "string"))];
}
