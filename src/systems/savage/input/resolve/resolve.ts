import { Cache } from "../../../../common/cache.js";
import { InputError } from "../../../../common/input-error.js";
import { findName } from "../../../../common/names.js";
import { suggest } from "../../../../common/suggest.js";
import type { Complain } from "../../../system.js";
import { bookOf, type WrittenSetup } from "../../catalog/entries.js";
import { equipped } from "../../catalog/equip.js";
import { arsenalOf } from "../../compile/gear.js";
import { compilePlan } from "../../compile/plan.js";
import { bareProfile } from "../../compile/profile.js";
import { type Entry, entriesOf, keyOf, rulesIn, sheetIn } from "../../compile/roster.js";
import type { Profile } from "../../fight/state/profile.js";
import type { SavageSetup } from "../../model/setup.js";
import type { WrittenPlan } from "../../model/tactics.js";
import { TARGETING, type Tactics } from "../../model/tactics.js";
import { resolverOf } from "./character.js";
import { checkReferences } from "./references.js";

/** Each named state that changes a sheet doubles the profiles that its owner may need. */
const MOST_SHAPING_STATES = 10;

function objectionToPlan(plan: WrittenPlan, profile: Profile, onGround: boolean): string | null {
  try {
    compilePlan(plan, profile, onGround);
    return null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return /[.?]$/.test(error.message) ? error.message : `${error.message}.`;
  }
}

function checkActions(entry: Entry, onGround: boolean, complain: Complain): void {
  const { sheet, memberSetup } = entry;
  const { shapingStates } = memberSetup;
  // An action may be possible only in a named state.
  const sheets = [sheet, ...shapingStates.map((state) => sheetIn(entry, [state]))];
  const profiles = sheets.map((one) => bareProfile(one, memberSetup));
  for (const [i, plan] of sheet.character.tactics.actions.entries()) {
    const objections = profiles.map((profile) => objectionToPlan(plan, profile, onGround));
    if (!objections.includes(null)) complain(["tactics", "actions", i], `This can never be done: ${objections[0]}`);
  }
}

/** Checks the members that tactics name, and returns the tactics with those names spelt as the sides have them. */
function resolveNames({ side, sheet }: Entry, { sides }: SavageSetup, complain: Complain): Tactics {
  const namesIn = (wanted: (name: string) => boolean): string[] =>
    Object.entries(sides).flatMap(([name, { members }]) => (wanted(name) ? members.map((member) => member.name) : []));
  const spelt = (typed: string, known: string[], path: (string | number)[], what: string): string => {
    const name = known.includes(typed) ? typed : findName(typed, known);
    if (name === undefined) complain(["tactics", ...path], `"${typed}" is not ${what}.${suggest(typed, known)}`);
    return name ?? typed;
  };
  const { tactics } = sheet.character;
  const targets = [...TARGETING, ...namesIn((name) => name !== side)];
  const target = spelt(tactics.target, targets, ["target"], "a way to choose targets, or a member of another side");
  const allies = namesIn((name) => name === side);
  const actions = tactics.actions.map((plan, i) => ({
    ...plan,
    do: plan.do.map((step) =>
      step.ally ? { ...step, ally: spelt(step.ally, allies, ["actions", i], `a member of ${side}`) } : step,
    ),
  }));
  return { ...tactics, target, actions };
}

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

const actionComplaints = new Cache<Parameters<Complain>[]>();

function complaintsOf(check: (complain: Complain) => void): Parameters<Complain>[] {
  const complaints: Parameters<Complain>[] = [];
  check((...complaint) => complaints.push(complaint));
  return complaints;
}

export function resolve({ maxRounds, maxAttackers, ...written }: WrittenSetup, report: Complain): WrittenSetup {
  const complain = withoutRepeats(report);
  const under =
    (...base: (string | number)[]): Complain =>
    (path, message) =>
      complain([...base, ...path], message);
  const choice = { ...written.rules, ...(maxRounds && { maxRounds }), ...(maxAttackers && { maxAttackers }) };
  const setup: WrittenSetup = { ...written, rules: choice, characters: {} };
  const rules = rulesIn(setup);
  const onGround = (setup.distance ?? 0) > 0;
  const resolveCharacter = resolverOf({ book: bookOf(setup), choice });
  for (const [name, given] of Object.entries(written.characters)) {
    const { character, complaints } = resolveCharacter(given);
    for (const complaint of complaints) under("characters", name)(...complaint);
    if (character) setup.characters[name] = character;
  }
  checkReferences(written, complain);
  const plain = equipped(setup);
  for (const entry of entriesOf(plain, rules)) {
    const { side, member } = entry;
    const ofCharacter = under("characters", member.character);
    checkMember(entry, onGround, under("sides", side, "members", plain.sides[side].members.indexOf(member)));
    checkDistance(entry, plain, ofCharacter);
    const complaints = actionComplaints.get(`${keyOf(entry)} ${onGround}`, () =>
      complaintsOf((note) => checkActions(entry, onGround, note)),
    );
    for (const complaint of complaints) ofCharacter(...complaint);
    setup.characters[member.character] = {
      ...setup.characters[member.character],
      tactics: resolveNames(entry, plain, ofCharacter),
    };
  }
  return setup;
}
