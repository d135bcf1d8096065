import type { Complain } from "../../../system.js";
import { bookOf, type WrittenSetup } from "../../catalog/entries.js";
import { equipped } from "../../catalog/equip.js";
import { arsenalOf } from "../../compile/gear.js";
import { type Entry, entriesOf, rulesIn } from "../../compile/roster.js";
import type { SavageSetup } from "../../model/setup.js";
import { resolverOf } from "./character.js";
import { checkReferences, checkRequirements } from "./references.js";
import { checkSideActions, objectionsTo, resolveNames } from "./tactics.js";

/** Each named state that changes a sheet doubles the profiles that its owner may need. */
const MOST_SHAPING_STATES = 10;

function checkDistance({ sheet }: Entry, { distance }: SavageSetup, complain: Complain): void {
  const weapons = arsenalOf(sheet).filter(({ unarmed }) => !unarmed);
  const template = weapons.find(({ weapon }) => weapon.template);
  if (template && !distance) {
    complain(
      ["weapons", template.index],
      'A template needs positions: give the scenario a "distance" above 0, in inches between the sides.',
    );
  } else if (distance === undefined && weapons.length > 0 && !weapons.some(({ melee }) => melee)) {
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
  if (memberSetup.shapingStates.length > MOST_SHAPING_STATES)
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

export function resolve({ maxRounds, maxAttackers, ...written }: WrittenSetup, report: Complain): WrittenSetup {
  const complain = withoutRepeats(report);
  const under =
    (...base: (string | number)[]): Complain =>
    (path, message) =>
      complain([...base, ...path], message);
  const choice = { ...written.rules, ...(maxRounds && { maxRounds }), ...(maxAttackers && { maxAttackers }) };
  const setup: WrittenSetup = { ...written, rules: choice, characters: {}, sides: { ...written.sides } };
  const rules = rulesIn(setup);
  const onGround = (setup.distance ?? 0) > 0;
  const resolveCharacter = resolverOf({ book: bookOf(setup), choice });
  for (const [name, given] of Object.entries(written.characters)) {
    const { character, complaints } = resolveCharacter(given);
    for (const complaint of complaints) under("characters", name)(...complaint);
    if (character) setup.characters[name] = character;
  }
  checkReferences(written, complain);
  checkRequirements(written, complain);
  const plain = equipped(setup);
  const entries = entriesOf(plain, rules);
  for (const entry of entries) {
    const { side, member } = entry;
    const ofCharacter = under("characters", member.character);
    checkMember(entry, onGround, under("sides", side, "members", plain.sides[side].members.indexOf(member)));
    checkDistance(entry, plain, ofCharacter);
    const { tactics } = plain.characters[member.character];
    for (const [i, objection] of objectionsTo(tactics.actions, entry, onGround).entries())
      if (objection) ofCharacter(["tactics", "actions", i], `This can never be done: ${objection}`);
    setup.characters[member.character] = {
      ...setup.characters[member.character],
      tactics: resolveNames(tactics, side, plain, ofCharacter),
    };
  }
  for (const [name, side] of Object.entries(written.sides)) {
    if (!side.tactics) continue;
    const members = entries.filter((entry) => entry.side === name);
    checkSideActions(side.tactics, members, onGround, under("sides", name));
    setup.sides[name] = { ...side, tactics: resolveNames(side.tactics, name, plain, under("sides", name)) };
  }
  return setup;
}
