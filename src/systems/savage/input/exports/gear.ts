// The weapons, shields and armour of an export of either kind.
import type { WrittenWeapon } from "../../catalog/entries.js";
import { findItem, inEdition } from "../../catalog/lookup.js";
import type { Effect } from "../../model/effect.js";
import type { Rules } from "../../rules/rules.js";
import type { Findings } from "../statblock/findings.js";
import { shieldCover } from "../statblock/gear.js";
import type { ByName } from "./by-name.js";
import type { Exported, ExportedWeapon } from "./exported.js";
import { DIE, weaponFrom } from "./weapon.js";

export function addGear(
  { weapons, shields, skills }: Exported,
  findings: Findings,
): Map<WrittenWeapon, ExportedWeapon> {
  const skillNames = skills.map(([name]) => name.toLowerCase());
  const sources = new Map<WrittenWeapon, ExportedWeapon>();
  for (const given of weapons) {
    const weapon = weaponFrom(given, skillNames, findings);
    if (weapon && findings.addWeapon(weapon)) sources.set(weapon, given);
    else findings.leave("Weapon", [given.name, given.damage, given.range].filter(Boolean).join(", "));
  }
  for (const { name, parry, cover } of shields)
    if (!(parry > 0 && findings.addWeapon({ name, parry, effects: shieldCover(-Math.abs(cover)) })))
      findings.leave("Shield", name);
  return sources;
}

/** A weapon's figures with those of its catalogue entry. */
function inFull(weapon: WrittenWeapon, { book, edition }: Findings): WrittenWeapon {
  const item = weapon.base === undefined ? undefined : findItem(weapon.base, book)?.item;
  const own = Object.entries(weapon).filter(([, value]) => value !== undefined);
  return { ...(item && inEdition(item, edition).entry), ...Object.fromEntries(own), name: weapon.name };
}

/** Adds what the sheet gives a weapon beyond its Edges, and beyond the bonus that a fight gives any shotgun. */
export function addBonuses(
  weapon: WrittenWeapon,
  given: ExportedWeapon,
  byName: ByName,
  findings: Findings,
  rules: Rules,
): void {
  const { name, shotgun, effects = [] } = inFull(weapon, findings);
  const { toHit = 0, raiseDie = 6 } = given;
  const ofShot = shotgun && toHit >= rules.shotgunBonus ? rules.shotgunBonus : 0;
  const steps = DIE.test(`d${raiseDie}`) ? (raiseDie - 6) / 2 : 0;
  const bonuses: Effect[] = [
    { name, change: "roll", of: ["attack"], by: byName.beyond(toHit - ofShot, "roll", "attack", name) },
    // An Edge that raises this die is played by its name, for the weapons that it covers.
    { name, change: "raiseDie", by: byName.has("raiseDie") ? 0 : steps },
  ];
  const added = bonuses.filter(({ by }) => by !== 0);
  if (added.length > 0) weapon.effects = [...effects, ...added];
}

/** What Parry gains as it takes up its first melee weapon, if the sheet has not readied that. */
export function parryOnDrawing(
  { shields }: Exported,
  sources: Map<WrittenWeapon, ExportedWeapon>,
  findings: Findings,
): number {
  const held = [...sources].map(([weapon, { isReadied }]) => ({ ...inFull(weapon, findings), isReadied }));
  const first = held.find((one) => (one.melee || !(one.range || one.template)) && !one.natural && !one.offHand);
  if (!first || first.isReadied) return 0;
  const shield = shields.find(({ parry }) => parry > 0)?.parry ?? 0;
  if (shield > 0 && first.versatile) return 0;
  return (first.parry ?? 0) - (first.twoHanded ? shield : 0);
}

/** The catalogue's name for its armour, where that does more than its points, as a vest that stops bullets does. */
export function specialArmor({ pieces }: Exported["armor"], torso: number, findings: Findings): string | undefined {
  const special = pieces.flatMap((piece) => {
    const found = findItem(piece, findings.book);
    const entry = found && inEdition(found.item, findings.edition).entry;
    return entry?.armor && entry.effects ? { piece, name: found?.name, points: entry.armor } : [];
  });
  const whole = special.find(({ points }) => points === torso);
  for (const { piece } of special.filter((one) => one !== whole)) findings.leave(piece, "all but its points of armour");
  return whole?.name;
}
