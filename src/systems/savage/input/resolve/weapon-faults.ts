import type { Sheet } from "../../effects/sheet.js";
import type { Weapon } from "../../model/setup.js";
import { isRay } from "../../model/setup.js";

type Fault = [key: keyof Weapon, message: string];

const RANGED_ONLY = [
  "rof",
  "shots",
  "ammo",
  "reload",
  "template",
  "bipod",
  "burst",
  "doubleBarrel",
  "pistol",
  "semiAuto",
  "shotgun",
  "snapfire",
  "thrown",
] as const;
const MELEE_ONLY = ["reach", "touch", "blunt", "engulfs"] as const;

const EXCLUDES: readonly (readonly [keyof Weapon, keyof Weapon])[] = [
  ["weight", "range"],
  ["uses", "shots"],
  ["uses", "ammo"],
  ["uses", "reload"],
  ["offHand", "twoHanded"],
  ["offHand", "natural"],
];

const NEEDS: readonly (readonly [keyof Weapon, keyof Weapon])[] = [
  ["evadable", "template"],
  ["taxing", "template"],
  ["minRof", "rof"],
  ["oneHand", "twoHanded"],
  ["versatile", "twoHanded"],
];

/** Keys that could have no effect, or that contradict each other. */
export function weaponFaults(weapon: Weapon, { loadLimit: limit }: Sheet): Fault[] {
  const has = (key: keyof Weapon): boolean => weapon[key] !== undefined && weapon[key] !== false;
  const ranged = has("range") || has("weight") || isRay(weapon.template);
  const faults: Fault[] = [];
  const fault = (found: boolean, key: keyof Weapon, message: string): void => {
    if (found) faults.push([key, message]);
  };
  for (const key of RANGED_ONLY) {
    fault(
      !ranged && has(key) && !(key === "rof" && weapon.rof === 1),
      key,
      `"${key}" needs a "range", such as 12/24/48.`,
    );
  }
  for (const key of MELEE_ONLY) {
    fault(
      ranged && !weapon.melee && has(key) && !(key === "engulfs" && has("template")),
      key,
      `"${key}" needs a melee weapon. One with a range says "melee: true".`,
    );
  }
  for (const [key, other] of EXCLUDES)
    fault(has(key) && has(other), key, `A weapon cannot have both "${key}" and "${other}".`);
  for (const [key, other] of NEEDS) fault(has(key) && !has(other), key, `"${key}" needs "${other}" too.`);
  fault(
    isRay(weapon.template) && has("range"),
    "range",
    'A cone or a stream starts at its maker, so it takes no "range".',
  );
  fault((weapon.minRof ?? 1) > (weapon.rof ?? 6), "minRof", '"minRof" cannot be above "rof".');
  fault(!ranged && weapon.damage?.includes("/") === true, "damage", 'Damage by range band needs a "range".');
  fault(
    !has("damage") && !has("effects") && !has("parry"),
    "damage",
    'A weapon needs a "damage", such as Str+d6, or "effects", or a name from the catalogue (see: wilddie list gear).',
  );
  fault((weapon.weight ?? 0) > limit, "weight", `This is more than the thrower's load limit of ${limit} lb.`);
  return faults;
}
