import { cachedByContent, FEW_ENTRIES } from "../../../../common/cache.js";
import { type Attempt, attempting, InputError } from "../../../../common/input-error.js";
import { matchName } from "../../../../common/names.js";
import { suggest } from "../../../../common/suggest.js";
import type { Complain } from "../../../system.js";
import { type Book, TALENT_KINDS, type WrittenCharacter, type WrittenWeapon } from "../../catalog/entries.js";
import { equip } from "../../catalog/equip.js";
import { powersOf } from "../../catalog/grimoire.js";
import { findItem, requireItem, requireTalent } from "../../catalog/lookup.js";
import { owned, spelling, withoutRepeats } from "../../catalog/talents.js";
import { withOffsets } from "../../compile/offsets.js";
import { settledIn } from "../../effects/settled.js";
import { sheetOf, sumOf } from "../../effects/sheet.js";
import { type RuleChoice, type Rules, rulesOf } from "../../rules/rules.js";
import { ARCANE_SKILLS, parseTraitDie, stepped, writeTraitDie } from "../../rules/traits.js";
import { powerFaults, tooManyWays } from "./power-faults.js";
import { weaponFaults } from "./weapon-faults.js";

/** A weapon with a known name and no figures of its own is that item. */
function withBase(weapon: WrittenWeapon, book: Book): WrittenWeapon {
  const isBare = weapon.damage === undefined && weapon.parry === undefined && weapon.effects === undefined;
  const base = weapon.base ?? (isBare && findItem(weapon.name, book) ? weapon.name : undefined);
  return base === undefined ? weapon : { ...weapon, base: requireItem(base, book, "weapon").name };
}

/** With its names spelt as they are defined. */
function spelt(written: WrittenCharacter, book: Book, rules: Rules, attempt: Attempt): WrittenCharacter {
  const character = {
    ...written,
    weapons: written.weapons.map((weapon, i) => attempt(["weapons", i], () => withBase(weapon, book)) ?? weapon),
  };
  for (const key of ["armor", "underArmor"] as const) {
    const armor = written[key];
    if (typeof armor === "string") character[key] = attempt([key], () => requireItem(armor, book, "armour").name);
  }
  for (const [i, power] of (written.powers ?? []).entries()) {
    attempt(["powers", i], () => {
      const [fault] = powersOf(power, character, book, rules.catalog).flatMap(powerFaults);
      if (fault) throw new InputError(fault);
    });
  }
  for (const kind of TALENT_KINDS.filter((one) => written[one])) {
    const all = (written[kind] ?? []).map((typed, i) =>
      attempt([kind, i], () => {
        const named = requireTalent(typed, book, kind);
        owned(named, character, book, rules.catalog);
        return named;
      }),
    );
    character[kind] = withoutRepeats(all.filter((named) => named !== undefined)).map(spelling);
  }
  return character;
}

/** Takes out of printed figures what its Edges will put back. A Size of 0 was not printed. */
function unprinted({ printed, ...character }: WrittenCharacter, book: Book, rules: Rules): WrittenCharacter {
  if (!printed) return character;
  const effects = settledIn(equip(character, book, rules.catalog).effects, []);
  const before = (trait: string, die: string): string =>
    writeTraitDie(
      stepped(
        parseTraitDie(die),
        -sumOf(
          effects.filter(({ of }) => of?.includes(trait)),
          "die",
        ),
      ),
    );
  const dice = <Dice extends object>(traits: Dice): Dice =>
    Object.fromEntries(Object.entries(traits).map(([trait, die]) => [trait, before(trait, die)])) as Dice;
  return {
    ...character,
    attributes: dice(character.attributes),
    skills: dice(character.skills),
    pace: character.pace && Math.max(1, character.pace - sumOf(effects, "pace")),
    size: character.size && character.size - sumOf(effects, "size"),
    ...(character.powerPoints && { powerPoints: Math.max(0, character.powerPoints - sumOf(effects, "powerPoints")) }),
  };
}

/** Returns undefined, after a complaint, for a character that cannot be put into a fight. */
function resolveCharacter(
  given: WrittenCharacter,
  book: Book,
  rules: Rules,
  report: Complain,
): WrittenCharacter | undefined {
  let isSound = true;
  const complain: Complain = (path, message) => {
    isSound = false;
    report(path, message);
  };
  const attempt = attempting(complain);
  const named = spelt(given, book, rules, attempt);
  const written = isSound && attempt([], () => unprinted(named, book, rules));
  const plain = written && attempt([], () => equip(written, book, rules.catalog));
  const sheet = plain && attempt(["load"], () => sheetOf(plain, rules));
  if (!written || !plain || !sheet) return undefined;
  for (const [i, weapon] of plain.weapons.entries()) {
    for (const [key, message] of weaponFaults(weapon, sheet)) complain(["weapons", i, key], message);
  }
  if (plain.arcaneSkill !== undefined && sheet.dieOf(plain.arcaneSkill) === undefined)
    complain(["arcaneSkill"], `It lacks the skill "${plain.arcaneSkill}". Give it a die under "skills".`);
  if (plain.arcaneSkill === undefined && written.powers?.length)
    complain(
      ["powers"],
      `A caster needs an arcane skill under "skills": ${ARCANE_SKILLS.join(", ")}, or another that "arcaneSkill" names.`,
    );
  const excess = tooManyWays(plain.powers ?? []);
  if (excess) complain(["powers"], excess);
  const weapons = [...plain.weapons.map(({ name }) => name), "fists"];
  for (const { with: weapon } of plain.effects) {
    if (weapon && !matchName(weapon, weapons))
      complain(["effects"], `It has no weapon called "${weapon}".${suggest(weapon, weapons)}`);
  }
  const { parry, toughness, ...rest } = written;
  if (!isSound || (parry === undefined && toughness === undefined)) return isSound ? rest : undefined;
  const { offsets, armor } = withOffsets(plain, rules);
  return { ...rest, armor: written.armor ?? armor, offsets };
}

/** Resolves characters under one book and one choice of rules. Each comes with the complaints that it drew. */
export const resolverOf = cachedByContent(
  ({ book, choice }: { book: Book; choice: RuleChoice }) =>
    cachedByContent((given: WrittenCharacter) => {
      const complaints: Parameters<Complain>[] = [];
      const character = resolveCharacter(given, book, rulesOf(choice), (...complaint) => complaints.push(complaint));
      return { character, complaints };
    }),
  FEW_ENTRIES,
);
