// From an export of either kind to a draft.
import { listed } from "../../../../common/format.js";
import { InputError } from "../../../../common/input-error.js";
import { findName } from "../../../../common/names.js";
import type { WrittenWeapon } from "../../catalog/entries.js";
import { findTalent } from "../../catalog/lookup.js";
import type { Effect } from "../../model/effect.js";
import type { TraitDie } from "../../rules/traits.js";
import { ARCANE_SKILLS, ATTRIBUTES, SKILLS, writeTraitDie } from "../../rules/traits.js";
import { readAbilities } from "../statblock/abilities.js";
import type { ReadingOptions } from "../statblock/drafts.js";
import { Findings } from "../statblock/findings.js";
import { shieldCover } from "../statblock/gear.js";
import type { Draft, DraftCharacter } from "../statblock/roster.js";
import { BULLET } from "../statblock/text.js";
import { ByName } from "./by-name.js";
import type { Exported, ExportedTalent, Figure } from "./exported.js";
import { plainText } from "./plain-text.js";
import { DIE, weaponFrom } from "./weapon.js";

const WHAT = { edges: "Edge", hindrances: "Hindrance", abilities: "Ability" };
const UNARMED = /^(unarmed( attack| strike)?|fists?|punch)$/i;
const FROM_SHEET = "sheet's bonus";

const orNone = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? [...new Set(items)] : undefined);

function addGear({ weapons, shields, skills }: Exported, findings: Findings): Map<WrittenWeapon, number> {
  const skillNames = skills.map(([name]) => name.toLowerCase());
  const toHit = new Map<WrittenWeapon, number>();
  for (const given of weapons) {
    const weapon = weaponFrom(given, skillNames, findings);
    if (weapon && findings.addWeapon(weapon)) toHit.set(weapon, given.toHit ?? 0);
    else findings.leave("Weapon", [given.name, given.damage, given.range].filter(Boolean).join(", "));
  }
  for (const { name, parry, cover } of shields)
    if (!(parry > 0 && findings.addWeapon({ name, parry, effects: shieldCover(-Math.abs(cover)) })))
      findings.leave("Shield", name);
  return toHit;
}

/** Returns the name that the catalogue gives it, if it has one. */
function addTalent({ kind, names, description }: ExportedTalent, findings: Findings): string | undefined {
  const shown = names[names.length - 1];
  const found = names.flatMap((name) => findTalent(name, findings.book, kind) ?? []);
  // The shown name may say more than the key does, as "Trademark Weapon (axe)" does.
  const named = found.findLast(({ name }) => name === found[0].name);
  if (kind === "abilities") {
    const name = named && !findTalent(shown, findings.book, kind) ? named.name : shown;
    readAbilities(`${BULLET} ${[name, plainText(description)].filter(Boolean).join(": ")}`, findings);
  } else if (!(named && findings.addTalent(named))) findings.leave(WHAT[kind], shown);
  return named?.name;
}

/** Everyone has fists, so a sheet's own entry for them stays only if it does more. An ability may repeat a weapon. */
function withoutRepeats(weapons: WrittenWeapon[], fromAbilities: number, byName: ByName): WrittenWeapon[] {
  return weapons.filter(({ name, damage }, i) => {
    if (UNARMED.test(name) && (damage === "Str" || byName.changeFists)) return false;
    return (
      i < fromAbilities ||
      !findName(
        name,
        weapons.slice(0, fromAbilities).map((one) => one.name),
      )
    );
  });
}

function traitsOf(
  exported: Exported,
  byName: ByName,
  findings: Findings,
): Pick<DraftCharacter, "attributes"> & { skills: Record<string, string> } {
  const written = ([typed, die]: [string, TraitDie | undefined]): [string, string][] => {
    const name = typed.toLowerCase();
    if (!die || !DIE.test(`d${die.sides}`)) return [];
    return [[name, writeTraitDie({ ...die, bonus: byName.beyond(die.bonus, "roll", name) })]];
  };
  const attributes = new Map(exported.attributes.flatMap(written));
  const missing = ATTRIBUTES.filter((name) => !attributes.has(name));
  if (missing.length === ATTRIBUTES.length) throw new InputError("The export has no dice for its attributes.");
  findings.leave("Missing, and taken as d6", missing.join(", "));
  findings.leave(
    "Skills with no die",
    exported.skills.flatMap((one) => (written(one).length > 0 ? [] : one[0])).join(", "),
  );
  return {
    attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, attributes.get(name) ?? "d6"])),
    skills: Object.fromEntries(exported.skills.flatMap(written)),
  };
}

