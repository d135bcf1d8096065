import { allSideNames, fightsOf, membersOn } from "../../../encounters.js";
import type { Complain } from "../../../system.js";
import { bookOf, type WrittenSetup } from "../../catalog/entries.js";
import { equipped } from "../../catalog/equip.js";
import { arsenalOf } from "../../compile/gear.js";
import { type Entry, entriesOf, rulesIn } from "../../compile/roster.js";
import { isEnchantment } from "../../effects/casting.js";
import type { SavageSetup, SavageSide } from "../../model/setup.js";
import { isRay } from "../../model/setup.js";
import type { Tactics } from "../../model/tactics.js";
import { DAY, parseRest } from "../../rules/rests.js";
import { resolverOf } from "./character.js";
import { checkReferences, checkRequirements } from "./references.js";
import { objectionsTo, resolveNames } from "./tactics.js";

/** Each named state that changes a sheet doubles the profiles that its owner may need. Few powers are ever on one fighter at once. */
const MOST_SHAPING_STATES = 10;

function checkDistance({ sheet }: Entry, { distance }: SavageSetup, complain: Complain): void {
  const weapons = arsenalOf(sheet).filter(({ unarmed }) => !unarmed);
  const template = weapons.find(({ weapon }) => weapon.template && !isRay(weapon.template));
  if (template && !distance) {
    complain(
      ["weapons", template.index],
      'A template needs positions: give the scenario a "distance" above 0, in inches between the sides.',
    );
  } else if (
    distance === undefined &&
    weapons.length > 0 &&
    !weapons.some(({ melee, weapon }) => melee || isRay(weapon.template))
  ) {
    complain(
      ["weapons"],
      'A fighter with only ranged weapons needs the scenario to state a "distance", in inches between the sides.',
    );
  }
}

function checkMember({ member, sheet, memberSetup }: Entry, onGround: boolean, complain: Complain): void {
  const { wounds = 0, fatigue = 0, behind = 0 } = member;
  const { fatigueLimit } = sheet.rules;
  if (wounds > sheet.woundLimit)
    complain(["wounds"], `This fighter is down with more than ${sheet.woundLimit} Wounds.`);
  if (fatigue > fatigueLimit)
    complain(["fatigue"], `A fighter is down with more than ${fatigueLimit} levels of Fatigue.`);
  if (memberSetup.shapingStates.filter((state) => !isEnchantment(state)).length > MOST_SHAPING_STATES)
    complain([], `A fight is limited to ${MOST_SHAPING_STATES} states that change dice, Size, Pace or the like.`);
  if (behind > 0 && !onGround) complain(["behind"], '"behind" needs a "distance" above 0.');
}

/** One character may serve several members, and its mistakes are told once. */
function withoutRepeats(complain: Complain): Complain {
  const told = new Set<string>();
  return (path, message) => {
    const key = JSON.stringify([path, message]);
    if (!told.has(key)) complain(path, message);
    told.add(key);
  };
}

const under =
  (complain: Complain, ...base: (string | number)[]): Complain =>
  (path, message) =>
    complain([...base, ...path], message);

function checkRests({ encounters = [] }: WrittenSetup, complain: Complain): void {
  let minutes = 0;
  for (const [i, { rest }] of encounters.entries()) {
    minutes += parseRest(rest);
    if (minutes < DAY) continue;
    complain(
      ["encounters", i, "rest"],
      "Together the rests are limited to less than a day, since natural healing is not simulated.",
    );
    return;
  }
}

/** A member, in one of the fights. */
interface Appearance {
  readonly entry: Entry;
  readonly fight: SavageSetup;
  /** The index of its encounter, if there are any. */
  readonly index: number;
}

const isOnGround = ({ distance = 0 }: SavageSetup): boolean => distance > 0;

