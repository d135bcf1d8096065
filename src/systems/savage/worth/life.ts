import type { Fighter } from "../fight/state/fighter.js";
import type { Profile } from "../fight/state/profile.js";
import { SHAKEN } from "../model/flags.js";
// Harm is counted in Wounds. These put what is not a Wound on the same scale.

/** Being Shaken may cost a turn, and makes the next hit a Wound. */
export const SHAKEN_WOUNDS = 0.35;
/** A Benny that can be spent to Soak. */
export const SOAK_WOUNDS = 0.6;

const soaksOf = ({ soaks, bennies }: Profile): number => (soaks ? SOAK_WOUNDS * bennies : 0);

/** The harm that it takes to put down a fresh fighter. */
export const lifeOf = (profile: Profile): number => profile.woundLimit + 1 + soaksOf(profile);

/** The same for one as it is now. One who has been wounded has spent most of its Bennies. */
export const lifeLeftOf = ({ profile, wounds, flags }: Fighter): number =>
  profile.woundLimit + 1 - wounds + soaksOf(profile) / (wounds > 0 ? 3 : 1) - (flags & SHAKEN ? SHAKEN_WOUNDS : 0);
