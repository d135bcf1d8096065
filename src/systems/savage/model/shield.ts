import type { Effect } from "./effect.js";
import type { Weapon } from "./setup.js";

const inflicts = ({ change }: Effect): boolean => change === "inflict";

/** Something that is held only for its Parry. */
export const isShield = ({ damage, parry = 0, natural, twoHanded, effects }: Weapon): boolean =>
  damage === undefined && parry > 0 && !natural && !twoHanded && !effects?.some(inflicts);