/** For each action, why it can never be done, unless it can in one of these fights. */
function objectionsInAll(actions: Tactics["actions"], appearances: readonly Appearance[]): (string | null)[] {
  const all = appearances.map(({ entry, fight }) => objectionsTo(actions, entry, isOnGround(fight)));
  return actions.map((_, i) => (all.every((own) => own[i] !== null) ? all[0][i] : null));
}

/** Checks the members and tactics of each fight, and respells in `setup` the names that tactics give. */
function checkFights(setup: WrittenSetup, complain: Complain): void {
  const { encounters } = setup;
  const rules = rulesIn(setup);
  const fights = fightsOf(setup).map(equipped);
  const appearances = fights.flatMap((fight, index) =>
    entriesOf(fight, rules).map((entry) => ({ entry, fight, index })),
  );
  // Tactics may name anyone who is in any of the fights.
  const sides = allSideNames(setup).map((side) => [side, { members: membersOn(setup, side) }]);
  const everyone: SavageSetup = { ...fights[0], sides: Object.fromEntries(sides) };
  const isCommon = (side: string): boolean => Object.hasOwn(setup.sides, side);
  const ofSide = (side: string, index: number): Complain =>
    under(complain, ...(isCommon(side) ? [] : ["encounters", index]), "sides", side);

  for (const { entry, fight, index } of appearances) {
    const { side, member } = entry;
    const ofCharacter = under(complain, "characters", member.character);
    const ofMember = under(ofSide(side, index), "members", fight.sides[side].members.indexOf(member));
    const inThisFight: Complain = (_, message) => complain(["encounters", index], `${member.name}: ${message}`);
    checkMember(entry, (isCommon(side) ? fights : [fight]).some(isOnGround), ofMember);
    checkDistance(entry, fight, encounters ? inThisFight : ofCharacter);
    const { tactics } = fight.characters[member.character];
    const own = encounters
      ? appearances.filter((one) => one.entry.member.character === member.character)
      : [{ entry, fight, index }];
    for (const [i, objection] of objectionsInAll(tactics.actions, own).entries())
      if (objection) ofCharacter(["tactics", "actions", i], `This can never be done: ${objection}`);
    setup.characters[member.character] = {
      ...setup.characters[member.character],
      tactics: resolveNames(tactics, side, everyone, ofCharacter),
    };
  }

  function resolved<Written extends Partial<SavageSide>>(side: Written, name: string, index: number): Written {
    if (!side.tactics) return side;
    const members = appearances.filter((one) => one.entry.side === name && (isCommon(name) || one.index === index));
    for (const [i, objection] of objectionsInAll(members.length > 0 ? side.tactics.actions : [], members).entries())
      if (objection) ofSide(name, index)(["tactics", "actions", i], `Nobody on this side can do this: ${objection}`);
    return { ...side, tactics: resolveNames(side.tactics, name, everyone, ofSide(name, index)) };
  }
  const allResolved = <Written extends Partial<SavageSide>>(written: Record<string, Written>, index: number) =>
    Object.fromEntries(Object.entries(written).map(([name, side]) => [name, resolved(side, name, index)]));
  setup.sides = allResolved(setup.sides, 0);
  if (encounters) setup.encounters = encounters.map((one, index) => ({ ...one, sides: allResolved(one.sides, index) }));
}

export function resolve({ maxRounds, maxAttackers, ...written }: WrittenSetup, report: Complain): WrittenSetup {
  const complain = withoutRepeats(report);
  const choice = { ...written.rules, ...(maxRounds && { maxRounds }), ...(maxAttackers && { maxAttackers }) };
  const setup: WrittenSetup = { ...written, rules: choice, characters: {} };
  const resolveCharacter = resolverOf({ book: bookOf(setup), choice });
  for (const [name, given] of Object.entries(written.characters)) {
    const { character, complaints } = resolveCharacter(given);
    for (const complaint of complaints) under(complain, "characters", name)(...complaint);
    if (character) setup.characters[name] = character;
  }
  checkReferences(written, complain);
  checkRequirements(written, complain);
  checkRests(written, complain);
  checkFights(setup, complain);
  return setup;
}