/** The sheet's finished figures, with what its bare Edges and abilities add to those that nobody changed by hand. */
function figuresOf(exported: Exported, bare: ByName, findings: Findings): Partial<DraftCharacter> {
  const { armor, stored = {} } = exported;
  const more = (figure: Figure, amount = 0): number =>
    exported.untouched.includes(figure) ? bare.sum(figure, undefined, findings.weapons[0]?.name) + amount : 0;
  const growth = more("size", exported.size === 0 ? findings.size : 0);
  const hide = armor.torso < findings.hide ? findings.hide : 0;
  const parry = exported.parry && exported.parry + more("parry");
  const toughness = exported.toughness && exported.toughness + more("toughness", growth + hide);
  for (const [name, saved, now] of [
    ["Parry", stored.parry, parry],
    ["Toughness", stored.toughness, toughness],
  ] as const)
    if (saved !== undefined && saved !== now)
      findings.assumed.push(`${name} is saved as ${saved}, but the sheet is set to work it out, which gives ${now}.`);
  const torso = armor.torso + hide;
  const places = (["head", "limbs"] as const).flatMap((place) =>
    (armor[place] ?? armor.torso) === armor.torso ? [] : [[place, (armor[place] ?? 0) + hide]],
  );
  const [heaviest] = armor.minStrengths
    .filter((die) => DIE.test(die))
    .sort((one, other) => Number(other.slice(1)) - Number(one.slice(1)));
  return {
    pace: exported.pace && exported.pace + more("pace"),
    parry,
    toughness: toughness && torso > 0 ? `${toughness} (${torso})` : toughness,
    size: exported.size + growth || undefined,
    armor: torso || undefined,
    armorAt: places.length > 0 ? Object.fromEntries(places) : undefined,
    armorMinStrength: heaviest,
    heavyArmor: armor.isHeavy || findings.heavyArmor,
  };
}

function bonusesOf({ bonuses }: Exported, byName: ByName): Pick<DraftCharacter, "effects"> {
  const rolls = (["unshake", "unstun", "soak"] as const).map(
    (roll): Effect => ({ change: "roll", of: [roll], by: byName.beyond(bonuses[roll] ?? 0, "roll", roll) }),
  );
  const others = (["woundPenalty", "bennies"] as const).map(
    (change): Effect => ({ change, by: byName.beyond(bonuses[change] ?? 0, change) }),
  );
  return {
    effects: orNone([...rolls, ...others].flatMap((effect) => (effect.by ? { name: FROM_SHEET, ...effect } : []))),
  };
}

function arcanaOf(exported: Exported, skills: Record<string, string>, findings: Findings): Partial<DraftCharacter> {
  for (const power of exported.powers) findings.arcana.read(power);
  const { powers, names, points } = findings.arcana;
  if (powers.length === 0) return {};
  const usual = ARCANE_SKILLS.filter((skill) => skills[skill]);
  const skill = findName(exported.arcaneSkill, Object.keys(skills)) ?? usual[0];
  if (skill !== undefined)
    return {
      powers,
      powerPoints: exported.powerPoints ?? points,
      arcaneSkill: String(usual) === skill ? undefined : skill,
    };
  findings.leave("Powers, since it has no arcane skill to cast them with", names.join(", "));
  return {};
}

export function draftOf(exported: Exported, { book = {}, edition = exported.edition }: ReadingOptions): Draft {
  const findings = new Findings(book, edition);
  const toHit = addGear(exported, findings);
  const carried = findings.weapons.length;
  const bareNames = exported.talents.flatMap((talent) => {
    const name = addTalent(talent, findings);
    return talent.isBare ? name : [];
  });
  const { talents, notes, assumed } = findings;
  const owner = { ...talents, weapons: findings.weapons, skills: {} };
  const byName = new ByName(owner, book, edition);
  for (const [weapon, bonus] of toHit) {
    const by = byName.beyond(bonus, "roll", "attack", weapon.name);
    if (by !== 0) weapon.effects = [{ name: weapon.name, change: "roll", of: ["attack"], by }];
  }
  const { attributes, skills } = traitsOf(exported, byName, findings);
  const figures = figuresOf(exported, new ByName(owner, book, edition, (name) => bareNames.includes(name)), findings);
  const arcana = arcanaOf(exported, skills, findings);
  for (const [what, text] of exported.left) findings.leave(what, text);
  findings.leave(
    "Skills",
    Object.keys(skills)
      .filter((skill) => !SKILLS.has(skill))
      .join(", "),
    findings.idle,
  );
  findings.leave("Other gear", exported.carried.join(", "), notes);
  if (exported.harms.length > 0)
    assumed.push(`It starts fresh, without the sheet's ${listed([...new Set(exported.harms)])}.`);
  const character: DraftCharacter = {
    wildCard: exported.wildCard,
    attributes,
    skills,
    ...figures,
    fear: findings.fear,
    weapons: withoutRepeats(findings.weapons, carried, byName),
    ...arcana,
    edges: [...new Set(talents.edges)],
    hindrances: orNone(talents.hindrances),
    abilities: orNone(talents.abilities),
    ...bonusesOf(exported, byName),
    printed: true,
    unmodelled: orNone(findings.unmodelled),
  };
  const hint = { edition: exported.edition, because: "was exported for that edition" };
  return { name: exported.name, character, notes, idle: findings.idle, assumed, hint, isPlayers: exported.isPlayers };
}
