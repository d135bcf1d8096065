import { listed, plural } from "../../../common/format.js";
import { wield } from "../fight/attack/weapons.js";
import { applyInjuries } from "../fight/harm/injuries.js";
import type { Absence, Fighter } from "../fight/state/fighter.js";
import { updateLineups } from "../fight/tactics/lineup.js";
import { OUT } from "../model/flags.js";
import type { Gear } from "../model/gear.js";
import { injuriesIn } from "../rules/injuries.js";
// What one fight leaves for the next.

/** For each of a fighter's weapons, its index in the last encounter, or -1. Some abilities are weapons only on open ground. */
export function weaponsKept(former: Fighter, self: Fighter): number[] {
  const names: (string | null)[] = former.baseProfile.gear.map(({ name }) => name);
  return self.baseProfile.gear.map(({ name }) => {
    const index = names.indexOf(name);
    if (index >= 0) names[index] = null;
    return index;
  });
}

/** `uses` are for one fight, and what is thrown is picked up again unless it blows up. */
const isRenewed = ({ weapon, thrown }: Gear): boolean => weapon.uses !== undefined || (thrown && !weapon.template);

/** Weapons are reloaded between fights, from what is left. */
function carryAmmunition(former: Fighter, self: Fighter, kept: readonly number[]): void {
  const { gear } = self.profile;
  for (let i = 0; i < kept.length; i++) {
    if (kept[i] < 0 || isRenewed(gear[i])) continue;
    const rounds = former.loaded[kept[i]] + former.spare[kept[i]];
    self.loaded[i] = Math.min(gear[i].capacity, rounds);
    self.spare[i] = rounds - self.loaded[i];
  }
  const { held } = self;
  if (held?.thrown && self.loaded[held.index] === 0) wield(self, null, self.offHeld);
}

/** For the length of the fight it counts as dead, so that nothing can reach it or bring it in. */
function leaveBehind(self: Fighter, absence: Absence): void {
  const { battle, team } = self;
  self.replace(~0, OUT);
  self.absence = absence;
  self.isDead = true;
  self.group.standing--;
  battle.standing--;
  if (--team.standing === 0) battle.teamsStanding--;
}

/** Puts a fighter who has just been reset in the condition in which the last encounter and the rest left it. */
export function carry(former: Fighter, self: Fighter, kept: readonly number[]): void {
  self.wounds = former.wounds;
  self.lastingWounds = former.lastingWounds;
  self.oldWounds = former.oldWounds;
  self.fatigue = former.fatigue;
  self.bennies = former.bennies;
  self.powerPoints = former.powerPoints;
  self.injuries = former.injuries;
  self.permanentInjuries = former.permanentInjuries;
  self.conviction = former.conviction;
  for (let i = 0; i < former.woundInjuries.length; i++) self.woundInjuries[i] = former.woundInjuries[i];
  applyInjuries(self);
  self.updatePenalty();
  carryAmmunition(former, self, kept);
  if (!former.isStanding) leaveBehind(self, former.absence);
  updateLineups(self);
}

/** How a fighter comes to an encounter, for a replay. */
export function conditionOf(former: Fighter): string {
  if (!former.isStanding) return former.isDead ? "is dead" : "is still down, and stays out of this fight";
  const { wounds, fatigue, bennies, powerPoints, profile } = former;
  const injuries = injuriesIn(former.injuries);
  const parts = [
    plural(wounds, "Wound"),
    ...(injuries.length > 0 ? [`${injuries.length > 1 ? "injuries" : "an injury"} (${injuries.join(", ")})`] : []),
    ...(fatigue > 0 ? [`${plural(fatigue, "level")} of Fatigue`] : []),
    plural(bennies, "Benny", "Bennies"),
    ...(profile.powerPoints > 0 ? [plural(powerPoints, "Power Point")] : []),
  ];
  return `arrives with ${listed(parts)}`;
}
