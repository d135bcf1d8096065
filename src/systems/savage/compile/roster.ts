import { Cache, cachedByContent, idOf } from "../../../common/cache.js";
import { sidesOf } from "../../../common/side-order.js";
import { narrowest } from "../effects/circumstances.js";
import { shapingStates } from "../effects/settled.js";
import { type Sheet, sheetOf } from "../effects/sheet.js";
import type { MemberSetup } from "../fight/state/profile.js";
import type { Preference } from "../fight/tactics/preference.js";
import type { Effect } from "../model/effect.js";
import type { SavageMember, SavageSetup } from "../model/setup.js";
import { BY_STYLE, TARGETING, withFallbacks } from "../model/tactics.js";
import { type Rules, rulesOf } from "../rules/rules.js";
import { grantedEffects, type Placed, weaponEffects } from "./granted.js";

/** A member of a side, with all that the scenario says of it in one place. */
export interface Entry {
  readonly side: string;
  readonly member: SavageMember;
  /** As it starts the fight. */
  readonly sheet: Sheet;
  /** Its effects from outside its character. */
  readonly granted: readonly Effect[];
  readonly memberSetup: MemberSetup;
}

export const rulesIn = ({ rules }: Pick<SavageSetup, "rules">): Rules => rulesOf(rules);

/** One who leaves its targets to its style has this preference only if it has no judge. */
function preferenceOf(target: string): Preference {
  const policy = target === BY_STYLE ? "focus" : TARGETING.find((name) => name === target);
  return { policy: policy ?? "focus", wanted: policy ? null : target };
}

const sharedCopyOf = cachedByContent((effects: readonly Effect[]) => effects);
const sheets = new Cache<Sheet>();

/** The same for two entries that differ in nothing but their side and `member`, so that they can share cached work. */
export const keyOf = ({ sheet, memberSetup }: Entry): string => `${idOf(sheet)} ${JSON.stringify(memberSetup)}`;

function entryOf(setup: SavageSetup, rules: Rules, placed: Placed, given: readonly Effect[]): Entry {
  const { id, side: sideName, member, character } = placed;
  const side = setup.sides[sideName];
  const granted = sharedCopyOf(given);
  const tactics = withFallbacks(character.tactics, side.tactics, setup.tactics);
  const key = `${[character, rules, granted].map(idOf)} ${setup.tactics} ${JSON.stringify(side.tactics)}`;
  const sheet = sheets.get(key, () => sheetOf({ ...character, tactics: structuredClone(tactics) }, rules, granted));
  const isPlayers = sideName === setup.players;
  const usual = !character.wildCard ? 0 : isPlayers ? rules.playerBennies : rules.hardChoices ? 0 : rules.npcBennies;
  const memberSetup: MemberSetup = {
    surprised: member.surprised ?? side.surprised,
    drop: member.drop ?? side.drop,
    name: member.name,
    character: member.character,
    id,
    bennies: Math.max(0, (character.bennies ?? usual) + sheet.extraBennies),
    isPlayers,
    conviction: rules.conviction && character.wildCard ? rules.convictionTokens[isPlayers ? 0 : 1] : 0,
    wounds: member.wounds ?? 0,
    fatigue: member.fatigue ?? 0,
    preference: preferenceOf(tactics.target),
    shapingStates: shapingStates([...character.effects, ...granted, ...weaponEffects(character)]),
    ...narrowest(member, side, setup),
  };
  return { side: sideName, member, sheet, granted, memberSetup };
}

function placedIn(setup: SavageSetup): Placed[] {
  const { characters } = setup;
  return sidesOf(setup)
    .flatMap(([side, { members, effects: sideEffects = [] }]) =>
      members.map((member) => ({ side, member, sideEffects })),
    )
    .filter(({ member }) => Object.hasOwn(characters, member.character))
    .map((one, id) => ({ ...one, id, character: characters[one.member.character] }));
}

/** Every member whose character is known. */
export function entriesOf(setup: SavageSetup, rules: Rules): Entry[] {
  const members = placedIn(setup);
  return grantedEffects(members).map((granted, id) => entryOf(setup, rules, members[id], granted));
}

/** Those whom the members can summon, each with the `id` of its caster's member. */
export function summonedEntriesOf(setup: SavageSetup, rules: Rules): (Entry & { readonly caster: number })[] {
  const members = placedIn(setup);
  const allies = members
    .flatMap((caster) =>
      Object.entries(caster.character.allies ?? {}).map(([name, character]) => ({
        ...caster,
        caster: caster.id,
        character,
        member: { name, character: name, count: 1 },
      })),
    )
    .map((ally, i) => ({ ...ally, id: members.length + i }));
  if (allies.length === 0) return [];
  const granted = grantedEffects([...members, ...allies]);
  return allies.map((ally) => ({ ...entryOf(setup, rules, ally, granted[ally.id]), caster: ally.caster }));
}

/** Every member that has anyone in the fight. */
export const rosterOf = (setup: SavageSetup, rules: Rules = rulesIn(setup)): Entry[] =>
  entriesOf(setup, rules).filter(({ member }) => member.count > 0);

/** A member's sheet while it is in these named states. */
export const sheetIn = ({ sheet, granted }: Entry, states: readonly string[]): Sheet =>
  sheetOf(sheet.character, sheet.rules, granted, states);
